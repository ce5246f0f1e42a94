//! Playing alone: from a game's start screen to its review, and the reasons to play again.

pub(super) mod challenge;
pub(super) mod entrant;
pub(super) mod placing;
pub(super) mod play;
pub(super) mod practice;
pub(super) mod report;
pub(super) mod result;
pub(super) mod review;
pub(super) mod start;
pub(super) mod today;

use axum::{
    Router,
    routing::{get, post},
};

use crate::web::Site;

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/games/{game}", get(start::show).post(start::start))
        .route("/plays/{id}", get(play::show).post(play::make_move))
        .route("/plays/{id}/result", get(result::show))
        .route("/plays/{id}/reports", post(report::send))
        .route("/words/reports", post(report::send_word))
        .route("/plays/{id}/review", get(review::show))
        .route("/plays/{id}/challenge", post(challenge::make))
        .route("/challenges/{key}", get(challenge::show).post(challenge::accept))
        .route("/today", get(today::show).post(today::start))
        .route("/today/{day}", get(today::show).post(today::start))
        .route("/practice", get(practice::show).post(practice::start))
}
