use std::sync::Arc;

use axum::{Json, extract::State};
use hotseat_rules::Kind;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    app::{Actor, App},
    language::Language,
    web::problem::Problem,
};

#[derive(Serialize, ToSchema)]
pub(super) struct Packs {
    packs: Vec<Pack>,
}

#[derive(Serialize, ToSchema)]
struct Pack {
    id: String,
    title: String,
    language: Language,
    subjects: Vec<String>,
}

/// The packs that anyone may play
#[utoipa::path(
    get,
    path = "/api/packs",
    operation_id = "list_packs",
    responses((status = 200, description = "The packs", body = Packs)),
)]
pub(super) async fn list(State(app): State<Arc<App>>) -> Result<Json<Packs>, Problem> {
    let built_in = Language::all().map(|language| (None, language));
    let published = app.packs(Actor::default()).await?.1;
    let mut packs = Vec::new();
    for (key, language) in
        built_in.chain(published.iter().map(|pack| (Some(pack.id), pack.language)))
    {
        let (source, title) =
            app.source(Actor::default(), Kind::Sixty, key.map(Into::into), language).await?;
        packs.push(Pack {
            id: source.pack_name(),
            title: title.unwrap_or_else(|| language.name()),
            language,
            subjects: app.subjects(Kind::Sixty, &source).await?,
        });
    }
    Ok(Json(Packs { packs }))
}
