//! The screens of Yes or no.

use hotseat_rules::{
    Kind, Outcome,
    games::{
        FULL_MARKS,
        yes_no::{self as rules, Judged, STATEMENTS, View},
    },
};
use maud::{Markup, html};

use super::{Finale, Guide, Line, QUICK_SUSPENSE_MS, Screens, emblem, puzzle};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, key, t},
    web::pages::{
        kinds::statement,
        parts::{Cue, Icon, Posed, Recap, Stage, marks},
    },
};

pub fn guide(locale: Locale) -> Guide {
    Guide {
        pitch: t!(locale, "yes-no-pitch"),
        picture: emblem(Icon::YesNo),
        rules: vec![
            t!(locale, "yes-no-rule-judge", seconds = rules::TIME.as_secs(), count = STATEMENTS),
            t!(locale, "yes-no-rule-score", points = rules::POINTS),
        ],
        keys: t!(locale, "yes-no-keys"),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let content = self.board(locale, position.language())?;
        let cue = match self.marks.last() {
            Some(true) => Cue::Right,
            Some(false) => Cue::Wrong,
            None => Cue::Question,
        };
        // The focus goes to each statement, and so not to the title.
        let bar = puzzle::bar(locale, position, Kind::YesNo, rules::TIME, false);
        Some(Stage { class: "puzzle", cue, changes_in: None, bar, content })
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let perfect = outcome.score == FULL_MARKS;
        let headline = if perfect { key!("yes-no-perfect") } else { key!("time-is-up") };
        let mut finale = puzzle::finale(locale, outcome, headline);
        let right = count_right(self);
        if perfect || self.marks.len() < STATEMENTS {
            finale.details.push(t!(locale, "right-of", right = right, asked = STATEMENTS));
        } else {
            finale.headline = t!(locale, "yes-no-done", right = right, asked = STATEMENTS);
        }
        finale.lesson = Some(html! {
            h2 { (t!(locale, "your-answers")) }
            ol.recaps {
                @for (number, judged) in (1..).zip(&self.review) {
                    (Recap {
                        number,
                        asked: &judged.statement,
                        picture: judged.picture.as_deref(),
                        answered: judged.chosen.is_some(),
                        right: word(locale, judged.right),
                        wrong: judged.chosen.filter(|_| !judged.is_right()).map(|said| word(locale, said)),
                        explanation: judged.explanation.as_deref(),
                    }.render(locale, language))
                }
            }
        });
        finale
    }

    fn board(&self, locale: Locale, language: Language) -> Option<Markup> {
        let statement = self.statement.as_ref()?;
        let number = self.answered + 1;
        let content = html! {
            (marks(locale, &self.marks, number, STATEMENTS))
            .studio.stacked #studio aria-live="polite" {
                // A room gives no verdicts until its round closes.
                .stakes hidden[self.marks.len() < self.answered] { p.figure #score { (self.score) } p { (t!(locale, "points-unit", count = self.score)) } }
                @if let Some(last) = &self.reveal {
                    p.aside id={ "aside-" (number) } {
                        span.muted lang=(language.code()) { (last.statement) }
                        br;
                        strong {
                            (t!(locale, if last.is_right() { "yes-no-right" } else { "yes-no-wrong" })) " "
                            (t!(locale, if last.right { "yes-no-true" } else { "yes-no-false" }))
                        }
                        " "
                        span lang=(language.code()) { (last.explanation.as_deref().unwrap_or_default()) }
                    }
                }
            }
            (Posed {
                locale,
                language,
                number,
                text: statement,
                picture: self.picture.as_deref(),
                takes_focus: true,
                options: statement::buttons(locale, number, QUICK_SUSPENSE_MS, true),
            })
        };
        Some(content)
    }

    fn lines(&self, locale: Locale, language: Language) -> Vec<Line> {
        let line = |judged: &Judged| {
            let right = judged.chosen.map(|_| judged.is_right());
            Line::asked(locale, language, &judged.statement, right)
        };
        self.review.iter().map(line).collect()
    }
}

fn count_right(view: &View) -> usize {
    view.marks.iter().filter(|&&right| right).count()
}

fn word(locale: Locale, said: bool) -> Markup {
    html! { (statement::word(locale, said)) }
}
