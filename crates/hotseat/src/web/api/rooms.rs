//! Rooms, for stream overlays and button pads.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use hotseat_rules::shows::Command;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    extract::{Body, bearer_token},
    room_state::RoomState,
};
use crate::{
    app::{App, Error},
    error_code::ErrorCode,
    model::id::RoomId,
    web::problem::Problem,
};

/// What the big screen shows
///
/// It needs no token, and any site may read it.
#[utoipa::path(
    get,
    path = "/api/rooms/{id}",
    operation_id = "show_room",
    params(("id" = uuid::Uuid, Path, description = "From the room's address")),
    responses((status = 200, description = "The room", body = RoomState)),
)]
pub(super) async fn show(
    State(app): State<Arc<App>>,
    id: Result<RoomId, Problem>,
) -> impl IntoResponse {
    let state = async {
        let room = app.current_room(id?).await?;
        Ok::<_, Problem>(Json(RoomState::of(&room)))
    };
    ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], state.await)
}

/// An unknown field is refused, since a mistyped `turn` would be no guard.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewCommand {
    command: Command,
    /// The room's, as last seen. Without it, a command that moves the show on is refused in the
    /// first second of a turn.
    turn: Option<u32>,
}

/// Give a host's command
#[utoipa::path(
    post,
    path = "/api/rooms/{id}/commands",
    operation_id = "give_command",
    params(("id" = uuid::Uuid, Path, description = "From the room's address")),
    request_body = NewCommand,
    responses(
        (status = 200, description = "The room, after the command", body = RoomState),
    ),
    security(("host" = [])),
)]
pub(super) async fn command(
    State(app): State<Arc<App>>,
    id: RoomId,
    headers: HeaderMap,
    Body(new): Body<NewCommand>,
) -> Result<Json<RoomState>, Problem> {
    const STRANGER: Problem = Problem::new(StatusCode::UNAUTHORIZED, ErrorCode::NotTheHost);
    let key = bearer_token(&headers).ok_or(STRANGER)?;
    let hosted =
        app.hosted_by_key(app.current_room(id).await?, &key).await.map_err(
            |error| match error {
                Error::Missing(ErrorCode::NotTheHost) => STRANGER,
                error => error.into(),
            },
        )?;
    hosted.press(new.turn, new.command).await?;
    Ok(Json(RoomState::of(hosted.room())))
}
