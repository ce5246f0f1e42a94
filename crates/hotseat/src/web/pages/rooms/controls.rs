//! The host's buttons.

use hotseat_rules::shows::{ChairMove, Command, Scene};
use maud::{Markup, html};
use serde_json::json;

use super::{Now, Viewer, button, chair};
use crate::{language::t, web::pages::parts::confirmation};

pub(super) fn command(now: Now, label: &str, command: &Command) -> Markup {
    button("quiet small", &t!(now.language, label), &json!(command))
}

/// What the host may do about a contestant's choice that is not final yet.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// Make it final. The option is named where that may be shown.
    MayFinalise(Option<usize>),
    /// Nothing, on a screen that can't show whether the contestant has made up their mind.
    IsTheContestants,
}

/// What is needed most, for the remote and for the foot of the host's own big screen.
pub(super) fn bar(viewer: &Viewer, now: Now, scene: &Scene, choice: Choice) -> Markup {
    let Now { language, status, show } = now;
    let chair = match scene {
        Scene::Question(question) => question.chair.as_ref(),
        _ => None,
    };
    let may_be_final = chair.is_some_and(|chair| status.is_open && chair::is_deciding(chair));
    let closes = status.is_open && chair.is_none();
    let (label, next) = match choice {
        Choice::MayFinalise(option) if may_be_final => {
            (chair::final_question(language, option), Some(Command::Chair(ChairMove::Final)))
        }
        Choice::IsTheContestants if may_be_final => (t!(language, "host-contestant-decides"), None),
        _ if *scene == Scene::Lobby => (t!(language, "host-start"), Some(Command::Next)),
        _ => (t!(language, if closes { "host-close" } else { "host-next" }), Some(Command::Next)),
    };
    let may_skip = if chair.is_some() {
        may_be_final && show.has_spare()
    } else {
        closes && !show.is_in_puzzle()
    };
    let is_between_rounds = matches!(scene, Scene::Intro | Scene::Standings);
    html! {
        .host-bar {
            @if *scene == Scene::Podium {
                a.button href=(viewer.address("results")) { (t!(language, "results-title")) }
                a.button.quiet.small href="/host" { (t!(language, "host-another")) }
            } @else {
                // A presenter's clicker sends Page Down or an arrow.
                button.button #next form="moves" name="move" value=(json!(next)) disabled[next.is_none()]
                    data-key="Space PageDown ArrowRight" { (label) }
                @if status.clock.is_some() || status.is_paused {
                    (command(now, if status.is_paused { "host-resume" } else { "host-pause" }, &Command::Pause(!status.is_paused)))
                }
                @if status.is_open && status.clock.is_some() { (command(now, "host-more-time", &Command::MoreTime)) }
                @if may_skip { (command(now, "host-skip", &Command::Skip)) }
                @if (*scene == Scene::Intro && status.round.1 > 1) || (closes && show.is_in_puzzle()) {
                    (asking_first(now, "host-skip-round", &Command::Skip))
                }
                @if is_between_rounds && (*scene == Scene::Standings || status.round.0 > 1) { (asking_first(now, "host-end", &Command::End)) }
            }
        }
    }
}

/// For a command that can't be taken back.
fn asking_first(now: Now, name: &str, command: &Command) -> Markup {
    let (label, text) = (t!(now.language, name), t!(now.language, format!("{name}-text")));
    html! {
        button.button.quiet.small type="button" data-opens=(name) { (label) }
        (confirmation(name, &label, &text, &t!(now.language, "cancel"), &button("", &label, &json!(command))))
    }
}

/// The best players. The roster finds any other.
pub(super) fn pick_contestant(viewer: &Viewer, now: Now, most: usize) -> Markup {
    let Now { language, show, status } = now;
    html! {
        @if show.is_chair_free() && status.players > 0 {
            section.field #pick {
                h2.label { (t!(language, "host-pick")) ": " bdi { (show.contestant().unwrap_or_else(|| t!(language, "host-pick-quickest"))) } }
                .tabs {
                    @for (number, seat) in show.standings().take(most) { (button("quiet small", &seat.name, &json!(Command::Seat(number)))) }
                    @if status.players > most { a.button.quiet.small href=(viewer.address("players")) target="_blank" { (t!(language, "find-player")) } }
                }
            }
        }
    }
}
