//! Every failure, from a handler or a layer, leaves as a page or as JSON, in the user's language.

use std::time::Duration;

use axum::{
    Json,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{extract::visitor::Visitor, layers::headers::is_page, pages};
use crate::{
    app::{self, Error},
    error_code::ErrorCode,
    limits,
    locale::Locale,
    store::StoreError,
};

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub status: StatusCode,
    code: ErrorCode,
    /// The parser's own words, for a programmer.
    detail: Option<String>,
    retry_after: Option<Duration>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Failure {
    #[schema(inline)]
    error: Reason,
}

#[derive(Serialize, ToSchema)]
struct Reason {
    /// Stable, for programs.
    code: String,
    /// In the language of `Accept-Language`.
    message: String,
}

impl Problem {
    pub(super) const NOT_FOUND: Self = Self::new(StatusCode::NOT_FOUND, ErrorCode::NotFound);
    pub(super) const UNAUTHORIZED: Self =
        Self::new(StatusCode::UNAUTHORIZED, ErrorCode::Unauthorized);
    pub(super) const BAD_REQUEST: Self = Self::new(StatusCode::BAD_REQUEST, ErrorCode::BadRequest);
    pub(super) const UNAVAILABLE: Self =
        Self::new(StatusCode::SERVICE_UNAVAILABLE, ErrorCode::Unavailable);

    pub(super) const fn new(status: StatusCode, code: ErrorCode) -> Self {
        Self { status, code, detail: None, retry_after: None }
    }

    pub(super) fn try_later(code: ErrorCode, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, code) }
    }

    pub(super) const fn refused(code: ErrorCode) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code)
    }

    pub(super) fn because(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub(super) fn message(&self, locale: Locale) -> String {
        app::explain(locale, self.code)
    }

    /// A refusal to show on the form that met it. Anything else is for a page of its own.
    pub(super) fn for_form(error: Error) -> Result<Self, Self> {
        let is_for_form = !matches!(error, Error::Missing(_) | Error::Store(_));
        if is_for_form { Ok(error.into()) } else { Err(error.into()) }
    }

    /// The problem with this status, for the refusals that axum and the layers make by themselves.
    fn of_status(status: StatusCode) -> Self {
        let code = match status {
            StatusCode::NOT_FOUND => ErrorCode::NotFound,
            StatusCode::FORBIDDEN => ErrorCode::CrossSite,
            StatusCode::METHOD_NOT_ALLOWED => ErrorCode::WrongMethod,
            StatusCode::PAYLOAD_TOO_LARGE => ErrorCode::TooLarge,
            StatusCode::REQUEST_TIMEOUT => ErrorCode::Unavailable,
            status if status.is_server_error() => ErrorCode::Unavailable,
            _ => ErrorCode::BadRequest,
        };
        Self::new(status, code)
    }

    fn json(&self, locale: Locale) -> Response {
        let message = self.message(locale);
        let message = self.detail.iter().fold(message, |text, detail| format!("{text} ({detail})"));
        Json(Failure { error: Reason { code: self.code.to_string(), message } }).into_response()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let status = match &error {
            Error::Missing(_) => StatusCode::NOT_FOUND,
            Error::Refused(_) | Error::File(_) | Error::Picture(_) | Error::Plan(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Error::Stale => StatusCode::CONFLICT,
            Error::TooManyAttempts => StatusCode::TOO_MANY_REQUESTS,
            Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Error::Store(cause) => {
                tracing::error!("{cause}");
                // The script sends a request again after a 503, and shows nothing of its page.
                match cause {
                    StoreError::Full => StatusCode::INSUFFICIENT_STORAGE,
                    _ if cause.is_lasting() => StatusCode::INTERNAL_SERVER_ERROR,
                    _ => StatusCode::SERVICE_UNAVAILABLE,
                }
            }
        };
        Self { status, code: error.code(), detail: None, retry_after: None }
    }
}

impl IntoResponse for Problem {
    /// Makes a response with no body. That is left to [`explain`], which knows the language.
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

/// The path and query of the page that made the request.
fn came_from(asked: &HeaderMap) -> Option<String> {
    let address = Uri::try_from(asked.get(header::REFERER)?.as_bytes()).ok()?;
    Some(address.path_and_query()?.to_string())
}

pub(super) fn explain(mut response: Response, asked: &HeaderMap, for_a_program: bool) -> Response {
    let status = response.status();
    if status == StatusCode::TOO_MANY_REQUESTS {
        // With no wait of its own, it is for too many wrong tries.
        let wait = response.extensions().get::<Problem>().and_then(|problem| problem.retry_after);
        let seconds = wait.unwrap_or(limits::WAIT_AFTER_ATTEMPTS).as_secs();
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    // A form that comes back with its own message needs no other.
    if status.as_u16() < 400 || is_page(response.headers()) {
        return response;
    }
    let problem = response.extensions_mut().remove().unwrap_or_else(|| Problem::of_status(status));
    let visitor = Visitor::anonymous(asked);
    let mut explained = if for_a_program {
        problem.json(visitor.locale)
    } else {
        pages::problem(&visitor, &problem, came_from(asked).as_deref()).into_response()
    };
    *explained.status_mut() = status;
    for name in [header::ALLOW, header::RETRY_AFTER, header::ACCESS_CONTROL_ALLOW_ORIGIN] {
        if let Some(value) = response.headers_mut().remove(&name) {
            explained.headers_mut().insert(name, value);
        }
    }
    if status == StatusCode::UNAUTHORIZED {
        let bearer = header::HeaderValue::from_static("Bearer");
        explained.headers_mut().insert(header::WWW_AUTHENTICATE, bearer);
    }
    explained
}
