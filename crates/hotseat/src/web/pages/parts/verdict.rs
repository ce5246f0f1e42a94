//! The card that follows an answer in a solo game.

use hotseat_rules::{Prompt, Reveal};
use maud::{Markup, Render, html};
use serde::Serialize;
use serde_json::json;

use crate::{
    address,
    app::Position,
    language::Language,
    locale::{Locale, MessageKey, key, t},
    web::pages::kinds,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Stays {
    /// The game goes on by its own clock.
    Briefly,
    /// The game goes on unless the player holds the card.
    IfHeld,
    /// The card stays until the player moves on.
    Held,
}

/// How a question went, with its explanation and, for a screen reader, the right answer.
pub struct Verdict<'a> {
    pub locale: Locale,
    pub language: Language,
    pub number: usize,
    pub prompt: &'a Prompt,
    pub reveal: &'a Reveal,
    pub stays: Stays,
    pub headline: Markup,
    pub footer: Markup,
}

impl Render for Verdict<'_> {
    fn render(&self) -> Markup {
        let right =
            kinds::screens(self.prompt.kind).announce(self.locale, self.prompt, self.reveal);
        html! {
            .card.reveal.held[self.stays == Stays::Held] id={ "reveal-" (self.number) }
                data-holds[self.stays == Stays::IfHeld] {
                p.headline { (self.headline) }
                p.unseen { (t!(self.locale, "mark-right")) ": " (right) }
                @if let Some(explanation) = &self.reveal.explanation {
                    p.explanation lang=(self.language.code()) { (explanation) }
                }
                (self.footer)
            }
        }
    }
}

/// The button to the next question or, at the end, to the result. It either presses itself after
/// some milliseconds, or takes the focus.
pub fn onward(
    locale: Locale,
    position: &Position,
    next: &impl Serialize,
    presses_in: Option<u32>,
) -> Markup {
    let button = |label: MessageKey, action: Option<String>| {
        html! {
            button.button #onward form=[action.as_ref().map(|_| "moves")] name=[action.as_ref().map(|_| "move")]
                value=[action] data-key="KeyN" data-presses-in=[presses_in] data-focus[presses_in.is_none()] {
                (t!(locale, label))
            }
        }
    };
    match position.outcome() {
        Some(_) => {
            html! { form action=(address::PlayResult(position.id)) { (button(key!("see-result"), None)) } }
        }
        None => button(key!("next-question"), Some(json!(next).to_string())),
    }
}
