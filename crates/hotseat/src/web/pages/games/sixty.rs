//! The screens of Sixty seconds.

use std::time::Duration;

use hotseat_rules::{
    Outcome,
    games::sixty::{self as rules, View},
};
use maud::{Markup, html};

use super::{Finale, Guide, Line, QUICK_SUSPENSE_MS, Screens};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, t},
    web::pages::parts::{Asking, Cue, Icon, Sends, Stage, Stays, Verdict, recaps},
};

pub fn guide(locale: Locale) -> Guide {
    let [easy, medium, hard] = rules::POINTS;
    Guide {
        pitch: t!(locale, "sixty-pitch"),
        picture: picture(),
        rules: vec![
            t!(
                locale,
                "sixty-rule-clock",
                seconds = rules::TIME.as_secs(),
                most = rules::MOST_QUESTIONS
            ),
            t!(locale, "sixty-rule-points", easy = easy, medium = medium, hard = hard),
            t!(
                locale,
                "sixty-rule-miss",
                costs = rules::MISS_COSTS.as_secs(),
                least = rules::LEAST_PAUSE.as_secs(),
            ),
        ],
        keys: t!(locale, "sixty-keys"),
    }
}

pub fn picture() -> Markup {
    html! { .pie.emblem aria-hidden="true" { b { (rules::TIME.as_secs()) } } }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let left = position.time_left()?;
        let last = self.reveal.as_ref();
        let missed = last.filter(|_| self.question.is_none());
        let scored = last.filter(|last| last.points > 0);
        let prompt = self.question.as_ref().or(missed.map(|missed| &missed.question))?;
        let number = self.answered + usize::from(missed.is_none());
        let cue = match (missed, scored) {
            (Some(_), _) => Cue::Wrong,
            (_, Some(_)) => Cue::Right,
            _ => Cue::Question,
        };
        let bar = html! {
            .drain #clock role="timer" aria-label=(t!(locale, "seconds-left"))
                data-clock=(rules::TIME.as_millis()) {
                span.track { span {} }
                b { (left.as_millis().div_ceil(1000)) }
            }
        };
        let content = html! {
            .studio #studio aria-live="polite" {
                @if let Some(missed) = missed {
                    (Verdict {
                        locale,
                        language: position.language(),
                        number,
                        prompt,
                        reveal: &missed.reveal,
                        stays: Stays::Briefly,
                        headline: html! { (t!(locale, "verdict-wrong")) },
                        footer: html! { p.muted { (t!(locale, "points", count = self.score)) } },
                    })
                } @else {
                    .stakes id={ "stakes-" (number) } {
                        p.figure #score {
                            (self.score)
                            @if let Some(scored) = scored {
                                " " span.added { (Icon::Right) "+" (scored.points) }
                            }
                        }
                        p { (t!(locale, "sixty-worth", count = rules::POINTS[prompt.level.index()])) }
                    }
                }
            }
            (Asking {
                locale,
                language: position.language(),
                number,
                prompt,
                removed: &[],
                reveal: missed.map(|missed| &missed.reveal),
                picked: None,
                sends: Sends::Answer,
                suspense_ms: QUICK_SUSPENSE_MS,
            })
        };
        let changes_in = self.pause_ms.map(Duration::from_millis);
        Some(Stage { class: "sixty", cue, changes_in, bar, content })
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let finished_early = u64::from(outcome.seconds) < rules::TIME.as_secs();
        Finale {
            cue: Cue::Over,
            headline: t!(locale, if finished_early { "sixty-all-answered" } else { "time-is-up" }),
            figure: (locale.number(self.score), t!(locale, "points-unit", count = self.score)),
            details: vec![t!(
                locale,
                "right-of",
                right = self.answered_rightly,
                asked = self.answered
            )],
            solution: None,
            lesson: recaps(locale, language, &self.review),
        }
    }

    fn lines(&self, locale: Locale, language: Language) -> Vec<Line> {
        Line::of_review(locale, language, &self.review)
    }
}
