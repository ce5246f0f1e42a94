//! A show's results, by player and by question.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use axum::{extract::State, response::Redirect};
use axum_extra::extract::Form;
use hotseat_rules::{
    games::FULL_MARKS,
    shows::{Command, Show, StepResult, Subject},
};
use maud::{Markup, html};
use serde::Deserialize;

use super::Running;
use crate::{
    app::{App, Error},
    language::{Language, t},
    web::{
        pages::{
            games,
            parts::{Icon, action, confirmation},
            rooms::{mean, prizes, team_name},
        },
        problem::Problem,
    },
};

/// The files have everyone.
const PLAYERS_SHOWN: usize = 200;
const ATTEMPTS_SHOWN: usize = 8;

pub(super) fn hardest_first(show: &Show) -> Vec<StepResult<'_>> {
    let mut results = show.step_results();
    results.sort_by_key(|result| (result.void, result.percent()));
    results
}

pub(super) fn asked(language: Language, result: &StepResult) -> String {
    match result.subject {
        Subject::Question(question) => question.text.clone(),
        Subject::Puzzle(kind) => games::title(language, kind),
    }
}

pub(super) async fn show(running: Running) -> Markup {
    // A copy, so that a large show's page doesn't keep it from moving on.
    let show = running.hosted.room().show().clone();
    let language = running.visitor.language;
    let results = hardest_first(&show);
    let (teams, prizes) = (show.team_standings(), prizes(language, &show));
    let content = html! {
        .actions {
            a.button href=(running.address("results/xlsx")) download { "Excel" }
            a.button href=(running.address("results/csv")) download { "CSV" }
            @if !show.is_over() { button.button.quiet type="button" data-opens="end" { (t!(language, "host-end")) } }
            @if running.is_owner { button.button.quiet type="button" data-opens="delete" { (t!(language, "delete")) } }
        }
        @for (name, title, text) in [("end", "host-end", "host-end-text"), ("delete", "delete-confirm", "results-delete-text")] {
            (confirmation(name, &running.hosted.room().stored.title, &t!(language, text), &t!(language, "cancel"), &html! {
                button.button formmethod="post" name=(name) value="true" { (t!(language, title)) }
            }))
        }
        .halves.results {
            section.card.stack #by-player {
                @if !prizes.is_empty() {
                    h2 { (t!(language, "show-hot-seat")) }
                    ul.rows #prizes { @for (name, prize) in &prizes { li { bdi.grow { (name) } strong { bdi { (prize) } } } } }
                }
                @if !teams.is_empty() { h2 { (t!(language, "teams-by-mean")) } }
                @for row in &teams { p { (row.rank) ". " strong { (team_name(language, row.team)) } " " (mean(language, row.mean)) } }
                h2 { (t!(language, "results-players")) }
                table.board {
                    thead { tr { @for heading in ["column-place", "column-player", "column-points", "column-right"] { th scope="col" { (t!(language, heading)) } } } }
                    tbody {
                        @for (number, seat) in show.standings().take(PLAYERS_SHOWN) {
                            tr { td { (seat.rank) } th scope="row" { bdi { (seat.name) } } td { (language.number(seat.score)) } @let tally = show.tally(number); td { (tally.right) "/" (tally.asked) } }
                        }
                    }
                }
                @if show.standings().len() > PLAYERS_SHOWN { p.muted { (t!(language, "results-more", count = PLAYERS_SHOWN)) } }
            }
            section.card.stack #by-question {
                h2 { (t!(language, "results-questions")) }
                @if results.is_empty() { p.empty { (t!(language, "results-none")) } }
                ol.rows { @for result in &results { (question(language, &show, result)) } }
            }
        }
    };
    running.page("results-title", &content)
}

/// The commonest answers to a puzzle, each with how many gave it.
fn attempts(language: Language, show: &Show, step: usize) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::<String, usize>::new();
    for view in show.standings().filter_map(|(seat, _)| show.attempt(step, seat)) {
        *counts.entry(games::attempt(language, &view)).or_default() += 1;
    }
    let mut attempts = Vec::from_iter(counts);
    attempts.sort_by_key(|&(_, count)| Reverse(count));
    attempts.truncate(ATTEMPTS_SHOWN);
    attempts
}

fn share(language: Language, result: &StepResult) -> String {
    let StepResult { asked, answered, right, .. } = *result;
    match result.subject {
        _ if asked == 0 => t!(language, "mark-none"),
        Subject::Question(_) => {
            t!(language, "results-share", right = right, count = asked, percent = result.percent())
        }
        Subject::Puzzle(_) => {
            t!(
                language,
                "results-mean",
                mean = result.percent(),
                most = FULL_MARKS,
                done = answered,
                count = asked
            )
        }
    }
}

fn question(language: Language, show: &Show, result: &StepResult) -> Markup {
    html! {
        li {
            .sheet {
                p.asked { (asked(language, result)) }
                @if let Subject::Question(question) = result.subject {
                    ul.verdicts {
                        @for (option, (text, count)) in question.options.iter().zip(&result.choices).enumerate() {
                            li.verdict.right[option == question.answer] { @if option == question.answer { (Icon::Right) } (text) " (" (count) ")" }
                        }
                    }
                } @else {
                    ul.verdicts { @for (text, count) in attempts(language, show, result.step) { li.verdict { (text) " (" (count) ")" } } }
                }
            }
            .tools {
                span.label.grow {
                    @if result.void { (t!(language, "voided")) " · " }
                    (share(language, result))
                }
                @match result.void {
                    true => (action(&t!(language, "host-unvoid"), "unvoid", result.step)),
                    false => (action(&t!(language, "host-void"), "void", result.step)),
                }
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Change {
    void: Option<usize>,
    unvoid: Option<usize>,
    end: bool,
    delete: bool,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    running: Running,
    Form(change): Form<Change>,
) -> Result<Redirect, Problem> {
    if change.delete && running.is_owner {
        app.delete_room(&running.hosted).await?;
        return Ok(Redirect::to("/host"));
    }
    let voiding = change
        .void
        .or(change.unvoid)
        .map(|step| Command::Void { step, void: change.void.is_some() });
    match running
        .hosted
        .press(None, voiding.or(change.end.then_some(Command::End)).ok_or(Problem::BAD_REQUEST)?)
        .await
    {
        Ok(()) | Err(Error::Stale) => Ok(Redirect::to(&running.visitor.address)),
        Err(error) => Err(error.into()),
    }
}
