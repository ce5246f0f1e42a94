use maud::{Markup, html};

use super::Icon;
use crate::{
    language::{Language, t},
    web::extract::visitor::Visitor,
};

/// The script presses it for a visitor who has muted the sound.
pub fn mute_button(language: Language) -> Markup {
    html! {
        button.round #mute type="button" data-key="KeyM" aria-pressed="false"
            aria-label=(t!(language, "mute")) title=(t!(language, "mute")) {
            (Icon::Sound) (Icon::Muted)
        }
    }
}

pub fn notice(text: &str) -> Markup {
    html! { p.notice #notice role="alert" { (Icon::Wrong) (text) } }
}

pub fn good_news(text: &str) -> Markup {
    html! { p.best role="status" { (Icon::Right) (text) } }
}

/// One of a row of links, of which one is the current page.
pub fn tab(address: &str, label: &str, current: bool) -> Markup {
    html! { a.tab href=(address) aria-current=[current.then_some("true")] { (label) } }
}

/// A field for a name, with what was typed and why it was refused, if it was.
pub fn name_field(
    language: Language,
    label: &str,
    refused: Option<(&str, &str)>,
    focus: bool,
) -> Markup {
    named_field(language, label, None, refused, focus)
}

/// The same, with a name that is likely to be wanted.
pub fn named_field(
    language: Language,
    label: &str,
    likely: Option<&str>,
    refused: Option<(&str, &str)>,
    focus: bool,
) -> Markup {
    html! {
        .field {
            label for="name" { (t!(language, label)) }
            // No `maxlength`: it counts UTF-16 units, and cuts a pasted name without a word.
            input #name name="name" type="text" required autocomplete="nickname" dir="auto"
                placeholder=(t!(language, "name-hint"))
                enterkeyhint="go" spellcheck="false" data-keep[refused.is_none() && focus]
                autofocus[focus] data-focus[refused.is_some()]
                value=[refused.map(|(typed, _)| typed).or(likely)]
                aria-invalid=[refused.map(|_| "true")] aria-describedby=[refused.map(|_| "notice")];
            @if let Some((_, reason)) = refused { (notice(reason)) }
        }
    }
}

/// Buttons that set the language of the `interface` or of the `questions`.
pub fn language_picker(visitor: &Visitor, setting: &str, current: Language) -> Markup {
    language_picker_to(&visitor.address, visitor, setting, current)
}

/// The same, leading to another address afterwards.
pub fn language_picker_to(
    back: &str,
    visitor: &Visitor,
    setting: &str,
    current: Language,
) -> Markup {
    let label = format!("{setting}-language");
    html! {
        form.field method="post" action="/settings/language" {
            input type="hidden" name="back" value=(back);
            span.label id=(label) { (t!(visitor.language, label)) }
            .tabs role="group" aria-labelledby=(label) {
                @for choice in Language::all() {
                    button.tab id={ (setting) "-" (choice.code()) } name=(setting) value=(choice.code())
                        lang=(choice.code()) aria-pressed=(choice == current) { (choice.name()) }
                }
            }
        }
    }
}
