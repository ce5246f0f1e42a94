//! Refuses a form or an upload from a page that was drawn for another player than the one now
//! playing. Tabs share a cookie, so switching names in one would change whom the others act on.

use axum::{
    extract::{FromRequestParts, MatchedPath, Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use url::{Position, Url};

use crate::{
    address,
    model::id::PlayerId,
    web::{Site, extract::visitor::Visitor, pages, problem::Problem},
};

/// The header for a page's player, which the script copies from `data-player`. A page drawn for nobody has none.
const DRAWN_FOR: &str = "hotseat-player";

/// The routes that need no check. Their forms say themselves whom they mean, or act on the browser, on its seat in a
/// room, or on nobody.
const FOR_ANYONE: [&str; 7] = [
    address::Players::ROUTE,
    address::Carry::ROUTE,
    address::LanguageSetting::ROUTE,
    address::ThemeSetting::ROUTE,
    address::Room::ROUTE,
    address::Rematch::ROUTE,
    address::WordReports::ROUTE,
];
/// The start of the administrator's routes, which need no check: the administrator is no player.
const ADMINISTRATION: &str = address::Admin::ROUTE;

pub async fn check(
    State(site): State<Site>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let Some(drawn_for) = drawn_for(&request, route.as_str())? else {
        return Ok(next.run(request).await);
    };
    let (mut parts, body) = request.into_parts();
    let mut visitor = Visitor::from_request_parts(&mut parts, &site).await?;
    if visitor.actor().player == Some(drawn_for) {
        // The handler acts on the very player who was checked.
        parts.extensions.insert(visitor);
        return Ok(next.run(Request::from_parts(parts, body)).await);
    }
    let referrer = parts.headers.get(header::REFERER).and_then(|value| value.to_str().ok());
    let page = referrer.and_then(|address| Url::parse(address).ok());
    visitor.address = page.map_or("/".to_owned(), |url| url[Position::BeforePath..].to_owned());
    let refusal = pages::player_changed(&site.app, &visitor, drawn_for).await?;
    Ok((StatusCode::CONFLICT, refusal).into_response())
}

/// The player that a request's page was drawn for, or `None` for a request that needs no check.
fn drawn_for(request: &Request, route: &str) -> Result<Option<PlayerId>, Problem> {
    if request.method().is_safe()
        || FOR_ANYONE.contains(&route)
        || route.starts_with(ADMINISTRATION)
    {
        return Ok(None);
    }
    let read = |id: &header::HeaderValue| uuid::Uuid::try_parse_ascii(id.as_bytes()).map(PlayerId);
    request.headers().get(DRAWN_FOR).map(read).transpose().map_err(|_| Problem::BAD_REQUEST)
}
