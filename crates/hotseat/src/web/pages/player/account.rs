//! A player's name, their own link, their PIN, and deleting all that they have.

use std::sync::Arc;

use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;

use crate::{
    address,
    app::App,
    locale::{key, t},
    model::id::PlayerId,
    store::Player,
    web::{
        cookies::Cookies,
        extract::{outside::Outside, params::Secret, visitor::Visitor},
        pages::{
            layout,
            parts::{confirmation, good_news, link_box, named_field, notice, secret_field},
        },
        problem::Problem,
    },
};

#[derive(Default)]
struct News {
    /// What was typed, and why it was refused.
    refused_name: Option<(String, String)>,
    is_renamed: bool,
    link: Option<Markup>,
    pin: Option<Markup>,
}

pub async fn show(State(app): State<Arc<App>>, visitor: Visitor) -> Result<Response, Problem> {
    let Some(player) = visitor.player() else {
        return Ok(address::Players.redirect().into_response());
    };
    Ok(screen(&app, &visitor, player, News::default()).await?.into_response())
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Act {
    Rename,
    Link,
    Pin,
    RemovePin,
    Delete,
}

#[derive(Deserialize)]
pub struct Change {
    r#do: Act,
    #[serde(default)]
    pin: String,
    #[serde(default)]
    name: String,
    /// Whom to delete. Another name is playing afterwards, whom a repeated request must spare.
    player: Option<PlayerId>,
}

pub async fn change(
    State(app): State<Arc<App>>,
    mut visitor: Visitor,
    outside: Outside,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let locale = visitor.locale;
    let to_names = address::Players.redirect().into_response();
    let device = visitor.device_or_new();
    let Some(player) = &device.playing else { return Ok(to_names) };
    let mut status = StatusCode::OK;
    let mut news = News::default();
    match change.r#do {
        Act::Rename => match app.rename(&device, player, &change.name).await {
            Ok(()) => {
                visitor.device = app.device(device.token.clone(), player.origin).await?;
                news.is_renamed = true;
            }
            Err(error) => {
                let refusal = Problem::for_form(error)?;
                status = refusal.status;
                news.refused_name = Some((change.name, refusal.message(locale)));
            }
        },
        Act::Link => {
            let path = address::Carry(app.make_link(player).await?.expose()).to_string();
            news.link = Some(link_box(locale, &outside, &path));
        }
        Act::Pin => match app.set_pin(player, &change.pin).await {
            Ok(()) => news.pin = Some(good_news(&t!(locale, "pin-saved"))),
            Err(error) => {
                let refusal = Problem::for_form(error)?;
                (status, news.pin) = (refusal.status, Some(notice(&refusal.message(locale))));
            }
        },
        Act::RemovePin => {
            app.remove_pin(player).await?;
            news.pin = Some(good_news(&t!(locale, "pin-removed")));
        }
        Act::Delete => {
            if change.player == Some(player.id) {
                app.delete_player(&device, player).await?;
            }
            return Ok(to_names);
        }
    }
    Ok((status, screen(&app, &visitor, player, news).await?).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    player: &Player,
    news: News,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let profile = app.profile(player.id).await?;
    let refused_name = news.refused_name.as_ref().map(|(typed, reason)| (&**typed, &**reason));
    let content = html! {
        .narrow.stack {
            h1 { bdi { (profile.name) } }
            form.card.stack #rename method="post" {
                (named_field(locale, key!("rename-label"), Some(&profile.name), refused_name, false))
                @if news.is_renamed { (good_news(&t!(locale, "rename-saved"))) }
                .actions { button.button name="do" value="rename" { (t!(locale, "rename")) } }
            }
            section.card.stack {
                h2 { (t!(locale, "carry-title")) }
                p { (t!(locale, "carry-text")) }
                @if let Some(link) = news.link {
                    p { strong { (t!(locale, "carry-keep")) } }
                    (link)
                } @else {
                    @if profile.has_link { p.muted { (t!(locale, "carry-replaces")) } }
                    form.actions method="post" { button.button name="do" value="link" { (t!(locale, "carry-make")) } }
                }
            }
            form.card.stack #pin method="post" {
                h2 { (t!(locale, "pin")) }
                p { (t!(locale, "pin-text")) }
                (secret_field(locale,
                    if profile.pin_hash.is_some() { key!("pin-change") } else { key!("pin-choose") }, "pin",
                    "new-password"))
                @if let Some(news) = news.pin { (news) }
                .actions {
                    button.button name="do" value="pin" { (t!(locale, "pin-save")) }
                    @if profile.pin_hash.is_some() {
                        button.button.quiet name="do" value="remove_pin" formnovalidate { (t!(locale, "pin-remove")) }
                    }
                }
            }
            section.card.stack {
                h2 { (t!(locale, "erase-title")) }
                p { (t!(locale, "erase-text")) }
                .actions { button.button.quiet type="button" data-opens="erase-all" { (t!(locale, "erase-title")) } }
                (confirmation(
                    "erase-all",
                    &t!(locale, "erase-question", name = profile.name.as_str()),
                    &t!(locale, "erase-text"),
                    &t!(locale, "cancel"),
                    &html! {
                        input type="hidden" name="player" value=(player.id);
                        button.button formmethod="post" name="do" value="delete" { (t!(locale, "delete-confirm")) }
                    },
                ))
            }
        }
    };
    Ok(layout::page(visitor, &t!(locale, "account-title"), &content))
}

/// A carry link's page. It only asks, since chats and mail programs open the links that pass through them.
pub async fn offer(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Secret(link): Secret,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let (_, holder) = app.link_holder(&link).await?;
    let content = html! {
        form.card.narrow.stack.centred method="post" {
            h1 { bdi { (holder.name) } }
            p { (t!(locale, "carry-offer")) }
            .actions { button.button { (t!(locale, "carry-accept")) } }
        }
    };
    Ok(layout::page(&visitor, &t!(locale, "carry-title"), &content))
}

pub async fn accept(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    visitor: Visitor,
    Secret(link): Secret,
) -> Result<impl IntoResponse, Problem> {
    let device = visitor.device_or_new();
    app.follow_link(&device, &link).await?;
    Ok((jar.remember(Some(&device.token), &visitor.other_tokens), address::Home.redirect()))
}
