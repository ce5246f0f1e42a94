//! What only a duel's phones show.

use hotseat_rules::shows::{MOST_DUELLISTS, Posed};
use maud::{Markup, html};
use serde_json::json;

use super::{Now, button, lobby, rounds::puzzle};
use crate::{
    address,
    locale::{key, t},
    web::pages::{
        games,
        parts::{Icon, link_box},
    },
};

pub(super) fn lobby(now: Now) -> Markup {
    let locale = now.locale;
    html! {
        .studio.stacked.announcement {
            p { (t!(locale, "duel-invite", most = MOST_DUELLISTS)) " " (lobby::code(now)) }
            @if let Some(outside) = &now.outside() { (link_box(locale, outside, &address::short(address::Room(now.room.id)))) }
            (lobby::arrivals(now))
        }
        @if now.status.players >= 2 { (button("large", &t!(locale, "host-start"), &json!("start"))) }
    }
}

/// Who has finished the open step, and who has gone.
pub(super) fn finishers(now: Now) -> Markup {
    html! {
        ul.arrivals.finishers #finishers {
            @for (seat, player) in now.view.results().standings() {
                @let is_done = !now.view.awaits(seat);
                @let is_away = !is_done && now.view.is_away(seat);
                li.done[is_done].away[is_away] {
                    @if is_done { (Icon::Right) span.unseen { (t!(now.locale, "handed-in")) ": " } }
                    @if is_away { span.unseen { (t!(now.locale, "duel-away")) ": " } }
                    bdi { (player.name) }
                }
            }
        }
    }
}

pub(super) fn rematch(now: Now) -> Markup {
    let label = if now.status.rematch { key!("rematch-join") } else { key!("rematch") };
    html! { form method="post" action=(now.link(address::Rematch)) { button.button { (t!(now.locale, label)) } } }
}

/// Everyone's answer to each puzzle, side by side, and its solution.
pub(super) fn by_puzzle(now: Now) -> Markup {
    html! {
        .stack #by-puzzle {
            @for result in now.view.results().steps() {
                @if let Posed::Puzzle(kind, _) = result.posed {
                    section.stack {
                        h2 { (games::title(now.locale, *kind)) }
                        (puzzle::answers(now, result.step, MOST_DUELLISTS))
                        details {
                            summary { (t!(now.locale, "duel-solution")) }
                            .stack { (puzzle::solution(now, result.step)) }
                        }
                    }
                }
            }
        }
    }
}
