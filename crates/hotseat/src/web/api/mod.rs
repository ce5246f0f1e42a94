//! The JSON API. It never looks at cookies.

mod boards;
mod description;
mod extract;
mod packs;
mod players;
mod plays;
mod room_state;
mod rooms;
mod words;

use axum::{Json, Router, routing::get};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::Site;

/// The API's routes. A handler's path is written once, for the router and for the description.
fn described() -> OpenApiRouter<Site> {
    OpenApiRouter::new()
        .routes(routes!(players::create))
        .routes(routes!(plays::start))
        .routes(routes!(plays::show))
        .routes(routes!(plays::make_move))
        .routes(routes!(plays::report))
        .routes(routes!(words::report))
        .routes(routes!(packs::list))
        .routes(routes!(boards::show))
        .routes(routes!(rooms::show))
        .routes(routes!(rooms::command))
}

pub(super) fn routes() -> Router<Site> {
    let description = async || Json(description::complete(described().into_openapi()));
    Router::from(described()).route("/api/openapi.json", get(description))
}
