//! Mending one row of a file, in its preview.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_formats::Draft;
use maud::{Markup, html};

use super::{Maker, card::CardForm, preview::Pages};
use crate::{
    address,
    app::{App, Error, Owned, explain},
    error_code::ErrorCode,
    locale::t,
    web::{
        extract::visitor::Visitor,
        pages::{layout, parts::notice},
        problem::Problem,
    },
};

pub(super) fn address(pack: &Owned, at: &Pages) -> String {
    format!("{}?{}", address::PreviewRow(pack.id), at.query())
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Query(at): Query<Pages>,
) -> Result<Markup, Problem> {
    let rows = app.preview(&pack).await?.rows;
    let row =
        rows.into_iter().find(|row| row.place.to_string() == at.place).ok_or(Problem::NOT_FOUND)?;
    let (draft, reason) = match row.outcome {
        Ok(item) => (Draft::from(&item), None),
        Err(skipped) => {
            (skipped.draft, Some(explain(visitor.locale, ErrorCode::Row(skipped.reason))))
        }
    };
    Ok(screen(&visitor, &pack, &at, &CardForm::of(draft), reason, false))
}

pub(super) async fn save(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Query(at): Query<Pages>,
    Form(form): Form<CardForm>,
) -> Result<Response, Problem> {
    match form.draft().and_then(|draft| draft.check().map(|_| draft)) {
        Ok(draft) => {
            app.correct(&pack, |said| _ = said.mended.insert(at.place.clone(), draft)).await?;
            Ok(Redirect::to(&at.address(&pack)).into_response())
        }
        Err(reason) => {
            let refusal = Problem::from(Error::from(reason));
            let page =
                screen(&visitor, &pack, &at, &form, Some(refusal.message(visitor.locale)), true);
            Ok((refusal.status, page).into_response())
        }
    }
}

fn screen(
    visitor: &Visitor,
    pack: &Owned,
    at: &Pages,
    form: &CardForm,
    reason: Option<String>,
    refused: bool,
) -> Markup {
    let locale = visitor.locale;
    let title = t!(locale, "card-edit");
    let content = html! {
        form.card.narrow.stack.editor #mend method="post" data-draft={ (pack.id) "/" (at.place) }
            data-refused[refused] {
            h1 { (title) }
            (layout::draft_note(locale))
            @if let Some(reason) = reason { #trouble tabindex="-1" data-focus { (notice(&reason)) } }
            (form.fields(locale, &[]))
            .actions {
                button.button { (t!(locale, "save")) }
                a.button.quiet href=(at.address(pack)) { (t!(locale, "back")) }
            }
        }
    };
    layout::editing_page(visitor, &title, &content)
}
