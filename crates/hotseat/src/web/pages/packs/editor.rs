//! Writing and changing one card.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_formats::{Draft, PictureError};
use hotseat_rules::{Kind, QuestionId};
use maud::{Markup, html};

use super::{
    Maker,
    card::{self, CardForm},
    questions, reports,
};
use crate::{
    address,
    app::{App, Edit, Error, Owned, new_number},
    error_code::ErrorCode,
    limits,
    locale::{key, t},
    model::id::PackId,
    web::{
        extract::visitor::Visitor,
        pages::{
            layout,
            parts::{Upload, notice},
        },
        problem::Problem,
    },
};

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Path((_, id)): Path<(PackId, QuestionId)>,
) -> Result<Markup, Problem> {
    let mut form = CardForm::default();
    if let Some((item, index)) = app.card(&pack, id).await? {
        form = CardForm::of(Draft::from(&item.card));
        form.picture = item.card.picture;
        form.edited = item.revision;
        form.stood = Some(index + 1);
        form.position = form.stood;
    }
    screen(&app, &visitor, &pack, id, &form, None).await
}

pub(super) async fn save(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    Path((_, id)): Path<(PackId, QuestionId)>,
    Form(mut form): Form<CardForm>,
) -> Result<Response, Problem> {
    let locale = visitor.locale;
    let saved = async {
        let edit = Edit {
            draft: form.draft()?,
            picture: form.picture,
            revisions: (form.edited, form.revision),
        };
        app.save_card(&pack, id, &edit).await
    };
    let (status, trouble) = match saved.await {
        Ok(()) => return Ok(onward(&app, &pack, id, &form).await?.into_response()),
        Err(Error::Stale) => {
            let theirs = app.card(&pack, id).await?.map(|(item, _)| item);
            // Having seen the other version, the maker may save over it.
            form.edited = theirs.as_ref().map_or(0, |item| item.revision);
            let trouble = html! {
                (notice(&t!(locale, "card-conflict")))
                @if let Some(theirs) = theirs { .card { (card::sheet(locale, pack.language, &theirs.card)) } }
            };
            (StatusCode::CONFLICT, trouble)
        }
        Err(error) => {
            let refusal = Problem::for_form(error)?;
            (refusal.status, notice(&refusal.message(locale)))
        }
    };
    Ok((status, screen(&app, &visitor, &pack, id, &form, Some(trouble)).await?).into_response())
}

async fn onward(
    app: &App,
    pack: &Owned,
    id: QuestionId,
    form: &CardForm,
) -> Result<Redirect, Error> {
    if let Some(position) = form.position.filter(|_| form.position != form.stood) {
        app.move_card(pack, id, position.saturating_sub(1)).await?;
    }
    if form.another {
        return Ok(address::Question(pack.id, QuestionId(new_number())).redirect());
    }
    let index = app.card(pack, id).await?.map_or(0, |(_, index)| index);
    Ok(Redirect::to(&format!(
        "{}?page={}&saved={id}",
        address::Pack(pack.id.into()),
        index / questions::A_PAGE
    )))
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    pack: &Owned,
    id: QuestionId,
    form: &CardForm,
    trouble: Option<Markup>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let is_new = form.edited == 0;
    let title = t!(locale, if is_new { "card-new" } else { "card-edit" });
    let back = address::Pack(pack.id.into()).to_string();
    let (source, _) =
        app.source(visitor.actor(), Kind::Sixty, Some(pack.id.into()), pack.language).await?;
    let subjects = app.subjects(Kind::Sixty, &source).await?;
    // Every new card has another address, so their drafts share a name.
    let draft = format!("{}/{}", pack.id, if is_new { QuestionId::UNFILED } else { id });
    let pictures = address::PackPictures(pack.id).to_string();
    let upload = Upload {
        label: key!("picture-drop"),
        address: &pictures,
        most_bytes: limits::PICTURE_BYTES,
        too_large: ErrorCode::Picture(PictureError::TooLarge),
    };
    let is_hidden = !is_new && reports::hidden(&app.reports_in(pack).await?).contains(&id);
    let content = html! {
        form.card.narrow.stack.editor id={ "card-" (id) } method="post" data-draft=(draft) data-refused[trouble.is_some()] {
            p.label { a href=(back) { bdi { (pack.title) } } " · " (t!(locale, "questions-count", count = pack.items)) }
            h1 { (title) }
            @if is_hidden { p.reason { (t!(locale, "card-hidden")) " " (t!(locale, "card-hidden-remedy")) } }
            (layout::draft_note(locale))
            @if let Some(trouble) = trouble { .stack #trouble tabindex="-1" data-focus { (trouble) } }
            input type="hidden" name="edited" value=(form.edited);
            input type="hidden" name="revision" value=(new_number()) data-fresh;
            (form.fields(locale, &subjects))
            .picture-field { (upload.render(locale)) (card::chosen_picture(locale, form.picture)) }
            @if let Some(stood) = form.stood {
                input type="hidden" name="stood" value=(stood);
                label.field { (t!(locale, "card-position")) input type="number" name="position" min="1" value=[form.position]; }
            }
            .actions {
                button.button { (t!(locale, "save")) }
                button.button.quiet name="another" value="true" { (t!(locale, "card-save-another")) }
                a.button.quiet href=(back) { (t!(locale, "back")) }
            }
        }
    };
    Ok(layout::editing_page(visitor, &title, &content))
}
