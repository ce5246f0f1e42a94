//! What only a duel's phones show.

use hotseat_rules::shows::{MOST_DUELLISTS, Subject};
use maud::{Markup, html};
use serde_json::json;

use super::{Now, Viewer, button, lobby, standings};
use crate::{
    language::t,
    web::pages::{
        games,
        parts::{Icon, link_box},
    },
};

pub(super) fn lobby(viewer: &Viewer, now: Now) -> Markup {
    let language = now.language;
    html! {
        .studio.stacked.announcement {
            p { (t!(language, "duel-invite", most = MOST_DUELLISTS)) " " (lobby::code(viewer)) }
            @if let Some(outside) = &viewer.outside() { (link_box(language, outside, &format!("/rooms/{}", viewer.room.stored.id.simple()))) }
            (lobby::arrivals(now))
        }
        @if now.status.players >= 2 { (button("large", &t!(language, "host-start"), &json!("start"))) }
    }
}

/// Who has finished the open puzzle, and who has gone.
pub(super) fn finishers(now: Now) -> Markup {
    html! {
        ul.arrivals.finishers #finishers {
            @for (number, seat) in now.show.standings() {
                @let is_done = now.show.has_handed_in(number);
                @let is_away = !is_done && seat.away_since.is_some();
                li.done[is_done].away[is_away] {
                    @if is_done { (Icon::Right) span.unseen { (t!(now.language, "handed-in")) ": " } }
                    @if is_away { span.unseen { (t!(now.language, "duel-away")) ": " } }
                    bdi { (seat.name) }
                }
            }
        }
    }
}

/// Everyone's answer to each puzzle, side by side, and its solution.
pub(super) fn by_puzzle(now: Now) -> Markup {
    html! {
        .stack #by-puzzle {
            @for result in now.show.step_results() {
                @if let Subject::Puzzle(kind) = result.subject {
                    section.stack {
                        h2 { (games::title(now.language, kind)) }
                        (standings::answers(now, result.step, MOST_DUELLISTS))
                        details {
                            summary { (t!(now.language, "duel-solution")) }
                            .stack { (standings::solution(now, result.step)) }
                        }
                    }
                }
            }
        }
    }
}
