//! What a maker does with a pack as a whole: sharing, exporting, renaming and deleting it.

use hotseat_formats::Export;
use maud::{Markup, html};

use crate::{
    address,
    app::Owned,
    language::Language,
    locale::{Locale, key, t},
    web::{
        extract::outside::Outside,
        pages::{
            layout,
            parts::{action, confirmation, language_choices, link_box, notice, text_field},
        },
    },
};

/// A pack's name and language as its form shows them, with why the name was refused, if it was.
pub(super) struct Naming {
    pub title: String,
    pub language: Language,
    pub refusal: Option<String>,
}

impl Naming {
    pub(super) fn of(pack: &Owned) -> Self {
        Self { title: pack.title.clone(), language: pack.language, refusal: None }
    }

    pub(super) fn fields(&self, locale: Locale) -> Markup {
        html! {
            @match &self.refusal {
                None => (text_field(locale, key!("pack-title"), "title", &self.title)),
                Some(refusal) => .field {
                    label for="title" { (t!(locale, "pack-title")) }
                    input #title type="text" name="title" value=(self.title) dir="auto" required data-focus
                        aria-invalid="true" aria-describedby="notice";
                    (notice(refusal))
                },
            }
            (language_choices(locale, self.language))
        }
    }
}

pub(super) fn sharing(locale: Locale, outside: &Outside, pack: &Owned) -> Markup {
    let title = t!(locale, "share-off-title");
    let mut warning = t!(locale, "share-off-text");
    if pack.public && pack.owner.is_some() {
        warning = format!("{} {warning}", t!(locale, "share-off-public"));
    }
    let revoke = html! {
        button.button formmethod="post" name="shared" value="false" { (t!(locale, "share-off-confirm")) }
    };
    html! {
        section.card.stack {
            h2 { (t!(locale, "share-title")) }
            @if pack.public { p { (t!(locale, "share-public")) } }
            p.muted { (t!(locale, "share-text")) }
            @match pack.link {
                Some(link) => {
                    (link_box(locale, outside, &address::Pack(link).to_string()))
                    div { button.button.quiet.small type="button" data-opens="revoke" { (t!(locale, "share-off")) } }
                    (confirmation("revoke", &title, &warning, &t!(locale, "cancel"), &revoke))
                }
                None => (action(&t!(locale, "share-on"), "shared", true)),
            }
        }
    }
}

pub(super) fn exports(locale: Locale, pack: &Owned) -> Markup {
    let formats = [
        (Export::Xlsx, "Excel"),
        (Export::Csv, "CSV"),
        (Export::Json, "JSON"),
        (Export::Gift, "GIFT"),
    ];
    html! {
        section.card.stack {
            h2 { (t!(locale, "export-title")) }
            .tabs {
                @for (format, name) in formats {
                    a.tab href=(address::PackFile(pack.id, format.code())) download { (name) }
                }
            }
            p.muted { (t!(locale, "export-text")) }
        }
    }
}

pub(super) fn settings(locale: Locale, pack: &Owned, naming: &Naming) -> Markup {
    let delete = html! {
        button.button formmethod="post" name="discard" value=(pack.id) { (t!(locale, "delete-confirm")) }
    };
    html! {
        section.card.stack {
            h2 { (t!(locale, "settings-title")) }
            form.stack method="post" data-draft={ (pack.id) "/naming" } data-refused[naming.refusal.is_some()] {
                (layout::draft_note(locale))
                (naming.fields(locale))
                .actions {
                    button.button.small { (t!(locale, "save")) }
                    button.button.quiet.small type="button" data-opens="delete-pack" { (t!(locale, "pack-delete")) }
                }
            }
            (confirmation(
                "delete-pack",
                &t!(locale, "pack-delete-title", title = pack.title.as_str()),
                &t!(locale, "pack-delete-text"),
                &t!(locale, "cancel"),
                &delete,
            ))
        }
    }
}
