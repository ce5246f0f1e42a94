//! The administrator's pages.

mod packs;
mod players;
mod reports;
pub(super) mod sign_in;
mod themes;
mod words;

use axum::{
    Router,
    extract::FromRequestParts,
    http::{Method, request::Parts},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use maud::{Markup, html};

use super::{layout, parts::tab};
use crate::{
    address,
    app::Administrator,
    locale::t,
    web::{Site, extract::visitor::Visitor},
};

const SECTIONS: [(&str, &str); 5] = [
    ("reports", address::AdminReports::ROUTE),
    ("packs", address::AdminPacks::ROUTE),
    ("players", address::AdminPlayers::ROUTE),
    ("words", address::AdminWords::ROUTE),
    ("themes", address::AdminThemes::ROUTE),
];

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Admin::ROUTE, get(sign_in::show).post(sign_in::sign_in))
        .route(address::AdminSetup::ROUTE, get(sign_in::show_setup).post(sign_in::set_password))
        .route(address::AdminSignOut::ROUTE, post(sign_in::sign_out))
        .route(address::AdminReports::ROUTE, get(reports::show).post(reports::settle))
        .route(address::AdminPacks::ROUTE, get(packs::show).post(packs::change))
        .route(address::AdminPlayers::ROUTE, get(players::search).post(players::restrict))
        .route(address::AdminPlayer::ROUTE, get(players::show).post(players::change))
        .route(
            address::AdminWords::ROUTE,
            get(words::words).post(words::change_words).put(words::load_words),
        )
        .route(
            address::AdminThemes::ROUTE,
            get(themes::themes).post(themes::remove_theme).put(themes::load_themes),
        )
}

/// A visitor who is signed in. Anyone else is asked to sign in.
struct Signed(Visitor, Administrator);

impl FromRequestParts<Site> for Signed {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Response> {
        let visitor =
            Visitor::from_request_parts(parts, site).await.map_err(IntoResponse::into_response)?;
        match visitor.administrator {
            Some(administrator) => Ok(Self(visitor, administrator)),
            None if parts.method == Method::GET => {
                Err(Redirect::to(&sign_in::address(&visitor.address)).into_response())
            }
            None => Err(sign_in::ask_again(&visitor, &parts.headers)),
        }
    }
}

fn page(visitor: &Visitor, section: &str, content: &Markup) -> Markup {
    let locale = visitor.locale;
    let name = |section: &str| t!(locale, format!("admin-{section}"));
    let content = html! {
        .toolbar {
            h1.grow { (t!(locale, "admin-title")) }
            form method="post" action=(address::AdminSignOut) { button.button.quiet.small { (t!(locale, "admin-sign-out")) } }
        }
        nav.tabs.strip aria-label=(t!(locale, "admin-title")) {
            @for (other, address) in SECTIONS { (tab(address, &name(other), other == section)) }
        }
        section.card.stack { (content) }
    };
    layout::editing_page(visitor, &name(section), &content)
}

/// The first few items as a list, each cut short.
fn some_of(items: &[impl ToString]) -> String {
    const FAULTS_SHOWN: usize = 20;
    let shown = items
        .iter()
        .take(FAULTS_SHOWN)
        .map(|item| item.to_string().chars().take(30).collect::<String>());
    shown.chain((items.len() > FAULTS_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
}
