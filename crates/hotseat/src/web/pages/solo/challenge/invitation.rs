//! What a friend sees of a challenge before playing it.

use maud::{Markup, html};

use super::{dare, headline};
use crate::{
    app::Challenge,
    language::{Language, t},
    web::{
        extract::visitor::Visitor,
        pages::{
            games,
            solo::{entrant, entrant::Refused},
        },
    },
};

pub(super) fn invitation(
    visitor: &Visitor,
    challenge: &Challenge,
    begun: bool,
    refused: Option<&Refused>,
) -> Markup {
    let language = visitor.language;
    let guide = games::guide(language, challenge.kind, challenge.source.language);
    let rules =
        format!("/rules/{}?pack={}", challenge.kind.name(), challenge.source.language.code());
    html! {
        .start {
            section.card.stack {
                h1 { (headline(language, challenge)) }
                p.lead { (dare(language, challenge)) }
                p.muted { (guide.pitch) }
                (deal(language, challenge))
                form.stack #start method="post" {
                    (entrant::who(visitor, refused))
                    .actions {
                        button.button.large { (t!(language, if begun { "continue-game" } else { "challenge-accept" })) }
                        a.button.quiet href=(rules) { (t!(language, "rules-title")) }
                    }
                }
                p.muted.keys { (guide.keys) }
            }
            .picture { (guide.picture) }
        }
    }
}

/// What a friend should know of the deal before their one try.
fn deal(language: Language, challenge: &Challenge) -> Markup {
    let written_in = challenge.source.language;
    html! {
        @if challenge.kind.asks_questions() || challenge.kind.needs().words {
            p #deal-language {
                (t!(language, "challenge-language")) " " strong lang=(written_in.code()) { (written_in.name()) }
            }
        }
        @if challenge.is_todays {
            p.muted { (t!(language, "challenge-todays")) " " (t!(language, "today-rule")) }
        }
    }
}
