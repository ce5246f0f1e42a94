use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Request},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
};
use serde::de::DeserializeOwned;

use crate::{
    app::Error,
    error_code::ErrorCode,
    model::{id::RoomId, token::Token},
    store::{Origin, Player},
    web::{Site, extract::params::id_in_path, problem::Problem},
};

pub(super) fn bearer_token(headers: &HeaderMap) -> Option<Token> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

impl FromRequestParts<Site> for RoomId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Site) -> Result<Self, Problem> {
        Ok(id_in_path(parts, "id").await.ok_or(Error::NO_SUCH_ROOM)?)
    }
}

/// The player whose token the request carries.
pub(super) struct Bearer(pub Player);

impl OptionalFromRequestParts<Site> for Bearer {
    type Rejection = Problem;

    /// Finds the token's player, if any. No token is `None`, but a wrong one is an error.
    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Option<Self>, Problem> {
        if !parts.headers.contains_key(header::AUTHORIZATION) {
            return Ok(None);
        }
        let token = bearer_token(&parts.headers).ok_or(Problem::UNAUTHORIZED)?;
        let player = site.app.device(token, Origin::Api).await?.and_then(|device| device.playing);
        Ok(Some(Self(player.ok_or(Problem::UNAUTHORIZED)?)))
    }
}

impl FromRequestParts<Site> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let bearer = <Self as OptionalFromRequestParts<Site>>::from_request_parts(parts, site);
        bearer.await?.ok_or(Problem::UNAUTHORIZED)
    }
}

/// A JSON body. Unlike `axum::Json` it asks for no content type, which `curl -d` doesn't send.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Site> for Body<T> {
    type Rejection = Response;

    async fn from_request(request: Request, site: &Site) -> Result<Self, Response> {
        let bytes =
            Bytes::from_request(request, site).await.map_err(IntoResponse::into_response)?;
        serde_json::from_slice(&bytes).map(Self).map_err(|error| {
            let problem = if error.is_data() {
                Problem::refused(ErrorCode::BadRequest)
            } else {
                Problem::BAD_REQUEST
            };
            problem.because(error.to_string()).into_response()
        })
    }
}
