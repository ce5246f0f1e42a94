//! The host's buttons.

use hotseat_rules::shows::{Command, Scene};
use maud::{Markup, html};
use serde_json::json;

use super::{Now, button, rounds};
use crate::{
    address,
    locale::{MessageKey, key, t},
    web::pages::parts::confirmation,
};

/// What a round offers the host just now.
pub(super) struct Controls {
    /// The label of the main button.
    pub label: String,
    /// The main button's command, or `None` if there is nothing for the host to do yet.
    pub next: Option<Command>,
    pub skip: Option<Skip>,
}

#[derive(Clone, Copy)]
pub(super) enum Skip {
    Question,
    Round,
}

impl Controls {
    pub fn next(now: Now, label: MessageKey) -> Self {
        Self { label: t!(now.locale, label), next: Some(Command::Next), skip: None }
    }

    /// The usual controls: an open step can be closed or skipped, and a closed one left.
    pub fn usual(now: Now, skip: Skip) -> Self {
        match now.status.is_open {
            true => Self { skip: Some(skip), ..Self::next(now, key!("host-close")) },
            false => Self::next(now, key!("host-next")),
        }
    }
}

pub(super) fn command(now: Now, label: MessageKey, command: &Command) -> Markup {
    button("quiet small", &t!(now.locale, label), &json!(command))
}

/// The controls that are needed most, for the remote and for the foot of the host's own big screen.
pub(super) fn bar(now: Now, scene: &Scene) -> Markup {
    let Now { locale, status, .. } = now;
    let (round, rounds) = status.round;
    let Controls { label, next, skip } = match scene {
        Scene::Round(view) => rounds::screens(view).controls(now),
        Scene::Lobby => Controls::next(now, key!("host-start")),
        Scene::Intro => Controls {
            skip: (rounds > 1).then_some(Skip::Round),
            ..Controls::next(now, key!("host-next"))
        },
        Scene::Standings => Controls::next(now, key!("host-next")),
        Scene::Podium => {
            return html! {
                .host-bar {
                    a.button href=(now.link(address::RoomResults)) { (t!(locale, "results-title")) }
                    a.button.quiet.small href=(address::Host) { (t!(locale, "host-another")) }
                }
            };
        }
    };
    let may_end = *scene == Scene::Standings || (*scene == Scene::Intro && round > 1);
    html! {
        .host-bar {
            // A presenter's clicker sends Page Down or an arrow.
            button.button #next form="moves" name="move" value=(json!(next)) disabled[next.is_none()]
                data-key="Space PageDown ArrowRight" { (label) }
            @if status.clock.is_some() || status.is_paused {
                (command(now, if status.is_paused { key!("host-resume") } else { key!("host-pause") },
                    &Command::Pause(!status.is_paused)))
            }
            @if status.is_open && status.clock.is_some() { (command(now, key!("host-more-time"), &Command::MoreTime)) }
            @match skip {
                Some(Skip::Question) => (command(now, key!("host-skip"), &Command::Skip)),
                Some(Skip::Round) => (asking_first(now, key!("host-skip-round"), &Command::Skip)),
                None => {}
            }
            @if may_end { (asking_first(now, key!("host-end"), &Command::End)) }
        }
    }
}

/// A button that asks first, for a command that can't be taken back.
fn asking_first(now: Now, key: MessageKey, command: &Command) -> Markup {
    let name = key.0;
    let label = t!(now.locale, key);
    let text = t!(now.locale, format!("{name}-text"));
    html! {
        button.button.quiet.small type="button" data-opens=(name) { (label) }
        (confirmation(name, &label, &text, &t!(now.locale, "cancel"), &button("", &label, &json!(command))))
    }
}
