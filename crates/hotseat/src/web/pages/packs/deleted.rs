//! A pack's deleted cards, while they can be brought back.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::Redirect,
};
use axum_extra::extract::Form;
use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Maker, card, questions::A_PAGE};
use crate::{
    address,
    app::App,
    locale::t,
    web::{
        extract::params::PageNumber,
        pages::{
            layout,
            parts::{Paged, action},
        },
        problem::Problem,
    },
};

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Query(at): Query<PageNumber>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let items =
        Paged::read(at.page, A_PAGE, |skip, most| app.deleted_cards(&pack, skip, most)).await?;
    let title = t!(locale, "deleted-title");
    let content = html! {
        section.card.narrow.stack {
            h1 { (title) }
            p.muted { (t!(locale, "deleted-text")) }
            @if items.rows.is_empty() { p.empty { (t!(locale, "nothing-found")) } }
            ul.rows.cards {
                @for item in &items.rows {
                    li {
                        (card::sheet(locale, pack.language, &item.card))
                        (action(&t!(locale, "deleted-restore"), "restore", item.id))
                    }
                }
            }
            (items.pager(locale, PageNumber::address))
            .actions { a.button href=(address::Pack(pack.id.into())) { (t!(locale, "back-to-pack")) } }
        }
    };
    Ok(layout::editing_page(&visitor, &title, &content))
}

#[derive(Deserialize)]
pub(super) struct Choice {
    restore: QuestionId,
}

pub(super) async fn restore(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Form(choice): Form<Choice>,
) -> Result<Redirect, Problem> {
    app.restore_card(&pack, choice.restore).await?;
    Ok(Redirect::to(&visitor.address))
}
