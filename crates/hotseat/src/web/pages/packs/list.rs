//! "My questions".

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    http::HeaderMap,
    response::{IntoResponse, Response},
};
use axum_extra::extract::Form;
use hotseat_content::QuestionId;
use hotseat_formats::ReadError;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Promised, sign_in};
use crate::{
    address,
    app::{Actor, App, new_number},
    error_code::ErrorCode,
    locale::{Locale, key, t},
    model::id::PackId,
    store::{PackState, StoredPack},
    web::{
        extract::visitor::Visitor,
        pages::{
            layout,
            parts::{Upload, name_field},
        },
        problem::Problem,
    },
};

pub(super) async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let actor = visitor.actor();
    let (own, public) = app.packs(actor).await?;
    let has_packs_to_sign_in_for = sign_in::has_lapsed(&visitor, &headers)
        && !app.packs(Actor::ADMINISTRATOR).await?.0.is_empty();
    let title = t!(locale, "packs-title");
    let content = html! {
        h1 { (title) }
        @if has_packs_to_sign_in_for { .card.callout { (sign_in::lapsed_note(&visitor)) } }
        .with-sidebar {
            section.card.stack {
                h2 { (t!(locale, "packs-new")) }
                @if actor.player.is_none() && !actor.administrator {
                    p { (t!(locale, "packs-need-name")) }
                    form.stack method="post" action={ (address::Players) "?back=/packs" } {
                        (name_field(locale, key!("join-name"), None, false))
                        .actions { button.button { (t!(locale, "go-on")) } }
                    }
                } @else if app.is_trusted(actor).await? {
                    (ways_in(&visitor))
                } @else {
                    p { (t!(locale, "error-not_trusted")) }
                }
            }
            .stack.first-on-phones[!own.is_empty()] {
                section.card.stack {
                    h2 { (t!(locale, "packs-own")) }
                    @if own.is_empty() { p.empty { (t!(locale, "packs-none")) } } @else { (packs(locale, &own)) }
                }
                @if !public.is_empty() {
                    section.card.stack { h2 { (t!(locale, "packs-public")) } (packs(locale, &public)) }
                }
            }
        }
    };
    Ok(layout::editing_page(&visitor, &title, &content))
}

fn ways_in(visitor: &Visitor) -> Markup {
    let locale = visitor.locale;
    let most_bytes = visitor.actor().quota().file_bytes;
    let uploads = format!("{}{}", address::Uploads, Promised::query(visitor));
    html! {
        @if visitor.administrator.is_some() { p.muted { (t!(locale, "packs-as-administrator")) } }
        (Upload { label: key!("import-drop"), address: &uploads, most_bytes,
            too_large: ErrorCode::File(ReadError::TooLarge) }.render(locale))
        p.muted {
            (t!(locale, "import-formats")) " " (t!(locale, "import-template")) " "
            a href=(address::Template("xlsx")) download { "Excel" } ", " a href=(address::Template("csv")) download { "CSV" } "."
        }
        // By its maker, or the next name on the device would see the answers.
        form.field data-draft={ "pasted/" (visitor.draft_owner()) } {
            label for="pasted" { (t!(locale, "import-paste")) }
            textarea #pasted name="pasted" rows="3" required {}
            .actions { button.button data-uploads="pasted" type="button" { (t!(locale, "import-preview")) } }
        }
        form.actions method="post" action={ (address::Packs) (Promised::query(visitor)) } {
            button.button.quiet name="id" value=(PackId::fresh()) { (t!(locale, "packs-write")) }
        }
    }
}

fn packs(locale: Locale, packs: &[StoredPack]) -> Markup {
    html! {
        ul.rows {
            @for pack in packs {
                li {
                    a.grow href=(address::Pack(pack.id.into())) { bdi { (pack.title) } }
                    span.label {
                        @match pack.state {
                            PackState::Ready => (t!(locale, "questions-count", count = pack.items)),
                            _ => (t!(locale, "packs-waiting")),
                        }
                    }
                }
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct NewPack {
    id: PackId,
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(promised): Query<Promised>,
    headers: HeaderMap,
    Form(new): Form<NewPack>,
) -> Result<Response, Problem> {
    if promised.needs_sign_in(&visitor) {
        return Ok(sign_in::ask_again(&visitor, &headers));
    }
    let title = t!(visitor.locale, "packs-untitled");
    let pack = app
        .create_pack(visitor.actor(), new.id, (&title, visitor.language()), PackState::Ready)
        .await?;
    Ok(address::Question(pack.id, QuestionId(new_number())).redirect().into_response())
}
