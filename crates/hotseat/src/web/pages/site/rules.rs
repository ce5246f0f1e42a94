use std::sync::Arc;

use axum::extract::{Query, State};
use hotseat_rules::Kind;
use maud::{Markup, html};

use crate::{
    address,
    app::{App, BOARD_ROWS},
    locale::t,
    web::{
        extract::{params::Game, visitor::Visitor},
        pages::{
            games, layout,
            solo::{start, start::Questions},
        },
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Game(kind): Game,
    Query(from): Query<Questions>,
) -> Result<Markup, Problem> {
    let (source, _) = from.source(&app, &visitor, kind).await?;
    let locale = visitor.locale;
    let title = t!(locale, "rules-title");
    let guide = games::guide(locale, kind, source.language);
    let address = |kind: Kind| format!("{}{}", address::RulesOf(kind), source.query());
    let content = html! {
        h1 { (title) }
        (games::game_tabs(locale, kind, address))
        .start.reading {
            section.card.stack.prose {
                h2 { (games::title(locale, kind)) }
                (games::variant_tabs(locale, kind, address))
                ul { @for rule in &guide.rules { li { (rule) } } }
                h3 { (t!(locale, "rules-everywhere")) }
                ul {
                    li { (t!(locale, "rule-resume")) }
                    li { (t!(locale, "rule-boards", rows = BOARD_ROWS)) }
                }
                h3 { (t!(locale, "rules-keys")) }
                p { (guide.keys) " " (t!(locale, "keys-mute")) }
                .actions { a.button href=(start::address(kind, &source)) { (t!(locale, "play")) } }
            }
            .picture { (guide.picture) }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}
