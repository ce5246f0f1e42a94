//! A browser in a room. It needs no name of its own: one random cookie is its key to every seat.

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::Deserialize;

use super::{visitor, visitor::Visitor};
use crate::{
    app::Host,
    model::token::Token,
    web::{
        Site, cookies,
        cookies::{Cookies, SetCookie},
        problem::Problem,
    },
};

pub struct Guest {
    pub visitor: Visitor,
    pub token: Token,
    jar: Cookies,
}

impl Guest {
    /// The guest's cookie, set with the page before a form so that the form is one guest's however often it is sent.
    pub fn cookie(&self) -> [SetCookie; 1] {
        [self.jar.set(cookies::GUEST, &self.token.expose())]
    }

    pub fn host(&self) -> Host {
        Host { actor: self.visitor.actor(), guest: self.token.clone() }
    }
}

impl FromRequestParts<Site> for Guest {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let token = visitor::token(&parts.headers, cookies::GUEST).unwrap_or_else(Token::generate);
        Ok(Self {
            visitor: Visitor::from_request_parts(parts, site).await?,
            token,
            jar: site.cookies,
        })
    }
}

/// What lets a device other than the host's be the remote.
#[derive(Default, Deserialize)]
pub struct RemoteKey {
    key: Option<String>,
}

impl RemoteKey {
    pub fn token(&self) -> Option<Token> {
        Token::parse(self.key.as_deref()?)
    }

    pub fn query(&self) -> String {
        self.token().map(|token| format!("?key={}", token.expose())).unwrap_or_default()
    }
}
