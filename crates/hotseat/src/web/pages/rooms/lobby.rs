//! How to get in, and who has.

use std::net::IpAddr;

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Redirect},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use uuid::Uuid;

use super::{Now, Role, Viewer, team_name};
use crate::{
    language::t,
    web::{
        cookies::{self, Cookies},
        extract::outside::{Outside, Range},
        pages::parts::{Icon, qr_code},
    },
};

const NAMES_SHOWN: usize = 40;

impl Viewer {
    /// Worked out for each frame, since the computer's address may change under an open screen.
    pub(super) fn outside(&self) -> Option<Outside> {
        self.asker.as_ref().map(|asker| asker.outside())
    }
}

pub(super) fn screen(viewer: &Viewer, now: Now) -> Markup {
    html! { .lobby { section.card.stack.centred { (invitation(viewer)) } section.stack.centred { (arrivals(now)) } } }
}

/// In groups of three, as it is read aloud.
pub(super) fn code(viewer: &Viewer) -> Markup {
    let (first, last) = viewer
        .room
        .stored
        .code
        .as_deref()
        .and_then(|code| code.split_at_checked(3))
        .unwrap_or_default();
    html! { span.room-code { (first) " " (last) } }
}

/// No address or QR code is shown that a phone couldn't follow.
fn invitation(viewer: &Viewer) -> Markup {
    let language = viewer.language;
    let Some(outside) = &viewer.outside() else { return html! {} };
    let bare = outside.origin.trim_start_matches("http://").trim_start_matches("https://");
    let address = html! { strong #address { (bare) } };
    let can_pick = matches!(viewer.role, Role::Stage(_)) && !outside.others.is_empty();
    html! {
        @if outside.range == Range::ThisComputer {
            h2 { (t!(language, "lobby-closed")) }
            p { (t!(language, "lobby-closed-text")) }
            @match (&viewer.role, viewer.is_administrator) {
                (_, true) => form method="post" action=(viewer.address("screen")) { button.button { (Icon::Globe) (t!(language, "lobby-open")) } },
                (Role::Stage(_), _) => a.button.quiet href="/admin" target="_blank" { (t!(language, "lobby-sign-in")) },
                _ => {}
            }
            p.muted { (t!(language, "lobby-other-window")) " " (code(viewer)) }
        } @else {
            p.lead {
                (t!(language, "lobby-go-to")) br;
                @if can_pick {
                    button type="button" data-opens="addresses" title=(t!(language, "lobby-other-address")) {
                        (address) " " (Icon::Down)
                    }
                } @else { (address) }
            }
            p.figure { (code(viewer)) }
            (qr_code(language, &format!("{}/rooms/{}", outside.origin, viewer.room.stored.id.simple())))
            @if outside.range == Range::SameNetwork { p.muted { (t!(language, "lobby-same-network")) } }
            @if can_pick { (other_addresses(viewer, outside)) }
        }
    }
}

fn other_addresses(viewer: &Viewer, outside: &Outside) -> Markup {
    let language = viewer.language;
    html! {
        dialog.card #addresses aria-labelledby="addresses-title" {
            h2 #addresses-title { (t!(language, "lobby-other-address")) }
            p { (t!(language, "lobby-other-address-text")) }
            form.stack method="post" action=(viewer.address("address")) {
                @for offer in &outside.others {
                    .actions {
                        button.button name="ip" value=(offer.ip) { span { (offer.ip) " · " bdi { (offer.adapter) } } }
                    }
                }
                .actions { button.button.quiet formmethod="dialog" { (t!(language, "cancel")) } }
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Picked {
    ip: IpAddr,
}

/// It changes only the links that this browser is shown, and only to an address that is on offer,
/// so it needs nobody's leave.
pub(super) async fn pick_address(
    State(jar): State<Cookies>,
    Path(id): Path<Uuid>,
    Form(Picked { ip }): Form<Picked>,
) -> impl IntoResponse {
    ([jar.set(cookies::ADDRESS, &ip.to_string())], Redirect::to(&format!("/rooms/{id}/screen")))
}

/// The newest first.
pub(super) fn arrivals(now: Now) -> Markup {
    let present = now.show.seats().iter().enumerate().rev().filter(|(_, seat)| !seat.removed);
    html! {
        h2 #count aria-live="polite" { (t!(now.language, "players-count", count = now.status.players)) }
        ul.arrivals { @for (number, seat) in present.take(NAMES_SHOWN) { li id={ "seat-" (number) } { bdi { (seat.name) } @if let Some(team) = seat.team { " " small { (team_name(now.language, team)) } } } } }
    }
}
