//! The words that the administrator adds or blocks, and those that players have reported.

use std::{collections::BTreeSet, sync::Arc};

use axum::{
    body::Body,
    extract::{Query, State},
};
use axum_extra::extract::Form;
use hotseat_formats::decode;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Signed, page, some_of};
use crate::{
    address,
    app::{App, WordsTaken},
    error_code::ErrorCode,
    language::Language,
    limits,
    locale::{Locale, key, t},
    web::{
        extract::params::read_file,
        pages::parts::{Icon, Paged, Upload, good_news, notice, search_form, tab},
        problem::Problem,
    },
};

const WORDS_SHOWN: usize = 150;
const REPORTS_SHOWN: usize = 10;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct WordList {
    language: Option<Language>,
    search: String,
    added_page: u32,
    blocked_page: u32,
    reported_page: u32,
    /// Whether a file's words are to be blocked, rather than added.
    #[serde(skip_serializing)]
    blocked: bool,
}

impl WordList {
    fn address(&self) -> String {
        format!("{}?{}", address::AdminWords, serde_html_form::to_string(self).unwrap_or_default())
    }
}

pub(super) async fn words(
    State(app): State<Arc<App>>,
    signed: Signed,
    Query(list): Query<WordList>,
) -> Result<Markup, Problem> {
    words_screen(&app, &signed, &list, None).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WordChange {
    words: String,
    blocked: bool,
    forget: Option<String>,
    /// A reported word to settle, with its language.
    reported: String,
    reported_in: Option<Language>,
    accepted: bool,
}

pub(super) async fn change_words(
    State(app): State<Arc<App>>,
    signed: Signed,
    Query(list): Query<WordList>,
    Form(change): Form<WordChange>,
) -> Result<Markup, Problem> {
    if let Some(of) = change.reported_in {
        app.settle_reported_word(signed.1, of, &change.reported, change.accepted).await?;
        return words_screen(&app, &signed, &list, None).await;
    }
    let of = list.language.unwrap_or(signed.0.language());
    let taken = match &change.forget {
        Some(word) => app.unamend_word(signed.1, of, word).await.map(|()| None)?,
        None => Some(app.amend_words(signed.1, of, &change.words, change.blocked).await?),
    };
    words_screen(&app, &signed, &list, taken).await
}

pub(super) async fn load_words(
    State(app): State<Arc<App>>,
    signed: Signed,
    Query(list): Query<WordList>,
    body: Body,
) -> Result<Markup, Problem> {
    let file = read_file(body, limits::LIST_BYTES, ErrorCode::ListSize).await?;
    let taken = app
        .amend_words(
            signed.1,
            list.language.unwrap_or(signed.0.language()),
            &decode(&file),
            list.blocked,
        )
        .await?;
    words_screen(&app, &signed, &list, Some(taken)).await
}

async fn words_screen(
    app: &App,
    Signed(visitor, administrator): &Signed,
    list: &WordList,
    taken: Option<WordsTaken>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let of = list.language.unwrap_or(visitor.language());
    let amendments = app.amendments(*administrator, of).await?;
    let reported = app.reported_words(*administrator).await?;
    let address = |of: Language| format!("{}?language={}", address::AdminWords, of.code());
    let search = list.search.trim().to_lowercase();
    let column = |words: &BTreeSet<String>, blocked: bool| {
        let heading = t!(
            locale,
            if blocked { "admin-words-blocked" } else { "admin-words-added" },
            count = words.len()
        );
        let address = format!("{}&blocked={blocked}", address(of));
        let label =
            if blocked { key!("admin-words-block-file") } else { key!("admin-words-add-file") };
        let field =
            t!(locale, if blocked { "admin-words-block-field" } else { "admin-words-add-field" });
        let page = if blocked { list.blocked_page } else { list.added_page };
        let found =
            Paged::of(words.iter().filter(|word| word.contains(&search)), page, WORDS_SHOWN);
        let page_address = |page| {
            let mut list = list.clone();
            *(if blocked { &mut list.blocked_page } else { &mut list.added_page }) = page;
            list.address()
        };
        html! {
            .stack {
                h3 { (heading) }
                // A box of its own for each, since Enter presses a form's first button.
                form.search method="post" {
                    input type="hidden" name="blocked" value=(blocked);
                    input type="text" name="words" dir="auto" required aria-label=(field) placeholder=(field);
                    button.button { (t!(locale, if blocked { "admin-words-block" } else { "admin-words-add" })) }
                }
                (Upload { label, address: &address, most_bytes: limits::LIST_BYTES, too_large: ErrorCode::ListSize }.render(locale))
                form.tabs method="post" {
                    @for word in &found.rows {
                        button.tab.removable name="forget" value=(word) {
                            span.unseen { (t!(locale, "delete")) ": " } span lang=(of.code()) { (word) } (Icon::Wrong)
                        }
                    }
                }
                (found.pager(locale, page_address))
            }
        }
    };
    let content = html! {
        h2 { (t!(locale, "admin-words")) }
        p.muted { (t!(locale, "admin-words-text")) }
        @if !reported.is_empty() { (reports(locale, &reported, list)) }
        .tabs { @for other in Language::all() { (tab(&address(other), &other.name(), other == of)) } }
        @if let Some(WordsTaken { taken, unplayable }) = taken {
            (good_news(&t!(locale, "admin-words-taken", count = taken)))
            @if !unplayable.is_empty() {
                (notice(&t!(locale, "admin-words-unplayable", count = unplayable.len(), some = some_of(&unplayable))))
            }
        }
        @if amendments.added.len().max(amendments.blocked.len()) > WORDS_SHOWN { (search_form(locale,
            key!("admin-words-find"), &search, Some(("language", of.code())))) }
        .halves {
            (column(&amendments.added, false))
            (column(&amendments.blocked, true))
        }
    };
    Ok(page(visitor, "words", &content))
}

fn reports(locale: Locale, reported: &[(Language, String)], list: &WordList) -> Markup {
    let shown = Paged::of(reported, list.reported_page, REPORTS_SHOWN);
    html! {
        h3 { (t!(locale, "admin-words-reported", count = reported.len())) }
        ul.rows #reported-words {
            @for (of, word) in &shown.rows {
                li {
                    span.grow { strong lang=(of.code()) { (word) } " " span.label { (of.name()) } }
                    form.tools method="post" {
                        input type="hidden" name="reported" value=(word);
                        input type="hidden" name="reported_in" value=(of.code());
                        button.button.small name="accepted" value="true" { (t!(locale, "admin-words-accept")) }
                        button.button.quiet.small { (t!(locale, "admin-words-dismiss")) }
                    }
                }
            }
        }
        (shown.pager(locale, |reported_page| WordList { reported_page, ..list.clone() }.address()))
    }
}
