//! A room's live screens: the phones, the big screen and the remote.

mod chair;
mod claims;
mod controls;
mod door;
mod duel;
mod entrance;
mod lobby;
mod now;
mod phone;
mod podium;
mod question;
mod remote;
mod screen;
mod standings;

use std::{borrow::Cow, sync::Arc};

use axum::{Router, routing::get};
use hotseat_rules::shows::{SeatKey, Status};
use maud::{Markup, html};

use self::now::Now;
pub(super) use self::{podium::prizes, standings::mean};
use super::parts::{Cue, notice};
use crate::{
    app::{Hosted, explain},
    language::{Language, t},
    live::Room,
    web::{Site, extract::outside::Asker},
};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/join", get(door::by_code))
        .route("/rooms/{id}", get(door::phone).post(door::join))
        .route("/rooms/{id}/rematch", axum::routing::post(door::rematch))
        .route("/rooms/{id}/screen", get(entrance::screen).post(entrance::open_network))
        .route("/rooms/{id}/address", axum::routing::post(lobby::pick_address))
        .route("/rooms/{id}/remote", get(entrance::remote))
        .route("/rooms/{id}/socket", get(entrance::socket))
}

pub(in crate::web) enum Role {
    Phone(SeatKey),
    /// The big screen, with no control.
    Screen,
    /// The big screen on the host's own computer: it has buttons, but no answers.
    Stage(Hosted),
    Remote(Hosted),
}

pub(in crate::web) struct Viewer {
    pub room: Arc<Room>,
    pub role: Role,
    language: Language,
    /// For the address that the lobby shows. Of phones, only a duel's need it.
    pub asker: Option<Box<Asker>>,
    is_administrator: bool,
    /// `?key=…` for a remote on another device, or nothing.
    key: String,
}

/// What came of the last message on a socket.
#[derive(Default)]
pub(in crate::web) struct Reply {
    pub id: u32,
    /// Its step, and the error's code.
    pub refusal: Option<(usize, Cow<'static, str>)>,
}

impl Reply {
    /// A refusal is shown once, except that "too late" stays up through the reveal.
    pub fn sent(&mut self) {
        self.refusal.take_if(|(_, code)| code != "too_late");
    }
}

/// One viewer's part of a frame.
struct Drawn {
    class: &'static str,
    cue: Cue,
    /// What a move must carry, if not the turn.
    seq: Option<u32>,
    content: Markup,
}

impl Viewer {
    /// Phones hear only of new turns, except in a duel, where they show who has finished.
    pub fn follows_every_event(&self) -> bool {
        !matches!(self.role, Role::Phone(_)) || self.room.show().options().duel
    }

    pub fn frame(&self, reply: &Reply) -> Markup {
        let (show, id) = (self.room.show(), self.room.stored.id);
        let now =
            Now { language: self.language, show: &show, status: show.status(self.room.now()) };
        let Status { step, is_open, is_paused, reading_left, clock, .. } = now.status;
        let (role, drawn) = match self.role {
            _ if self.room.is_closed() => {
                ("", Drawn::message(&t!(self.language, "error-no_such_room")))
            }
            Role::Phone(key) => ("phone", phone::draw(self, now, key)),
            Role::Screen => ("screen", screen::draw(self, now, false)),
            Role::Stage(_) => ("stage", screen::draw(self, now, true)),
            Role::Remote(_) => ("remote", remote::draw(self, now)),
        };
        // What the script's guard takes for a new screen. A player's answer must not wait because the
        // host has, say, added time.
        let screen = match self.role {
            Role::Phone(_) => format!("{step} {is_open} {}", drawn.cue.name()),
            _ => format!("{} {:?}", show.turn(), show.next_claim().map(|claim| claim.number)),
        };
        let refusal = reply.refusal.as_ref().filter(|(of, code)| *of == step || code != "too_late");
        html! {
            main #room class={ "stage room " (drawn.class) } data-role=(role) data-remote=(self.key) data-ack=(reply.id) data-screen=(screen)
                data-open=[is_open.then_some(step)]
                data-moment={ (step) (drawn.cue.name()) } data-cue=(drawn.cue.name()) data-play={ (id.simple()) (step) }
                data-time-left=[clock.filter(|_| now.is_timed() && !is_paused).map(|(left, _)| left)]
                data-opens-in=[Some(reading_left).filter(|&left| left > 0 && is_open)] {
                form #moves hidden {
                    input name="step" value=(step);
                    input name="seq" value=(drawn.seq.unwrap_or(show.turn()));
                }
                (drawn.content)
                @if let Some((_, code)) = refusal { (notice(&explain(self.language, code))) }
            }
        }
    }

    /// The address of another of this room's pages, for the same holder.
    fn address(&self, page: &str) -> String {
        format!("/rooms/{}/{page}{}", self.room.stored.id, self.key)
    }
}

impl Drawn {
    fn new(class: &'static str, cue: Cue, content: Markup) -> Self {
        Self { class, cue, seq: None, content }
    }

    fn message(text: &str) -> Self {
        Self::new("", Cue::Quiet, html! { .studio { h1.announcement { (text) } } })
    }
}

/// A button of the frame's form.
fn button(class: &str, label: &str, action: &serde_json::Value) -> Markup {
    html! { button class={ "button " (class) } form="moves" name="move" value=(action) { bdi { (label) } } }
}

pub(super) fn team_name(language: Language, team: u8) -> String {
    t!(language, format!("team-{}", team + 1))
}
