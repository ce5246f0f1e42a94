//! A pack's page: for its maker, and for those who may only play it.

use std::sync::Arc;

use axum::{
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    Maker,
    about::{self, Naming},
    games, needs_sign_in,
    questions::Listing,
    reports, sign_in,
};
use crate::{
    address,
    app::{App, Error, Owned},
    language::Language,
    locale::{Locale, t},
    model::id::{PackId, PackKey},
    store::{PackState, StoredPack},
    web::{
        extract::{outside::Outside, visitor::Visitor},
        pages::layout,
        problem::Problem,
    },
};

const PROGRESS_EVERY_MS: u32 = 400;

pub(super) async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    outside: Outside,
    headers: HeaderMap,
    Path(key): Path<String>,
    Query(listing): Query<Listing>,
) -> Result<Response, Problem> {
    let locale = visitor.locale;
    let key: PackKey = key.parse().map_err(|_| Error::NO_SUCH_PACK)?;
    // Its maker comes by the id.
    let id = PackId(key.0);
    let (title, content) = match app.own_pack(visitor.actor(), id).await {
        Ok(pack) if app.awaits_preview(&pack) => {
            return Ok(address::Preview(id).redirect().into_response());
        }
        Ok(pack) if pack.state == PackState::Importing => {
            (pack.title.clone(), progress(locale, &pack))
        }
        Ok(pack) => (
            pack.title.clone(),
            makers_page(&app, &visitor, &outside, &pack, &listing, &Naming::of(&pack)).await?,
        ),
        Err(Error::Missing(_)) => {
            let has_lapsed = needs_sign_in(&app, &visitor, &headers, id).await?;
            let pack = match app.playable_pack(visitor.actor(), key).await {
                Err(Error::Missing(_)) if has_lapsed => {
                    return Ok(sign_in::ask_again(&visitor, &headers));
                }
                pack => pack?,
            };
            let content = html! {
                .card.narrow.stack {
                    (heading(&pack))
                    @if has_lapsed { (sign_in::lapsed_note(&visitor)) }
                    (games::list(&visitor, &pack, key, &app.inventory(&pack).await?))
                }
            };
            (pack.title, content)
        }
        Err(error) => return Err(error.into()),
    };
    Ok(layout::editing_page(&visitor, &title, &content).into_response())
}

fn heading(pack: &StoredPack) -> Markup {
    html! { h1 { bdi { (pack.title) } } }
}

fn progress(locale: Locale, pack: &Owned) -> Markup {
    html! {
        .card.narrow.stack data-wake=(PROGRESS_EVERY_MS) {
            (heading(pack))
            label.field {
                (t!(locale, "import-progress", done = pack.items, count = pack.expected))
                progress value=(pack.items) max=(pack.expected) {}
            }
        }
    }
}

async fn makers_page(
    app: &App,
    visitor: &Visitor,
    outside: &Outside,
    pack: &Owned,
    listing: &Listing,
    naming: &Naming,
) -> Result<Markup, Error> {
    let locale = visitor.locale;
    let reports = app.reports_in(pack).await?;
    let hidden = reports::hidden(&reports);
    let needs_link = match pack.owner {
        Some(owner) => !app.profile(owner).await?.has_link,
        None => false,
    };
    Ok(html! {
        (heading(pack))
        @if needs_link {
            form.card.toolbar.callout method="post" action=(address::Account) {
                p.grow { (t!(locale, "packs-keep-link")) }
                button.button name="do" value="link" { (t!(locale, "carry-make")) }
            }
        }
        .pack-editor {
            section.card.stack.playing {
                h2 { (t!(locale, "play")) }
                @if !hidden.is_empty() { p.reason #hidden { (t!(locale, "cards-hidden", count = hidden.len())) } }
                (games::list(visitor, pack, pack.id.into(), &app.inventory(pack).await?))
            }
            section.card.stack.questions { (listing.render(app, locale, pack, &hidden).await?) }
            .stack.about {
                @if !reports.is_empty() { (reports::list(locale, pack, &reports, listing)) }
                (about::sharing(locale, outside, pack))
                (about::exports(locale, pack))
                (about::settings(locale, pack, naming))
            }
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Change {
    /// The buttons that move and copy a card. Each is a card's id and a number: where it goes, or the copy's id.
    #[serde(alias = "down")]
    up: Option<String>,
    duplicate: Option<String>,
    delete: Option<QuestionId>,
    restore: Option<QuestionId>,
    dismiss: Option<QuestionId>,
    shared: Option<bool>,
    title: Option<String>,
    language: Option<Language>,
    discard: Option<PackId>,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    maker: Result<Maker, Response>,
    outside: Outside,
    Query(listing): Query<Listing>,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let Maker(visitor, pack) = match maker {
        Ok(maker) => maker,
        Err(refusal) => return Ok(unless_discarded(refusal, change.discard.is_some())),
    };
    let pair = |text: &str| {
        let numbers = text
            .split_once(' ')
            .and_then(|(id, number)| id.parse().ok().zip(number.parse::<i64>().ok()));
        numbers.ok_or(Problem::BAD_REQUEST)
    };
    let mut next = Listing { saved: None, ..listing.clone() };
    match change {
        Change { up: Some(text), .. } => {
            let (id, index) = pair(&text)?;
            app.move_card(&pack, id, index as usize).await?;
        }
        Change { duplicate: Some(text), .. } => {
            let (id, copy) = pair(&text)?;
            app.duplicate_card(&pack, id, QuestionId(copy)).await?;
        }
        Change { delete: Some(id), .. } => {
            app.delete_card(&pack, id).await?;
            next.note_deleted(id);
        }
        Change { restore: Some(id), .. } => app.restore_card(&pack, id).await?,
        Change { dismiss: Some(id), .. } => app.dismiss_reports(&pack, id).await?,
        Change { shared: Some(shared), .. } => app.share_pack(&pack, shared).await?,
        Change { language: Some(language), title, .. } => {
            let title = title.unwrap_or_default();
            if let Err(error) = app.rename_pack(&pack, &title, language).await {
                let problem = Problem::for_form(error)?;
                let refusal = Some(problem.message(visitor.locale));
                let naming = Naming { title, language, refusal };
                let content =
                    makers_page(&app, &visitor, &outside, &pack, &listing, &naming).await?;
                return Ok((problem.status, layout::editing_page(&visitor, &pack.title, &content))
                    .into_response());
            }
        }
        Change { discard: Some(_), .. } => {
            app.delete_pack(&pack).await?;
            return Ok(address::Packs.redirect().into_response());
        }
        _ => return Err(Problem::BAD_REQUEST),
    }
    Ok(Redirect::to(&next.address(&pack)).into_response())
}

/// The refusal, unless it is of a second request to delete a pack, which finds it gone, as it asked.
pub(super) fn unless_discarded(refusal: Response, is_discarding: bool) -> Response {
    if is_discarding && refusal.status() == StatusCode::NOT_FOUND {
        return address::Packs.redirect().into_response();
    }
    refusal
}
