//! What every request passes first, and every response last. It is one layer, since each costs
//! several allocations a request.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{headers, host};
use crate::{
    address,
    web::{Site, monitoring::Timing, problem},
};

/// The pages that renew the cookies. Whoever plays, hosts or writes questions passes through one of these.
const RENEWS_COOKIES: [&str; 3] =
    [address::Home::ROUTE, address::Host::ROUTE, address::Packs::ROUTE];

pub async fn finish(State(site): State<Site>, request: Request, next: Next) -> Response {
    let timing = Timing::begin(&request);
    let for_a_program = request.uri().path().starts_with("/api/");
    let renews = request.method() == Method::GET && RENEWS_COOKIES.contains(&request.uri().path());
    let asked: HeaderMap = [header::COOKIE, header::ACCEPT_LANGUAGE, header::HOST, header::REFERER]
        .into_iter()
        .filter_map(|name| Some((name.clone(), request.headers().get(name)?.clone())))
        .collect();

    let response = match host::check(&request, &site.reach) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let mut response = problem::explain(response, &asked, for_a_program);
    headers::add(response.headers_mut(), &asked, &site.reach);
    if renews {
        for (name, cookie) in site.cookies.renew(&asked) {
            _ = cookie.try_into().map(|cookie| response.headers_mut().append(name, cookie));
        }
    }
    timing.end(response.status());
    response
}
