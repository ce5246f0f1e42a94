//! Who is playing on this device, and how they have done.

pub(super) mod account;
pub(super) mod changed;
pub(super) mod comeback;
pub(super) mod history;
pub(super) mod players;
pub(super) mod progress;

use axum::{Router, routing::get};

use crate::web::Site;

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/progress", get(progress::show))
        .route("/progress/history", get(history::show))
        .route("/players", get(players::show).post(players::change))
        .route("/players/back", get(comeback::show).post(comeback::bring_back))
        .route("/players/me", get(account::show).post(account::change))
        .route("/carry/{link}", get(account::offer).post(account::accept))
}
