//! A game in which two sides take turns.

use hotseat_rules::shows::rounds::turns::{SideView, Topic, View};
use maud::{Markup, html};

use super::{Billing, RoundScreens, puzzle};
use crate::{
    locale::{Locale, t},
    web::pages::{
        games,
        parts::{Cue, Icon},
        rooms::{
            Drawn, Now,
            controls::{Controls, Skip},
            phone::waiting,
        },
    },
};

impl Billing for Topic {
    fn title(&self, locale: Locale) -> String {
        games::title(locale, self.0)
    }

    fn pitch(&self, now: Now) -> String {
        t!(now.locale, "round-turns")
    }
}

impl RoundScreens for View {
    fn screen(&self, now: Now) -> Drawn {
        match now.status.is_open {
            true => Drawn::big(Cue::Question, watched(now, self)),
            false => puzzle::solved(now, self.kind),
        }
    }

    fn phone(&self, now: Now) -> Drawn {
        if !now.status.is_open {
            return Drawn::plain(puzzle::closed(now));
        }
        if now.status.is_paused {
            return Drawn::plain(waiting(&t!(now.locale, "paused"), ""));
        }
        if self.seq.is_none() {
            return Drawn::plain(watched(now, self));
        }
        let board = games::puzzle_board(now.locale, now.language(), &self.board);
        let content = html! { (sides(now, &self.sides)) (board.unwrap_or_default()) };
        Drawn { class: "puzzle", seq: self.seq, ..Drawn::plain(content) }
    }

    fn remote(&self, now: Now) -> Markup {
        if now.status.is_open { watched(now, self) } else { puzzle::closed(now) }
    }

    fn controls(&self, now: Now) -> Controls {
        let usual = Controls::usual(now, Skip::Round);
        match now.status.is_open {
            true => Controls { label: t!(now.locale, "host-end-turn"), ..usual },
            false => usual,
        }
    }
}

/// The board, for those who don't have the turn.
fn watched(now: Now, view: &View) -> Markup {
    let board = games::watched_board(now.locale, now.language(), &view.board);
    html! { (sides(now, &view.sides)) .studio.stacked { (board.unwrap_or_default()) } }
}

/// Each side's name and points, and which has the turn.
fn sides(now: Now, sides: &[SideView]) -> Markup {
    html! {
        ul.arrivals.finishers #sides {
            @for side in sides {
                @if let Some(captain) = side.captain {
                    li.done[side.has_turn] {
                        @if side.has_turn { (Icon::Play) span.unseen { (t!(now.locale, "has-turn")) ": " } }
                        bdi { (now.view.results().player(captain).name) }
                        @if side.members > 1 { " " small { "+" (side.members - 1) } }
                        " " strong { (now.locale.signed(side.points)) }
                    }
                }
            }
        }
    }
}
