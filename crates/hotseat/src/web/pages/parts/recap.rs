//! Closed questions, to look back on.

use hotseat_rules::{Prompt, Reveal, Reviewed};
use maud::{Markup, html};

use super::{Icon, picture};
use crate::{
    language::Language,
    locale::{Locale, t},
    web::pages::{kinds, solo::report},
};

/// A play's questions from the first on, if there were any.
pub fn recaps(locale: Locale, language: Language, review: &[Reviewed]) -> Option<Markup> {
    (!review.is_empty()).then(|| {
        html! {
            h2 { (t!(locale, "your-answers")) }
            ol.recaps {
                @for (number, Reviewed { question, reveal }) in (1..).zip(review) {
                    (recap(locale, language, number, question, reveal))
                }
            }
        }
    })
}

/// The play's question of this number, closed, for a final screen.
pub fn recap(
    locale: Locale,
    language: Language,
    number: usize,
    prompt: &Prompt,
    reveal: &Reveal,
) -> Markup {
    let described = |response| {
        let words = kinds::screens(prompt.kind).describe(locale, &prompt.options, response);
        html! { span lang=(language.code()) { (words) } }
    };
    Recap {
        number,
        asked: &prompt.text,
        picture: prompt.picture.as_deref(),
        answered: reveal.chosen.is_some(),
        right: described(&reveal.right),
        wrong: reveal.chosen.as_ref().filter(|_| !reveal.is_right()).map(described),
        explanation: reveal.explanation.as_deref(),
    }
    .render(locale, language)
}

/// Anything that was asked, with the right answer and the player's, if that was wrong.
pub struct Recap<'a> {
    pub number: usize,
    pub asked: &'a str,
    pub picture: Option<&'a str>,
    pub answered: bool,
    pub right: Markup,
    pub wrong: Option<Markup>,
    pub explanation: Option<&'a str>,
}

impl Recap<'_> {
    pub fn render(&self, locale: Locale, language: Language) -> Markup {
        let language = language.code();
        let label = |label: String| html! { span.unseen { (label) ": " } };
        html! {
            li.recap {
                p.asked lang=(language) { (self.asked) }
                (picture(locale, self.picture))
                p.verdicts {
                    span.verdict.right { (Icon::Right) (label(t!(locale, "mark-right"))) (self.right) }
                    @if let Some(wrong) = &self.wrong {
                        span.verdict.wrong { (Icon::Wrong) (label(t!(locale, "mark-yours"))) (wrong) }
                    } @else {
                        span.label { (t!(locale, if self.answered { "mark-yours" } else { "mark-none" })) }
                    }
                    (report::button(locale, self.number))
                }
                @if let Some(explanation) = self.explanation { p.muted lang=(language) { (explanation) } }
            }
        }
    }
}
