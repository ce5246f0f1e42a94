use std::sync::Arc;

use axum::extract::State;
use hotseat_rules::Kind;
use maud::{Markup, html};

use crate::{
    app::{App, BOARD_ROWS, BoardKey, Period},
    language::{Language, t},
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
    let language = visitor.language;
    let (key, pack) = choice.key(&app, visitor.actor(), kind, visitor.questions()).await?;
    let records = app.board(key, BOARD_ROWS, visitor.player()).await?;
    let title = t!(language, "records-title");
    let choices = |label: &str, choices: &mut dyn Iterator<Item = (BoardKey, String)>| {
        html! {
            nav.field aria-label=(t!(language, label)) {
                span.label aria-hidden="true" { (t!(language, label)) }
                .tabs { @for (choice, name) in choices { (tab(&address(choice), &name, choice == key)) } }
            }
        }
    };
    let other_game = |kind: Kind| address(BoardKey { kind, order: kind.orders()[0], ..key });
    let content = html! {
        h1 { (title) }
        @match key.pack.zip(pack) {
            Some((pack, name)) => p.lead { a href={ "/packs/" (pack.key) } { bdi { (name) } } },
            None => (games::game_tabs(language, kind, other_game)),
        }
        .with-sidebar {
            section.card.stack {
                h2 { (games::title(language, kind)) }
                (games::variant_tabs(language, kind, other_game))
                (board(language, &records, false))
                .actions { a.button href=(start::address(kind, &key.source())) { (t!(language, "play")) } }
            }
            .stack {
                (choices("choose-period", &mut Period::ALL.into_iter().map(|period| {
                    (BoardKey { period, ..key }, period_name(language, period))
                })))
                @if kind.orders().len() > 1 {
                    (choices("choose-order", &mut kind.orders().iter().map(|&order| {
                        (BoardKey { order, ..key }, t!(language, format!("column-{}", order.name())))
                    })))
                }
                @if key.pack.is_none() {
                    (choices("questions-language", &mut Language::all().map(|language| {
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
        "/records/{}?{source}&period={}&order={}",
        key.kind.name(),
        key.period.name(),
        key.order.name()
    )
}

pub fn period_name(language: Language, period: Period) -> String {
    t!(language, format!("period-{}", period.name()))
}
