//! A day's result, to paste into a chat. It gives the scores, and nothing of the deal.

use hotseat_rules::games::FULL_MARKS;
use maud::{Markup, html};

use crate::{
    app::{Position, Streak},
    locale::{Locale, t},
    model::source::Attempt,
    web::{
        extract::outside::{Outside, Range},
        pages::{games::five, parts::copy_buttons},
    },
};

/// In the order of the puzzles.
const SIGNS: [&str; 5] = ["🔤", "🔢", "🔑", "🧩", "❓"];

pub fn result_box(locale: Locale, outside: &Outside, game: &Position, streak: Streak) -> Markup {
    let (Some(day), Some(view)) = (game.source.day(), five::view(game)) else {
        return html! {};
    };
    let scores =
        view.puzzles.iter().map(|puzzle| puzzle.outcome.map_or(0, |outcome| outcome.score));
    let square = |score| match score {
        FULL_MARKS => "🟩",
        0 => "⬛",
        _ => "🟨",
    };
    let mut lines = vec![
        format!("Hotseat · {}", t!(locale, "today-of", day = locale.day(day))),
        format!(
            "{} {} / {}",
            scores.clone().map(square).collect::<String>(),
            view.total,
            five::MOST
        ),
        Vec::from_iter(SIGNS.iter().zip(scores).map(|(sign, score)| format!("{sign}{score}")))
            .join(" "),
    ];
    if streak.current > 1 && game.source.attempt != Attempt::Late {
        lines.push(format!("🔥 {}", t!(locale, "streak", count = streak.current)));
    }
    if outside.range != Range::ThisComputer {
        lines.push(format!("{}{}", outside.origin, super::address(game.language(), Some(day))));
    }
    html! {
        .share {
            textarea #share readonly rows=(lines.len()) aria-label=(t!(locale, "share-result")) { (lines.join("\n")) }
            .actions { (copy_buttons(locale, "share", "copy-result")) }
        }
    }
}
