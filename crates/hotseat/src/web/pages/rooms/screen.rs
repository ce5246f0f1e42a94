//! The big screen.

use hotseat_rules::shows::{QuestionScene, Scene, Topic};
use maud::{Markup, html};

use super::{
    Drawn, Now, Viewer, chair, claims, controls, controls::Choice, lobby, podium, question,
    standings,
};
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
        Scene::Puzzle(kind, Some(_)) => (
            now.round_title(),
            html! {
                .studio.solved data-puzzle=(kind.name()) {
                    .stack { (standings::solution(now, now.status.step)) }
                    (standings::answers(now, now.status.step, ROWS))
                }
            },
        ),
        Scene::Farewell { contestant, ending, prize } => (
            now.round_title(),
            chair::farewell(now, contestant.as_deref(), *ending, prize.as_deref()),
        ),
        Scene::Standings => (viewer.room.stored.title.clone(), standings::table(now, ROWS)),
        Scene::Podium => (viewer.room.stored.title.clone(), podium::draw(now)),
    };
    let way_in = viewer.outside().filter(|outside| outside.range != Range::ThisComputer);
    let welcomes = !matches!(scene, Scene::Lobby | Scene::Podium) && !now.show.is_locked();
    let choice = match now.show.contestant() {
        Some(_) => Choice::IsTheContestants,
        None => Choice::MayFinalise(now.show.prompter().choice),
    };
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
                (controls::bar(viewer, now, &scene, choice))
                (claims::for_the_host(now))
            }
        }
    };
    let class = match &scene {
        Scene::Question(asked) if asked.chair.is_some() => "big millionaire",
        Scene::Question(asked) if asked.prompt.options.len() > 4 => "big many-options",
        _ => "big",
    };
    Drawn::new(class, now.cue(&scene), content)
}

fn asking(now: Now, scene: &QuestionScene, with_controls: bool) -> Markup {
    // A contestant with no phone says their answer aloud, and the host enters it here.
    let enters = with_controls && scene.chair.is_some() && scene.contestant.is_none();
    let shown = scene.chair.as_ref().and_then(|chair| chair.final_choice);
    let choice = if enters { now.show.prompter().choice } else { shown };
    // There is height for a picture, or for a chart and the like, but not for both.
    let has_news = scene.reveal.is_some() || scene.chair.as_ref().is_some_and(chair::has_news);
    let mut posed = scene.clone();
    posed.prompt.picture.take_if(|_| has_news);
    html! {
        @if let Some(chair) = &scene.chair {
            (chair::prizes(now, scene, chair))
            @if enters { (chair::controls(now, scene, chair, false)) } @else { .lifelines { (chair::lifelines(now, chair, false)) } }
        }
        .studio #studio {
            @if scene.reveal.is_some() {
                @if now.status.players > 0 { (question::chart(now, scene)) }
                (question::afterword(now, scene, None))
            } @else if posed.prompt.picture.is_none() {
                @match &scene.chair {
                    Some(chair) => (chair::studio(now, scene, chair)),
                    None => .stakes { p.figure.topic { bdi { (now.round_title()) } } },
                }
            }
        }
        (question::asking(now, &posed, choice, if enters && now.status.is_open { Sends::Choice } else { Sends::Nothing }))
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
