//! The parts of an address that the pages and the API have in common.

use axum::{
    body::{Body, to_bytes},
    extract::{FromRequestParts, Path, Query, RawPathParams},
    http::request::Parts,
};
use hotseat_rules::{Kind, Order};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::{
    app::{Actor, App, BoardKey, Error, Period},
    error_code::ErrorCode,
    language::Language,
    model::{
        id::PlayId,
        source::{Occasion, Source},
        token::Token,
    },
    store::Complaint,
    web::{Site, problem::Problem},
};

pub struct Game(pub Kind);

impl FromRequestParts<Site> for Game {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let name = Path::<String>::from_request_parts(parts, site).await.ok();
        let kind = name.and_then(|name| Kind::from_name(&name));
        kind.filter(|kind| Kind::ALL.contains(kind)).map(Self).ok_or(Problem::NOT_FOUND)
    }
}

impl FromRequestParts<Site> for PlayId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Site) -> Result<Self, Problem> {
        Ok(id_in_path(parts, "id").await.ok_or(Error::NO_SUCH_PLAY)?)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BoardChoice {
    language: Option<Language>,
    #[serde(default)]
    period: Period,
    order: Option<Order>,
    #[serde(default)]
    #[param(value_type = Option<String>)]
    pack: PackChoice,
    /// The board of today's deal.
    #[serde(default)]
    daily: bool,
    /// With `daily`: that of a past day.
    #[param(value_type = Option<String>, format = Date)]
    day: Option<jiff::civil::Date>,
}

impl BoardChoice {
    /// The board, and its pack's title. An order that the game doesn't have gives its usual one.
    pub async fn key(
        &self,
        app: &App,
        actor: Actor,
        kind: Kind,
        usual_language: Language,
    ) -> Result<(BoardKey, Option<String>), Error> {
        let (source, title) =
            self.pack.source(app, actor, kind, self.language.unwrap_or(usual_language)).await?;
        let occasion = self.daily.then(|| Occasion::Daily(self.day.unwrap_or(app.today())));
        let main = BoardKey::main(kind, &Source { occasion, ..source });
        let order = self.order.filter(|order| kind.orders().contains(order));
        Ok((BoardKey { period: self.period, order: order.unwrap_or(main.order), ..main }, title))
    }
}

impl FromRequestParts<Site> for BoardChoice {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Site) -> Result<Self, Problem> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(query.map_err(|error| Problem::BAD_REQUEST.because(error.body_text()))?.0)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Report {
    /// Of the question in its play, from 1.
    #[schema(minimum = 1)]
    pub number: usize,
    pub reason: Complaint,
}

#[derive(Deserialize, ToSchema)]
pub struct WordReport {
    pub language: Language,
    pub word: String,
}

/// A pack's id or link. A language's code, or nothing, means a built-in pack.
#[derive(Default, Deserialize)]
pub struct PackChoice(Option<String>);

impl PackChoice {
    pub async fn source(
        &self,
        app: &App,
        actor: Actor,
        kind: Kind,
        language: Language,
    ) -> Result<(Source, Option<String>), Error> {
        let built_in = Language::all().find(|language| Some(language.code()) == self.0.as_deref());
        let key = self.0.as_ref().filter(|_| built_in.is_none()).map(|key| key.parse());
        app.source(
            actor,
            kind,
            key.transpose().map_err(|_| Error::NO_SUCH_PACK)?,
            built_in.unwrap_or(language),
        )
        .await
    }
}

/// The query of a page that has one list, and nothing else to keep.
#[derive(Deserialize)]
pub struct PageNumber {
    #[serde(default)]
    pub page: u32,
}

impl PageNumber {
    pub fn address(page: u32) -> String {
        format!("?page={page}")
    }
}

/// The token in a link.
pub struct Secret(pub Token);

impl FromRequestParts<Site> for Secret {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let text = Path::<String>::from_request_parts(parts, site).await.ok();
        Ok(Self(text.and_then(|text| Token::parse(&text)).ok_or(Error::NO_SUCH_LINK)?))
    }
}

/// A small file that is the whole of a request's body.
pub async fn read_file(
    body: Body,
    most_bytes: usize,
    too_large: ErrorCode,
) -> Result<Vec<u8>, Error> {
    Ok(to_bytes(body, most_bytes).await.map_err(|_| Error::TooLarge(too_large))?.into())
}

/// The id with this name in the path, for an extractor that serves several routes, whatever else is in their paths.
pub async fn id_in_path<Id: std::str::FromStr>(parts: &mut Parts, name: &str) -> Option<Id> {
    let path = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    path.iter().find(|(key, _)| *key == name)?.1.parse().ok()
}
