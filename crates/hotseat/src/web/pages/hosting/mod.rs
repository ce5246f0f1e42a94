//! The host's pages that are not live: choosing and planning a show, its players, and its results.

mod export;
mod links;
mod menu;
mod plan_form;
mod plan_screen;
mod plan_trouble;
mod planner;
mod results;
mod roster;

use axum::{
    Router,
    extract::{FromRequestParts, Query},
    http::request::Parts,
    routing::get,
};
use maud::{Markup, html};

use super::layout;
use crate::{
    address,
    app::Hosted,
    locale::{MessageKey, t},
    model::id::RoomId,
    model::id::{PackId, PlanId},
    web::{
        Site,
        extract::{
            guest::{Guest, RemoteKey},
            params::id_in_path,
            visitor::Visitor,
        },
        problem::Problem,
    },
};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Host::ROUTE, get(menu::show).post(menu::start))
        .route(address::Plan::ROUTE, get(planner::show).post(planner::change))
        .route(address::Roster::ROUTE, get(roster::show).post(roster::change))
        .route(address::RoomLinks::ROUTE, get(links::show).post(links::make))
        .route(address::RoomResults::ROUTE, get(results::show).post(results::change))
}

pub(super) fn downloads() -> Router<Site> {
    Router::new().route(address::ResultsFile::ROUTE, get(export::download))
}

/// Plans a show of one round, from this pack.
pub(super) fn planner_address(pack: PackId) -> String {
    format!("{}?pack={pack}", address::Plan(PlanId::fresh()))
}

/// Somebody who runs the room in the address.
struct RoomHost {
    visitor: Visitor,
    hosted: Hosted,
    /// The remote's key, which their links must carry.
    key: String,
    is_owner: bool,
}

impl FromRequestParts<Site> for RoomHost {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let id = id_in_path(parts, "id").await;
        let key =
            Query::<RemoteKey>::try_from_uri(&parts.uri).map(|Query(key)| key).unwrap_or_default();
        let guest = Guest::from_request_parts(parts, site).await?;
        let hosted = site
            .app
            .hosted(&guest.host(), id.ok_or(Problem::NOT_FOUND)?, key.token().as_ref())
            .await?;
        hosted.room().poll().await;
        let is_owner = guest.host().owns(&hosted.room().stored);
        Ok(Self { visitor: guest.visitor, hosted, key: key.query(), is_owner })
    }
}

impl RoomHost {
    fn link<A: std::fmt::Display>(&self, page: impl Fn(RoomId) -> A) -> String {
        format!("{}{}", page(self.hosted.room().stored.id), self.key)
    }

    fn page(&self, title: MessageKey, content: &Markup) -> Markup {
        let locale = self.visitor.locale;
        let title = t!(self.visitor.locale, title);
        let content = html! {
            .toolbar {
                h1.grow { (title) ": " bdi { (self.hosted.room().stored.title) } }
                a.button.quiet.small href=(self.link(address::Remote)) { (t!(locale, "remote-title")) }
                a.button.quiet.small href=(address::BigScreen(self.hosted.room().stored.id)) { (t!(locale, "screen-title")) }
            }
            (content)
        };
        layout::styled_page(&self.visitor, "hosting", &title, &content)
    }
}
