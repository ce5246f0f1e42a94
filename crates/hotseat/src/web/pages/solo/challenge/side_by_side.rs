//! Two games on one deal, line by line.

use std::cmp::Ordering;

use maud::{Markup, html};

use crate::{
    app::Position,
    locale::{Locale, t},
    web::pages::{games, parts::time_used},
};

pub(super) struct Side<'a> {
    pub name: &'a str,
    pub game: &'a Position,
}

/// Two finished games compared. The viewer's side comes first.
pub(super) fn side_by_side(locale: Locale, sides: &[Side<'_>; 2]) -> Markup {
    let outcomes = sides.each_ref().map(|side| side.game.outcome());
    let order = sides[0].game.kind.orders()[0];
    let [own, other] = outcomes.map(|outcome| outcome.map(|outcome| order.merit(&outcome)));
    let verdict = match own.cmp(&other) {
        Ordering::Greater => t!(locale, "challenge-won"),
        Ordering::Equal => t!(locale, "challenge-drawn"),
        Ordering::Less => t!(locale, "challenge-lost", name = sides[1].name),
    };
    let lines = sides.each_ref().map(|side| games::lines(locale, side.game));
    html! {
        section.card.stack #versus {
            h2 { (verdict) }
            table.versus {
                thead { tr { td {} @for side in sides { th scope="col" { bdi { (side.name) } } } } }
                tbody {
                    tr.sum {
                        th scope="row" { (t!(locale, "challenge-result")) }
                        @for outcome in outcomes.iter().flatten() { td { (unbroken_brackets(&games::result(locale, outcome))) } }
                    }
                    tr {
                        th scope="row" { (t!(locale, "column-time")) }
                        @for outcome in outcomes.iter().flatten() { td { (time_used(locale, outcome).as_deref().unwrap_or("–")) } }
                    }
                    @for index in 0..lines[0].len().max(lines[1].len()) {
                        tr {
                            // A question that the viewer didn't reach is kept for a later game of theirs.
                            th scope="row" {
                                @match lines[0].get(index) {
                                    Some(line) => (line.label),
                                    None => (t!(locale, "challenge-question", number = index + 1)),
                                }
                            }
                            @for side in &lines {
                                td { @match side.get(index) { Some(line) => (line.cell), None => "–" } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Sets the points that follow the winnings apart, so that a narrow cell breaks before them.
fn unbroken_brackets(result: &str) -> Markup {
    let (sum, points) = result.split_at(result.find('(').unwrap_or(result.len()));
    html! { (sum) @if !points.is_empty() { small { (points) } } }
}
