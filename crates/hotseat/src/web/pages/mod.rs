//! The pages, as maud components. A form posts to the address of the page that it is on.

mod admin;
mod games;
mod hosting;
mod kinds;
mod layout;
mod packs;
mod parts;
mod player;
pub(super) mod rooms;
mod site;
mod solo;

use axum::{Router, response::Redirect};
use maud::{Markup, html};
pub(super) use packs::{small_files, uploads};
pub(super) use player::changed::player_changed;

use super::{Site, extract::visitor::Visitor, problem::Problem};
use crate::{address, locale::t};

pub(super) fn routes() -> Router<Site> {
    site::routes()
        .merge(solo::routes())
        .merge(player::routes())
        .merge(packs::routes())
        .merge(hosting::routes())
        .merge(rooms::routes())
        .merge(admin::routes())
}

pub(super) fn downloads() -> Router<Site> {
    packs::downloads().merge(hosting::downloads())
}

/// A problem's page. The script shows its `data-problem` over a form that would otherwise lose what was typed.
pub(super) fn problem(visitor: &Visitor, problem: &Problem, came_from: Option<&str>) -> Markup {
    let locale = visitor.locale;
    let title = t!(locale, "problem-title");
    let back = came_from.filter(|address| is_ours(address));
    let content = html! {
        .card.narrow.stack.centred data-problem {
            h1 { (title) }
            p #problem { (problem.message(locale)) }
            .actions {
                @if let Some(back) = back { a.button href=(back) data-back { (t!(locale, "back")) } }
                a.button.quiet[back.is_some()] href=(address::Home) { (t!(locale, "go-home")) }
                a.button.quiet href=(address::Packs) { (t!(locale, "packs-title")) }
                a.button.quiet href=(address::Players) { (t!(locale, "players-title")) }
            }
        }
    };
    layout::page(visitor, &title, &content)
}

/// Goes back to the page that a form came from, provided that it is one of ours.
fn go_back(address: Option<&str>) -> Redirect {
    Redirect::to(address.filter(|address| is_ours(address)).unwrap_or("/"))
}

fn is_ours(address: &str) -> bool {
    // Browsers read `//host` and `/\host` as another site.
    address.starts_with('/')
        && !address.starts_with("//")
        && address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}
