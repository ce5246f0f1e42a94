//! Files in and out.

use std::{path::Path as FilePath, sync::Arc};

use axum::{
    body::Body,
    extract::{Path, Query, State},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use futures_util::TryStreamExt;
use hotseat_formats::{Export, PictureError, ReadError};
use maud::Markup;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::{Maker, Promised, card, sign_in};
use crate::{
    address,
    app::{App, Error, title_from},
    error_code::ErrorCode,
    limits,
    locale::t,
    model::id::{PackId, PictureId},
    store::PackState,
    web::{
        extract::{params::read_file, visitor::Visitor},
        problem::Problem,
    },
};

#[derive(Deserialize)]
pub(super) struct FileName {
    #[serde(default)]
    name: String,
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(FileName { name }): Query<FileName>,
    Query(promised): Query<Promised>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    if promised.needs_sign_in(&visitor) {
        return Ok(sign_in::ask_again(&visitor, &headers));
    }
    let actor = visitor.actor();
    if hyper::body::Body::size_hint(&body).lower() > actor.quota().file_bytes as u64 {
        return Err(Error::TooLarge(ErrorCode::File(ReadError::TooLarge)).into());
    }
    let stem = FilePath::new(&name).file_stem().unwrap_or_default().to_string_lossy();
    let title = title_from(&stem).unwrap_or_else(|| t!(visitor.locale, "packs-untitled"));
    let pack = app
        .create_pack(actor, PackId::fresh(), (&title, visitor.language()), PackState::Arriving)
        .await?;
    app.receive(&pack, body.into_data_stream().map_err(|_| Error::Refused(ErrorCode::BadRequest)))
        .await?;
    Ok(address::Preview(pack.id).redirect().into_response())
}

pub(super) async fn template(visitor: Visitor, Path(format): Path<Export>) -> impl IntoResponse {
    let locale = visitor.locale;
    download(&t!(locale, "packs-untitled"), format, hotseat_formats::template(format, locale.tag()))
}

pub(super) async fn export(
    State(app): State<Arc<App>>,
    Maker(_, pack): Maker,
    Path((_, format)): Path<(PackId, Export)>,
) -> Result<impl IntoResponse, Problem> {
    Ok(download(&pack.title, format, app.export(&pack, format).await?))
}

pub(in crate::web::pages) fn download(
    title: &str,
    format: Export,
    file: Vec<u8>,
) -> impl IntoResponse + use<> {
    let name = utf8_percent_encode(title, NON_ALPHANUMERIC);
    let extension = format.code();
    let disposition = format!(
        "attachment; filename=\"questions.{extension}\"; filename*=UTF-8''{name}.{extension}"
    );
    (
        [
            (header::CONTENT_TYPE, format.media_type().to_owned()),
            (header::CONTENT_DISPOSITION, disposition),
        ],
        file,
    )
}

/// Answers with the editor's picture field, filled.
pub(super) async fn add_picture(
    State(app): State<Arc<App>>,
    Maker(visitor, pack): Maker,
    body: Body,
) -> Result<Markup, Problem> {
    let picture = app
        .add_picture(
            &pack,
            read_file(body, limits::PICTURE_BYTES, ErrorCode::Picture(PictureError::TooLarge))
                .await?,
        )
        .await?;
    Ok(card::chosen_picture(visitor.locale, Some(picture)))
}

pub(super) async fn picture(
    State(app): State<Arc<App>>,
    Path(id): Path<PictureId>,
) -> Result<impl IntoResponse, Problem> {
    let picture = app.picture(id).await?;
    let cache = "private, max-age=31536000, immutable".to_owned();
    Ok((
        [(header::CONTENT_TYPE, picture.media_type), (header::CACHE_CONTROL, cache)],
        picture.bytes,
    ))
}
