//! A finished game, opened again.

use std::sync::Arc;

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use maud::html;

use super::{challenge, report};
use crate::{
    address,
    app::{App, Error},
    locale::t,
    model::id::PlayId,
    web::{
        extract::visitor::Visitor,
        pages::{games, layout, player::history},
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    id: PlayId,
) -> Result<Response, Problem> {
    let position = app.position(visitor.player().ok_or(Error::NO_SUCH_PLAY)?, id).await?;
    let Some(outcome) = position.outcome() else {
        return Ok(address::Play(id).redirect().into_response());
    };
    let locale = visitor.locale;
    let title = games::name(locale, position.kind, &position.source);
    let (finale, sections) = games::review(locale, &position, &outcome);
    let content = html! {
        .narrow.stack #review {
            section.card.stack.centred {
                p.label { (locale.date(app.date(position.started_at))) " · " (finale.headline) }
                h1 { (title) }
                p.result { span.figure #figure { (finale.figure.0) } " " span.muted { (finale.figure.1) } }
                ul.details { @for detail in &finale.details { li { (detail) } } }
                @if let Some(solution) = &finale.solution { (solution) }
                form.actions {
                    a.button.quiet href=(history::address(None, None)) { (t!(locale, "history-title")) }
                    @if app.may_challenge(visitor.actor(), &position).await? { (challenge::button(locale, id)) }
                }
            }
            @for section in sections { section.card.stack.lesson { (section) } }
        }
        @if position.kind.asks_questions() { (report::dialog(locale, id)) }
    };
    Ok(layout::page(&visitor, &title, &content).into_response())
}
