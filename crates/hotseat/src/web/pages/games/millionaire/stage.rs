use hotseat_rules::{
    Reveal,
    games::millionaire::{Ending, Ladder, Mode, Move, QUESTION_TIME, RUNGS, View},
};
use maud::{Markup, Render, html};
use serde_json::json;

use super::{advice, ladder::ladder};
use crate::{
    app::Position,
    locale::{Locale, t},
    web::pages::{
        parts::{Asking, Cue, Icon, Sends, Stage, Stays, Verdict, confirmation, onward, pie},
        solo::report,
    },
};

/// The wait for the verdict at each level. It grows with the stakes.
const SUSPENSE_MS: [u32; 3] = [700, 1300, 2000];
const RIGHT_STAYS_MS: u32 = 2300;
const WRONG_STAYS_MS: u32 = 7000;

pub fn stage(locale: Locale, position: &Position, view: &View) -> Option<Stage> {
    let advice = [advice::friend(locale, view), advice::audience(locale, view)];
    let advised = advice.iter().any(Option::is_some);
    let cue = match (view.ending, &view.reveal) {
        (Some(Ending::WalkedAway | Ending::Abandoned), _) => return None,
        (Some(Ending::Missed | Ending::TimedOut), _) => Cue::Wrong,
        (_, Some(_)) if Ladder::is_safe(view.rung) => Cue::Safe,
        (_, Some(_)) => Cue::Right,
        (_, None) if advised || !view.removed.is_empty() => Cue::Lifeline,
        (_, None) => Cue::Question,
    };
    let classic = view.mode == Mode::Classic;
    let banked = view.ladder.prize(view.rung);
    let bar = html! {
        @if classic {
            p.tally #points { (t!(locale, "points", count = view.points)) }
            (pie(locale, QUESTION_TIME, position.time_left()))
        }
    };
    let content = html! {
        .lifelines {
            @if classic { (advice::buttons(locale, view)) }
            button.button.quiet.take #take type="button" data-opens="walk-away" data-key="KeyW"
                disabled[view.ending.is_some()] { (t!(locale, "take", sum = banked)) }
        }
        (ladder(locale, &view.ladder, Some(view.number)))
        .studio #studio aria-live="polite" {
            @if let Some(reveal) = &view.reveal {
                (verdict(locale, position, view, reveal))
            } @else if advised {
                @for panel in advice.into_iter().flatten() { (panel) }
            } @else {
                (stakes(locale, view))
            }
        }
        (Asking {
            locale,
            language: position.language(),
            number: view.number,
            prompt: &view.question,
            removed: &view.removed,
            reveal: view.reveal.as_ref(),
            picked: None,
            sends: Sends::Answer,
            suspense_ms: SUSPENSE_MS[view.question.level.index()],
        })
        @if view.reveal.is_some() { (report::dialog(locale, position.id)) }
        (confirmation(
            "walk-away",
            &t!(locale, "walk-title", sum = banked),
            &t!(locale, "walk-text", sum = view.ladder.safe_prize(view.rung)),
            &t!(locale, "play-on"),
            &html! { button.button form="moves" name="move" value=(json!(Move::WalkAway)) { (t!(locale, "walk-confirm")) } },
        ))
    };
    Some(Stage { class: "millionaire", cue, changes_in: None, bar, content })
}

fn stakes(locale: Locale, view: &View) -> Markup {
    html! {
        .stakes id={ "stakes-" (view.number) } {
            p { (t!(locale, "question-number", number = view.number, count = RUNGS)) }
            p.figure { (locale.number(view.ladder.prize(view.number))) }
        }
    }
}

/// Says how the question went, and moves on by itself unless the player holds it.
fn verdict(locale: Locale, position: &Position, view: &View, reveal: &Reveal) -> Markup {
    let right = reveal.is_right();
    let headline = match view.ending {
        Some(Ending::TimedOut) => t!(locale, "time-is-up"),
        Some(Ending::Missed) => t!(locale, "verdict-wrong"),
        Some(_) => t!(locale, "millionaire-won"),
        None if Ladder::is_safe(view.rung) => {
            t!(locale, "verdict-safe", sum = view.ladder.prize(view.rung))
        }
        None => t!(locale, "verdict-right"),
    };
    let stays = if right { RIGHT_STAYS_MS } else { WRONG_STAYS_MS };
    Verdict {
        locale,
        language: position.language(),
        number: view.number,
        prompt: &view.question,
        reveal,
        stays: Stays::IfHeld,
        headline: html! {
            (headline)
            @if view.points_added > 0 { " " span.added { "+" (view.points_added) } }
        },
        footer: html! {
            .actions {
                (report::button(locale, view.number))
                button.button.quiet #hold type="button" data-key="KeyH" data-focus {
                    (Icon::Pause) (t!(locale, "hold"))
                }
                (onward(locale, position, &Move::Next, Some(stays)))
            }
        },
    }
    .render()
}
