use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use crate::{
    app::{App, Device},
    model::id::PlayerId,
    store::Origin,
    web::problem::Problem,
};

#[derive(Deserialize, ToSchema)]
pub(super) struct NewPlayer {
    #[schema(min_length = 1, example = "Ана")]
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Player {
    #[schema(value_type = uuid::Uuid)]
    id: PlayerId,
    name: String,
    /// Shown only this once.
    token: String,
}

/// Make a player
#[utoipa::path(
    post,
    path = "/api/players",
    operation_id = "make_player",
    request_body = NewPlayer,
    responses((status = 201, description = "The player", body = Player)),
)]
pub(super) async fn create(
    State(app): State<Arc<App>>,
    Body(new): Body<NewPlayer>,
) -> Result<(StatusCode, Json<Player>), Problem> {
    let device = Device::unknown();
    let player = app.sign_in(&device, &new.name, Origin::Api).await?;
    let body = Player { id: player.id, name: player.name, token: device.token.expose() };
    Ok((StatusCode::CREATED, Json(body)))
}
