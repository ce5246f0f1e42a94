//! Who is asking for a page, and how they like it.

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};

use crate::{
    app::{Actor, Administrator, Device},
    language::Language,
    locale::Locale,
    model::token::Token,
    store::{Origin, Player},
    theme::Theme,
    web::{Site, cookies, problem::Problem},
};

#[derive(Clone)]
pub struct Visitor {
    pub locale: Locale,
    /// The language chosen for the questions, or `None` while they follow the interface.
    pub chosen_language: Option<Language>,
    pub theme: Theme,
    /// The colours of their own that they keep while another theme is in use.
    pub own_theme: Option<Theme>,
    /// Their device, or `None` until the browser has a name.
    pub device: Option<Device>,
    /// The tokens in its cookie that are for other Hotseats on this host.
    pub other_tokens: Vec<Token>,
    pub administrator: Option<Administrator>,
    /// The path and query asked for.
    pub address: String,
}

impl Visitor {
    /// The visitor as far as the headers tell, without asking the database.
    pub fn anonymous(headers: &HeaderMap) -> Self {
        let locale = cookies::read(headers, cookies::LOCALE).and_then(|tag| Locale::from_tag(&tag));
        let language = cookies::read(headers, cookies::LANGUAGE);
        let theme = |name| cookies::read(headers, name)?.parse::<Theme>().ok();
        Self {
            locale: locale.unwrap_or_else(|| preferred_locale(headers)),
            chosen_language: language.and_then(|code| Language::from_tag(&code)),
            theme: theme(cookies::THEME).unwrap_or_default(),
            own_theme: theme(cookies::OWN_THEME),
            device: None,
            other_tokens: Vec::new(),
            administrator: None,
            address: "/".to_owned(),
        }
    }

    pub fn player(&self) -> Option<&Player> {
        self.device.as_ref()?.playing.as_ref()
    }

    /// Whose drafts the browser keeps, so that one name never gets another's.
    pub fn draft_owner(&self) -> String {
        self.actor().player.map_or_else(String::new, |player| player.to_string())
    }

    pub fn actor(&self) -> Actor {
        Actor {
            player: self.player().map(|player| player.id),
            administrator: self.administrator.is_some(),
        }
    }

    /// The language of their questions and words.
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.locale.language())
    }

    /// The device to put a name on, which needs its cookie set afterwards.
    pub fn device_or_new(&self) -> Device {
        self.device.clone().unwrap_or_else(Device::unknown)
    }
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        if let Some(checked) = parts.extensions.get::<Self>() {
            return Ok(checked.clone());
        }
        let mut visitor = Self::anonymous(&parts.headers);
        if let Some(address) = parts.uri.path_and_query() {
            visitor.address = address.to_string();
        }
        for token in cookies::device_tokens(&parts.headers) {
            if visitor.device.is_none() {
                visitor.device = site.app.device(token.clone(), Origin::Page).await?;
                if visitor.device.is_some() {
                    continue;
                }
            }
            visitor.other_tokens.push(token);
        }
        if let Some(token) = token(&parts.headers, cookies::ADMINISTRATOR) {
            visitor.administrator = site.app.administrator(&token).await?;
        }
        Ok(visitor)
    }
}

pub fn token(headers: &HeaderMap, cookie: &str) -> Option<Token> {
    Token::parse(&cookies::read(headers, cookie)?)
}

pub fn preferred_locale(headers: &HeaderMap) -> Locale {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Locale::first_of(accept_language::parse(accepted.unwrap_or_default()))
}
