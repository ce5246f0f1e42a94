use std::time::Duration;

use maud::{Markup, html};

use super::{Icon, mute_button};
use crate::{
    address,
    app::Position,
    locale::{Locale, t},
};

/// What has just happened, for the script to sound and celebrate.
#[derive(Clone, Copy)]
pub enum Cue {
    Quiet,
    Question,
    Lifeline,
    Right,
    Safe,
    Wrong,
    Win,
    Over,
    Suspense,
    Ring,
}

impl Cue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Quiet => "quiet",
            Self::Question => "question",
            Self::Lifeline => "lifeline",
            Self::Right => "right",
            Self::Safe => "safe",
            Self::Wrong => "wrong",
            Self::Win => "win",
            Self::Over => "over",
            Self::Suspense => "suspense",
            Self::Ring => "ring",
        }
    }
}

/// The screen of a game under way. Its buttons belong to the form `moves`.
pub struct Stage {
    /// The class that the game's styles hang on.
    pub class: &'static str,
    pub cue: Cue,
    /// When the view will change by itself, if that is before the clock runs out.
    pub changes_in: Option<Duration>,
    /// What stands in the top bar, after the buttons that every game has.
    pub bar: Markup,
    pub content: Markup,
}

impl Stage {
    pub fn render(&self, locale: Locale, position: &Position, title: &str) -> Markup {
        let time_left = position.time_left();
        let wake = time_left.and(position.due_in()).into_iter().chain(self.changes_in).min();
        let moment = format!("{}/{}/{}", position.id, position.seq(), self.cue.name());
        html! {
            main #stage class={ "stage " (self.class) } data-moment=(moment) data-cue=(self.cue.name())
                data-play=(position.id)
                data-time-left=[time_left.map(|left| left.as_millis())]
                data-wake=[wake.map(|wake| wake.as_millis())] {
                h1.unseen { (title) }
                form #moves hidden method="post" action=(address::Play(position.id)) {
                    input type="hidden" name="seq" value=(position.seq());
                }
                .bar {
                    a.round href=(address::Home) aria-label=(t!(locale, "go-home")) title=(t!(locale, "go-home")) {
                        (Icon::Home)
                    }
                    (mute_button(locale))
                    (self.bar)
                }
                (self.content)
            }
        }
    }
}

/// A round clock, which the script keeps moving. With no time left to show, it stands empty.
pub fn pie(locale: Locale, whole: Duration, left: Option<Duration>) -> Markup {
    html! {
        .pie #clock role="timer" aria-label=(t!(locale, "seconds-left"))
            data-clock=[left.map(|_| whole.as_millis())] {
            b {
                @match left {
                    Some(left) => (left.as_millis().div_ceil(1000)),
                    None => (Icon::Pause),
                }
            }
        }
    }
}
