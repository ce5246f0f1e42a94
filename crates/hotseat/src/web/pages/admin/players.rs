use std::sync::Arc;

use axum::{
    extract::{Path, Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Signed, page};
use crate::{
    address,
    app::{App, LINK_LASTS},
    locale::{Locale, MessageKey, key, t},
    model::id::{PlayId, PlayerId},
    store::{Origin, Profile},
    web::{
        extract::{outside::Outside, params::PageNumber},
        pages::{
            games,
            parts::{Paged, action, link_box, search_form},
        },
        problem::Problem,
    },
};

const A_PAGE: usize = 50;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Listing {
    search: String,
    page: u32,
}

pub(super) async fn search(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Query(listing): Query<Listing>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let restricted = app.is_restricted().await?;
    let read = |skip, most| app.find_players(administrator, listing.search.trim(), skip, most);
    let players = Paged::read(listing.page, A_PAGE, read).await?;
    let address = |page| {
        let listing = Listing { search: listing.search.clone(), page };
        format!(
            "{}?{}",
            address::AdminPlayers,
            serde_html_form::to_string(listing).unwrap_or_default()
        )
    };
    let content = html! {
        h2 { (t!(locale, "admin-players")) }
        .toolbar {
            p.grow { (t!(locale, if restricted { "admin-restricted" } else { "admin-unrestricted" })) }
            (action(&t!(locale, if restricted { "admin-unrestrict" } else { "admin-restrict" }), "restricted", !restricted))
        }
        p { a href=(address::Comeback) { (t!(locale, "comeback-title")) } }
        (search_form(locale, key!("find-player"), &listing.search, None))
        @if players.rows.is_empty() { p.empty { (t!(locale, "nothing-found")) } }
        ul.rows {
            @for player in &players.rows {
                li { a.grow href=(address::AdminPlayer(player.id)) { bdi { (player.name) } } (facts(&app, locale, player)) }
            }
        }
        (players.pager(locale, address))
    };
    Ok(page(&visitor, "players", &content))
}

/// A line of facts about a player: enough to tell two of one name apart.
fn facts(app: &App, locale: Locale, player: &Profile) -> Markup {
    let marks = [
        (player.origin == Origin::Api, key!("admin-by-api")),
        (player.owns_packs, key!("admin-has-packs")),
        (player.trusted, key!("admin-is-trusted")),
        (!player.listed, key!("admin-is-unlisted")),
    ];
    html! {
        span.label {
            (locale.date(app.date(Timestamp::from_millisecond(player.created_at).unwrap_or_default())))
            @for (_, mark) in marks.into_iter().filter(|&(applies, _)| applies) { " · " (t!(locale, mark)) }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Restriction {
    restricted: bool,
}

pub(super) async fn restrict(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Form(form): Form<Restriction>,
) -> Result<Redirect, Problem> {
    app.restrict(administrator, form.restricted).await?;
    Ok(Redirect::to(&visitor.address))
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    signed: Signed,
    Path(id): Path<PlayerId>,
    Query(at): Query<PageNumber>,
) -> Result<Markup, Problem> {
    screen(&app, &signed, id, at.page, None).await
}

#[derive(Deserialize)]
pub(super) struct Change {
    trusted: Option<bool>,
    listed: Option<bool>,
    remove: Option<PlayId>,
    restore: Option<PlayId>,
    #[serde(default)]
    recover: bool,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    signed: Signed,
    outside: Outside,
    Path(id): Path<PlayerId>,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let visitor = &signed.0;
    let administrator = signed.1;
    let id = app.profile(id).await?.id;
    if change.recover {
        let path = address::Carry(app.recovery_link(administrator, id).await?.expose()).to_string();
        return Ok(screen(&app, &signed, id, 0, Some(link_box(visitor.locale, &outside, &path)))
            .await?
            .into_response());
    }
    if let Some(trusted) = change.trusted {
        app.trust(administrator, id, trusted).await?;
    }
    if let Some(listed) = change.listed {
        app.list_player(administrator, id, listed).await?;
    }
    if let Some(play) = change.remove.or(change.restore) {
        app.remove_result(administrator, id, play, change.remove.is_some()).await?;
    }
    Ok(Redirect::to(&visitor.address).into_response())
}

async fn screen(
    app: &App,
    Signed(visitor, administrator): &Signed,
    id: PlayerId,
    at_page: u32,
    link: Option<Markup>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let player = app.profile(id).await?;
    let results = Paged::of(app.results_of(*administrator, id).await?, at_page, A_PAGE);
    let either = |is: bool, yes: MessageKey, no: MessageKey| {
        let key = if is { yes } else { no };
        t!(locale, key)
    };
    let content = html! {
        h2 { bdi { (player.name) } }
        (facts(app, locale, &player))
        .actions {
            (action(&either(player.listed, key!("admin-unlist"), key!("admin-relist")), "listed", !player.listed))
            @if player.origin == Origin::Page {
                (action(&either(player.trusted, key!("admin-distrust"), key!("admin-trust")), "trusted",
                    !player.trusted))
                (action(&t!(locale, "admin-recover"), "recover", true))
            }
        }
        @if let Some(link) = link {
            p { (t!(locale, "admin-recover-text", days = LINK_LASTS.as_secs() / 86_400)) }
            (link)
        }
        h3 { (t!(locale, "admin-results")) }
        @if results.rows.is_empty() { p.empty { (t!(locale, "nothing-found")) } }
        ul.rows {
            @for result in &results.rows {
                li {
                    span.grow {
                        (games::title(locale, result.kind)) ": "
                        strong { (locale.number(result.outcome.winnings.unwrap_or(result.outcome.score))) }
                    }
                    span.label { (locale.date(app.date(result.finished_at))) " · " (result.source.language.name()) }
                    @match result.removed {
                        true => (action(&t!(locale, "admin-relist"), "restore", result.play)),
                        false => (action(&t!(locale, "admin-remove-result"), "remove", result.play)),
                    }
                }
            }
        }
        (results.pager(locale, PageNumber::address))
    };
    Ok(page(visitor, "players", &content))
}
