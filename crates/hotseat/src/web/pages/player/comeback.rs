//! The way back to a player whom a browser has forgotten, as all do when the server's address changes.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use axum_extra::extract::Form;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    address,
    app::{Administrator, App, Error, LINK_LASTS},
    error_code::ErrorCode,
    locale::{key, t},
    model::{id::PlayerId, token::Token},
    store::Origin,
    web::{
        extract::{outside::Outside, visitor::Visitor},
        pages::{
            layout,
            parts::{Paged, link_box, notice, search_form, text_field},
        },
        problem::Problem,
    },
};

const A_PAGE: usize = 30;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Listing {
    search: String,
    page: u32,
}

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(listing): Query<Listing>,
) -> Result<Markup, Problem> {
    let content = match visitor.administrator {
        Some(administrator) => players(&app, &visitor, administrator, &listing).await?,
        None => ways_back(&visitor, None),
    };
    Ok(page(&visitor, &content))
}

#[derive(Deserialize)]
pub struct Wanted {
    /// Whose code the administrator shows.
    player: Option<PlayerId>,
    #[serde(default)]
    link: String,
}

pub async fn bring_back(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    outside: Outside,
    Form(wanted): Form<Wanted>,
) -> Result<Response, Problem> {
    if let Some(player) = wanted.player {
        return Ok(page(&visitor, &code(&app, &visitor, &outside, player).await?).into_response());
    }
    // Whatever address the link was made for.
    let token = wanted.link.trim().trim_end_matches('/').rsplit('/').next().and_then(Token::parse);
    let refusal = match token {
        Some(token) => match app.link_holder(&token).await {
            Ok(_) => return Ok(address::Carry(token.expose()).redirect().into_response()),
            Err(error @ Error::Store(_)) => return Err(error.into()),
            Err(error) => Problem::from(error),
        },
        None => Problem::refused(ErrorCode::NotALink),
    };
    let content = ways_back(&visitor, Some((&wanted.link, &refusal.message(visitor.locale))));
    Ok((StatusCode::UNPROCESSABLE_ENTITY, page(&visitor, &content)).into_response())
}

fn page(visitor: &Visitor, content: &Markup) -> Markup {
    let title = t!(visitor.locale, "comeback-title");
    layout::page(visitor, &title, &html! { .narrow.stack { h1 { (title) } (content) } })
}

/// The ways back to a name, with the link that was pasted and why it was refused, if it was.
fn ways_back(visitor: &Visitor, refused: Option<(&str, &str)>) -> Markup {
    let locale = visitor.locale;
    html! {
        p { (t!(locale, "comeback-lead")) }
        section.card.stack {
            h2 { (t!(locale, "comeback-scan")) }
            p { (t!(locale, "comeback-scan-text")) }
        }
        form.card.stack method="post" {
            h2 { (t!(locale, "comeback-link")) }
            p { (t!(locale, "comeback-link-text")) }
            (text_field(locale, key!("comeback-field"), "link", refused.map_or("", |(pasted, _)| pasted)))
            @if let Some((_, reason)) = refused { (notice(reason)) }
            .actions { button.button { (t!(locale, "comeback-open")) } }
        }
    }
}

async fn players(
    app: &App,
    visitor: &Visitor,
    administrator: Administrator,
    Listing { search, page }: &Listing,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let read = |skip, most| app.find_players(administrator, search.trim(), skip, most);
    let mut players = Paged::read(*page, A_PAGE, read).await?;
    players.rows.retain(|player| player.origin == Origin::Page);
    let address = |page| {
        let listing = Listing { search: search.clone(), page };
        format!("?{}", serde_html_form::to_string(listing).unwrap_or_default())
    };
    let date =
        |millis| locale.date(app.date(Timestamp::from_millisecond(millis).unwrap_or_default()));
    Ok(html! {
        section.card.stack {
            p { (t!(locale, "comeback-choose")) }
            (search_form(locale, key!("find-player"), search, None))
            @if players.rows.is_empty() { p.empty { (t!(locale, "nothing-found")) } }
            form method="post" {
                ul.rows {
                    @for player in &players.rows {
                        li {
                            span.grow { strong { bdi { (player.name) } } " " span.label { (date(player.created_at)) } }
                            button.button.quiet.small name="player" value=(player.id) {
                                (t!(locale, "comeback-show")) span.unseen { ": " bdi { (player.name) } }
                            }
                        }
                    }
                }
            }
            (players.pager(locale, address))
        }
    })
}

async fn code(
    app: &App,
    visitor: &Visitor,
    outside: &Outside,
    player: PlayerId,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let administrator = visitor
        .administrator
        .ok_or(Problem::new(StatusCode::FORBIDDEN, ErrorCode::AdministratorOnly))?;
    let player = app.profile(player).await?;
    let link = app.recovery_link(administrator, player.id).await?;
    Ok(html! {
        section.card.stack.centred {
            h2 { bdi { (player.name) } }
            p { (t!(locale, "admin-recover-text", days = LINK_LASTS.as_secs() / 86_400)) }
            (link_box(locale, outside, &address::Carry(link.expose()).to_string()))
            .actions { a.button.quiet href=(address::Comeback) { (t!(locale, "comeback-next")) } }
        }
    })
}
