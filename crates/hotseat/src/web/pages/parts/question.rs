use hotseat_rules::{
    Prompt, Reveal,
    shows::rounds::hot_seat::{ChairMove, Move},
};
use maud::{Markup, Render, html};
use serde_json::json;

use super::Icon;
use crate::{
    language::Language,
    locale::{Locale, t},
};

/// Latin in every language, to match the keys that choose the options.
pub fn letter(option: usize) -> char {
    char::from(b'A' + option as u8)
}

/// A long question is set smaller.
fn size_class(text: &str) -> &'static str {
    match text.chars().count() {
        0..=90 => "",
        91..=200 => "lengthy",
        _ => "lengthy very",
    }
}

pub fn picture(locale: Locale, id: Option<&str>) -> Markup {
    html! { @if let Some(id) = id { img.shown src={ "/pictures/" (id) } alt=(t!(locale, "picture")); } }
}

/// What a tap on an option sends.
#[derive(Clone, Copy, PartialEq)]
pub enum Sends {
    Answer,
    /// The hot seat's, which is not final yet.
    Choice,
    Nothing,
}

/// A question and its options, as buttons of the stage's form.
pub struct Asking<'a> {
    pub locale: Locale,
    pub language: Language,
    /// Differs from question to question, so that each is a new element and makes its entrance.
    pub number: usize,
    pub prompt: &'a Prompt,
    pub removed: &'a [usize],
    pub reveal: Option<&'a Reveal>,
    /// Stands out while there is no reveal yet.
    pub picked: Option<usize>,
    pub sends: Sends,
    /// How long a chosen option glows before the reply is shown.
    pub suspense_ms: u32,
}

impl Asking<'_> {
    fn option(&self, option: usize, text: &str) -> Markup {
        let removed = self.removed.contains(&option);
        let chosen = self.reveal.is_some_and(|reveal| reveal.chosen == Some(option));
        let right = self.reveal.is_some_and(|reveal| reveal.right == option);
        let picked = self.reveal.is_none() && self.picked == Some(option);
        let action = match self.sends {
            Sends::Choice => Move::Chair(ChairMove::Choose(option)),
            // The solo games take their answers in the same form.
            Sends::Answer | Sends::Nothing => Move::Answer(option),
        };
        html! {
            button.option.right[right].wrong[chosen && !right].removed[removed].picked[picked]
                id={ "option-" (self.number) "-" (option) } form="moves"
                name="move" value=(json!(action)) aria-current=[picked.then_some("true")]
                disabled[removed || self.reveal.is_some() || self.sends == Sends::Nothing] data-suspense=(self.suspense_ms)
                aria-label=[removed.then(|| t!(self.locale, "error-option_removed"))]
                data-key={ "Key" (letter(option)) " Digit" (option + 1) " Numpad" (option + 1) } {
                span.lozenge { span {
                    b { (letter(option)) }
                    span.text lang=(self.language.code()) { (text) }
                    @if right {
                        em { (Icon::Right) span { (t!(self.locale, "mark-right")) } }
                    } @else if chosen {
                        em { (Icon::Wrong) span { (t!(self.locale, "mark-yours")) } }
                    } @else if picked {
                        em.dot {}
                    }
                } }
            }
        }
    }
}

impl Render for Asking<'_> {
    fn render(&self) -> Markup {
        let Prompt { text, options, picture, .. } = self.prompt;
        Posed {
            locale: self.locale,
            language: self.language,
            number: self.number,
            text,
            picture: picture.as_deref(),
            takes_focus: self.reveal.is_none(),
            options: html! {
                .options { @for (option, text) in options.iter().enumerate() { (self.option(option, text)) } }
            },
        }
        .render()
    }
}

/// A question or a statement, above its options.
pub struct Posed<'a> {
    pub locale: Locale,
    pub language: Language,
    pub number: usize,
    pub text: &'a str,
    pub picture: Option<&'a str>,
    pub takes_focus: bool,
    pub options: Markup,
}

impl Render for Posed<'_> {
    fn render(&self) -> Markup {
        html! {
            section class={ "asking " (size_class(self.text)) } id={ "asking-" (self.number) } {
                (picture(self.locale, self.picture))
                h2.question.lozenge id={ "question-" (self.number) } lang=(self.language.code())
                    tabindex="-1" data-focus[self.takes_focus] { span { (self.text) } }
                (self.options)
            }
        }
    }
}

/// A box for each question of a round: its verdict if it has one, and which is on now.
pub fn marks(locale: Locale, verdicts: &[bool], number: usize, count: usize) -> Markup {
    html! {
        .marks role="img" aria-label=(t!(locale, "question-number", number = number, count = count)) {
            @for index in 0..count {
                @match verdicts.get(index) {
                    Some(true) => i.right { (Icon::Right) },
                    Some(false) => i.wrong { (Icon::Wrong) },
                    None => i.now[index + 1 == number].past[index + 1 < number] {},
                }
            }
        }
    }
}
