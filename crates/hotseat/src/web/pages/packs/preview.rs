//! What a file would bring, before anything of it can be played.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_formats::{AnswerStyle, Reading, Role, Row, Table};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Maker, card, mend};
use crate::{
    app::{App, Error, Owned, explain},
    language::{Language, t},
    model::{built_in::Pack, card::Card},
    web::{
        extract::visitor::Visitor,
        pages::{
            layout,
            parts::{Paged, language_choices, notice, text_field},
        },
        problem::Problem,
    },
};

const A_PAGE: usize = 30;
/// More tables than this are read, but can't be corrected here.
const MOST_TABLES: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Pages {
    page: u32,
    skipped: u32,
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Query(pages): Query<Pages>,
) -> Result<Response, Problem> {
    if !app.awaits_preview(&pack) {
        return Ok(Redirect::to(&format!("/packs/{}", pack.id)).into_response());
    }
    Ok(screen(&app, &visitor, &pack, &pages, None).await?.into_response())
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
    Maker(visitor, pack): Maker,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let mut next = format!("/packs/{}", pack.id);
    let changed = match change {
        _ if !app.awaits_preview(&pack) => Ok(()),
        Change { discard: true, .. } => {
            next = "/packs".to_owned();
            app.delete_pack(&pack).await
        }
        Change { answer: Some(style), .. } => {
            app.correct(&pack, |said| said.answer = Some(style)).await
        }
        Change { table: Some(table), role, .. } => {
            app.correct(&pack, |said| _ = said.columns.insert(table, role)).await
        }
        Change { language: Some(language), title, .. } => {
            match app.rename_pack(&pack, &title.unwrap_or_default(), language).await {
                Ok(()) => app.confirm(pack.clone()).await,
                refused => refused,
            }
        }
        _ => return Err(Problem::BAD_REQUEST),
    };
    let refusal = match changed {
        // The second of two taps finds the work done.
        Ok(()) | Err(Error::Stale) => return Ok(Redirect::to(&next).into_response()),
        Err(error) => Problem::for_form(error)?,
    };
    let page =
        screen(&app, &visitor, &pack, &Pages::default(), Some(refusal.message(visitor.language)))
            .await?;
    Ok((refusal.status, page).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    pack: &Owned,
    pages: &Pages,
    refusal: Option<String>,
) -> Result<Markup, Problem> {
    let language = visitor.language;
    let reading = app.preview_or_discard(pack).await?;
    let chosen_style = app.corrections(pack).await?.answer;
    let (playable, skipped): (Vec<&Row>, Vec<&Row>) =
        reading.rows.iter().partition(|row| row.outcome.is_ok());
    let written_in = likeliest_language(&reading, pack.language);
    let title = t!(language, "preview-title");
    let list = |rows: &[&Row], page: u32, address: &dyn Fn(u32) -> String| {
        let shown = Paged::of(rows, page, A_PAGE);
        html! {
            ul.rows.cards { @for row in &shown.rows { (entry(language, written_in, pack, row)) } }
            (shown.pager(language, address))
        }
    };
    let without_pictures = playable.iter().filter(|row| row.picture_url).count();
    let content = html! {
        h1 { (title) }
        .workshop {
            .stack.playing {
                @if !reading.ambiguous.is_empty() {
                    section.card.stack.callout #ask {
                        h2 { (t!(language, "preview-ask")) }
                        (styles(language, &reading.ambiguous, None))
                    }
                }
                form.card.stack #confirm method="post" {
                    h2 { (t!(language, "preview-found", count = playable.len())) }
                    @if !skipped.is_empty() { p { (t!(language, "preview-skipped-count", count = skipped.len())) } }
                    @if reading.levels_by_position { p { (t!(language, "preview-levels")) } }
                    @if without_pictures > 0 { p { (t!(language, "preview-pictures", count = without_pictures)) } }
                    @if let Some(refusal) = &refusal { (notice(refusal)) }
                    (text_field(language, "pack-title", "title", &pack.title))
                    (language_choices(language, written_in))
                    .actions {
                        button.button disabled[playable.is_empty()] { (t!(language, "preview-confirm")) }
                        button.button.quiet name="discard" value="true" formnovalidate { (t!(language, "cancel")) }
                    }
                }
            }
            .stack.questions {
                @if !skipped.is_empty() {
                    section.card.stack #skipped {
                        h2 { (t!(language, "preview-skipped")) }
                        (list(&skipped, pages.skipped, &|page| format!("?page={}&skipped={page}", pages.page)))
                    }
                }
                @if !playable.is_empty() {
                    section.card.stack #playable {
                        h2 { (t!(language, "preview-playable")) }
                        (list(&playable, pages.page, &|page| format!("?page={page}&skipped={}", pages.skipped)))
                    }
                }
            }
            @if !reading.tables.is_empty() {
                section.card.stack.about #columns {
                    h2 { (t!(language, "preview-columns")) }
                    @for (index, table) in reading.tables.iter().enumerate().take(MOST_TABLES) { (columns(language, index, table)) }
                    details open[chosen_style.is_some()] {
                        summary { (t!(language, "preview-ask")) }
                        (styles(language, &AnswerStyle::ALL, chosen_style))
                    }
                }
            }
        }
    };
    Ok(layout::page(visitor, &title, &content))
}

fn entry(language: Language, written_in: Language, pack: &Owned, row: &Row) -> Markup {
    let place = language.place(&row.place);
    html! {
        li {
            @match &row.outcome {
                Ok(item) => (card::sheet(language, written_in, &Card::new(item.clone(), None))),
                Err(skipped) => .sheet {
                    p.asked lang=(written_in.code()) { (skipped.draft.text.chars().take(200).collect::<String>()) }
                    p.reason { (explain(language, skipped.reason.code())) }
                },
            }
            @if row.outcome.as_ref().is_ok_and(|item| item.picture.is_some()) { p.label { (t!(language, "preview-has-picture")) } }
            @if row.picture_url { p.reason { (t!(language, "preview-picture-url")) } }
            @if row.options_dropped { p.reason { (t!(language, "preview-options-dropped")) } }
            .tools {
                span.label.grow { (place) }
                a.button.quiet.small href=(mend::address(pack, &row.place)) {
                    (t!(language, if row.outcome.is_ok() { "edit" } else { "preview-mend" })) span.unseen { ": " (place) }
                }
            }
        }
    }
}

fn styles(language: Language, styles: &[AnswerStyle], chosen: Option<AnswerStyle>) -> Markup {
    html! {
        form.tabs method="post" {
            @for &style in styles {
                button.tab name="answer" value=(style.code()) aria-pressed=(Some(style) == chosen) {
                    (t!(language, format!("style-{}", style.code())))
                }
            }
        }
    }
}

fn columns(language: Language, index: usize, table: &Table) -> Markup {
    html! {
        form.stack.columns id={ "table-" (index) } method="post" {
            @if let Some(name) = &table.name { h3 { bdi { (name) } } }
            input type="hidden" name="table" value=(index);
            @for column in &table.columns {
                @let is_blank = column.header.is_none() && column.sample.is_empty();
                label hidden[is_blank] {
                    span { @if let Some(header) = &column.header { strong { (header) } " " } (column.sample) }
                    select name="role" {
                        @for role in Role::ALL {
                            option value=(role.code()) selected[role == column.role] { (t!(language, format!("role-{}", role.code()))) }
                        }
                    }
                }
            }
            .actions { button.button.quiet.small { (t!(language, "preview-reread")) } }
        }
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
