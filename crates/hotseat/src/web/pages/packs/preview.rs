//! What a file would bring, before anything of it can be played.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_formats::{AnswerStyle, Format, Reading, Role, Row, Table};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Maker, about::Naming, card, mend, pack::unless_discarded};
use crate::{
    address,
    app::{App, Error, Owned, explain, title_from},
    error_code::ErrorCode,
    language::Language,
    locale::{Locale, t},
    model::built_in::Pack,
    web::{
        extract::visitor::Visitor,
        pages::{
            layout,
            parts::{Paged, confirmation, notice},
        },
        problem::Problem,
    },
};

const A_PAGE: usize = 30;
const TABLES_A_PAGE: usize = 10;

/// Where in the preview the user is: the page of each list, and the row that is being mended.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Pages {
    page: u32,
    skipped: u32,
    tables: u32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub place: String,
}

impl Pages {
    pub(super) fn query(&self) -> String {
        serde_html_form::to_string(self).unwrap_or_default()
    }

    pub(super) fn address(&self, pack: &Owned) -> String {
        format!("{}?{}", address::Preview(pack.id), self.query())
    }

    fn at_no_row(&self) -> Self {
        Self { place: String::new(), ..*self }
    }
}

/// An import that was refused: the name and language that it was sent with, and any reason that isn't the name.
#[derive(Default)]
struct Refused {
    naming: Option<Naming>,
    reason: Option<String>,
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Query(pages): Query<Pages>,
) -> Result<Response, Problem> {
    if !app.awaits_preview(&pack) {
        return Ok(address::Pack(pack.id.into()).redirect().into_response());
    }
    Ok(screen(&app, &visitor, &pack, &pages, Refused::default()).await?.into_response())
}

