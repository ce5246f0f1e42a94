//! Holds every request to its address's allowance of stored bytes.

use axum::{
    extract::{MatchedPath, Request, State},
    middleware::Next,
    response::Response,
};

use crate::{
    address,
    allowance::Storing,
    error_code::ErrorCode,
    web::{
        Site, cookies,
        extract::{client::Client, visitor},
        problem::Problem,
    },
};

/// The routes whose forms add to the log of a game or a room.
const MOVES: [&str; 6] = [
    address::Play::ROUTE,
    "/api/plays/{id}/moves",
    address::Room::ROUTE,
    address::Roster::ROUTE,
    address::RoomResults::ROUTE,
    "/api/rooms/{id}/commands",
];
/// Routes never refused: choosing a language or a theme stores nothing, and the administrator must be able to get in.
const NEVER_REFUSED: [&str; 2] = [address::Settings::ROUTE, address::Admin::ROUTE];

pub async fn charge_the_sender(
    State(site): State<Site>,
    Client(client): Client,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let allowance = site.app.allowances.of(client);
    let route = route.as_str();
    if request.method().is_safe() || NEVER_REFUSED.iter().any(|start| route.starts_with(start)) {
        return Ok(allowance.paying(next.run(request)).await);
    }
    let allowed = if MOVES.contains(&route) {
        allowance.check(Storing::Move)
    } else if let Some(token) = visitor::token(request.headers(), cookies::ADMINISTRATOR)
        && site.app.administrator(&token).await?.is_some()
    {
        return Ok(next.run(request).await);
    } else {
        allowance.check(Storing::Something)
    };
    allowed.map_err(|wait| Problem::try_later(ErrorCode::StoredTooMuch, wait))?;
    Ok(allowance.paying(next.run(request)).await)
}
