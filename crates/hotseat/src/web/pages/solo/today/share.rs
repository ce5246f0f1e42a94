//! A day's result, to paste into a chat. It gives the scores, and nothing of the deal.

use hotseat_rules::games::{FULL_MARKS, set};
use maud::{Markup, html};

use crate::{
    app::{Position, Streak},
    locale::{Locale, key, t},
    model::{daily::Daily, source::Attempt},
    web::{
        extract::outside::{Outside, Range},
        pages::{games, games::five, parts::copy_buttons},
    },
};

pub fn result_box(locale: Locale, outside: &Outside, game: &Position, streak: Streak) -> Markup {
    let (Some(day), Ok(daily)) = (game.source.day(), Daily::try_from(game.kind)) else {
        return html! {};
    };
    let mut lines = vec![format!("Hotseat · {}", daily.title_of(locale, day))];
    match five::view(game) {
        Some(view) => lines.extend(set_lines(&view)),
        None => lines.extend(game.outcome().map(|outcome| games::result(locale, &outcome))),
    }
    if streak.current > 1 && game.source.attempt != Attempt::Late {
        lines.push(format!("🔥 {}", t!(locale, "streak", count = streak.current)));
    }
    if outside.range != Range::ThisComputer {
        lines.push(format!(
            "{}{}",
            outside.origin,
            super::address(daily, game.language(), Some(day))
        ));
    }
    html! {
        .share {
            textarea #share readonly rows=(lines.len()) aria-label=(t!(locale, "share-result")) { (lines.join("\n")) }
            .actions { (copy_buttons(locale, "share", key!("copy-result"))) }
        }
    }
}

/// A square for each puzzle with the total, and then each puzzle's score.
fn set_lines(view: &set::View) -> [String; 2] {
    let mut squares = String::new();
    let mut scores = Vec::new();
    for puzzle in &view.puzzles {
        let score = puzzle.outcome.map_or(0, |outcome| outcome.score);
        squares.push(match score {
            FULL_MARKS => '🟩',
            0 => '⬛',
            _ => '🟨',
        });
        scores.push(format!("{}{score}", five::signs(puzzle.game).1));
    }
    [format!("{squares} {} / {}", view.total, five::most(view.puzzles.len())), scores.join(" ")]
}
