//! Who is playing on this device, and how they have done.

pub(super) mod account;
pub(super) mod changed;
pub(super) mod comeback;
pub(super) mod history;
pub(super) mod players;
pub(super) mod progress;

use axum::{Router, routing::get};

use crate::{address, web::Site};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Progress::ROUTE, get(progress::show))
        .route(address::History::ROUTE, get(history::show))
        .route(address::Players::ROUTE, get(players::show).post(players::change))
        .route(address::Comeback::ROUTE, get(comeback::show).post(comeback::bring_back))
        .route(address::Account::ROUTE, get(account::show).post(account::change))
        .route(address::Carry::ROUTE, get(account::offer).post(account::accept))
}
