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
    app::Administrator,
    locale::t,
    web::{Site, extract::visitor::Visitor},
};

const SECTIONS: [&str; 5] = ["reports", "packs", "players", "words", "themes"];

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/admin", get(sign_in::show).post(sign_in::sign_in))
        .route("/admin/setup/{link}", get(sign_in::show_setup).post(sign_in::set_password))
        .route("/admin/sign-out", post(sign_in::sign_out))
        .route("/admin/reports", get(reports::show).post(reports::settle))
        .route("/admin/packs", get(packs::show).post(packs::change))
        .route("/admin/players", get(players::search).post(players::restrict))
        .route("/admin/players/{id}", get(players::show).post(players::change))
        .route("/admin/words", get(words::words).post(words::change_words).put(words::load_words))
        .route(
            "/admin/themes",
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
            form method="post" action="/admin/sign-out" { button.button.quiet.small { (t!(locale, "admin-sign-out")) } }
        }
        nav.tabs.strip aria-label=(t!(locale, "admin-title")) {
            @for other in SECTIONS { (tab(&format!("/admin/{other}"), &name(other), other == section)) }
        }
        section.card.stack { (content) }
    };
    layout::editing_page(visitor, &name(section), &content)
}

/// The first few, each cut short.
fn some_of(items: &[impl ToString]) -> String {
    const FAULTS_SHOWN: usize = 20;
    let shown = items
        .iter()
        .take(FAULTS_SHOWN)
        .map(|item| item.to_string().chars().take(30).collect::<String>());
    shown.chain((items.len() > FAULTS_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
}
