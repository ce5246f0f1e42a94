//! A choice: a button for each option.

use hotseat_content::{Key, Prompt, Response, Reveal};
use hotseat_formats::MOST_OPTIONS;
use hotseat_rules::shows::rounds::hot_seat::{ChairMove, Move};
use maud::{Markup, html};
use serde_json::json;

use super::KindScreens;
use crate::{
    locale::{Locale, t},
    web::pages::parts::{Asking, Icon, Sends, letter},
};

pub(super) struct Screens;

impl KindScreens for Screens {
    fn input(&self, asking: &Asking) -> Markup {
        let options = asking.prompt.options.iter().enumerate();
        html! { .options { @for (index, text) in options { (option(asking, index, text)) } } }
    }

    fn describe(&self, _: Locale, options: &[String], response: &Response) -> String {
        response.option().map(|option| options[option].clone()).unwrap_or_default()
    }

    fn announce(&self, _: Locale, prompt: &Prompt, reveal: &Reveal) -> String {
        let lettered = |option| format!("{}. {}", letter(option), prompt.options[option]);
        reveal.right.option().map(lettered).unwrap_or_default()
    }

    fn listed(&self, key: &Key) -> Vec<Response> {
        (0..key.options().len()).map(Response::Choice).collect()
    }
}

fn option(asking: &Asking, option: usize, text: &str) -> Markup {
    let removed = asking.removed.contains(&option);
    let own = asking.reveal.and_then(|reveal| reveal.chosen.as_ref()?.option()).or(asking.picked);
    let chosen = asking.reveal.is_some() && own == Some(option);
    let picked = asking.reveal.is_none() && own == Some(option);
    let right = asking.reveal.is_some_and(|reveal| reveal.right == Response::Choice(option));
    let action = match asking.sends {
        Sends::Choice => Move::Chair(ChairMove::Choose(option)),
        // The solo games take their answers in the same form.
        Sends::Answer | Sends::Nothing => Move::Answer(option.into()),
    };
    html! {
        button.option.right[right].wrong[chosen && !right].removed[removed].picked[picked]
            id={ "option-" (asking.number) "-" (option) } form="moves"
            name="move" value=(json!(action)) aria-current=[picked.then_some("true")]
            disabled[removed || asking.reveal.is_some() || asking.sends == Sends::Nothing]
            data-suspense=(asking.suspense_ms)
            aria-label=[removed.then(|| t!(asking.locale, "error-option_removed"))]
            data-key={ "Key" (letter(option)) " Digit" (option + 1) " Numpad" (option + 1) } {
            span.lozenge { span {
                b { (letter(option)) }
                span.text lang=(asking.language.code()) { (text) }
                @if right {
                    em { (Icon::Right) span { (t!(asking.locale, "mark-right")) } }
                } @else if chosen {
                    em { (Icon::Wrong) span { (t!(asking.locale, "mark-yours")) } }
                } @else if picked {
                    em.dot {}
                }
            } }
        }
    }
}

/// Its fields in the editor.
pub fn editor(locale: Locale, options: &[String], answer: Option<usize>) -> Markup {
    html! {
        fieldset.field.for-choice {
            legend.label { (t!(locale, "card-options")) }
            // A row that was skipped for having too many options shows them all.
            @for index in 0..options.len().clamp(MOST_OPTIONS, 26) {
                @let name = letter(index).to_string();
                .option-row {
                    input type="radio" name="answer" value=(index) checked[answer == Some(index)]
                        aria-label=(t!(locale, "card-is-right", letter = &*name));
                    input type="text" name="option" value=[options.get(index)] dir="auto" placeholder=(name)
                        aria-label=(t!(locale, "card-option", letter = &*name));
                }
            }
        }
    }
}
