//! Reading and setting cookies. None is readable by scripts.

use axum::http::{HeaderMap, HeaderName, header};
use cookie::{Cookie, SameSite, time::Duration};

use crate::model::token::Token;

pub(super) const ADDRESS: &str = "hotseat_address";
pub(super) const DEVICE: &str = "hotseat_device";
pub(super) const ADMINISTRATOR: &str = "hotseat_administrator";
pub(super) const GUEST: &str = "hotseat_guest";
pub(super) const LOCALE: &str = "hotseat_language";
pub(super) const LANGUAGE: &str = "hotseat_questions";
pub(super) const THEME: &str = "hotseat_theme";
pub(super) const OWN_THEME: &str = "hotseat_own_theme";

/// How long a cookie lasts: the longest that browsers allow.
const LIFETIME: Duration = Duration::days(400);

/// The most tokens in a device's cookie. A browser sends it to every port of a host, so it has one for each Hotseat.
const MOST_DEVICE_TOKENS: usize = 4;
const BETWEEN_TOKENS: &str = ".";

pub(super) type SetCookie = (HeaderName, String);

#[derive(Clone, Copy)]
pub(super) struct Cookies {
    /// Whether cookies are `Secure`. Only behind HTTPS: on a plain-HTTP network, browsers would drop them.
    pub secure: bool,
}

impl Cookies {
    pub(super) fn set(self, name: &str, value: &str) -> SetCookie {
        self.header(name, value, Some(LIFETIME))
    }

    /// Sets a cookie until the browser closes, which on a classroom's computer is when its user leaves.
    pub(super) fn set_for_now(self, name: &str, value: &str) -> SetCookie {
        self.header(name, value, None)
    }

    /// Sets the device's cookie to these tokens. With no token of this server's own, it keeps only the others'.
    pub(super) fn remember(self, own: Option<&Token>, others: &[Token]) -> [SetCookie; 1] {
        let tokens = own.into_iter().chain(others).take(MOST_DEVICE_TOKENS).map(Token::expose);
        match tokens.collect::<Vec<_>>().join(BETWEEN_TOKENS).as_str() {
            "" => [self.clear(DEVICE)],
            tokens => [self.set(DEVICE, tokens)],
        }
    }

    /// Starts the lifetimes again, so that a device in use is never forgotten.
    pub(super) fn renew(self, headers: &HeaderMap) -> impl Iterator<Item = SetCookie> {
        let lasting = [DEVICE, LOCALE, LANGUAGE, THEME, OWN_THEME].into_iter();
        lasting.filter_map(move |name| Some(self.set(name, &read(headers, name)?)))
    }

    pub(super) fn clear(self, name: &str) -> SetCookie {
        self.header(name, "", Some(Duration::ZERO))
    }

    fn header(self, name: &str, value: &str, lifetime: Option<Duration>) -> SetCookie {
        let cookie = Cookie::build((name, value)).path("/").http_only(true);
        let mut cookie = cookie.same_site(SameSite::Lax).secure(self.secure).build();
        cookie.set_max_age(lifetime);
        (header::SET_COOKIE, cookie.to_string())
    }
}

pub(super) fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    headers.get_all(header::COOKIE).iter().find_map(|line| {
        // Lossy, because another program on this host may have set a cookie that isn't ASCII.
        let cookies = Cookie::split_parse(String::from_utf8_lossy(line.as_bytes()));
        cookies.flatten().find(|cookie| cookie.name() == name).map(|c| c.value().to_owned())
    })
}

pub(super) fn device_tokens(headers: &HeaderMap) -> Vec<Token> {
    let tokens = read(headers, DEVICE).unwrap_or_default();
    tokens.split(BETWEEN_TOKENS).take(MOST_DEVICE_TOKENS).filter_map(Token::parse).collect()
}