#[derive(Deserialize)]
pub(super) struct Change {
    answer: Option<AnswerStyle>,
    table: Option<usize>,
    #[serde(default)]
    role: Vec<Role>,
    title: Option<String>,
    language: Option<Language>,
    #[serde(default)]
    discard: bool,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    maker: Result<Maker, Response>,
    Query(pages): Query<Pages>,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let Maker(visitor, pack) = match maker {
        Ok(maker) => maker,
        Err(refusal) => return Ok(unless_discarded(refusal, change.discard)),
    };
    let pages = pages.at_no_row();
    let mut naming = change.language.map(|language| Naming {
        title: change.title.clone().unwrap_or_default(),
        language,
        refusal: None,
    });
    let changed = match (change, &mut naming) {
        _ if !app.awaits_preview(&pack) => Ok(()),
        (Change { discard: true, .. }, _) => {
            app.delete_pack(&pack).await?;
            return Ok(address::Packs.redirect().into_response());
        }
        (Change { answer: Some(style), .. }, _) => {
            app.correct(&pack, |said| said.answer = Some(style)).await
        }
        (Change { table: Some(table), role, .. }, _) => {
            app.correct(&pack, |said| _ = said.columns.insert(table, role)).await
        }
        (_, Some(naming)) => match app.rename_pack(&pack, &naming.title, naming.language).await {
            Ok(()) => app.confirm(pack.clone()).await,
            Err(error) => {
                naming.refusal = Some(explain(visitor.locale, error.code()));
                Err(error)
            }
        },
        _ => return Err(Problem::BAD_REQUEST),
    };
    let problem = match changed {
        // The second of two taps finds the work done. A preview that is over leads on to its pack.
        Ok(()) | Err(Error::Stale) => {
            return Ok(Redirect::to(&pages.address(&pack)).into_response());
        }
        Err(error) => Problem::for_form(error)?,
    };
    let is_name = naming.as_ref().is_some_and(|naming| naming.refusal.is_some());
    let reason = (!is_name).then(|| problem.message(visitor.locale));
    let page = screen(&app, &visitor, &pack, &pages, Refused { naming, reason }).await?;
    Ok((problem.status, page).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    pack: &Owned,
    pages: &Pages,
    refused: Refused,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let reading = app.preview_or_discard(pack).await?;
    let corrections = app.corrections(pack).await?;
    let (playable, skipped): (Vec<&Row>, Vec<&Row>) =
        reading.rows.iter().partition(|row| row.outcome.is_ok());
    let was_sent = refused.naming.is_some();
    let naming = refused.naming.unwrap_or_else(|| likeliest_naming(&reading, pack));
    let title = t!(locale, "preview-title");
    let list = |rows: &[&Row], page: u32, address: &dyn Fn(u32) -> String| {
        let shown = Paged::of(rows, page, A_PAGE);
        html! {
            ul.rows.cards { @for row in &shown.rows { (entry(locale, naming.language, pack, row, pages)) } }
            (shown.pager(locale, address))
        }
    };
    let here = pages.at_no_row();
    let playable_at = |page| Pages { page, ..here.clone() }.address(pack) + "#playable";
    let skipped_at = |skipped| Pages { skipped, ..here.clone() }.address(pack) + "#skipped";
    let tables_at = |tables| Pages { tables, ..here.clone() }.address(pack) + "#columns";
    let tables = Paged::of(reading.tables.iter().enumerate(), pages.tables, TABLES_A_PAGE);
    let without_pictures = playable.iter().filter(|row| row.picture_url).count();
    let content = html! {
        h1 { (title) }
        .pack-editor {
            .stack.playing {
                @if !reading.ambiguous.is_empty() {
                    section.card.stack.callout #ask {
                        h2 { (t!(locale, "preview-ask")) }
                        (styles(locale, &reading.ambiguous, None))
                    }
                }
                form.card.stack #confirm method="post" data-draft={ (pack.id) "/import" } data-refused[was_sent] {
                    h2 { (t!(locale, "preview-found", count = playable.len())) }
                    @if !skipped.is_empty() { p { (t!(locale, "preview-skipped-count", count = skipped.len())) } }
                    @if reading.levels_by_position { p { (t!(locale, "preview-levels")) } }
                    @if without_pictures > 0 { p { (t!(locale, "preview-pictures", count = without_pictures)) } }
                    @if let Some(reason) = &refused.reason { (notice(reason)) }
                    (naming.fields(locale))
                    .actions {
                        button.button disabled[playable.is_empty()] { (t!(locale, "preview-confirm")) }
                        button.button.quiet type="button" data-opens="discard" { (t!(locale, "cancel")) }
                    }
                }
                (discarding(locale, corrections.mended.len()))
            }
            .stack.questions {
                @if !skipped.is_empty() {
                    section.card.stack #skipped {
                        h2 { (t!(locale, "preview-skipped")) }
                        (list(&skipped, pages.skipped, &skipped_at))
                    }
                }
                @if !playable.is_empty() {
                    section.card.stack #playable {
                        h2 { (t!(locale, "preview-playable")) }
                        (list(&playable, pages.page, &playable_at))
                    }
                }
            }
            @if !reading.tables.is_empty() {
                section.card.stack.about #columns {
                    h2 { (t!(locale, "preview-columns")) }
                    @for &(index, table) in &tables.rows { (columns(locale, index, table)) }
                    (tables.pager(locale, tables_at))
                    details open[corrections.answer.is_some()] {
                        summary { (t!(locale, "preview-ask")) }
                        (styles(locale, &AnswerStyle::ALL, corrections.answer))
                    }
                }
            }
        }
    };
    Ok(layout::editing_page(visitor, &title, &content))
}

fn discarding(locale: Locale, mends: usize) -> Markup {
    let text = match mends {
        0 => t!(locale, "preview-discard-text"),
        _ => t!(locale, "preview-discard-mends", count = mends),
    };
    let yes = html! {
        button.button formmethod="post" name="discard" value="true" { (t!(locale, "preview-discard")) }
    };
    confirmation("discard", &t!(locale, "preview-discard-title"), &text, &t!(locale, "back"), &yes)
}

