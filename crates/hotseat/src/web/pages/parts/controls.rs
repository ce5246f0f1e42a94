use maud::{Markup, html};

use super::Icon;
use crate::{
    address,
    language::Language,
    locale::{Locale, MessageKey, t},
    web::extract::visitor::Visitor,
};

/// The button that mutes the sound. The script presses it for a visitor who has muted it.
pub fn mute_button(locale: Locale) -> Markup {
    html! {
        button.round #mute type="button" data-key="KeyM" aria-pressed="false"
            aria-label=(t!(locale, "mute")) title=(t!(locale, "mute")) {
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
    locale: Locale,
    label: MessageKey,
    refused: Option<(&str, &str)>,
    focus: bool,
) -> Markup {
    named_field(locale, label, None, refused, focus)
}

/// A field for a name, filled with one that is likely to be wanted.
pub fn named_field(
    locale: Locale,
    label: MessageKey,
    likely: Option<&str>,
    refused: Option<(&str, &str)>,
    focus: bool,
) -> Markup {
    html! {
        .field {
            label for="name" { (t!(locale, label)) }
            // No `maxlength`: it counts UTF-16 units, and cuts a pasted name without a word.
            input #name name="name" type="text" required autocomplete="nickname" dir="auto"
                placeholder=(t!(locale, "name-hint"))
                enterkeyhint="go" spellcheck="false" data-keep[refused.is_none() && focus]
                autofocus[focus] data-focus[refused.is_some()]
                value=[refused.map(|(typed, _)| typed).or(likely)]
                aria-invalid=[refused.map(|_| "true")] aria-describedby=[refused.map(|_| "notice")];
            @if let Some((_, reason)) = refused { (notice(reason)) }
        }
    }
}

/// Buttons that set the interface's locale.
pub fn locale_picker(visitor: &Visitor) -> Markup {
    let choices =
        Locale::all().map(|choice| (choice.tag(), choice.name(), choice == visitor.locale));
    picker("interface", &t!(visitor.locale, "interface-language"), &visitor.address, choices)
}

/// Buttons that set the language of the questions, and lead to `back`.
pub fn language_picker(locale: Locale, current: Language, back: &str) -> Markup {
    let choices = Language::all().map(|choice| (choice.code(), choice.name(), choice == current));
    picker("questions", &t!(locale, "questions-language"), back, choices)
}

fn picker(
    setting: &str,
    label: &str,
    back: &str,
    choices: impl Iterator<Item = (&'static str, String, bool)>,
) -> Markup {
    let label_id = format!("{setting}-language");
    html! {
        form.field method="post" action=(address::LanguageSetting) {
            input type="hidden" name="back" value=(back);
            span.label id=(label_id) { (label) }
            .tabs role="group" aria-labelledby=(label_id) {
                @for (tag, name, is_current) in choices {
                    button.tab id={ (setting) "-" (tag) } name=(setting) value=(tag)
                        lang=(tag) aria-pressed=(is_current) { (name) }
                }
            }
        }
    }
}
