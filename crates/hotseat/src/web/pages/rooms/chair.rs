//! The hot seat: its ladder, its lifelines, and the contestant's buttons.

use hotseat_rules::{
    games::millionaire::Lifeline,
    shows::{ChairMove, ChairScene, Ending, Friend, QuestionScene},
};
use maud::{Markup, html};
use serde_json::json;

use super::{Now, button};
use crate::{
    language::{Language, t},
    web::pages::{
        games::millionaire::{advice, ladder},
        parts::{Icon, confirmation, letter},
    },
};

/// The best players, since each name adds to every frame, and the host's are drawn often.
const FRIENDS_OFFERED: usize = 300;
const FRIENDS_OFFERED_TO_THE_HOST: usize = 40;
/// More names than this are not found at a glance.
const SEARCHED_FROM: usize = 12;
/// The wording of a real friend's advice, which claims no knowledge for them.
const HUNCH: u8 = 4;

/// Whether the contestant is free to use a lifeline, or to make their answer final.
pub(super) fn is_deciding(chair: &ChairScene) -> bool {
    !chair.is_final && !chair.is_voting && !matches!(chair.friend, Some(Friend::Ringing(_)))
}

/// Whether a lifeline has something on show.
pub(super) fn has_news(chair: &ChairScene) -> bool {
    chair.friend.is_some() || chair.audience.is_some() || chair.is_voting
}

pub(super) fn final_question(language: Language, choice: Option<usize>) -> String {
    match choice {
        Some(choice) => t!(language, "chair-final-question", letter = letter(choice).to_string()),
        None => t!(language, "chair-final-unchosen"),
    }
}

/// It is there before anything is chosen, or its coming would move the options under the finger.
pub(super) fn final_button(now: Now, chair: &ChairScene, choice: Option<usize>) -> Markup {
    html! {
        @if now.status.is_open {
            .final {
                button.button.large form="moves" name="move" value=(json!({"chair": ChairMove::Final}))
                    disabled[choice.is_none() || !is_deciding(chair)] { (final_question(now.language, choice)) }
            }
        }
    }
}

pub(super) fn prizes(now: Now, scene: &QuestionScene, chair: &ChairScene) -> Markup {
    let rungs: Vec<_> = chair.prizes.iter().map(|prize| (prize.text.clone(), prize.safe)).collect();
    ladder::rungs(now.language, &rungs, Some(scene.number.0))
}

/// What the lifelines are saying, or else what is at stake.
pub(super) fn studio(now: Now, scene: &QuestionScene, chair: &ChairScene) -> Markup {
    let language = now.language;
    html! {
        @match &chair.friend {
            Some(Friend::Ringing(name)) => p.card.friend.ringing #friend { (Icon::Phone) " " (t!(language, "chair-ringing", name = name.as_str())) },
            Some(Friend::Says { name, option }) => (advice::friend_says(language, name, &scene.prompt, *option, HUNCH)),
            Some(Friend::StandIn { option, wording, unanswered }) => {
                @let speaker = match unanswered {
                    Some(name) => t!(language, "chair-unanswered", name = name.as_str()),
                    None => t!(language, "friend-says"),
                };
                (advice::friend_says(language, &speaker, &scene.prompt, *option, *wording))
            }
            None => {}
        }
        @if let Some(votes) = chair.audience { (advice::vote(language, votes, &scene.removed)) }
        @if chair.audience_stands_in && now.status.players > 1 { p.muted #stand-in { (t!(language, "chair-stand-in")) } }
        @if chair.is_voting { p.card.headline { (Icon::Audience) " " (t!(language, "chair-voting")) } }
        @if !has_news(chair) {
            .stakes {
                p { bdi { (scene.contestant.clone().unwrap_or_else(|| t!(language, "show-hot-seat"))) } }
                p.figure.prize { (chair.prizes[scene.number.0 - 1].text) }
                @if chair.is_final { p { (t!(language, "chair-final")) } }
            }
        }
    }
}

/// With `live`, they are the contestant's buttons.
pub(super) fn lifelines(now: Now, chair: &ChairScene, live: bool) -> Markup {
    let usable = live && is_deciding(chair);
    let one = |lifeline, action: Option<ChairMove>| {
        let used = !chair.lifelines.contains(&lifeline);
        advice::button(
            now.language,
            lifeline,
            used,
            usable,
            action.map(|action| json!({"chair": action})).as_ref(),
        )
    };
    html! {
        (one(Lifeline::Fifty, Some(ChairMove::Fifty)))
        (one(Lifeline::Friend, (now.status.handed_in.1 == 0).then_some(ChairMove::Friend(None))))
        (one(Lifeline::Audience, Some(ChairMove::Audience)))
    }
}

/// For the contestant, or for the host on their behalf.
pub(super) fn controls(
    now: Now,
    scene: &QuestionScene,
    chair: &ChairScene,
    is_own: bool,
) -> Markup {
    let language = now.language;
    let live = now.status.is_open && !chair.is_final;
    let act = |class: &str, label: &str, action: ChairMove| {
        button(class, label, &json!({"chair": action}))
    };
    let banked = scene.number.0.checked_sub(2).map(|below| chair.prizes[below].text.as_str());
    let offered = match chair.lifelines.contains(&Lifeline::Friend) {
        true if is_own => FRIENDS_OFFERED,
        true => FRIENDS_OFFERED_TO_THE_HOST,
        false => 0,
    };
    let friends =
        now.show.standings().filter(|&(seat, _)| !now.show.own(seat).in_chair).take(offered);
    html! {
        .lifelines {
            (lifelines(now, chair, live))
            button.button.quiet.take type="button" data-opens="walk-away" disabled[!live] { (t!(language, "chair-walk")) }
        }
        @if live {
            dialog.card #friends aria-labelledby="friends-title" {
                h2 #friends-title { (t!(language, "chair-whom")) }
                @if is_own && now.status.players > SEARCHED_FROM {
                    input type="text" data-filters="#friends [name=move]" aria-label=(t!(language, "find-player")) placeholder=(t!(language, "find-player"));
                }
                form.actions method="dialog" {
                    @for (number, seat) in friends { (act("", &seat.name, ChairMove::Friend(Some(number)))) }
                    button.button.quiet { (t!(language, "cancel")) }
                }
            }
            (confirmation(
                "walk-away",
                &banked.map_or_else(|| t!(language, "walk-title", sum = 0), |prize| t!(language, "chair-walk-with", prize = prize)),
                &t!(language, "chair-walk-text"),
                &t!(language, "play-on"),
                &act("", &t!(language, "walk-confirm"), ChairMove::WalkAway),
            ))
        }
    }
}

pub(super) fn farewell(
    now: Now,
    contestant: Option<&str>,
    ending: Ending,
    prize: Option<&str>,
) -> Markup {
    let headline = match ending {
        Ending::Won => "chair-top",
        Ending::Missed => "chair-missed",
        Ending::WalkedAway => "chair-walked",
    };
    html! {
        .studio.stacked.announcement #farewell {
            @if let Some(name) = contestant { p.lead { bdi { (name) } } }
            h2 { (t!(now.language, headline)) }
            p.figure.prize { (prize.map_or_else(|| t!(now.language, "chair-nothing"), String::from)) }
        }
    }
}
