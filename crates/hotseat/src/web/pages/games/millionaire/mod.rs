//! Millionaire's screens.

pub(in crate::web::pages) mod advice;
mod guide;
pub(in crate::web::pages) mod ladder;
mod stage;

pub use guide::guide;
use hotseat_rules::{
    Outcome,
    games::millionaire::{Ending, Mode, RUNGS, View},
};
use maud::{Markup, html};

use super::{Finale, Line, Screens};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, t},
    web::pages::parts::{Cue, Stage, recap, recaps, time_used},
};

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        stage::stage(locale, position, self)
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let (cue, headline) = match self.ending {
            Some(Ending::Won) => (Cue::Win, t!(locale, "millionaire-won")),
            Some(Ending::Missed) => (Cue::Over, t!(locale, "millionaire-missed")),
            Some(Ending::TimedOut) => (Cue::Over, t!(locale, "time-is-up")),
            _ => (Cue::Over, t!(locale, "millionaire-walked")),
        };
        let tally = match self.mode {
            Mode::Classic => Some(t!(locale, "points", count = self.points)),
            Mode::Pure => time_used(locale, outcome),
        };
        let right = t!(locale, "right-of", right = self.rung, asked = RUNGS);
        Finale {
            cue,
            headline,
            figure: (
                locale.number(outcome.winnings.unwrap_or(0)),
                t!(locale, "millionaire-winnings"),
            ),
            details: tally.into_iter().chain([right]).collect(),
            solution: None,
            lesson: self.reveal.as_ref().map(|reveal| {
                html! {
                    h2 { (t!(locale, "last-question")) }
                    ul.recaps { (recap(locale, language, self.number, &self.question, reveal)) }
                }
            }),
        }
    }

    fn review(&self, locale: Locale, language: Language) -> Option<Vec<Markup>> {
        Some(Vec::from_iter(recaps(locale, language, &self.review)))
    }

    fn lines(&self, locale: Locale, language: Language) -> Vec<Line> {
        Line::of_review(locale, language, &self.review)
    }
}
