//! People's own questions: the list of packs, importing, the editor and exporting.

mod about;
pub(super) mod card;
mod deleted;
mod editor;
mod files;
mod games;
mod list;
mod mend;
mod pack;
mod preview;
mod questions;
mod reports;

use axum::{
    Router,
    extract::FromRequestParts,
    http::{HeaderMap, request::Parts},
    response::{IntoResponse, Response},
    routing::{get, put},
};
use serde::Deserialize;

pub(super) use self::files::download;
use super::admin::sign_in;
use crate::{
    address,
    app::{App, Error, Owned},
    model::id::PackId,
    web::{
        Site,
        extract::{params::id_in_path, visitor::Visitor},
        problem::Problem,
    },
};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Packs::ROUTE, get(list::show).post(list::create))
        .route(address::Pack::ROUTE, get(pack::show).post(pack::change))
        .route(address::DeletedQuestions::ROUTE, get(deleted::show).post(deleted::restore))
        .route(address::Preview::ROUTE, get(preview::show).post(preview::change))
        .route(address::PreviewRow::ROUTE, get(mend::show).post(mend::save))
        .route(address::Question::ROUTE, get(editor::show).post(editor::save))
}

pub(in crate::web) fn uploads() -> Router<Site> {
    Router::new()
        .route(address::Uploads::ROUTE, put(files::upload))
        .route(address::PackPictures::ROUTE, put(files::add_picture))
}

pub(super) fn downloads() -> Router<Site> {
    Router::new().route(address::PackFile::ROUTE, get(files::export))
}

/// The routes of small files, which need not wait their turn.
pub(in crate::web) fn small_files() -> Router<Site> {
    Router::new()
        .route(address::Template::ROUTE, get(files::template))
        .route(address::Picture::ROUTE, get(files::picture))
}

/// A visitor, and the pack in the address, which is theirs. To anyone else it doesn't exist.
struct Maker(Visitor, Owned);

impl FromRequestParts<Site> for Maker {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Response> {
        let refuse = |error: Error| Problem::from(error).into_response();
        let id = id_in_path(parts, "pack").await.ok_or_else(|| refuse(Error::NO_SUCH_PACK))?;
        let visitor =
            Visitor::from_request_parts(parts, site).await.map_err(IntoResponse::into_response)?;
        let error = match site.app.own_pack(visitor.actor(), id).await {
            Ok(pack) => return Ok(Self(visitor, pack)),
            Err(error) => error,
        };
        if needs_sign_in(&site.app, &visitor, &parts.headers, id).await.map_err(refuse)? {
            return Err(sign_in::ask_again(&visitor, &parts.headers));
        }
        Err(refuse(error))
    }
}

/// Whether the pack was this visitor's until their sign-in as the administrator ended.
async fn needs_sign_in(
    app: &App,
    visitor: &Visitor,
    headers: &HeaderMap,
    pack: PackId,
) -> Result<bool, Error> {
    Ok(sign_in::has_lapsed(visitor, headers) && app.is_administrators_pack(pack).await?)
}

/// Whose a new pack was said to be, by the page that makes it.
#[derive(Deserialize)]
struct Promised {
    #[serde(default)]
    administrator: bool,
}

impl Promised {
    fn query(visitor: &Visitor) -> &'static str {
        if visitor.administrator.is_some() { "?administrator=true" } else { "" }
    }

    fn needs_sign_in(&self, visitor: &Visitor) -> bool {
        self.administrator && visitor.administrator.is_none()
    }
}
