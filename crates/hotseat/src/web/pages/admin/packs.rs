use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::Redirect,
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Signed, page};
use crate::{
    address,
    app::App,
    limits::MB,
    locale::t,
    model::id::PackId,
    web::{
        extract::params::PageNumber,
        pages::parts::{Paged, action, confirmation},
        problem::Problem,
    },
};

const A_PAGE: usize = 50;

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Query(at): Query<PageNumber>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let packs = Paged::of(app.every_pack(administrator).await?, at.page, A_PAGE);
    let content = html! {
        h2 { (t!(locale, "admin-packs")) }
        p.muted { (t!(locale, "admin-packs-text")) }
        ul.rows {
            @for pack in &packs.rows {
                @let dialog = format!("delete-{}", pack.id);
                li {
                    .grow {
                        @if pack.public || visitor.actor().owns(pack) {
                            a href=(address::Pack(pack.id.into())) { bdi { (pack.title) } }
                        } @else {
                            strong { bdi { (pack.title) } }
                        }
                        p.label {
                            bdi { (pack.owner_name.clone().unwrap_or_else(|| t!(locale, "admin-title"))) } " · "
                            (t!(locale, "questions-count", count = pack.items)) " · "
                            (t!(locale, "megabytes", count = pack.size.div_ceil(MB)))
                        }
                    }
                    @if pack.public {
                        (action(&t!(locale, "admin-unpublish"), "unpublish", pack.id))
                    } @else if pack.owner.is_none() || pack.link.is_some() {
                        (action(&t!(locale, "admin-publish"), "publish", pack.id))
                    }
                    button.button.quiet.small type="button" data-opens=(dialog) { (t!(locale, "delete")) }
                    (confirmation(
                        &dialog,
                        &t!(locale, "pack-delete-title", title = pack.title.as_str()),
                        &t!(locale, "pack-delete-text"),
                        &t!(locale, "cancel"),
                        &html! { button.button formmethod="post" name="delete" value=(pack.id) { (t!(locale, "delete-confirm")) } },
                    ))
                }
            }
        }
        (packs.pager(locale, PageNumber::address))
        .actions { a.button href=(address::Packs) { (t!(locale, "packs-new")) } }
    };
    Ok(page(&visitor, "packs", &content))
}

#[derive(Deserialize)]
pub(super) struct Change {
    publish: Option<PackId>,
    unpublish: Option<PackId>,
    delete: Option<PackId>,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Form(change): Form<Change>,
) -> Result<Redirect, Problem> {
    if let Some(pack) = change.publish.or(change.unpublish) {
        app.publish(administrator, pack, change.publish.is_some()).await?;
    }
    if let Some(pack) = change.delete {
        app.remove_pack(administrator, pack).await?;
    }
    Ok(Redirect::to(&visitor.address))
}
