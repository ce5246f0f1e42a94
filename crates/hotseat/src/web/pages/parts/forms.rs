use maud::{Markup, html};

use super::Icon;
use crate::{
    address,
    app::explain,
    error_code::ErrorCode,
    language::Language,
    locale::{Locale, MessageKey, t},
};

/// A button that posts one field to the page that it is on.
pub fn action(label: &str, name: &str, value: impl std::fmt::Display) -> Markup {
    html! { form method="post" { button.button.quiet.small name=(name) value=(value) { (label) } } }
}

/// A line of text with its label.
pub fn text_field(locale: Locale, label: MessageKey, name: &str, value: &str) -> Markup {
    html! {
        label.field { (t!(locale, label)) input type="text" name=(name) value=(value) dir="auto" required; }
    }
}

pub fn secret_field(locale: Locale, label: MessageKey, name: &str, autocomplete: &str) -> Markup {
    html! {
        label.field { (t!(locale, label)) input type="password" name=(name) autocomplete=(autocomplete) required; }
    }
}

/// Radio buttons that look like tabs.
pub fn choices(
    legend: &str,
    name: &str,
    choices: impl IntoIterator<Item = (String, String, bool)>,
) -> Markup {
    html! {
        fieldset.field {
            legend.label { (legend) }
            .tabs {
                @for (value, label, checked) in choices {
                    label { input type="radio" name=(name) value=(value) checked[checked]; span.tab { (label) } }
                }
            }
        }
    }
}

pub fn language_choices(locale: Locale, current: Language) -> Markup {
    let all =
        Language::all().map(|choice| (choice.code().to_owned(), choice.name(), choice == current));
    choices(&t!(locale, "questions-language"), "language", all)
}

/// A search form. Its fields replace the whole query, so it carries the one that is to be `kept`.
pub fn search_form(
    locale: Locale,
    label: MessageKey,
    search: &str,
    kept: Option<(&str, &str)>,
) -> Markup {
    html! {
        form.search role="search" {
            @if let Some((name, value)) = kept { input type="hidden" name=(name) value=(value); }
            input #search type="text" name="search" value=(search) dir="auto" enterkeyhint="search"
                aria-label=(t!(locale, label)) placeholder=(t!(locale, label));
            button.button.quiet { (t!(locale, "search")) }
        }
    }
}

/// A form that leads to the room with this code.
pub fn code_form(locale: Locale, typed: Option<&str>) -> Markup {
    let label = t!(locale, "room-code");
    html! {
        form.search.code-form action=(address::Join) {
            input type="text" name="code" value=[typed] inputmode="numeric" autocomplete="off" required aria-label=(label) placeholder=(label);
            button.button { (t!(locale, "join")) }
        }
    }
}

/// Where a file is chosen or dropped. The script sends it with PUT.
pub struct Upload<'a> {
    pub label: MessageKey,
    pub address: &'a str,
    pub most_bytes: usize,
    /// The code of the error to show for a larger file, without sending it.
    pub too_large: ErrorCode,
}

impl Upload<'_> {
    pub fn render(&self, locale: Locale) -> Markup {
        html! {
            .upload.field data-sends-to=(self.address) data-most-bytes=(self.most_bytes)
                data-too-large=(explain(locale, self.too_large)) data-failed=(t!(locale, "upload-failed")) {
                label.drop { (Icon::Upload) (t!(locale, self.label)) input type="file"; }
                // Over the box, so that nothing below it moves.
                .sending hidden {
                    span role="status" data-waiting=(t!(locale, "upload-then-save")) {}
                    progress aria-label=(t!(locale, "uploading")) {}
                    button.button.quiet.small type="button" { (t!(locale, "cancel")) }
                }
                p.notice role="alert" hidden {}
            }
        }
    }
}
