//! A player's finished games, newest first.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use axum::extract::{Query, State};
use hotseat_rules::Kind;
use maud::{Markup, html};
use serde::Deserialize;

use super::progress;
use crate::{
    address,
    app::App,
    locale::t,
    model::id::PlayId,
    store::{PastResult, Player},
    web::{
        extract::visitor::Visitor,
        pages::{games, layout},
        problem::Problem,
    },
};

const PAGE: usize = 30;

#[derive(Deserialize)]
pub struct Choice {
    game: Option<Kind>,
    before: Option<PlayId>,
}

pub fn address(game: Option<Kind>, before: Option<PlayId>) -> String {
    let game = game.map(|kind| format!("game={}", kind.name()));
    let query = Vec::from_iter(game.into_iter().chain(before.map(|play| format!("before={play}"))));
    format!("{}?{}", address::History, query.join("&"))
}

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(Choice { game, before }): Query<Choice>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let Some(player) = visitor.player() else { return Ok(progress::nothing_yet(&visitor)) };
    let (list, more) = list(&app, &visitor, player, (game, before), PAGE).await?;
    let title = t!(locale, "history-title");
    let content = html! {
        .narrow.stack {
            h1 { (title) @if let Some(kind) = game { " · " (games::title(locale, kind)) } }
            section.card.stack { (list) }
            nav.pager aria-label=(title) {
                @if before.is_some() { a.button.quiet.small href=(address(game, None)) { (t!(locale, "history-newest")) } }
                @if more.is_some() { a.button.quiet.small href=(address(game, more)) { (t!(locale, "history-older")) } }
            }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}

/// The list and, if there are older games, its last one.
pub async fn list(
    app: &App,
    visitor: &Visitor,
    player: &Player,
    (game, before): (Option<Kind>, Option<PlayId>),
    most: usize,
) -> Result<(Markup, Option<PlayId>), Problem> {
    let locale = visitor.locale;
    let mut results = app.past_games(player, game, before, most + 1).await?;
    let more = (results.len() > most).then(|| results[most - 1].play);
    results.truncate(most);
    let mut packs = HashMap::new();
    for pack in results.iter().filter_map(|result| result.source.pack) {
        if let Entry::Vacant(unknown) = packs.entry(pack.key) {
            unknown.insert(app.title_if_open(visitor.actor(), pack.key).await?);
        }
    }
    let row = |PastResult { play, kind, source, outcome, started_at, .. }: &PastResult| {
        let pack = source.pack.and_then(|pack| packs[&pack.key].as_deref());
        html! {
            li {
                a.grow href=(address::PlayReview(*play)) {
                    (games::name(locale, *kind, source)) " "
                    span.label {
                        (locale.date(app.date(*started_at))) " · "
                        @match pack { Some(title) => bdi { (title) }, None => (source.language.name()) }
                    }
                }
                @match kind {
                    _ if outcome.dropped => span.label { (t!(locale, "history-dropped")) },
                    Kind::Practice => strong { (t!(locale, "history-right", count = outcome.score)) },
                    _ => strong { (games::result(locale, outcome)) },
                }
            }
        }
    };
    let list = html! {
        @if results.is_empty() { p.empty { (t!(locale, "nothing-found")) } }
        @else { ul.rows.history { @for result in &results { (row(result)) } } }
    };
    Ok((list, more))
}
