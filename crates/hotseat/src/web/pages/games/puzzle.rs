//! What the screens of the puzzles have in common.

use std::time::Duration;

use hotseat_rules::{GRACE, Kind, Outcome, games::FULL_MARKS};
use maud::{Markup, html};
use serde::Serialize;
use serde_json::json;

use super::{Finale, title};
use crate::{
    app::Position,
    locale::{Locale, MessageKey, t},
    web::pages::parts::{Cue, Icon, Stage, caution, pie},
};

pub(super) fn hand_in_rule(locale: Locale) -> String {
    t!(locale, "puzzle-rule-hand-in", grace = GRACE.as_secs())
}

pub(super) fn stage(
    locale: Locale,
    position: &Position,
    kind: Kind,
    time: Duration,
    content: Markup,
) -> Stage {
    let bar = bar(locale, position, kind, time, true);
    Stage { class: "puzzle", cue: Cue::Quiet, changes_in: None, bar, content }
}

/// The title and the clock.
pub(super) fn bar(
    locale: Locale,
    position: &Position,
    kind: Kind,
    time: Duration,
    takes_focus: bool,
) -> Markup {
    html! {
        h2.title #title tabindex="-1" data-focus[takes_focus] { (title(locale, kind)) }
        (pie(locale, time, position.time_left()))
    }
}

/// A button that ends the puzzle with no points, after asking.
pub(super) fn give_up(locale: Locale, action: &impl Serialize) -> Markup {
    let label = t!(locale, "give-up");
    html! {
        button.button.quiet.square #give-up-button type="button" data-opens="give-up" aria-label=(label) title=(label) {
            (Icon::Flag)
        }
        (caution(
            "give-up",
            &t!(locale, "give-up-title"),
            &t!(locale, "give-up-text"),
            &t!(locale, "play-on"),
            &html! { button.button.quiet form="moves" name="move" value=(json!(action)) { (t!(locale, "give-up-confirm")) } },
        ))
    }
}

/// Puts the answer aside while the player looks for a better one, and brings back the `kept` one.
pub(super) fn keeping(locale: Locale, kept: Option<&str>) -> Markup {
    html! {
        .keeping {
            button.button.quiet.small #keep type="button" data-key="ArrowDown" disabled {
                (Icon::Down) (t!(locale, "keep-answer"))
            }
            button.button.small #kept type="button" data-key="ArrowUp" data-answer=[kept] hidden {
                (Icon::Up) span.unseen { (t!(locale, "bring-back")) " " } span.spelled #kept-text {}
            }
        }
    }
}

/// The row below a board that is built up piece by piece. The script sends its moves.
pub(super) fn controls(locale: Locale, confirm: MessageKey, giving_up: &impl Serialize) -> Markup {
    let erase = t!(locale, "erase");
    html! {
        .controls {
            (give_up(locale, giving_up))
            button.button.quiet.square #erase type="button" data-key="Backspace" aria-label=(erase) title=(erase) {
                (Icon::Erase)
            }
            // Holding the erase button presses this one.
            button #clear type="button" data-key="Escape" hidden {}
            button #send form="moves" name="move" hidden {}
            button.button #hand-in type="button" data-key="Enter NumpadEnter" disabled {
                (t!(locale, confirm))
            }
        }
    }
}

/// A finale with the score and the time, to which a puzzle adds its solution.
pub(super) fn finale(locale: Locale, outcome: &Outcome, headline: MessageKey) -> Finale {
    Finale {
        cue: match outcome.score {
            FULL_MARKS => Cue::Safe,
            0 => Cue::Over,
            _ => Cue::Right,
        },
        headline: t!(locale, headline),
        figure: (locale.number(outcome.score), t!(locale, "points-unit", count = outcome.score)),
        details: vec![t!(locale, "short-seconds", seconds = outcome.seconds)],
        solution: None,
        lesson: None,
    }
}

/// Labelled lines, such as the player's answer above the best one.
pub(super) fn comparison(
    locale: Locale,
    lines: impl IntoIterator<Item = (MessageKey, Markup)>,
) -> Markup {
    html! {
        dl.comparison {
            @for (label, line) in lines { div { dt.label { (t!(locale, label)) } dd { (line) } } }
        }
    }
}
