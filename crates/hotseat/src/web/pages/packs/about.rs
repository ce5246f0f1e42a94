//! What a maker does with a pack as a whole: sharing, exporting, renaming and deleting it.

use hotseat_formats::Export;
use maud::{Markup, html};

use crate::{
    app::Owned,
    language::{Language, t},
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

    pub(super) fn fields(&self, language: Language) -> Markup {
        html! {
            @match &self.refusal {
                None => (text_field(language, "pack-title", "title", &self.title)),
                Some(refusal) => .field {
                    label for="title" { (t!(language, "pack-title")) }
                    input #title type="text" name="title" value=(self.title) dir="auto" required data-focus
                        aria-invalid="true" aria-describedby="notice";
                    (notice(refusal))
                },
            }
            (language_choices(language, self.language))
        }
    }
}

pub(super) fn sharing(language: Language, outside: &Outside, pack: &Owned) -> Markup {
    let title = t!(language, "share-off-title");
    let mut warning = t!(language, "share-off-text");
    if pack.public && pack.owner.is_some() {
        warning = format!("{} {warning}", t!(language, "share-off-public"));
    }
    let revoke = html! {
        button.button formmethod="post" name="shared" value="false" { (t!(language, "share-off-confirm")) }
    };
    html! {
        section.card.stack {
            h2 { (t!(language, "share-title")) }
            @if pack.public { p { (t!(language, "share-public")) } }
            p.muted { (t!(language, "share-text")) }
            @match pack.link {
                Some(link) => {
                    (link_box(language, outside, &format!("/packs/{link}")))
                    div { button.button.quiet.small type="button" data-opens="revoke" { (t!(language, "share-off")) } }
                    (confirmation("revoke", &title, &warning, &t!(language, "cancel"), &revoke))
                }
                None => (action(&t!(language, "share-on"), "shared", true)),
            }
        }
    }
}

pub(super) fn exports(language: Language, pack: &Owned) -> Markup {
    let formats = [
        (Export::Xlsx, "Excel"),
        (Export::Csv, "CSV"),
        (Export::Json, "JSON"),
        (Export::Gift, "GIFT"),
    ];
    html! {
        section.card.stack {
            h2 { (t!(language, "export-title")) }
            .tabs {
                @for (format, name) in formats {
                    a.tab href={ "/packs/" (pack.id) "/export/" (format.code()) } download { (name) }
                }
            }
            p.muted { (t!(language, "export-text")) }
        }
    }
}

pub(super) fn settings(language: Language, pack: &Owned, naming: &Naming) -> Markup {
    let delete = html! {
        button.button formmethod="post" name="discard" value=(pack.id) { (t!(language, "delete-confirm")) }
    };
    html! {
        section.card.stack {
            h2 { (t!(language, "settings-title")) }
            form.stack method="post" data-draft={ (pack.id) "/naming" } data-refused[naming.refusal.is_some()] {
                (layout::draft_note(language))
                (naming.fields(language))
                .actions {
                    button.button.small { (t!(language, "save")) }
                    button.button.quiet.small type="button" data-opens="delete-pack" { (t!(language, "pack-delete")) }
                }
            }
            (confirmation(
                "delete-pack",
                &t!(language, "pack-delete-title", title = pack.title.as_str()),
                &t!(language, "pack-delete-text"),
                &t!(language, "cancel"),
                &delete,
            ))
        }
    }
}
