use std::sync::Arc;

use axum::extract::State;
use hotseat_rules::Kind;
use maud::{Markup, html};

use crate::{
    address,
    app::{App, BOARD_ROWS, BoardKey, Period},
    language::Language,
    locale::{Locale, MessageKey, key, t},
    web::{
        extract::{
            params::{BoardChoice, Game},
            visitor::Visitor,
        },
        pages::{
            games, layout,
            parts::{board, tab},
            solo::start,
        },
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Game(kind): Game,
    choice: BoardChoice,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let (key, pack) = choice.key(&app, visitor.actor(), kind, visitor.language()).await?;
    let records = app.board(key, BOARD_ROWS, visitor.player()).await?;
    let title = t!(locale, "records-title");
    let choices = |label: MessageKey, choices: &mut dyn Iterator<Item = (BoardKey, String)>| {
        html! {
            nav.field aria-label=(t!(locale, label)) {
                span.label aria-hidden="true" { (t!(locale, label)) }
                .tabs { @for (choice, name) in choices { (tab(&address(choice), &name, choice == key)) } }
            }
        }
    };
    let other_game = |kind: Kind| address(BoardKey { kind, order: kind.orders()[0], ..key });
    let content = html! {
        h1 { (title) }
        @match key.pack.zip(pack) {
            Some((pack, name)) => p.lead { a href=(address::Pack(pack.key)) { bdi { (name) } } },
            None => (games::game_tabs(locale, kind, other_game)),
        }
        .with-sidebar {
            section.card.stack {
                h2 { (games::title(locale, kind)) }
                (games::variant_tabs(locale, kind, other_game))
                (board(locale, &records, false))
                .actions { a.button href=(start::address(kind, &key.source())) { (t!(locale, "play")) } }
            }
            .stack {
                (choices(key!("choose-period"), &mut Period::ALL.into_iter().map(|period| {
                    (BoardKey { period, ..key }, period_name(locale, period))
                })))
                @if kind.orders().len() > 1 {
                    (choices(key!("choose-order"), &mut kind.orders().iter().map(|&order| {
                        (BoardKey { order, ..key }, t!(locale, format!("column-{}", order.name())))
                    })))
                }
                @if key.pack.is_none() {
                    (choices(key!("questions-language"), &mut Language::all().map(|language| {
                        (BoardKey { language, ..key }, language.name())
                    })))
                }
            }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}

pub fn address(key: BoardKey) -> String {
    let source = key.pack.map_or_else(
        || format!("language={}", key.language.code()),
        |pack| format!("pack={}", pack.key),
    );
    format!(
        "{}?{source}&period={}&order={}",
        address::RecordsOf(key.kind),
        key.period.name(),
        key.order.name()
    )
}

pub fn period_name(locale: Locale, period: Period) -> String {
    t!(locale, format!("period-{}", period.name()))
}
