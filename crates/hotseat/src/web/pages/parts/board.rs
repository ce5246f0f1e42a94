use hotseat_rules::{Order, Outcome, PATIENCE};
use maud::{Markup, html};

use crate::{
    app::Board,
    locale::{Locale, MessageKey, key, t},
    store::Standing,
};

/// A board's rows, and below them the viewer's own. A `brief` one leaves out what breaks ties.
pub fn board(locale: Locale, board: &Board, brief: bool) -> Markup {
    if board.rows.is_empty() {
        return html! { p.empty { (t!(locale, "records-empty")) } };
    }
    let you = board.you.as_ref();
    let is_yours = |row: &Standing| you.is_some_and(|you| you.best.player == row.best.player);
    let below = you.filter(|_| !board.rows.iter().any(is_yours));
    let columns = |row: &Standing| {
        let columns = figures(locale, board.key.order, &row.best.outcome());
        columns.into_iter().take(if brief { 1 } else { usize::MAX })
    };
    html! {
        table.board.brief[brief] {
            thead { tr {
                th scope="col" { (t!(locale, "column-place")) }
                th scope="col" { (t!(locale, "column-player")) }
                @for (heading, _) in columns(&board.rows[0]) {
                    th scope="col" { (t!(locale, heading)) }
                }
            } }
            tbody {
                @for row in board.rows.iter().chain(below) {
                    tr.you[is_yours(row)].apart[below.is_some() && is_yours(row)]
                        aria-current=[is_yours(row).then_some("true")] {
                        td { span.rank data-medal=[(row.rank <= 3).then_some(row.rank)] {
                            (locale.number(row.rank))
                        } }
                        th scope="row" { bdi { (row.best.name) } }
                        @for (_, figure) in columns(row) { td { (figure) } }
                    }
                }
            }
        }
    }
}

pub fn place(locale: Locale, standing: &Standing) -> String {
    t!(locale, "place", rank = standing.rank)
}

/// The time that a game took. `None` if it was left on an open question: its idle days say nothing of the player.
pub fn time_used(locale: Locale, outcome: &Outcome) -> Option<String> {
    let was_left = u64::from(outcome.seconds) >= PATIENCE.as_secs();
    (!was_left).then(|| t!(locale, "short-seconds", seconds = outcome.seconds))
}

/// The headings and figures that decide a place in this order, the weightiest first.
fn figures(locale: Locale, order: Order, outcome: &Outcome) -> Vec<(MessageKey, String)> {
    let points = (key!("column-points"), locale.number(outcome.score));
    let winnings =
        outcome.winnings.map(|winnings| (key!("column-winnings"), locale.number(winnings)));
    let time = (key!("column-time"), time_used(locale, outcome).unwrap_or_else(|| "–".to_owned()));
    match order {
        Order::Winnings => winnings.into_iter().chain([points]).collect(),
        Order::Points => vec![points],
        Order::Quickest => vec![winnings.unwrap_or(points), time],
    }
}
