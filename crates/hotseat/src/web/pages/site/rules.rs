use std::sync::Arc;

use axum::extract::{Query, State};
use hotseat_rules::Kind;
use maud::{Markup, html};

use crate::{
    app::{App, BOARD_ROWS},
    language::t,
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
    let language = visitor.language;
    let title = t!(language, "rules-title");
    let guide = games::guide(language, kind, source.language);
    let address = |kind: Kind| format!("/rules/{}{}", kind.name(), source.query());
    let content = html! {
        h1 { (title) }
        (games::game_tabs(language, kind, address))
        .start.reading {
            section.card.stack.prose {
                h2 { (games::title(language, kind)) }
                (games::variant_tabs(language, kind, address))
                ul { @for rule in &guide.rules { li { (rule) } } }
                h3 { (t!(language, "rules-everywhere")) }
                ul {
                    li { (t!(language, "rule-resume")) }
                    li { (t!(language, "rule-boards", rows = BOARD_ROWS)) }
                }
                h3 { (t!(language, "rules-keys")) }
                p { (guide.keys) " " (t!(language, "keys-mute")) }
                .actions { a.button href=(start::address(kind, &source)) { (t!(language, "play")) } }
            }
            .picture { (guide.picture) }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}
