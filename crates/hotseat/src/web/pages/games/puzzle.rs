//! What the screens of the puzzles have in common.

use std::time::Duration;

use hotseat_rules::{GRACE, Kind, Outcome, games::FULL_MARKS};
use maud::{Markup, html};
use serde::Serialize;
use serde_json::json;

use super::{Finale, title};
use crate::{
    app::Position,
    language::{Language, t},
    web::pages::parts::{Cue, Icon, Stage, caution, pie},
};

pub(super) fn hand_in_rule(language: Language) -> String {
    t!(language, "puzzle-rule-hand-in", grace = GRACE.as_secs())
}

pub(super) fn stage(
    language: Language,
    position: &Position,
    kind: Kind,
    time: Duration,
    content: Markup,
) -> Stage {
    let bar = bar(language, position, kind, time, true);
    Stage { class: "puzzle", cue: Cue::Quiet, changes_in: None, bar, content }
}

/// The title and the clock.
pub(super) fn bar(
    language: Language,
    position: &Position,
    kind: Kind,
    time: Duration,
    takes_focus: bool,
) -> Markup {
    html! {
        h2.title #title tabindex="-1" data-focus[takes_focus] { (title(language, kind)) }
        (pie(language, time, position.time_left()))
    }
}

/// A button that ends the puzzle with no points, after asking.
pub(super) fn give_up(language: Language, action: &impl Serialize) -> Markup {
    let label = t!(language, "give-up");
    html! {
        button.button.quiet.square #give-up-button type="button" data-opens="give-up" aria-label=(label) title=(label) {
            (Icon::Flag)
        }
        (caution(
            "give-up",
            &t!(language, "give-up-title"),
            &t!(language, "give-up-text"),
            &t!(language, "play-on"),
            &html! { button.button.quiet form="moves" name="move" value=(json!(action)) { (t!(language, "give-up-confirm")) } },
        ))
    }
}

/// Puts the answer aside while the player looks for a better one, and brings back the `kept` one.
pub(super) fn keeping(language: Language, kept: Option<&str>) -> Markup {
    html! {
        .keeping {
            button.button.quiet.small #keep type="button" data-key="ArrowDown" disabled {
                (Icon::Down) (t!(language, "keep-answer"))
            }
            button.button.small #kept type="button" data-key="ArrowUp" data-answer=[kept] hidden {
                (Icon::Up) span.unseen { (t!(language, "bring-back")) " " } span.spelled #kept-text {}
            }
        }
    }
}

/// The row below a board that is built up piece by piece. The script sends its moves.
pub(super) fn controls(language: Language, confirm: &str, giving_up: &impl Serialize) -> Markup {
    let erase = t!(language, "erase");
    html! {
        .controls {
            (give_up(language, giving_up))
            button.button.quiet.square #erase type="button" data-key="Backspace" aria-label=(erase) title=(erase) {
                (Icon::Erase)
            }
            // Holding the erase button presses this one.
            button #clear type="button" data-key="Escape" hidden {}
            button #send form="moves" name="move" hidden {}
            button.button #hand-in type="button" data-key="Enter NumpadEnter" disabled {
                (t!(language, confirm))
            }
        }
    }
}

/// A finale with the score and the time, to which a puzzle adds its solution.
pub(super) fn finale(language: Language, outcome: &Outcome, headline: &str) -> Finale {
    Finale {
        cue: match outcome.score {
            FULL_MARKS => Cue::Safe,
            0 => Cue::Over,
            _ => Cue::Right,
        },
        headline: t!(language, headline),
        figure: (
            language.number(outcome.score),
            t!(language, "points-unit", count = outcome.score),
        ),
        details: vec![t!(language, "short-seconds", seconds = outcome.seconds)],
        solution: None,
        lesson: None,
    }
}

/// Labelled lines, such as the player's answer above the best one.
pub(super) fn comparison(
    language: Language,
    lines: impl IntoIterator<Item = (&'static str, Markup)>,
) -> Markup {
    html! {
        dl.comparison {
            @for (label, line) in lines { div { dt.label { (t!(language, label)) } dd { (line) } } }
        }
    }
}
