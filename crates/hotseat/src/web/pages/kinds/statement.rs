//! A statement: a button for yes, and one for no.

use hotseat_content::Response;
use hotseat_rules::games::yes_no::Move;
use maud::{Markup, html};
use serde_json::json;

use super::KindScreens;
use crate::{
    locale::{Locale, t},
    web::pages::parts::{Asking, Sends, choices},
};

pub(super) struct Screens;

impl KindScreens for Screens {
    fn input(&self, asking: &Asking) -> Markup {
        let is_live = asking.reveal.is_none() && asking.sends != Sends::Nothing;
        buttons(asking.locale, asking.number, asking.suspense_ms, is_live)
    }

    fn describe(&self, locale: Locale, _: &[String], response: &Response) -> String {
        word(locale, *response == Response::Statement(true))
    }
}

pub fn word(locale: Locale, said: bool) -> String {
    t!(locale, if said { "yes" } else { "no" })
}

pub fn buttons(locale: Locale, number: usize, suspense_ms: u32, is_live: bool) -> Markup {
    let answers =
        [(true, "KeyY Digit1 Numpad1 ArrowLeft"), (false, "KeyN Digit2 Numpad2 ArrowRight")];
    html! {
        .options.pair {
            @for (said, keys) in answers {
                button.option id={ "option-" (number) "-" (said) } form="moves" name="move" disabled[!is_live]
                    value=(json!(Move::Answer(said))) data-key=(keys) data-suspense=(suspense_ms) {
                    span.lozenge { span { (word(locale, said)) } }
                }
            }
        }
    }
}

/// Its fields in the editor.
pub fn editor(locale: Locale, truth: Option<bool>) -> Markup {
    let answers =
        [true, false].map(|said| (said.to_string(), word(locale, said), truth == Some(said)));
    html! { .for-statement { (choices(&t!(locale, "card-truth"), "truth", answers)) } }
}
