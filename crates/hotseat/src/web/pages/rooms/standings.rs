//! The standings between rounds.

use maud::{Markup, html};

use super::{Now, team_name};
use crate::locale::{Locale, t};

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
    let is_first_round = now.status.round.0 == 1;
    now.view.results().standings().map(move |(seat, player)| Line {
        id: format!("place-{}", seat.0),
        rank: player.rank,
        rose: if is_first_round { 0 } else { player.earlier_rank as isize - player.rank as isize },
        name: player.name.clone(),
        score: now.locale.signed(player.score),
        has_scored: player.score > 0,
    })
}

pub(super) fn teams(now: Now) -> Vec<Line> {
    let line = |row: hotseat_rules::shows::TeamRow| Line {
        id: format!("team-{}", row.team),
        rank: row.rank,
        rose: 0,
        name: team_name(now.locale, row.team),
        score: mean(now.locale, row.mean),
        has_scored: row.mean > 0.0,
    };
    now.view.results().team_standings().into_iter().map(line).collect()
}

/// A mean as text, to one decimal, where it has one.
pub(in crate::web::pages) fn mean(locale: Locale, mean: f64) -> String {
    let tenths = (mean.abs() * 10.0).round() as u64;
    let sign = if mean < 0.0 && tenths > 0 { "−" } else { "" };
    let whole = locale.number(tenths / 10);
    match tenths % 10 {
        0 => format!("{sign}{whole}"),
        tenth => format!("{sign}{whole}{}{tenth}", t!(locale, "decimal-separator")),
    }
}

fn list(locale: Locale, lines: impl Iterator<Item = Line>) -> Markup {
    html! {
        ol.standings {
            @for line in lines {
                li id=(line.id) data-rose=(line.rose) {
                    span.rank { (line.rank) }
                    bdi { (line.name) }
                    @if line.rose > 0 { span.added { "▲" span.unseen { (t!(locale, "rose-by")) } (line.rose) } }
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
            @if !teams.is_empty() { section { h2 { (t!(now.locale, "teams-by-mean")) } (list(now.locale, teams.into_iter())) } }
            section { h2 { (t!(now.locale, "standings")) } (list(now.locale, players(now).take(rows))) }
        }
    }
}
