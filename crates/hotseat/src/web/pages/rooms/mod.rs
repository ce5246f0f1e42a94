//! A room's live screens: the phones, the big screen and the remote.

mod claims;
mod controls;
mod door;
mod duel;
mod entrance;
mod lobby;
mod now;
mod phone;
mod podium;
mod remote;
mod rounds;
mod screen;
mod standings;
mod window;

use axum::{Router, routing::get};
use maud::{Markup, html};

use self::now::Now;
pub(in crate::web) use self::window::{Reply, Role, Window};
pub(super) use self::{podium::prizes, standings::mean};
use super::parts::Cue;
use crate::{
    address,
    locale::{Locale, t},
    web::Site,
};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Join::ROUTE, get(door::by_code))
        .route(address::Room::ROUTE, get(door::phone).post(door::join))
        .route(address::Rematch::ROUTE, axum::routing::post(door::rematch))
        .route(address::BigScreen::ROUTE, get(entrance::screen).post(entrance::open_network))
        .route(address::ShownAddress::ROUTE, axum::routing::post(lobby::pick_address))
        .route(address::Remote::ROUTE, get(entrance::remote))
        .route(address::Socket::ROUTE, get(entrance::socket))
}

/// One window's part of a frame.
struct Drawn {
    class: &'static str,
    cue: Cue,
    /// What a move must carry, if not the turn.
    seq: Option<u32>,
    content: Markup,
}

impl Drawn {
    fn plain(content: Markup) -> Self {
        Self { class: "", cue: Cue::Quiet, seq: None, content }
    }

    /// Content for the big screen.
    fn big(cue: Cue, content: Markup) -> Self {
        Self { class: "big", cue, seq: None, content }
    }

    fn message(text: &str) -> Self {
        Self::plain(html! { .studio { h1.announcement { (text) } } })
    }
}

/// A button of the frame's form.
fn button(class: &str, label: &str, action: &serde_json::Value) -> Markup {
    html! { button class={ "button " (class) } form="moves" name="move" value=(action) { bdi { (label) } } }
}

pub(super) fn team_name(locale: Locale, team: u8) -> String {
    t!(locale, format!("team-{}", team + 1))
}
