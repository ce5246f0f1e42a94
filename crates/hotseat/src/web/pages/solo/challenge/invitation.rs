//! What a friend sees of a challenge before playing it.

use maud::{Markup, html};

use super::{dare, headline};
use crate::{
    address,
    app::Challenge,
    locale::{Locale, t},
    model::daily::Daily,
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
    let locale = visitor.locale;
    let guide = games::guide(locale, challenge.kind, challenge.source.language);
    let rules =
        format!("{}?pack={}", address::RulesOf(challenge.kind), challenge.source.language.code());
    html! {
        .start {
            section.card.stack {
                h1 { (headline(locale, challenge)) }
                p.lead { (dare(locale, challenge)) }
                p.muted { (guide.pitch) }
                (deal(locale, challenge))
                form.stack #start method="post" {
                    (entrant::who(visitor, refused))
                    .actions {
                        button.button.large { (t!(locale, if begun { "continue-game" } else { "challenge-accept" })) }
                        a.button.quiet href=(rules) { (t!(locale, "rules-title")) }
                    }
                }
                p.muted.keys { (guide.keys) }
            }
            .picture { (guide.picture) }
        }
    }
}

/// What a friend should know of the deal before their one try.
fn deal(locale: Locale, challenge: &Challenge) -> Markup {
    let language = challenge.source.language;
    html! {
        @if challenge.kind.asks_questions() || challenge.kind.needs().words {
            p #deal-language {
                (t!(locale, "challenge-language")) " " strong lang=(language.code()) { (language.name()) }
            }
        }
        @if challenge.is_todays {
            @let daily = Daily::of(challenge.kind).unwrap_or(Daily::MAIN);
            p.muted { (daily.message(locale, "challenge")) " " (t!(locale, "today-rule")) }
        }
    }
}
