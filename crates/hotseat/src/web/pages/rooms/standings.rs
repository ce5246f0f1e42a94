//! Standings, the podium, and how a puzzle went.

use hotseat_rules::Outcome;
use maud::{Markup, html};

use super::{Now, team_name};
use crate::{
    language::{Language, t},
    web::pages::games,
};

pub(super) struct Line {
    id: String,
    pub rank: usize,
    /// How many places it has risen in this round.
    rose: isize,
    pub name: String,
    pub score: String,
    pub has_scored: bool,
}

pub(super) fn players(now: Now<'_>) -> impl Iterator<Item = Line> {
    now.show.standings().map(move |(number, seat)| Line {
        id: format!("place-{number}"),
        rank: seat.rank,
        rose: if now.status.round.0 > 1 {
            seat.earlier_rank as isize - seat.rank as isize
        } else {
            0
        },
        name: seat.name.clone(),
        score: now.language.number(seat.score),
        has_scored: seat.score > 0,
    })
}

pub(super) fn teams(now: Now) -> Vec<Line> {
    let line = |row: hotseat_rules::shows::TeamRow| Line {
        id: format!("team-{}", row.team),
        rank: row.rank,
        rose: 0,
        name: team_name(now.language, row.team),
        score: mean(now.language, row.mean),
        has_scored: row.mean > 0.0,
    };
    now.show.team_standings().into_iter().map(line).collect()
}

/// To one decimal, where it has one.
pub(in crate::web::pages) fn mean(language: Language, mean: f64) -> String {
    let tenths = (mean * 10.0).round() as u64;
    match tenths % 10 {
        0 => language.number(tenths / 10),
        tenth => {
            format!("{}{}{tenth}", language.number(tenths / 10), t!(language, "decimal-separator"))
        }
    }
}

fn list(language: Language, lines: impl Iterator<Item = Line>) -> Markup {
    html! {
        ol.standings {
            @for line in lines {
                li id=(line.id) data-rose=(line.rose) {
                    span.rank { (line.rank) }
                    bdi { (line.name) }
                    @if line.rose > 0 { span.added { "▲" span.unseen { (t!(language, "rose-by")) } (line.rose) } }
                    strong { (line.score) }
                }
            }
        }
    }
}

/// The teams, if there are any, and the first players.
pub(super) fn table(now: Now, rows: usize) -> Markup {
    let teams = teams(now);
    html! {
        .studio.tables #standings {
            @if !teams.is_empty() { section { h2 { (t!(now.language, "teams-by-mean")) } (list(now.language, teams.into_iter())) } }
            section { h2 { (t!(now.language, "standings")) } (list(now.language, players(now).take(rows))) }
        }
    }
}

/// A puzzle's solution.
pub(super) fn solution(now: Now, step: usize) -> Markup {
    if let Some(statements) = now.show.closed_statements(step) {
        return html! {
            ol.card.truths {
                @for statement in statements {
                    li { b { (t!(now.language, if statement.answer { "yes" } else { "no" })) } " " span lang=(now.written_in().code()) { (statement.text) } }
                }
            }
        };
    }
    let Some(view) = &now.show.solved_puzzle(step) else { return html! {} };
    let nobodys = Outcome { score: 0, winnings: None, seconds: 0, dropped: false };
    let finale = games::finale(now.language, now.written_in(), view, &nobodys);
    html! { @for part in [finale.solution, finale.lesson].into_iter().flatten() { section.card.stack { (part) } } }
}

/// The best answers to a puzzle, side by side.
pub(super) fn answers(now: Now, step: usize, rows: usize) -> Markup {
    let points = |seat| now.show.mark(step, seat).map_or(0, |(_, points)| points);
    let mut seats: Vec<_> = now.show.standings().collect();
    seats.sort_by_key(|&(seat, _)| {
        std::cmp::Reverse((points(seat), now.show.has_answered(step, seat)))
    });
    html! {
        ul.standings.answers {
            @for (number, seat) in seats.into_iter().take(rows) {
                li {
                    bdi { (seat.name) }
                    @if let Some(view) = now.show.attempt(step, number) { span.answer { (games::attempt(now.language, &view)) } }
                    strong { "+" (points(number)) }
                }
            }
        }
    }
}
