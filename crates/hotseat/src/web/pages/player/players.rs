//! The names on this device.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use jiff::Timestamp;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use crate::{
    address,
    app::App,
    locale::{Locale, key, t},
    model::{id::PlayerId, name::Name},
    store::{Origin, Profile},
    web::{
        cookies::Cookies,
        extract::visitor::Visitor,
        pages::{
            go_back, layout,
            parts::{confirmation, name_field, notice, secret_field},
        },
        problem::Problem,
    },
};

/// The list of names, from which a switch leads `back`.
pub fn address(back: &str) -> String {
    format!("{}?back={}", address::Players, utf8_percent_encode(back, NON_ALPHANUMERIC))
}

pub async fn show(State(app): State<Arc<App>>, visitor: Visitor) -> Result<Markup, Problem> {
    screen(&app, &visitor, None, None).await
}

#[derive(Deserialize)]
pub struct Return {
    back: Option<String>,
}

#[derive(Deserialize)]
pub struct Change {
    choose: Option<PlayerId>,
    forget: Option<PlayerId>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    pin: String,
}

pub async fn change(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    visitor: Visitor,
    Query(Return { back }): Query<Return>,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let back = go_back(back.as_deref());
    let device = visitor.device_or_new();
    let changed = match change {
        Change { choose: Some(player), .. } => {
            app.switch(&device, player, &change.pin).await.map(|()| back.into_response())
        }
        Change { forget: Some(player), .. } => app.forget(&device, player).await.map(|any_left| {
            let cookie = (!any_left).then(|| jar.remember(None, &visitor.other_tokens));
            (cookie, Redirect::to(&visitor.address)).into_response()
        }),
        _ => (app.sign_in(&device, &change.name, Origin::Page).await).map(|_| {
            (jar.remember(Some(&device.token), &visitor.other_tokens), back).into_response()
        }),
    };
    let refusal = match changed {
        Ok(response) => return Ok(response),
        Err(error) => Problem::for_form(error)?,
    };
    let typed = Some(&*change.name).filter(|_| change.choose.or(change.forget).is_none());
    let page = screen(&app, &visitor, typed, Some(&refusal.message(visitor.locale))).await?;
    Ok((refusal.status, page).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    typed: Option<&str>,
    refusal: Option<&str>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let title = t!(locale, "players-title");
    let names = app.names(&visitor.device_or_new()).await?;
    let mut rows = Vec::new();
    for name in &names {
        let detail = match has_namesake(name, &names) {
            true => Some(describe(app, locale, name).await?),
            false => None,
        };
        rows.push(row(visitor, name, detail.as_deref()));
    }
    let content = html! {
        .card.narrow.stack {
            h1 { (title) }
            p.muted { (t!(locale, "players-lead")) }
            @if let (None, Some(refusal)) = (typed, refusal) { (notice(refusal)) }
            @if !names.is_empty() {
                ul.rows.names { @for row in rows { (row) } }
            }
            form.stack method="post" {
                (name_field(locale, key!("new-name"), typed.zip(refusal), false))
                .actions { button.button { (t!(locale, "add-player")) } }
            }
            a.label href=(address::Comeback) { (t!(locale, "comeback-ask")) }
        }
    };
    Ok(layout::page(visitor, &title, &content))
}

fn has_namesake(player: &Profile, all: &[Profile]) -> bool {
    let Ok(name) = Name::parse(&player.name) else { return false };
    all.iter().any(|other| other.id != player.id && name.matches(&other.name))
}

/// What tells a player from another of the same name.
async fn describe(app: &App, locale: Locale, name: &Profile) -> Result<String, Problem> {
    let made = Timestamp::from_millisecond(name.created_at).unwrap_or_default();
    let date = locale.date(app.date(made));
    let time = app.time_of_day(made).strftime("%H:%M").to_string();
    let since = t!(locale, "player-since", date = date, time = time);
    let games = t!(locale, "progress-games", count = app.games_played(name.id).await?);
    Ok(format!("{since} · {games}"))
}

/// Switches to a name, and asks for its PIN first if it has one.
pub fn switch_button(locale: Locale, name: &Profile, label: &Markup, action: &str) -> Markup {
    let unlock = format!("unlock-{}", name.id);
    html! {
        @if name.pin_hash.is_some() {
            button.button type="button" data-opens=(unlock) { (label) }
            dialog.card id=(unlock) aria-label=(name.name) {
                form.stack method="post" action=(action) {
                    h2 { bdi { (name.name) } }
                    (secret_field(locale, key!("pin"), "pin", "off"))
                    .actions {
                        button.button name="choose" value=(name.id) { (t!(locale, "choose-player")) }
                        button.button.quiet formmethod="dialog" formnovalidate { (t!(locale, "cancel")) }
                    }
                }
            }
        } @else {
            form method="post" action=(action) { button.button name="choose" value=(name.id) { (label) } }
        }
    }
}

fn row(visitor: &Visitor, name: &Profile, detail: Option<&str>) -> Markup {
    let locale = visitor.locale;
    let playing = visitor.actor().player == Some(name.id);
    let forget = format!("forget-{}", name.id);
    let whom = html! {
        span.unseen { ": " bdi { (name.name) } @if let Some(detail) = detail { ", " (detail) } }
    };
    html! {
        li {
            strong {
                bdi { (name.name) }
                @if playing { " " span.label { (t!(locale, "playing-now")) } }
                @if let Some(detail) = detail { " " span.label.namesake { (detail) } }
            }
            @if playing {
                a.button.quiet href=(address::Account) { (t!(locale, "account-title")) }
            } @else {
                (switch_button(locale, name, &html! { (t!(locale, "choose-player")) (whom) }, &visitor.address))
            }
            @if playing || !name.is_locked() {
                button.button.quiet type="button" data-opens=(forget) { (t!(locale, "forget")) (whom) }
                (confirmation(
                    &forget,
                    &t!(locale, "forget-title", name = name.name.as_str()),
                    &t!(locale, if name.owns_packs { "forget-text-packs" } else { "forget-text" }),
                    &t!(locale, "cancel"),
                    &html! { button.button formmethod="post" name="forget" value=(name.id) { (t!(locale, "forget")) } },
                ))
            }
        }
    }
}
