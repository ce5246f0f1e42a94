//! Ways from one game to another.

use hotseat_rules::Kind;
use maud::{Markup, html};

use super::title;
use crate::{
    address,
    locale::{Locale, t},
    web::pages::parts::tab,
};

/// A link to the start of each of these games, with its emblem.
pub fn links(locale: Locale, games: impl Iterator<Item = (Kind, Markup)>) -> Markup {
    html! {
        ul.alone {
            @for (kind, emblem) in games {
                li { a href=(address::Game(kind)) { (emblem) (title(locale, kind)) } }
            }
        }
    }
}

/// A link for each game, without their variants.
pub fn game_tabs(locale: Locale, current: Kind, address: impl Fn(Kind) -> String) -> Markup {
    html! {
        nav.tabs.strip aria-label=(t!(locale, "choose-game")) {
            @for kind in Kind::families() {
                (tab(&address(kind), &title(locale, kind), kind == current.family()))
            }
        }
    }
}

/// A link for each variant of this game, if it has more than one.
pub fn variant_tabs(locale: Locale, current: Kind, address: impl Fn(Kind) -> String) -> Markup {
    let variants = Kind::ALL.into_iter().filter(|kind| kind.family() == current.family());
    html! {
        @if variants.clone().count() > 1 {
            nav.tabs aria-label=(t!(locale, "choose-variant")) {
                @for kind in variants {
                    (tab(&address(kind), &t!(locale, format!("variant-{}", kind.name())), kind == current))
                }
            }
        }
    }
}
