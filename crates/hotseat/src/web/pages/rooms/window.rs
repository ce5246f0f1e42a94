//! One open window on a room, and the frames that it is sent.

use hotseat_rules::shows::{Ignored, SeatKey, Status, Step, Viewer};
use maud::{Markup, html};

use super::{Drawn, Now, phone, remote, screen};
use crate::{
    app::{Hosted, explain},
    error_code::ErrorCode,
    live::Room,
    locale::{Locale, t},
    web::{extract::outside::Asker, pages::parts::notice},
};

pub(in crate::web) enum Role {
    Phone(SeatKey),
    /// The big screen, with no control.
    Screen,
    /// The big screen on the host's own computer: it has buttons, but no answers.
    Stage(Hosted),
    Remote(Hosted),
}

pub(in crate::web) struct Window {
    pub role: Role,
    pub(super) locale: Locale,
    /// What the lobby's address is worked out from. Of phones, only a duel's need it.
    pub asker: Option<Box<Asker>>,
    pub(super) is_administrator: bool,
    /// `?key=…` for a remote on another device, or nothing.
    pub(super) key: String,
}

/// What came of the last message on a socket.
#[derive(Default)]
pub(in crate::web) struct Reply {
    pub id: u32,
    /// The step of a refused message, and the error's code.
    pub refusal: Option<(Step, ErrorCode)>,
}

impl Reply {
    /// Notes that the reply has been sent. A refusal is shown once, except that "too late" stays up through the reveal.
    pub fn sent(&mut self) {
        self.refusal.take_if(|(_, code)| *code != ErrorCode::Show(Ignored::TooLate));
    }
}

impl Window {
    pub fn is_phone(&self) -> bool {
        matches!(self.role, Role::Phone(_))
    }

    /// Draws this window's frame from its own view. It is the one place where a page touches the show.
    pub fn frame(&self, room: &Room, reply: &Reply) -> Markup {
        let show = room.show();
        let (role, viewer) = match self.role {
            Role::Phone(key) => {
                ("phone", show.seat_of(key).map_or(Viewer::Audience, Viewer::Player))
            }
            Role::Screen => ("screen", Viewer::Audience),
            Role::Stage(_) => ("stage", Viewer::Stage),
            Role::Remote(_) => ("remote", Viewer::Host),
        };
        let view = show.view(viewer, room.now());
        let now = Now {
            locale: self.locale,
            window: self,
            room: &room.stored,
            view,
            status: view.status(),
        };
        let drawn = match (&self.role, viewer) {
            _ if room.is_closed() => Drawn::message(&t!(self.locale, "error-no_such_room")),
            (_, Viewer::Player(seat)) => phone::draw(now, seat, &room.rendered),
            (&Role::Phone(key), _) => {
                phone::unseated(now, show.claim_of(key), show.has_removed(key))
            }
            (Role::Screen | Role::Stage(_), _) => screen::draw(now),
            (Role::Remote(_), _) => remote::draw(now),
        };
        self.wrap(now, if room.is_closed() { "" } else { role }, &drawn, reply)
    }

    fn wrap(&self, now: Now, role: &str, drawn: &Drawn, reply: &Reply) -> Markup {
        let Status { turn, step: Step(step), is_open, is_paused, reading_left, clock, .. } =
            now.status;
        let cue = drawn.cue.name();
        // What the script's guard takes for a new screen. A player's answer must not wait because the
        // host has, say, added time.
        let screen = match self.is_phone() {
            true => format!("{step} {is_open} {cue}"),
            false => format!("{turn} {:?}", now.view.next_claim().map(|claim| claim.number)),
        };
        let refusal = reply
            .refusal
            .as_ref()
            .filter(|(of, code)| of.0 == step || *code != ErrorCode::Show(Ignored::TooLate));
        html! {
            main #room class={ "stage room " (drawn.class) } data-role=(role) data-remote=(self.key)
                data-ack=(reply.id) data-screen=(screen) data-open=[is_open.then_some(step)]
                data-moment={ (step) (cue) } data-cue=(cue) data-play={ (now.room.id.0.simple()) (step) }
                data-time-left=[clock.filter(|_| now.is_timed() && !is_paused).map(|(left, _)| left)]
                data-opens-in=[Some(reading_left).filter(|&left| left > 0 && is_open)] {
                form #moves hidden {
                    input name="step" value=(step);
                    input name="seq" value=(drawn.seq.unwrap_or(turn));
                }
                (drawn.content)
                @if let Some((_, code)) = refusal { (notice(&explain(self.locale, *code))) }
            }
        }
    }
}
