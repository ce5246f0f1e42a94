//! A game under way.

use std::sync::Arc;

use axum::{
    Form,
    extract::State,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde::Deserialize;

use super::result;
use crate::{
    app::{App, Error, Position},
    model::id::PlayId,
    web::{
        extract::{outside::Asker, visitor::Visitor},
        pages::{games, layout, parts::notice},
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    asker: Asker,
    id: PlayId,
) -> Result<Markup, Problem> {
    let position = app.position(visitor.player().ok_or(Error::NO_SUCH_PLAY)?, id).await?;
    screen(&app, &visitor, &asker, &position, None).await
}

#[derive(Deserialize)]
pub struct MoveForm {
    seq: u32,
    /// The move, in the same JSON as the API takes.
    #[serde(rename = "move")]
    action: String,
}

pub async fn make_move(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    asker: Asker,
    id: PlayId,
    Form(form): Form<MoveForm>,
) -> Result<Response, Problem> {
    let player = visitor.player().ok_or(Error::NO_SUCH_PLAY)?;
    let action = serde_json::from_str(&form.action).map_err(|_| Problem::BAD_REQUEST)?;
    let (position, refusal) = match app.make_move(player, id, form.seq, action).await {
        Ok(position) => (position, None),
        // To a player, a double tap or a late answer is no error: they just see how things stand.
        Err(Error::Stale) => (app.position(player, id).await?.into(), None),
        Err(error @ Error::Refused(_)) => {
            (app.position(player, id).await?.into(), Some(error.into()))
        }
        Err(error) => return Err(error.into()),
    };
    Ok(screen(&app, &visitor, &asker, &position, refusal).await?.into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    asker: &Asker,
    position: &Position,
    refusal: Option<Problem>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let Some(mut stage) = games::stage(locale, position, &position.view()) else {
        return result::screen(app, visitor, asker, position).await;
    };
    if let Some(refusal) = refusal {
        stage.content = html! { (stage.content) (notice(&refusal.message(locale))) };
    }
    let title = games::name(locale, position.kind, &position.source);
    Ok(layout::document(visitor, &title, &stage.render(locale, position, &title)))
}
