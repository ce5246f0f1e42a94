use hotseat_rules::{Prompt, Reveal};
use maud::{Markup, Render, html};

use super::Icon;
use crate::{
    address,
    language::Language,
    locale::{Locale, t},
    web::pages::kinds,
};

/// An option's letter. It is Latin in every language, to match the keys that choose the options.
pub fn letter(option: usize) -> char {
    char::from(b'A' + option as u8)
}

/// The class for a question's text, so that a long one is set smaller.
fn size_class(text: &str) -> &'static str {
    match text.chars().count() {
        0..=90 => "",
        91..=200 => "lengthy",
        _ => "lengthy very",
    }
}

pub fn picture(locale: Locale, id: Option<&str>) -> Markup {
    html! { @if let Some(id) = id { img.shown src=(address::Picture(id.to_string())) alt=(t!(locale, "picture")); } }
}

/// What a tap on an option sends.
#[derive(Clone, Copy, PartialEq)]
pub enum Sends {
    Answer,
    /// The hot seat's choice, which is not final yet.
    Choice,
    Nothing,
}

/// A question and what it is answered with, as controls of the stage's form.
pub struct Asking<'a> {
    pub locale: Locale,
    pub language: Language,
    /// A number that differs between questions, so that each is a new element and makes its entrance.
    pub number: usize,
    pub prompt: &'a Prompt,
    pub removed: &'a [usize],
    pub reveal: Option<&'a Reveal>,
    /// The option that stands out, unless the reveal has a response.
    pub picked: Option<usize>,
    pub sends: Sends,
    /// How long a chosen option glows before the reply is shown.
    pub suspense_ms: u32,
}

impl Render for Asking<'_> {
    fn render(&self) -> Markup {
        let Prompt { kind, text, picture, .. } = self.prompt;
        Posed {
            locale: self.locale,
            language: self.language,
            number: self.number,
            text,
            picture: picture.as_deref(),
            takes_focus: self.reveal.is_none(),
            options: kinds::screens(*kind).input(self),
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
