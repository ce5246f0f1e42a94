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

use crate::{address, web::Site};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Game::ROUTE, get(start::show).post(start::start))
        .route(address::Play::ROUTE, get(play::show).post(play::make_move))
        .route(address::PlayResult::ROUTE, get(result::show))
        .route(address::PlayReports::ROUTE, post(report::send))
        .route(address::WordReports::ROUTE, post(report::send_word))
        .route(address::PlayReview::ROUTE, get(review::show))
        .route(address::PlayChallenge::ROUTE, post(challenge::make))
        .route(address::Challenge::ROUTE, get(challenge::show).post(challenge::accept))
        .route(address::Today::ROUTE, get(today::show).post(today::start))
        .route(address::Day::ROUTE, get(today::show).post(today::start))
        .route(address::Practice::ROUTE, get(practice::show).post(practice::start))
}
