use std::sync::Arc;

use axum::{
    extract::{Query, State},
    http::{HeaderMap, StatusCode},
    response::{AppendHeaders, IntoResponse, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use crate::{
    address,
    app::{App, Error},
    locale::{MessageKey, key, t},
    model::token::Token,
    web::{
        cookies,
        cookies::Cookies,
        extract::{client::Client, params::Secret, visitor, visitor::Visitor},
        pages::{
            go_back, layout,
            parts::{notice, secret_field},
        },
        problem::Problem,
    },
};

const FIRST_PAGE: &str = address::AdminReports::ROUTE;
/// A cookie that opens nothing. It outlasts the sign-in, so that pages can say that this has ended.
const HAS_SIGNED_IN: &str = "hotseat_has_signed_in";

#[derive(Clone, Copy)]
enum Door<'a> {
    /// The form to sign in, with the address to go on to, and the key of the message that says why.
    SignIn {
        back: &'a str,
        why: Option<MessageKey>,
    },
    Setup,
}

#[derive(Deserialize)]
pub(super) struct Onward {
    back: Option<String>,
}

impl Onward {
    fn address(&self) -> &str {
        self.back.as_deref().unwrap_or(FIRST_PAGE)
    }
}

/// The address of the page that signs in, and then leads `back`.
pub(super) fn address(back: &str) -> String {
    format!("{}?back={}", address::Admin, utf8_percent_encode(back, NON_ALPHANUMERIC))
}

/// Whether this browser's sign-in has run out, or ended with the browser, rather than by signing out.
pub fn has_lapsed(visitor: &Visitor, headers: &HeaderMap) -> bool {
    visitor.administrator.is_none() && cookies::read(headers, HAS_SIGNED_IN).is_some()
}

/// Refuses a request that only the administrator may make, with a way to sign in and come back.
pub fn ask_again(visitor: &Visitor, headers: &HeaderMap) -> Response {
    let why = if has_lapsed(visitor, headers) {
        key!("admin-lapsed")
    } else {
        key!("error-administrator_only")
    };
    let door = Door::SignIn { back: &visitor.address, why: Some(why) };
    (StatusCode::FORBIDDEN, screen(visitor, door, None)).into_response()
}

/// A note that the sign-in has ended, for a page that would show more to the administrator.
pub fn lapsed_note(visitor: &Visitor) -> Markup {
    let locale = visitor.locale;
    html! {
        .toolbar #lapsed {
            p.grow { (t!(locale, "admin-lapsed")) }
            a.button.small href=(address(&visitor.address)) { (t!(locale, "admin-sign-in")) }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Password {
    password: String,
}

pub(super) async fn show(
    visitor: Visitor,
    headers: HeaderMap,
    Query(onward): Query<Onward>,
) -> Response {
    if visitor.administrator.is_some() {
        return go_back(Some(onward.address())).into_response();
    }
    let why = has_lapsed(&visitor, &headers).then_some(key!("admin-lapsed"));
    screen(&visitor, Door::SignIn { back: onward.address(), why }, None).into_response()
}

pub(super) async fn sign_in(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    Client(from): Client,
    visitor: Visitor,
    Query(onward): Query<Onward>,
    Form(form): Form<Password>,
) -> Result<Response, Problem> {
    let door = Door::SignIn { back: onward.address(), why: None };
    enter(jar, &visitor, door, app.sign_in_administrator(from, &form.password).await)
}

pub(super) async fn show_setup(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Secret(link): Secret,
) -> Result<Markup, Problem> {
    app.check_setup_link(&link).await?;
    Ok(screen(&visitor, Door::Setup, None))
}

pub(super) async fn set_password(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    visitor: Visitor,
    Secret(link): Secret,
    Form(form): Form<Password>,
) -> Result<Response, Problem> {
    enter(jar, &visitor, Door::Setup, app.set_password(&link, &form.password).await)
}

pub(super) async fn sign_out(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    if let Some(token) = visitor::token(&headers, cookies::ADMINISTRATOR) {
        app.sign_out_administrator(&token).await?;
    }
    let cleared = [cookies::ADMINISTRATOR, HAS_SIGNED_IN].map(|name| jar.clear(name));
    Ok((AppendHeaders(cleared), address::Home.redirect()))
}

fn enter(
    jar: Cookies,
    visitor: &Visitor,
    door: Door<'_>,
    signed_in: Result<Token, Error>,
) -> Result<Response, Problem> {
    Ok(match signed_in {
        Ok(token) => {
            let set = [
                jar.set_for_now(cookies::ADMINISTRATOR, &token.expose()),
                jar.set(HAS_SIGNED_IN, "1"),
            ];
            let next = match door {
                Door::SignIn { back, .. } => back,
                Door::Setup => FIRST_PAGE,
            };
            (AppendHeaders(set), go_back(Some(next))).into_response()
        }
        Err(error) => {
            let refusal = Problem::for_form(error)?;
            (refusal.status, screen(visitor, door, Some(refusal.message(visitor.locale))))
                .into_response()
        }
    })
}

fn screen(visitor: &Visitor, door: Door<'_>, refusal: Option<String>) -> Markup {
    let locale = visitor.locale;
    let title = t!(locale, "admin-title");
    let (label, autocomplete, button, text) = match door {
        Door::SignIn { .. } => {
            (key!("password"), "current-password", key!("admin-sign-in"), key!("admin-forgot"))
        }
        Door::Setup => {
            (key!("password-choose"), "new-password", key!("save"), key!("admin-setup-text"))
        }
    };
    let (action, why) = match door {
        Door::SignIn { back, why } => (Some(address(back)), why),
        Door::Setup => (None, None),
    };
    let content = html! {
        form.card.narrow.stack method="post" action=[&action] data-problem[action.is_some()] {
            h1 { (title) }
            @if let Some(why) = why { p #problem { (t!(locale, why)) } }
            (secret_field(locale, label, "password", autocomplete))
            @if let Some(refusal) = refusal { (notice(&refusal)) }
            .actions {
                button.button { (t!(locale, button)) }
                a.button.quiet href=(address::Home) data-back { (t!(locale, "cancel")) }
            }
            p.muted { (t!(locale, text)) }
        }
    };
    layout::editing_page(visitor, &title, &content)
}
