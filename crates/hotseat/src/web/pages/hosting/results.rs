//! A show's results, by player and by question.

use std::{cmp::Reverse, sync::Arc};

use axum::{extract::State, response::Redirect};
use axum_extra::extract::Form;
use hotseat_rules::{
    games::FULL_MARKS,
    shows::{Command, Given, Posed, Results, Step, StepResult},
};
use maud::{Markup, html};
use serde::Deserialize;

use super::RoomHost;
use crate::{
    address,
    app::{App, Error},
    locale::{Locale, key, t},
    web::{
        pages::{
            games, kinds,
            parts::{Icon, action, confirmation},
            rooms::{mean, prizes, team_name},
        },
        problem::Problem,
    },
};

/// The most players that the page lists. The files have everyone.
const PLAYERS_SHOWN: usize = 200;
const ANSWERS_SHOWN: usize = 8;

pub(super) fn hardest_first(results: &Results) -> Vec<StepResult<'_>> {
    let mut steps: Vec<_> = results.steps().collect();
    steps.sort_by_key(|result| (result.void, result.percent()));
    steps
}

pub(super) fn asked(locale: Locale, posed: &Posed) -> String {
    match posed {
        Posed::Question(question) => question.text.clone(),
        Posed::Puzzle(kind, _) => games::title(locale, *kind),
    }
}

pub(super) fn given(locale: Locale, posed: &Posed, given: &Given) -> String {
    match given {
        Given::Response(response) => posed
            .question()
            .map(|asked| kinds::describe(locale, &asked.key, response))
            .unwrap_or_default(),
        Given::HandIn(hand_in) => games::hand_in(locale, hand_in),
    }
}

pub(super) async fn show(host: RoomHost) -> Markup {
    let locale = host.visitor.locale;
    let room = host.hosted.room();
    let is_over = room.show().is_over();
    // A copy, so that a large show's page doesn't keep it from moving on.
    let results = room.show().results().clone();
    let steps = hardest_first(&results);
    let teams = results.team_standings();
    let prizes = prizes(locale, &results);
    let content = html! {
        .actions {
            a.button href=(host.link(|room| address::ResultsFile(room, "xlsx"))) download { "Excel" }
            a.button href=(host.link(|room| address::ResultsFile(room, "csv"))) download { "CSV" }
            @if !is_over { button.button.quiet type="button" data-opens="end" { (t!(locale, "host-end")) } }
            @if host.is_owner { button.button.quiet type="button" data-opens="delete" { (t!(locale, "delete")) } }
        }
        @for (name, title, text) in [("end", key!("host-end"), key!("host-end-text")), ("delete",
            key!("delete-confirm"), key!("results-delete-text"))] {
            (confirmation(name, &host.hosted.room().stored.title, &t!(locale, text), &t!(locale, "cancel"), &html! {
                button.button formmethod="post" name=(name) value="true" { (t!(locale, title)) }
            }))
        }
        .halves.results {
            section.card.stack #by-player {
                @if !prizes.is_empty() {
                    h2 { (t!(locale, "show-hot-seat")) }
                    ul.rows #prizes { @for (name, prize) in &prizes { li { bdi.grow { (name) } strong { bdi { (prize) } } } } }
                }
                @if !teams.is_empty() { h2 { (t!(locale, "teams-by-mean")) } }
                @for row in &teams { p { (row.rank) ". " strong { (team_name(locale, row.team)) } " " (mean(locale, row.mean)) } }
                h2 { (t!(locale, "results-players")) }
                table.board {
                    thead { tr { @for heading in [key!("column-place"), key!("column-player"), key!("column-points"),
                        key!("column-right")] { th scope="col" { (t!(locale, heading)) } } } }
                    tbody {
                        @for (seat, player) in results.standings().take(PLAYERS_SHOWN) {
                            @let tally = results.tally(seat);
                            tr {
                                td { (player.rank) }
                                th scope="row" { bdi { (player.name) } }
                                td { (locale.signed(player.score)) }
                                td { (tally.right) "/" (tally.asked) }
                            }
                        }
                    }
                }
                @if results.standings().len() > PLAYERS_SHOWN { p.muted { (t!(locale, "results-more", count = PLAYERS_SHOWN)) } }
            }
            section.card.stack #by-question {
                h2 { (t!(locale, "results-questions")) }
                @if steps.is_empty() { p.empty { (t!(locale, "results-none")) } }
                ol.rows { @for result in &steps { (question(locale, result)) } }
            }
        }
    };
    host.page(key!("results-title"), &content)
}

/// The commonest answers to a puzzle, each with how many gave it.
fn commonest(locale: Locale, result: &StepResult) -> Vec<(String, usize)> {
    let mut answers = result.answers.clone();
    answers.sort_by_key(|&(_, count)| Reverse(count));
    let shown = answers.into_iter().take(ANSWERS_SHOWN);
    shown.map(|(answer, count)| (given(locale, result.posed, answer), count)).collect()
}

fn share(locale: Locale, result: &StepResult) -> String {
    let StepResult { asked, answered, right, .. } = *result;
    match result.posed {
        _ if asked == 0 => t!(locale, "mark-none"),
        Posed::Question(_) => {
            t!(locale, "results-share", right = right, count = asked, percent = result.percent())
        }
        Posed::Puzzle(..) => {
            t!(
                locale,
                "results-mean",
                mean = result.percent(),
                most = FULL_MARKS,
                done = answered,
                count = asked
            )
        }
    }
}

fn question(locale: Locale, result: &StepResult) -> Markup {
    html! {
        li {
            .sheet {
                p.asked { (asked(locale, result.posed)) }
                @if let Posed::Question(question) = result.posed {
                    ul.verdicts {
                        @for (response, count) in result.summary() {
                            @let is_right = question.grade(Some(&response)).is_right();
                            li.verdict.right[is_right] {
                                @if is_right { (Icon::Right) }
                                (kinds::describe(locale, &question.key, &response)) " (" (count) ")"
                            }
                        }
                    }
                } @else {
                    ul.verdicts { @for (text, count) in commonest(locale, result) { li.verdict { (text) " (" (count) ")" } } }
                }
            }
            .tools {
                span.label.grow {
                    @if result.void { (t!(locale, "voided")) " · " }
                    (share(locale, result))
                }
                @match result.void {
                    true => (action(&t!(locale, "host-unvoid"), "unvoid", result.step.0)),
                    false => (action(&t!(locale, "host-void"), "void", result.step.0)),
                }
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Change {
    void: Option<Step>,
    unvoid: Option<Step>,
    end: bool,
    delete: bool,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    host: RoomHost,
    Form(change): Form<Change>,
) -> Result<Redirect, Problem> {
    if change.delete && host.is_owner {
        app.delete_room(&host.hosted).await?;
        return Ok(address::Host.redirect());
    }
    let voiding = change
        .void
        .or(change.unvoid)
        .map(|step| Command::Void { step, void: change.void.is_some() });
    match host
        .hosted
        .press(None, voiding.or(change.end.then_some(Command::End)).ok_or(Problem::BAD_REQUEST)?)
        .await
    {
        Ok(()) | Err(Error::Stale) => Ok(Redirect::to(&host.visitor.address)),
        Err(error) => Err(error.into()),
    }
}
