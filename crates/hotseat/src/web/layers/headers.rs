//! The headers that every response carries.

use axum::http::{HeaderMap, HeaderValue, header};

use crate::web::Reach;

/// The content security policy. The one video, which keeps a screen awake, is inside a script.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; media-src data:; manifest-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'; connect-src 'self'";

pub fn is_page(headers: &HeaderMap) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
}

/// The policy with its sockets named. Safari before 16 doesn't take a socket to the page's own host for `'self'`.
fn policy_with_sockets(asked: &HeaderMap, reach: &Reach) -> Option<HeaderValue> {
    let public = reach.public_url.as_ref().map(|url| url.origin());
    let host = match &public {
        Some(origin) => origin.split_once("://")?.1,
        None => asked.get(header::HOST)?.to_str().ok()?,
    };
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".:-".contains(&byte));
    is_plain.then(|| [POLICY, " ws://", host, " wss://", host].concat())?.try_into().ok()
}

pub fn add(headers: &mut HeaderMap, asked: &HeaderMap, reach: &Reach) {
    let policy = is_page(headers).then(|| policy_with_sockets(asked, reach)).flatten();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        policy.unwrap_or(HeaderValue::from_static(POLICY)),
    );
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Not `no-referrer`, which also blanks the `Origin` that the CSRF check needs on plain HTTP.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
}
