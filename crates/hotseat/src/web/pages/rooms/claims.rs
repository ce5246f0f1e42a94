//! A phone that asks for its player's seat back, as it and the host see that.

use hotseat_rules::shows::{Claim, Command};
use maud::{Markup, html};

use super::{Now, controls::command};
use crate::locale::{key, t};

pub(super) fn waiting(now: Now, claim: Claim) -> Markup {
    let name = &now.view.results().player(claim.seat).name;
    html! {
        .studio.stacked.announcement #claim role="status" {
            h1 { bdi { (name) } }
            p.lead { (t!(now.locale, "claim-waiting")) }
            p.figure { (claim.number) }
        }
    }
}

/// The next claim to a seat, for the host to answer. It lies over the title, so that it moves no button.
pub(super) fn for_the_host(now: Now) -> Markup {
    let Some(Claim { number, seat, .. }) = now.view.next_claim() else { return html! {} };
    let name = now.view.results().player(seat).name.as_str();
    let answer =
        |label, granted| command(now, label, &Command::HandOver { claim: number, granted });
    html! {
        .card.toolbar.claim id={ "claim-" (number) } role="alert" {
            p.grow { (t!(now.locale, "claim-asks", name = name, number = number)) }
            (answer(key!("claim-grant"), true))
            (answer(key!("claim-refuse"), false))
        }
    }
}
