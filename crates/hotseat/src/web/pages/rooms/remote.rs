//! The host's remote.

use hotseat_rules::shows::{Command, Scene, rounds::Count};
use maud::{Markup, html};

use super::{Drawn, Now, claims, controls, lobby, rounds, standings};
use crate::{
    address,
    locale::{MessageKey, key, t},
};

pub(super) const ROWS: usize = 5;
const AWAITED_SHOWN: usize = 6;

pub(super) fn draw(now: Now) -> Drawn {
    let Now { locale, view, status, .. } = now;
    let scene = view.scene();
    let content = html! {
        .bar {
            .title {
                h1 { bdi { (now.room.title) } }
                p.label {
                    (lobby::code(now)) " · "
                    @match status.answered {
                        Count { done, of: of @ 1.. } if status.is_open => (t!(locale, "answered", done = done, count = of)),
                        _ => (t!(locale, "players-count", count = status.players)),
                    }
                }
            }
            (now.clock())
        }
        (controls::bar(now, &scene))
        @match &scene {
            Scene::Lobby => .stack.centred { (lobby::arrivals(now)) },
            Scene::Intro => (now.intro()),
            Scene::Round(round) => (rounds::screens(round).remote(now)),
            Scene::Standings | Scene::Podium => (standings::table(now, ROWS)),
        }
        (awaited(now))
        (rounds::billing(&view.topic()).for_the_host(now))
        (more(now, &scene))
        (claims::for_the_host(now))
    };
    Drawn { class: "remote", ..Drawn::plain(content) }
}

/// The controls that are needed less often.
fn more(now: Now, scene: &Scene) -> Markup {
    let Now { locale, status, .. } = now;
    let results = now.view.results();
    let link = |to: String, label: MessageKey| html! { a.button.quiet.small href=(to) { (t!(locale, label)) } };
    html! {
        .tabs.more {
            @if matches!(scene, Scene::Round(_)) && results.is_closed(status.step) {
                @let void = !results.is_void(status.step);
                (controls::command(now, if void { key!("host-void") } else { key!("host-unvoid") },
                    &Command::Void { step: status.step, void }))
            }
            @let lock = !results.is_locked();
            (controls::command(now, if lock { key!("host-lock") } else { key!("host-unlock") }, &Command::Lock(lock)))
            (link(now.link(address::Roster), key!("players")))
            (link(now.link(address::RoomLinks), key!("links-title")))
            @if !status.is_over { (link(now.link(address::RoomResults), key!("results-title"))) }
            @if now.view.options().host_plays {
                a.button.quiet.small href=(address::Room(now.room.id)) target="_blank" { (t!(locale, "host-play")) }
            }
        }
    }
}

/// The last few to answer, one of whom may have a phone that has locked.
fn awaited(now: Now) -> Markup {
    let Count { done, of } = now.status.answered;
    let late = now.view.results().standings().filter(|&(seat, _)| now.view.awaits(seat));
    html! {
        @if now.status.is_open && done > 0 && (1..=AWAITED_SHOWN).contains(&of.saturating_sub(done)) {
            p.muted #awaited {
                (t!(now.locale, "host-awaits"))
                @for (place, (_, player)) in late.enumerate() { (if place > 0 { ", " } else { " " }) bdi { (player.name) } }
            }
        }
    }
}
