//! How to get in, and who has.

use std::net::IpAddr;

use axum::{
    extract::{Path, State},
    response::IntoResponse,
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Now, team_name};
use crate::{
    address,
    locale::t,
    model::id::RoomId,
    web::{
        cookies::{self, Cookies},
        extract::outside::{Outside, Range},
        pages::parts::{Icon, qr_code},
    },
};

const NAMES_SHOWN: usize = 40;

pub(super) fn screen(now: Now) -> Markup {
    html! { .lobby { section.card.stack.centred { (invitation(now)) } section.stack.centred { (arrivals(now)) } } }
}

/// The room's code, in groups of three, as it is read aloud.
pub(super) fn code(now: Now) -> Markup {
    let (first, last) =
        now.room.code.as_deref().and_then(|code| code.split_at_checked(3)).unwrap_or_default();
    html! { span.room-code { (first) " " (last) } }
}

/// How to join the room. No address or QR code is shown that a phone couldn't follow.
fn invitation(now: Now) -> Markup {
    let locale = now.locale;
    let Some(outside) = &now.outside() else { return html! {} };
    let bare = outside.origin.trim_start_matches("http://").trim_start_matches("https://");
    let address = html! { strong #address { (bare) } };
    let can_pick = now.is_stage() && !outside.others.is_empty();
    html! {
        @if outside.range == Range::ThisComputer {
            h2 { (t!(locale, "lobby-closed")) }
            p { (t!(locale, "lobby-closed-text")) }
            @match (now.is_stage(), now.window.is_administrator) {
                (_, true) => form method="post" action=(now.link(address::BigScreen)) { button.button { (Icon::Globe) (t!(locale, "lobby-open")) } },
                (true, _) => a.button.quiet href=(address::Admin) target="_blank" { (t!(locale, "lobby-sign-in")) },
                _ => {}
            }
            p.muted { (t!(locale, "lobby-other-window")) " " (code(now)) }
        } @else {
            p.lead {
                (t!(locale, "lobby-go-to")) br;
                @if can_pick {
                    button type="button" data-opens="addresses" title=(t!(locale, "lobby-other-address")) {
                        (address) " " (Icon::Down)
                    }
                } @else { (address) }
            }
            p.figure { (code(now)) }
            (qr_code(locale, &format!("{}{}", outside.origin, address::short(address::Room(now.room.id)))))
            @if outside.range == Range::SameNetwork { p.muted { (t!(locale, "lobby-same-network")) } }
            @if can_pick { (other_addresses(now, outside)) }
        }
    }
}

fn other_addresses(now: Now, outside: &Outside) -> Markup {
    let locale = now.locale;
    html! {
        dialog.card #addresses aria-labelledby="addresses-title" {
            h2 #addresses-title { (t!(locale, "lobby-other-address")) }
            p { (t!(locale, "lobby-other-address-text")) }
            form.stack method="post" action=(now.link(address::ShownAddress)) {
                @for offer in &outside.others {
                    .actions {
                        button.button name="ip" value=(offer.ip) { span { (offer.ip) " · " bdi { (offer.adapter) } } }
                    }
                }
                .actions { button.button.quiet formmethod="dialog" { (t!(locale, "cancel")) } }
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Picked {
    ip: IpAddr,
}

/// Picks the address that the lobby shows. It changes only the links that this browser is shown, and only to an address
/// that is on offer, so it needs nobody's leave.
pub(super) async fn pick_address(
    State(jar): State<Cookies>,
    Path(id): Path<RoomId>,
    Form(Picked { ip }): Form<Picked>,
) -> impl IntoResponse {
    ([jar.set(cookies::ADDRESS, &ip.to_string())], address::BigScreen(id).redirect())
}

/// The count and the names of those who have joined, the newest first.
pub(super) fn arrivals(now: Now) -> Markup {
    html! {
        h2 #count aria-live="polite" { (t!(now.locale, "players-count", count = now.status.players)) }
        ul.arrivals {
            @for (seat, player) in now.view.results().arrivals().take(NAMES_SHOWN) {
                li id={ "seat-" (seat.0) } {
                    bdi { (player.name) }
                    @if let Some(team) = player.team { " " small { (team_name(now.locale, team)) } }
                }
            }
        }
    }
}
