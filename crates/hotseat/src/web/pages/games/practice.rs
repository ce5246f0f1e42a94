//! The screens of Practice.

use hotseat_rules::{
    Outcome, Reveal,
    games::practice::{MOST_QUESTIONS, Move, View, WAITS},
};
use maud::{Markup, Render, html};

use super::{Finale, Guide, QUICK_SUSPENSE_MS, Screens, emblem};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, t},
    web::pages::{
        parts::{Asking, Cue, Icon, Sends, Stage, Stays, Verdict, marks, onward, recaps},
        solo::report,
    },
};

pub fn guide(locale: Locale) -> Guide {
    let [_, first, second, third] = WAITS;
    Guide {
        pitch: t!(locale, "practice-pitch"),
        picture: emblem(Icon::Restart),
        rules: vec![t!(
            locale,
            "practice-rule",
            most = MOST_QUESTIONS,
            first = first,
            second = second,
            third = third,
            times = WAITS.len(),
        )],
        keys: t!(locale, "practice-keys"),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        if position.outcome().is_some_and(|outcome| outcome.dropped) {
            return None;
        }
        let cue = match &self.reveal {
            Some(reveal) if reveal.is_right() => Cue::Right,
            Some(_) => Cue::Wrong,
            None => Cue::Question,
        };
        let bar = html! { h2.title { (super::title(locale, position.kind)) } };
        let content = html! {
            (marks(locale, &self.marks, self.number, self.count))
            .studio #studio aria-live="polite" {
                @match &self.reveal {
                    Some(reveal) => (verdict(locale, position, self, reveal)),
                    None => .stakes id={ "stakes-" (self.number) } {
                        p { (t!(locale, "question-number", number = self.number, count = self.count)) }
                    },
                }
            }
            (Asking {
                locale,
                language: position.language(),
                number: self.number,
                prompt: &self.question,
                removed: &[],
                reveal: self.reveal.as_ref(),
                picked: None,
                sends: Sends::Answer,
                suspense_ms: QUICK_SUSPENSE_MS,
            })
            @if self.reveal.is_some() { (report::dialog(locale, position.id)) }
        };
        Some(Stage { class: "practice", cue, changes_in: None, bar, content })
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let perfect = outcome.score as usize == self.count;
        let learnt = self.waits.iter().filter(|wait| wait.is_none()).count();
        Finale {
            cue: if perfect { Cue::Safe } else { Cue::Over },
            headline: t!(locale, if perfect { "yes-no-perfect" } else { "practice-done" }),
            figure: (format!("{} / {}", outcome.score, self.count), t!(locale, "practice-right")),
            details: Vec::from_iter(
                (learnt > 0).then(|| format!("{}: {learnt}", t!(locale, "practice-learnt"))),
            ),
            solution: None,
            lesson: recaps(locale, language, &self.review),
        }
    }
}

fn verdict(locale: Locale, position: &Position, view: &View, reveal: &Reveal) -> Markup {
    let headline = match view.waits.last().copied().flatten() {
        _ if !reveal.is_right() => t!(locale, "verdict-wrong"),
        Some(days) => t!(locale, "practice-returns", days = days),
        None => t!(locale, "practice-known"),
    };
    Verdict {
        locale,
        language: position.language(),
        number: view.number,
        prompt: &view.question,
        reveal,
        stays: Stays::Held,
        headline: html! { (headline) },
        footer: html! {
            .actions {
                (report::button(locale, view.number))
                (onward(locale, position, &Move::Next, None))
            }
        },
    }
    .render()
}
