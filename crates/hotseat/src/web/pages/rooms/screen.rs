//! The big screen.

use hotseat_rules::shows::{Scene, rounds::Count};
use maud::{Markup, html};

use super::{Drawn, Now, claims, controls, lobby, podium, rounds, standings};
use crate::{
    address,
    locale::t,
    web::{
        extract::outside::Range,
        pages::parts::{Cue, mute_button},
    },
};

pub(super) const ROWS: usize = 8;

pub(super) fn draw(now: Now) -> Drawn {
    let scene = now.view.scene();
    let (heading, mut drawn) = match &scene {
        Scene::Round(view) => {
            let screens = rounds::screens(view);
            (screens.heading(now), screens.screen(now))
        }
        Scene::Lobby => (now.room.title.clone(), Drawn::big(Cue::Quiet, lobby::screen(now))),
        Scene::Intro => (now.room.title.clone(), Drawn::big(Cue::Lifeline, now.intro())),
        Scene::Standings => {
            (now.room.title.clone(), Drawn::big(Cue::Lifeline, standings::table(now, ROWS)))
        }
        Scene::Podium => (now.room.title.clone(), Drawn::big(Cue::Win, podium::draw(now))),
    };
    let Count { done, of } = now.status.answered;
    drawn.content = html! {
        .bar {
            h1.title { bdi { (heading) } }
            @if now.status.is_paused { p.tally { (t!(now.locale, "paused")) } }
            @if now.status.is_open && of > 0 {
                p.tally #answered { (t!(now.locale, "answered", done = done, count = of)) }
            }
            (now.clock())
        }
        (drawn.content)
        (foot(now, &scene))
    };
    drawn
}

fn foot(now: Now, scene: &Scene) -> Markup {
    let locale = now.locale;
    let welcomes =
        !matches!(scene, Scene::Lobby | Scene::Podium) && !now.view.results().is_locked();
    let way_in = now.outside().filter(|outside| welcomes && outside.range != Range::ThisComputer);
    html! {
        .foot {
            (mute_button(locale))
            p.muted.grow {
                @if let Some(next) = now.view.next_topic().filter(|_| *scene == Scene::Standings) {
                    (t!(locale, "round-next")) " " bdi { (now.title_of(&next)) } br;
                }
                @if let Some(outside) = way_in {
                    (outside.origin.rsplit('/').next().unwrap_or_default()) " · " (lobby::code(now))
                }
            }
            @if now.is_stage() {
                // Neither leads straight to the answers, since the whole room may be watching.
                a.label href=(now.link(address::Roster)) target="_blank" { (t!(locale, "players")) }
                a.label href=(now.link(address::RoomLinks)) target="_blank" { (t!(locale, "remote-title")) }
                (controls::bar(now, scene))
                (claims::for_the_host(now))
            }
        }
    }
}
