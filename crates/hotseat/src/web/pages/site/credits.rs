use maud::{Markup, html};

use crate::{
    address,
    locale::{MessageKey, key, t},
    web::{extract::visitor::Visitor, pages::layout},
};

/// What reaches the player from elsewhere: the message that says what it is for, its name and
/// makers, and its licence.
const SOURCES: [(MessageKey, &str, &str); 8] = [
    (
        key!("credits-words-en"),
        "SCOWL (Kevin Atkinson and contributors)",
        "SCOWL’s permissive licence",
    ),
    (key!("credits-words-ru"), "dictionary-ru (Alexander I. Lebedev)", "BSD-3-Clause"),
    (key!("credits-words-mk"), "hunspell-mk (Dimitrij Mijoski)", "GPL-3.0-or-later"),
    (
        key!("credits-words-common"),
        "FrequencyWords (Hermit Dave), from OpenSubtitles",
        "CC BY-SA 3.0",
    ),
    (key!("credits-typeface"), "Rubik (The Rubik Project Authors)", "SIL Open Font License 1.1"),
    (key!("credits-script"), "Idiomorph (Big Sky Software)", "0BSD"),
    (key!("credits-socket"), "PartySocket (PartyKit)", "MIT"),
    (key!("credits-awake"), "NoSleep.js (Rich Tibbett)", "MIT"),
];

pub async fn show(visitor: Visitor) -> Markup {
    let locale = visitor.locale;
    let title = t!(locale, "credits-title");
    let content = html! {
        .card.narrow.stack.prose {
            h1 { (title) }
            p { (t!(locale, "credits-licence", version = env!("CARGO_PKG_VERSION"))) }
            p { (t!(locale, "credits-questions")) }
            ul {
                @for (purpose, name, licence) in SOURCES {
                    li { (t!(locale, purpose)) ": " span lang="en" { (name) ", " (licence) } }
                }
            }
            p { a href=(address::Notices) { (t!(locale, "credits-notices")) } }
        }
    };
    layout::page(&visitor, &title, &content)
}

pub async fn notices() -> String {
    let typeface = include_str!(concat!(
        env!("OUT_DIR"),
        "/npm/node_modules/@fontsource-variable/rubik/LICENSE"
    ));
    format!("{}==== Rubik\n\n{typeface}", hotseat_words::NOTICES)
}
