//! A show's last screen.

use hotseat_rules::shows::Results;
use maud::{Markup, html};

use super::{
    Now,
    standings::{Line, players, teams},
};
use crate::locale::{Locale, t};

const PLACES: usize = 3;
const NAMES_A_STEP: usize = 5;

/// Each contestant's name and prize.
pub(in crate::web::pages) fn prizes(locale: Locale, results: &Results) -> Vec<(String, String)> {
    let won = results.prizes().map(|(seat, prize)| {
        let name = seat.map_or_else(
            || t!(locale, "chair-contestant"),
            |seat| results.player(seat).name.clone(),
        );
        (name, prize.map_or_else(|| t!(locale, "chair-nothing"), String::from))
    });
    won.collect()
}

/// The podium, of the teams, if there are any. It takes a point to stand on it.
pub(super) fn draw(now: Now) -> Markup {
    let locale = now.locale;
    let teams = teams(now);
    let has_teams = !teams.is_empty();
    let lines = if has_teams { down_to(PLACES, teams) } else { down_to(PLACES, players(now)) };
    let best_players = if has_teams { down_to(1, players(now)) } else { Vec::new() };
    let prizes = prizes(locale, now.view.results());
    html! {
        .studio.stacked #podium {
            h2.display { (t!(locale, if lines.is_empty() { "game-over" } else { "podium" })) }
            @if !lines.is_empty() {
                ol.podium {
                    // Those who tie share a step.
                    @for tied in lines.chunk_by(|a, b| a.rank == b.rank) {
                        li.tied[tied.len() > 1] data-rank=(tied[0].rank) {
                            (names(tied)) " " span { b { (tied[0].rank) } " " (tied[0].score) }
                        }
                    }
                }
            }
            @if let Some(best) = best_players.first() {
                p.lead.after-podium #best-players {
                    (t!(locale, "podium-best", count = best_players.len())) " " (names(&best_players)) " · " (best.score)
                }
            }
            @if !prizes.is_empty() {
                ul.arrivals.after-podium[!lines.is_empty()] #prizes aria-label=(t!(locale, "show-hot-seat")) {
                    @for (name, prize) in &prizes { li { bdi { (name) } " " strong { bdi { (prize) } } } }
                }
            }
        }
    }
}

fn down_to(rank: usize, lines: impl IntoIterator<Item = Line>) -> Vec<Line> {
    lines.into_iter().take_while(|line| line.rank <= rank && line.has_scored).collect()
}

fn names(tied: &[Line]) -> Markup {
    html! {
        @for (place, line) in tied.iter().take(NAMES_A_STEP).enumerate() { @if place > 0 { ", " } bdi { (line.name) } }
        @if tied.len() > NAMES_A_STEP { " +" (tied.len() - NAMES_A_STEP) }
    }
}
