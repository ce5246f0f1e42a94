//! The lifelines: their buttons, and what they say.

use hotseat_rules::{
    Prompt,
    games::millionaire::{Lifeline, Move, OPTIONS, View},
};
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::{
    locale::{Locale, t},
    web::pages::parts::{Column, Icon, columns, letter},
};

pub(super) fn buttons(locale: Locale, view: &View) -> Markup {
    html! {
        @for lifeline in Lifeline::ALL {
            (button(locale, lifeline, !view.lifelines.contains(&lifeline), view.reveal.is_none(), Some(&json!(Move::Lifeline(lifeline)))))
        }
    }
}

/// A lifeline's button. With no move to send, it opens the list of friends.
pub fn button(
    locale: Locale,
    lifeline: Lifeline,
    used: bool,
    usable: bool,
    action: Option<&Value>,
) -> Markup {
    let (name, label, key, icon) = match lifeline {
        Lifeline::Fifty => ("fifty", t!(locale, "lifeline-fifty"), "KeyF", None),
        Lifeline::Friend => ("friend", t!(locale, "lifeline-friend"), "KeyP", Some(Icon::Phone)),
        Lifeline::Audience => {
            ("audience", t!(locale, "lifeline-audience"), "KeyV", Some(Icon::Audience))
        }
    };
    html! {
        button.lifeline.used[used] id={ "lifeline-" (name) } form=[action.map(|_| "moves")] name="move"
            value=[action] data-opens=[action.is_none().then_some("friends")] data-key=(key) title=(label)
            disabled[used || !usable] {
            @if let Some(icon) = icon { (icon) span { (label) } } @else { (label) }
        }
    }
}

pub(super) fn friend(locale: Locale, view: &View) -> Option<Markup> {
    let (option, wording) = view.friend.zip(view.friend_wording)?;
    Some(friend_says(locale, &t!(locale, "friend-says"), &view.question, option, wording))
}

pub fn friend_says(
    locale: Locale,
    speaker: &str,
    prompt: &Prompt,
    option: usize,
    wording: u8,
) -> Markup {
    let option_text = prompt.options[option].as_str();
    html! {
        figure.card.friend #friend {
            figcaption { (Icon::Phone) bdi { (speaker) } }
            blockquote { (t!(locale, format!("friend-{wording}"), letter = letter(option).to_string(),
                option = option_text)) }
        }
    }
}

pub(super) fn audience(locale: Locale, view: &View) -> Option<Markup> {
    Some(vote(locale, view.audience?, &view.removed))
}

pub fn vote(locale: Locale, votes: [u8; OPTIONS], removed: &[usize]) -> Markup {
    let column = |option: usize| Column {
        option,
        height: votes[option].into(),
        figure: format!("{}%", votes[option]),
        is_right: false,
    };
    let kept = (0..OPTIONS).filter(|option| !removed.contains(option));
    columns("votes", &t!(locale, "audience-says"), &Vec::from_iter(kept.map(column)))
}
