//! The host's remote.

use hotseat_rules::shows::{Command, Prompter, QuestionScene, Scene};
use maud::{Markup, html};
use serde_json::json;

use super::{
    Drawn, Now, Viewer, button, chair, claims, controls, controls::Choice, lobby, question,
    standings,
};
use crate::{
    language::t,
    web::pages::parts::{Cue, Icon, Sends, letter},
};

const CHOICES_SHOWN: usize = 40;
const AWAITED_SHOWN: usize = 6;

pub(super) fn draw(viewer: &Viewer, now: Now) -> Drawn {
    let Now { language, show, status } = now;
    let (scene, prompter) = (show.scene(), show.prompter());
    let is_closed = matches!(&scene, Scene::Puzzle(_, Some(_)))
        || matches!(&scene, Scene::Question(asked) if asked.reveal.is_some());
    let content = html! {
        .bar {
            .title {
                h1 { bdi { (viewer.room.stored.title) } }
                p.label {
                    (lobby::code(viewer)) " · "
                    @match status.handed_in {
                        (done, of @ 1..) if status.is_open => (t!(language, "answered", done = done, count = of)),
                        _ => (t!(language, "players-count", count = status.players)),
                    }
                }
            }
            (now.clock())
        }
        (controls::bar(viewer, now, &scene, Choice::MayFinalise(prompter.choice)))
        @match &scene {
            Scene::Lobby => .stack.centred { (lobby::arrivals(now)) },
            Scene::Intro | Scene::Puzzle(_, None) => (now.intro()),
            Scene::Question(asked) => (asking(now, asked, &prompter)),
            Scene::Puzzle(_, Some(_)) => { (standings::answers(now, status.step, 5)) (standings::solution(now, status.step)) }
            Scene::Farewell { contestant, ending, prize } => (chair::farewell(now, contestant.as_deref(), *ending, prize.as_deref())),
            Scene::Standings | Scene::Podium => (standings::table(now, 5)),
        }
        (words(now, "refused", "host-accept", &prompter.refused_words, Command::Accept))
        (words(now, "accepted", "host-reject", &prompter.accepted_words, Command::Reject))
        (awaited(now))
        (controls::pick_contestant(viewer, now, CHOICES_SHOWN))
        .tabs.more {
            @if is_closed {
                @let void = show.is_void();
                (controls::command(now, if void { "host-unvoid" } else { "host-void" }, &Command::Void { step: status.step, void: !void }))
            }
            (controls::command(now, if show.is_locked() { "host-unlock" } else { "host-lock" }, &Command::Lock(!show.is_locked())))
            a.button.quiet.small href=(viewer.address("players")) { (t!(language, "players")) }
            a.button.quiet.small href=(viewer.address("links")) { (t!(language, "links-title")) }
            @if scene != Scene::Podium { a.button.quiet.small href=(viewer.address("results")) { (t!(language, "results-title")) } }
            @if show.options().host_plays { a.button.quiet.small href={ "/rooms/" (viewer.room.stored.id) } target="_blank" { (t!(language, "host-play")) } }
        }
        (claims::for_the_host(now))
    };
    Drawn::new("remote", Cue::Quiet, content)
}

/// Words that the dictionary refused, each as a button.
fn words(
    now: Now,
    id: &str,
    title: &str,
    words: &[String],
    command: fn(String) -> Command,
) -> Markup {
    html! {
        @if !words.is_empty() {
            section.field id=(id) {
                h2.label { (t!(now.language, title)) }
                .tabs { @for word in words.iter().take(CHOICES_SHOWN) { (button("quiet small", word, &json!(command(word.clone())))) } }
            }
        }
    }
}

fn asking(now: Now, scene: &QuestionScene, prompter: &Prompter) -> Markup {
    let enters = scene.chair.as_ref().is_some_and(|chair| now.status.is_open && !chair.is_final);
    html! {
        @if let Some(chair) = &scene.chair {
            (chair::controls(now, scene, chair, false))
            @if scene.reveal.is_none() { .studio { (chair::studio(now, scene, chair)) } }
        }
        (question::asking(now, scene, prompter.choice, if enters { Sends::Choice } else { Sends::Nothing }))
        @if let Some(answer) = &prompter.answer {
            .stack #answer {
                p.best { (Icon::Right) (letter(answer.right)) ". " (scene.prompt.options[answer.right]) }
                @if let Some(explanation) = &answer.explanation { p.muted lang=(now.written_in().code()) { (explanation) } }
            }
        }
        @if scene.reveal.is_some() { .studio { (question::afterword(now, scene, None)) } }
    }
}

/// The last few to answer, one of whom may have a phone that has locked.
fn awaited(now: Now) -> Markup {
    let (done, of) = now.status.handed_in;
    let is_late = |&(seat, _): &(usize, &_)| now.show.own(seat).may_answer;
    html! {
        @if now.status.is_open && done > 0 && (1..=AWAITED_SHOWN).contains(&of.saturating_sub(done)) {
            p.muted #awaited {
                (t!(now.language, "host-awaits"))
                @for (place, (_, seat)) in now.show.standings().filter(is_late).enumerate() {
                    (if place > 0 { ", " } else { " " }) bdi { (seat.name) }
                }
            }
        }
    }
}
