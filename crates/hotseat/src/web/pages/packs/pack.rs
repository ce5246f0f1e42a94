//! A pack's page: for its maker, and for those who may only play it.

use std::sync::Arc;

use axum::{
    extract::{Path, Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_formats::Export;
use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::Deserialize;
use uuid::Uuid;

use super::{Maker, games, questions::Listing};
use crate::{
    app::{App, Error, Owned},
    language::{Language, t},
    store::{PackState, StoredPack},
    web::{
        extract::{outside::Outside, visitor::Visitor},
        pages::{
            layout,
            parts::{action, confirmation, language_choices, link_box, text_field},
            solo::report,
        },
        problem::Problem,
    },
};

const PROGRESS_EVERY_MS: u32 = 400;

pub(super) async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    outside: Outside,
    Path(key): Path<String>,
    Query(listing): Query<Listing>,
) -> Result<Response, Problem> {
    let (language, key) = (visitor.language, key.parse().map_err(|_| Error::NO_SUCH_PACK)?);
    let (title, content) = match app.own_pack(visitor.actor(), key).await {
        Ok(pack) if app.awaits_preview(&pack) => {
            return Ok(Redirect::to(&format!("/packs/{key}/preview")).into_response());
        }
        Ok(pack) if pack.state == PackState::Importing => {
            (pack.title.clone(), progress(language, &pack))
        }
        Ok(pack) => {
            (pack.title.clone(), workshop(&app, &visitor, &outside, &pack, &listing).await?)
        }
        Err(Error::Missing(_)) => {
            let pack = app.playable_pack(visitor.actor(), key).await?;
            let games = games::list(&visitor, &pack, key, &app.stock(&pack).await?);
            (pack.title.clone(), html! { .card.narrow.stack { (heading(&pack)) (games) } })
        }
        Err(error) => return Err(error.into()),
    };
    Ok(layout::page(&visitor, &title, &content).into_response())
}

fn heading(pack: &StoredPack) -> Markup {
    html! { h1 { bdi { (pack.title) } } }
}

fn progress(language: Language, pack: &Owned) -> Markup {
    html! {
        .card.narrow.stack data-wake=(PROGRESS_EVERY_MS) {
            (heading(pack))
            label.field {
                (t!(language, "import-progress", done = pack.items, count = pack.expected))
                progress value=(pack.items) max=(pack.expected) {}
            }
        }
    }
}

async fn workshop(
    app: &App,
    visitor: &Visitor,
    outside: &Outside,
    pack: &Owned,
    listing: &Listing,
) -> Result<Markup, Error> {
    let language = visitor.language;
    let reports = app.reports_in(pack).await?;
    let needs_link = match pack.owner {
        Some(owner) => !app.profile(owner).await?.has_link,
        None => false,
    };
    Ok(html! {
        (heading(pack))
        @if needs_link {
            form.card.toolbar.callout method="post" action="/players/me" {
                p.grow { (t!(language, "packs-keep-link")) }
                button.button name="do" value="link" { (t!(language, "carry-make")) }
            }
        }
        .workshop {
            section.card.stack.playing { h2 { (t!(language, "play")) } (games::list(visitor, pack, pack.id, &app.stock(pack).await?)) }
            section.card.stack.questions { (listing.render(app, language, pack).await?) }
            .stack.about {
                @if reports.iter().any(|reported| !reported.flagged.complaints.is_empty()) {
                    section.card.stack {
                        h2 { (t!(language, "reports-title")) }
                        ul.rows {
                            @for reported in &reports {
                                @let id = reported.flagged.question;
                                li {
                                    (report::summary(language, reported))
                                    a.button.quiet.small href={ "/packs/" (pack.id) "/questions/" (id) } { (t!(language, "edit")) }
                                    (action(&t!(language, "reports-dismiss"), "dismiss", id))
                                }
                            }
                        }
                    }
                }
                (sharing(language, outside, pack))
                section.card.stack {
                    h2 { (t!(language, "export-title")) }
                    .tabs {
                        @for (format, name) in [(Export::Xlsx, "Excel"), (Export::Csv, "CSV"), (Export::Json, "JSON"), (Export::Gift, "GIFT")] {
                            a.tab href={ "/packs/" (pack.id) "/export/" (format.code()) } download { (name) }
                        }
                    }
                    p.muted { (t!(language, "export-text")) }
                }
                (settings(language, pack))
            }
        }
    })
}

fn sharing(language: Language, outside: &Outside, pack: &Owned) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(language, "share-title")) }
            @if pack.public { p { (t!(language, "share-public")) } }
            p.muted { (t!(language, "share-text")) }
            @match pack.link {
                Some(link) => {
                    (link_box(language, outside, &format!("/packs/{link}")))
                    (action(&t!(language, "share-off"), "shared", false))
                }
                None => (action(&t!(language, "share-on"), "shared", true)),
            }
        }
    }
}

fn settings(language: Language, pack: &Owned) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(language, "settings-title")) }
            form.stack method="post" {
                (text_field(language, "pack-title", "title", &pack.title))
                (language_choices(language, pack.language))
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
                &html! { button.button formmethod="post" name="discard" value=(pack.id) { (t!(language, "delete-confirm")) } },
            ))
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Change {
    /// Each is a card's id and a number: where it goes, or the copy's id.
    #[serde(alias = "down")]
    up: Option<String>,
    duplicate: Option<String>,
    delete: Option<QuestionId>,
    restore: Option<QuestionId>,
    dismiss: Option<QuestionId>,
    shared: Option<bool>,
    title: Option<String>,
    language: Option<Language>,
    discard: Option<Uuid>,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    Maker(_, pack): Maker,
    Query(listing): Query<Listing>,
    Form(change): Form<Change>,
) -> Result<Redirect, Problem> {
    let pair = |text: &str| {
        let numbers = text
            .split_once(' ')
            .and_then(|(id, number)| id.parse().ok().zip(number.parse::<i64>().ok()));
        numbers.ok_or(Problem::BAD_REQUEST)
    };
    let mut next = listing.at(listing.page);
    match change {
        Change { up: Some(text), .. } => {
            let (id, index) = pair(&text)?;
            app.move_card(&pack, id, index as usize).await?;
        }
        Change { duplicate: Some(text), .. } => {
            let (id, copy) = pair(&text)?;
            app.duplicate_card(&pack, id, copy).await?;
        }
        Change { delete: Some(id), .. } => {
            app.delete_card(&pack, id).await?;
            next.deleted = Some(id);
        }
        Change { restore: Some(id), .. } => app.restore_card(&pack, id).await?,
        Change { dismiss: Some(id), .. } => app.dismiss_reports(&pack, id).await?,
        Change { shared: Some(shared), .. } => app.share_pack(&pack, shared).await?,
        Change { language: Some(language), title, .. } => {
            app.rename_pack(&pack, &title.unwrap_or_default(), language).await?;
        }
        Change { discard: Some(_), .. } => {
            app.delete_pack(&pack).await?;
            return Ok(Redirect::to("/packs"));
        }
        _ => return Err(Problem::BAD_REQUEST),
    }
    Ok(Redirect::to(&next.address(&pack)))
}