fn entry(locale: Locale, language: Language, pack: &Owned, row: &Row, pages: &Pages) -> Markup {
    let at_row = Pages { place: row.place.to_string(), ..*pages };
    let was_mended = at_row.place == pages.place;
    let has_picture = match &row.outcome {
        Ok(item) => item.picture.is_some(),
        Err(skipped) => skipped.picture.is_some(),
    };
    let place = locale.place(&row.place);
    html! {
        li id=[was_mended.then_some("mended")] tabindex="-1" data-focus[was_mended] {
            @match &row.outcome {
                Ok(item) => (card::sheet(locale, language, &item.clone().with_picture(None))),
                Err(skipped) => .sheet {
                    p.asked lang=(language.code()) { (skipped.draft.text.chars().take(200).collect::<String>()) }
                    p.reason { (explain(locale, ErrorCode::Row(skipped.reason))) }
                },
            }
            @if has_picture { p.label { (t!(locale, "preview-has-picture")) } }
            @if row.picture_url { p.reason { (t!(locale, "preview-picture-url")) } }
            @if row.options_dropped { p.reason { (t!(locale, "preview-options-dropped")) } }
            .tools {
                span.label.grow { (place) }
                a.button.quiet.small href=(mend::address(pack, &at_row)) {
                    (t!(locale, if row.outcome.is_ok() { "edit" } else { "preview-mend" })) span.unseen { ": " (place) }
                }
            }
        }
    }
}

fn styles(locale: Locale, styles: &[AnswerStyle], chosen: Option<AnswerStyle>) -> Markup {
    html! {
        form.tabs method="post" {
            @for &style in styles {
                button.tab name="answer" value=(style.code()) aria-pressed=(Some(style) == chosen) {
                    (t!(locale, format!("style-{}", style.code())))
                }
            }
        }
    }
}

fn columns(locale: Locale, index: usize, table: &Table) -> Markup {
    html! {
        form.stack.columns id={ "table-" (index) } method="post" data-stays {
            @if let Some(name) = &table.name { h3 { bdi { (name) } } }
            input type="hidden" name="table" value=(index);
            @for column in &table.columns {
                @let is_blank = column.header.is_none() && column.sample.is_empty();
                label hidden[is_blank] {
                    span { @if let Some(header) = &column.header { strong { (header) } " " } (column.sample) }
                    select name="role" {
                        @for role in Role::ALL {
                            option value=(role.code()) selected[role == column.role] { (t!(locale, format!("role-{}", role.code()))) }
                        }
                    }
                }
            }
            .actions { button.button.quiet.small { (t!(locale, "preview-reread")) } }
        }
    }
}

/// The likeliest title and language for a file. What the file says of itself comes first. In other files than these, a
/// title is only a guess at some heading, and the file's own name is likelier.
fn likeliest_naming(reading: &Reading, pack: &Owned) -> Naming {
    let states_title = reading.language.is_some()
        || matches!(reading.format, Format::Json | Format::Razzia | Format::Gift);
    let title = reading.title.as_deref().filter(|_| states_title).and_then(title_from);
    let language = reading.language.as_deref().and_then(Language::from_tag);
    Naming {
        title: title.unwrap_or_else(|| pack.title.clone()),
        language: language.unwrap_or_else(|| likeliest_language(reading, pack.language)),
        refusal: None,
    }
}

/// The language whose alphabet leaves out the fewest of the questions' letters.
fn likeliest_language(reading: &Reading, usual: Language) -> Language {
    let sample: String = reading.items().take(100).map(|item| item.text.as_str()).collect();
    let strays = |language: Language| {
        let dictionary = Pack::of(language).dictionary;
        let folded = dictionary.fold(&sample);
        folded.chars().filter(|c| c.is_alphabetic() && !dictionary.alphabet().contains(c)).count()
    };
    Language::all().min_by_key(|&language| (strays(language), language != usual)).unwrap_or(usual)
}
