//! The links that put the big screen, or the remote, on another device.

use std::sync::Arc;

use axum::extract::State;
use maud::{Markup, html};

use super::RoomHost;
use crate::{
    address,
    app::{App, Error},
    locale::{key, t},
    web::{extract::outside::Outside, pages::parts::link_box, problem::Problem},
};

pub(super) async fn show(host: RoomHost, outside: Outside) -> Markup {
    let locale = host.visitor.locale;
    let id = host.hosted.room().stored.id;
    let content = html! {
        .halves {
            section.card.stack {
                h2 { (t!(locale, "screen-title")) }
                p { (t!(locale, "links-screen")) }
                (link_box(locale, &outside, &address::short(address::BigScreen(id))))
            }
            @if host.is_owner {
                form.card.stack method="post" {
                    h2 { (t!(locale, "remote-title")) }
                    p { (t!(locale, "links-remote")) }
                    .actions {
                        button.button { (t!(locale, "links-remote-show")) }
                        a.button.quiet href=(host.link(address::Remote)) { (t!(locale, "links-remote-here")) }
                    }
                }
            }
        }
    };
    host.page(key!("links-title"), &content)
}

pub(super) async fn make(
    State(app): State<Arc<App>>,
    host: RoomHost,
    outside: Outside,
) -> Result<Markup, Problem> {
    if !host.is_owner {
        return Err(Error::NOT_THE_HOST.into());
    }
    let locale = host.visitor.locale;
    let id = host.hosted.room().stored.id;
    let path = format!(
        "{}?key={}",
        address::short(address::Remote(id)),
        app.remote_key(&host.hosted).await?.expose()
    );
    let content = html! { section.card.stack { p { (t!(locale, "links-remote")) } (link_box(locale, &outside, &path)) } };
    Ok(host.page(key!("remote-title"), &content))
}
