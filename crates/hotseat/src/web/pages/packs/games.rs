//! Which games a pack can fill.

use hotseat_rules::{Inventory, Kind, Lack};
use maud::{Markup, html};

use crate::{
    address,
    locale::{Locale, t},
    model::id::PackKey,
    store::StoredPack,
    web::{
        extract::visitor::Visitor,
        pages::{games, hosting::planner_address},
    },
};

pub(super) fn list(
    visitor: &Visitor,
    pack: &StoredPack,
    key: PackKey,
    inventory: &Inventory,
) -> Markup {
    let locale = visitor.locale;
    let is_maker = visitor.actor().owns(pack);
    html! {
        .actions {
            @if is_maker || pack.public { a.button href=(planner_address(pack.id)) { (t!(locale, "host-title")) } }
            a.button.quiet[is_maker] href={ (address::Practice) "?pack=" (key) } { (t!(locale, "practice-pack")) }
        }
        ul.rows.pack-games {
            // Only its maker can make up a lack. A variant lacks what its game does.
            @let is_listed = |kind: &Kind| (is_maker && kind.family() == *kind) || inventory.lacks(*kind).is_empty();
            @for kind in Kind::ALL.into_iter().filter(|kind| kind.asks_questions()).filter(is_listed) {
                @let (title, lacks) = (games::title(locale, kind), inventory.lacks(kind));
                @let address = format!("{}?pack={key}", address::Game(kind));
                @let play = html! { (t!(locale, "play")) span.unseen { ": " (title) } };
                li {
                    @if lacks.is_empty() {
                        strong.grow { (title) }
                        a.label href={ (address::RecordsOf(kind)) "?pack=" (key) } {
                            (t!(locale, "records-title")) span.unseen { ": " (title) }
                        }
                        @if visitor.player().is_some() {
                            form method="post" action=(address) { button.button.small { (play) } }
                        } @else {
                            a.button.small href=(address) { (play) }
                        }
                    } @else {
                        @let needs = lacks.into_iter().map(|lack| describe(locale, lack)).collect::<Vec<_>>().join("; ");
                        p.muted { (t!(locale, "lacks", game = title, needs = needs)) }
                    }
                }
            }
        }
    }
}

fn describe(locale: Locale, lack: Lack) -> String {
    match lack {
        Lack::WithFourOptions(level, count) => {
            t!(locale, "lacks-level", count = count, level = u8::from(level))
        }
        Lack::AnyQuestion => t!(locale, "lacks-question"),
        Lack::Statements(count) => t!(locale, "lacks-statements", count = count),
    }
}
