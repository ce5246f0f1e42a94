//! The final screen.

use std::sync::Arc;

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use hotseat_rules::Kind;
use maud::{Markup, html};

use super::{challenge, placing::Placing, practice, report, start};
use crate::{
    address,
    app::{App, Error, Position},
    locale::{Locale, t},
    model::{
        id::PlayId,
        source::{Occasion, Source},
    },
    web::{
        extract::{outside::Asker, visitor::Visitor},
        pages::{games, layout},
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    asker: Asker,
    id: PlayId,
) -> Result<Response, Problem> {
    let position = app.position(visitor.player().ok_or(Error::NO_SUCH_PLAY)?, id).await?;
    Ok(match position.outcome() {
        Some(_) => screen(&app, &visitor, &asker, &position).await?.into_response(),
        None => address::Play(id).redirect().into_response(),
    })
}

pub async fn screen(
    app: &App,
    visitor: &Visitor,
    asker: &Asker,
    position: &Position,
) -> Result<Markup, Problem> {
    let (player, outcome) = visitor.player().zip(position.outcome()).ok_or(Error::NO_SUCH_PLAY)?;
    let locale = visitor.locale;
    let Position { kind, source, .. } = position;
    // The pack's link may have been revoked since, and a challenge gives none.
    let is_open = match source.pack {
        Some(pack) => app.title_if_open(visitor.actor(), pack.key).await?.is_some(),
        None => true,
    };
    let placing = match is_open || source.occasion.is_some() {
        true => Placing::of(app, locale, asker, player, position).await?,
        false => Placing::default(),
    };
    // A day's five has its result to pass on instead.
    let may_challenge =
        source.day().is_none() && app.may_challenge(visitor.actor(), position).await?;
    let due = match is_open && kind.asks_questions() {
        true => app.backlog(player, source).await?.due,
        false => 0,
    };
    let game = games::name(locale, *kind, source);
    let finale = games::finale(locale, position.language(), &position.view(), &outcome);
    let content = html! {
        .finale #finale data-moment={ (position.id) "/finale" } data-cue=(finale.cue.name()) {
            section.card.stack.centred.summary {
                p.label { (game) " · " (t!(locale, "game-over")) }
                h1 #headline tabindex="-1" data-focus { (finale.headline) }
                p { span.figure #figure { (finale.figure.0) } " " span.unit { (finale.figure.1) } }
                ul.details { @for detail in &finale.details { li { (detail) } } }
                @if let Some(solution) = &finale.solution { (solution) }
                (placing.summary)
                @if is_open || source.occasion.is_some() { (actions(locale, position, may_challenge, due)) }
                p.onward {
                    a href=(address::PlayReview(position.id)) { (t!(locale, "review-title")) }
                    @if due > 0 && *kind != Kind::Practice {
                        a href=(practice::address(source)) { (t!(locale, "practice-missed", count = due)) }
                    }
                    @match source.pack.filter(|_| is_open) {
                        Some(pack) => a href=(address::Pack(pack.key)) { (t!(locale, "back-to-pack")) },
                        None => a href=(address::Home) { (t!(locale, "go-home")) },
                    }
                }
            }
            @if let Some(card) = &placing.before_lesson { (card) }
            @if let Some(lesson) = &finale.lesson { section.card.stack.lesson { (lesson) } }
            @if let Some(card) = &placing.after_lesson { (card) }
        }
        @if kind.asks_questions() { (report::dialog(locale, position.id)) }
    };
    Ok(layout::page(visitor, &game, &content))
}

fn actions(locale: Locale, position: &Position, may_challenge: bool, due: usize) -> Markup {
    let Position { kind, source, id, .. } = position;
    let ordinary_game = start::address(*kind, &Source::built_in(source.language));
    html! {
        @match source.occasion {
            None if *kind == Kind::Practice => @if due > 0 {
                form.actions method="post" action=(practice::address(source)) {
                    button.button.large #again { (t!(locale, "practice-missed", count = due)) }
                }
            },
            None => form.actions method="post" action=(start::address(*kind, source)) {
                (start::anew())
                @for subject in &source.subjects { input type="hidden" name="subject" value=(subject); }
                button.button.large #again { (t!(locale, "play-again")) }
                @if may_challenge { (challenge::button(locale, *id)) }
            },
            Some(occasion) => form.actions method="post" action=(ordinary_game) {
                (start::anew())
                button.button.quiet #again { (t!(locale, "new-game")) }
                @if let (Occasion::Challenge(key), true) = (occasion, may_challenge) {
                    a.button.quiet href=(address::Challenge(key)) { (t!(locale, "challenge-friends")) }
                }
            },
        }
    }
}
