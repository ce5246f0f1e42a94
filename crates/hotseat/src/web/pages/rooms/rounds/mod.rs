//! Each kind of round's screens, and the dispatch to them.

mod asking;
mod hot_seat;
pub(super) mod puzzle;
mod questions;
mod turns;

use hotseat_rules::shows::rounds::{RoundView, Topic};
use maud::{Markup, html};

use super::{Drawn, Now, controls::Controls};
use crate::locale::Locale;

/// How a round is announced.
pub(super) trait Billing {
    fn title(&self, locale: Locale) -> String;

    /// A line on how it is played.
    fn pitch(&self, now: Now) -> String;

    /// A line on its points.
    fn worth(&self, _now: Now) -> Option<String> {
        None
    }

    /// What the remote offers from the round's intro on.
    fn for_the_host(&self, _now: Now) -> Markup {
        html! {}
    }
}

/// How a round's view is shown, in each kind of window.
pub(super) trait RoundScreens {
    /// The big screen's title.
    fn heading(&self, now: Now) -> String {
        now.round_title()
    }

    fn screen(&self, now: Now) -> Drawn;

    /// A phone's screen. Phones whose part is alike share the content of this, and get no class, cue or number from it.
    fn phone(&self, now: Now) -> Drawn;

    fn remote(&self, now: Now) -> Markup;

    fn controls(&self, now: Now) -> Controls;
}

pub(super) fn billing(topic: &Topic) -> &dyn Billing {
    match topic {
        Topic::Questions(topic) => topic,
        Topic::Puzzle(topic) => topic,
        Topic::HotSeat(topic) => topic,
        Topic::Turns(topic) => topic,
    }
}

pub(super) fn screens(view: &RoundView) -> &dyn RoundScreens {
    match view {
        RoundView::Questions(view) => &**view,
        RoundView::Puzzle(view) => &**view,
        RoundView::HotSeat(view) => &**view,
        RoundView::Turns(view) => &**view,
    }
}
