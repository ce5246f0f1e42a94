//! A question in a room, in any round and on any screen.

use hotseat_rules::{
    Prompt, Reveal,
    shows::{Own, rounds::asking::Asked},
};
use maud::{Markup, html};

use crate::{
    locale::{MessageKey, key, t},
    web::pages::{
        kinds,
        parts::{Asking, Cue, Icon, Sends},
        rooms::{Drawn, Now},
    },
};

/// The usual number of options. More leave less height for a picture.
const USUAL_OPTIONS: usize = 4;

pub(super) fn heading(now: Now, asked: &Asked) -> String {
    let (number, count) = asked.number;
    t!(now.locale, "question-number", number = number, count = count)
}

/// The question and its options. `chosen` is the option that stands out: the viewer's own, if they play.
pub(super) fn options(now: Now, asked: &Asked, chosen: Option<usize>, sends: Sends) -> Markup {
    posed(now, asked, &asked.prompt, chosen, sends)
}

/// A question on the big screen, which has height for a picture, or for `news` such as a chart, but not for both.
/// `backdrop` stands where there is neither.
pub(super) fn on_screen(
    now: Now,
    asked: &Asked,
    news: Option<Markup>,
    backdrop: &Markup,
    (chosen, sends): (Option<usize>, Sends),
) -> Markup {
    let mut prompt = asked.prompt.clone();
    prompt.picture.take_if(|_| news.is_some());
    html! {
        .studio #studio { @if let Some(news) = news { (news) } @else if prompt.picture.is_none() { (backdrop) } }
        (posed(now, asked, &prompt, chosen, sends))
    }
}

/// The big screen for a question that everyone answers alike. `outcome` is what its reveal means.
pub(super) fn screen(now: Now, asked: &Asked, outcome: Option<String>) -> Drawn {
    let topic = html! { .stakes { p.figure.topic { bdi { (now.round_title()) } } } };
    let content =
        on_screen(now, asked, revealed(now, asked, outcome), &topic, (None, Sends::Nothing));
    let class = if asked.prompt.options.len() > USUAL_OPTIONS { "big many-options" } else { "big" };
    Drawn { class, ..Drawn::big(cue(now, asked), content) }
}

pub(super) fn cue(now: Now, asked: &Asked) -> Cue {
    match &asked.reveal {
        None if now.status.is_open => Cue::Question,
        None => Cue::Suspense,
        Some((reveal, _)) if reveal.chosen.is_some() && !reveal.is_right() => Cue::Wrong,
        Some(_) => Cue::Right,
    }
}

/// The chart and the afterword for the big screen, once the question is closed.
pub(super) fn revealed(now: Now, asked: &Asked, outcome: Option<String>) -> Option<Markup> {
    let (reveal, summary) = asked.reveal.as_ref()?;
    Some(html! {
        @if now.status.players > 0 { (kinds::screens(asked.prompt.kind).chart(now.locale, reveal, summary)) }
        (afterword(now, asked, None, outcome))
    })
}

/// A phone's screen for a question that everyone answers alike.
pub(super) fn phone(now: Now, asked: &Asked, heading: &str, outcome: Option<String>) -> Drawn {
    let Some(own) = now.view.own() else { return Drawn::plain(html! {}) };
    Drawn::plain(html! {
        .studio #studio aria-live="polite" {
            @if asked.reveal.is_some() {
                (afterword(now, asked, Some(verdict(now, own)), outcome))
            } @else if let Some(state) = state(now, own) {
                p.state #state { (t!(now.locale, state)) }
            } @else {
                p.muted { (heading) }
            }
        }
        (options(now, asked, own.chosen, if own.may_answer { Sends::Answer } else { Sends::Nothing }))
    })
}

/// The key of what a phone says while the question is not revealed, if anything.
pub(super) fn state(now: Now, own: Own) -> Option<MessageKey> {
    if now.status.is_paused {
        Some(key!("paused"))
    } else {
        own.has_answered.then_some(key!("answer-in"))
    }
}

pub(super) fn verdict(now: Now, own: Own) -> Markup {
    let verdict = match own {
        Own { is_right: true, .. } => t!(now.locale, "verdict-right"),
        Own { has_answered: true, .. } => t!(now.locale, "verdict-wrong"),
        Own { is_late: true, .. } => t!(now.locale, "lobby-late"),
        _ => t!(now.locale, "no-answer"),
    };
    html! { (verdict) @if let Some(points @ 1..) = own.points { " " span.added { "+" (points) } } }
}

/// What the remote shows below the options: the right answer while it is secret, and then the reveal.
pub(super) fn prompter(now: Now, asked: &Asked, outcome: Option<String>) -> Markup {
    html! {
        @if let Some(key) = &asked.key {
            .stack #answer {
                p.best { (Icon::Right) (kinds::screens(asked.prompt.kind).announce(now.locale, &asked.prompt, key)) }
                @if let Some(explanation) = &key.explanation {
                    p.muted lang=(now.language().code()) { (explanation) }
                }
            }
        }
        @if asked.reveal.is_some() { .studio { (afterword(now, asked, None, outcome)) } }
    }
}

/// What there is to say once the question is closed.
pub(super) fn afterword(
    now: Now,
    asked: &Asked,
    verdict: Option<Markup>,
    outcome: Option<String>,
) -> Markup {
    let explanation = asked.reveal.as_ref().and_then(|(reveal, _)| reveal.explanation.as_ref());
    let headline = if asked.void { Some(html! { (t!(now.locale, "voided")) }) } else { verdict };
    html! {
        @if headline.is_some() || outcome.is_some() || explanation.is_some() {
            .card.reveal id={ "reveal-" (now.status.step.0) } {
                @if let Some(headline) = headline { p.headline { (headline) } }
                @if let Some(outcome) = outcome { p.headline { (outcome) } }
                @if let Some(explanation) = explanation { p.explanation lang=(now.language().code()) { (explanation) } }
            }
        }
    }
}

fn posed(now: Now, asked: &Asked, prompt: &Prompt, chosen: Option<usize>, sends: Sends) -> Markup {
    let reveal = asked.reveal.as_ref().map(|(reveal, _)| Reveal { chosen: None, ..reveal.clone() });
    html! {
        (Asking {
            locale: now.locale,
            language: now.language(),
            number: now.status.step.0,
            prompt,
            removed: &asked.removed,
            reveal: reveal.as_ref(),
            picked: chosen,
            sends: if now.status.is_paused { Sends::Nothing } else { sends },
            suspense_ms: 0,
        })
    }
}
