//! The big screen.

use hotseat_rules::shows::{QuestionScene, Scene, Topic};
use maud::{Markup, html};

use super::{Drawn, Now, Viewer, chair, controls, lobby, question, standings};
use crate::{
    language::t,
    web::{
        extract::outside::Range,
        pages::{
            games,
            parts::{Sends, mute_button},
        },
    },
};

const ROWS: usize = 8;

pub(super) fn draw(viewer: &Viewer, now: Now, with_controls: bool) -> Drawn {
    let (language, scene) = (now.language, now.show.scene());
    let (done, of) = now.status.handed_in;
    let (title, body) = match &scene {
        Scene::Lobby => (viewer.room.stored.title.clone(), lobby::screen(viewer, now)),
        Scene::Intro => (viewer.room.stored.title.clone(), now.intro()),
        Scene::Question(asked) => {
            (question::heading(now, asked), asking(now, asked, with_controls))
        }
        Scene::Puzzle(_, None) => (now.round_title(), puzzle(now)),
        Scene::Puzzle(_, Some(view)) => (
            now.round_title(),
            html! { .studio.solved { .stack { (standings::solution(now, view)) } (standings::answers(now, ROWS)) } },
        ),
        Scene::Farewell { contestant, ending, prize } => (
            now.round_title(),
            chair::farewell(now, contestant.as_deref(), *ending, prize.as_deref()),
        ),
        Scene::Standings => (viewer.room.stored.title.clone(), standings::table(now, ROWS)),
        Scene::Podium => (viewer.room.stored.title.clone(), standings::podium(now)),
    };
    let way_in = viewer.outside().filter(|outside| outside.range != Range::ThisComputer);
    let welcomes = !matches!(scene, Scene::Lobby | Scene::Podium) && !now.show.is_locked();
    let content = html! {
        .bar {
            h1.title { bdi { (title) } }
            @if now.status.is_paused { p.tally { (t!(language, "paused")) } }
            @if now.status.is_open && of > 0 { p.tally #answered { (t!(language, "answered", done = done, count = of)) } }
            (now.clock())
        }
        (body)
        .foot {
            (mute_button(language))
            p.muted.grow {
                @if let Some(next) = now.show.next_round().filter(|_| scene == Scene::Standings) {
                    (t!(language, "round-next")) " " bdi { (now.title_of(next)) } br;
                }
                @if let Some(outside) = way_in.filter(|_| welcomes) { (outside.origin.rsplit('/').next().unwrap_or_default()) " · " (lobby::code(viewer)) }
            }
            @if with_controls {
                // Neither leads straight to the answers, since the whole room may be watching.
                a.label href=(viewer.address("players")) target="_blank" { (t!(language, "players")) }
                a.label href=(viewer.address("links")) target="_blank" { (t!(language, "remote-title")) }
                (controls::bar(viewer, now, &scene, None))
            }
        }
    };
    let is_climbing = matches!(&scene, Scene::Question(asked) if asked.chair.is_some());
    Drawn::new(if is_climbing { "big millionaire" } else { "big" }, now.cue(&scene), content)
}

fn asking(now: Now, scene: &QuestionScene, with_controls: bool) -> Markup {
    // A contestant with no phone says their answer aloud, and the host enters it here.
    let enters = with_controls && scene.chair.is_some() && scene.contestant.is_none();
    let shown = scene.chair.as_ref().and_then(|chair| chair.final_choice);
    let choice = if enters { now.show.prompter().choice } else { shown };
    html! {
        @if let Some(chair) = &scene.chair {
            (chair::prizes(now, scene, chair))
            @if enters { (chair::controls(now, scene, chair, choice, false)) } @else { .lifelines { (chair::lifelines(now, chair, false)) } }
        }
        .studio #studio {
            @if scene.reveal.is_some() {
                @if now.status.players > 0 { (question::chart(now, scene)) }
                (question::afterword(now, scene, None))
            } @else if let Some(chair) = &scene.chair {
                (chair::studio(now, scene, chair))
            } @else if scene.prompt.picture.is_none() {
                .stakes { p.figure.topic { bdi { (now.round_title()) } } }
            }
        }
        (question::asking(now, scene, choice, if enters && now.status.is_open { Sends::Choice } else { Sends::Nothing }))
    }
}

/// The deal, for those who only watch.
fn puzzle(now: Now) -> Markup {
    let deal = now.show.onlookers_puzzle().and_then(|view| games::poster(now.written_in(), &view));
    html! {
        .studio.stacked.announcement {
            @match (deal, &now.show.round().topic) {
                (Some(deal), _) => (deal),
                (None, Topic::Puzzle(kind)) => .poster { (games::guide(now.language, *kind, now.written_in()).picture) },
                _ => {}
            }
            p.lead { (t!(now.language, "puzzle-on-phones")) }
        }
    }
}
