//! Each game's screens, and the dispatch to them.

mod code;
pub(super) mod five;
mod links;
pub(super) mod millionaire;
mod number;
mod practice;
mod puzzle;
mod screens;
pub(super) mod sixty;
mod tiles;
mod word;
mod yes_no;

use hotseat_rules::{HandIn, Kind, Outcome, View, games::millionaire::Mode};
use hotseat_solvers::{
    number::{Variant, typeset},
    tiles::Size,
};
use maud::{Markup, html};

pub(super) use self::links::{game_tabs, links, variant_tabs};
use self::screens::{Finale, Guide, Line, Screens};
use super::parts::{Icon, Stage};
use crate::{
    app::Position,
    language::{Language, t},
    model::source::{Occasion, Source},
};

/// Where the next question follows at once: long enough that the second half of a double tap can't
/// land on it.
const QUICK_SUSPENSE_MS: u32 = 350;

pub(super) fn title(language: Language, kind: Kind) -> String {
    t!(language, format!("game-{}", kind.name()))
}

/// The title of one play.
pub(super) fn name(language: Language, kind: Kind, source: &Source) -> String {
    match source.occasion {
        None => title(language, kind),
        Some(Occasion::Daily(day)) => t!(language, "today-of", day = language.day(day)),
        Some(Occasion::Challenge(_)) => {
            format!("{} · {}", t!(language, "challenge-name"), title(language, kind))
        }
    }
}

/// A game's result, in a few words.
pub(super) fn result(language: Language, outcome: &Outcome) -> String {
    let points = t!(language, "points", count = outcome.score);
    match outcome.winnings {
        // With no clock, they are the score.
        Some(winnings) if winnings == outcome.score => language.number(winnings),
        Some(winnings) => format!("{} ({points})", language.number(winnings)),
        None => points,
    }
}

pub(super) fn guide(language: Language, kind: Kind, questions: Language) -> Guide {
    match kind {
        Kind::Millionaire => millionaire::guide(language, Mode::Classic, questions),
        Kind::MillionairePure => millionaire::guide(language, Mode::Pure, questions),
        Kind::Sixty => sixty::guide(language),
        Kind::Five => five::guide(language),
        Kind::Word => word::guide(language, questions),
        Kind::Number => number::guide(language, Variant::Standard),
        Kind::NumberTv => number::guide(language, Variant::Tv),
        Kind::Code => code::guide(language),
        Kind::Tiles => tiles::guide(language, Size::Three),
        Kind::Tiles4 => tiles::guide(language, Size::Four),
        Kind::Tiles5 => tiles::guide(language, Size::Five),
        Kind::YesNo => yes_no::guide(language),
        Kind::Practice => practice::guide(language),
    }
}

fn screens(view: &View) -> &dyn Screens {
    match view {
        View::Millionaire(view) => &**view,
        View::Sixty(view) => &**view,
        View::Five(view) => &**view,
        View::Word(view) => &**view,
        View::Number(view) => &**view,
        View::Code(view) => &**view,
        View::Tiles(view) => &**view,
        View::YesNo(view) => &**view,
        View::Practice(view) => &**view,
    }
}

/// The view is the position's own, or that of a puzzle within it.
pub(super) fn stage(language: Language, position: &Position, view: &View) -> Option<Stage> {
    screens(view).stage(language, position)
}

pub(super) fn finale(
    language: Language,
    questions: Language,
    view: &View,
    outcome: &Outcome,
) -> Finale {
    screens(view).finale(language, questions, outcome)
}

/// A finished game in full.
pub(super) fn review(
    language: Language,
    position: &Position,
    outcome: &Outcome,
) -> (Finale, Vec<Markup>) {
    let (view, questions) = (position.view(), position.language());
    let mut finale = finale(language, questions, &view, outcome);
    let sections = screens(&view).review(language, questions);
    let sections = sections.unwrap_or_else(|| Vec::from_iter(finale.lesson.take()));
    (finale, sections)
}

pub(super) fn lines(language: Language, position: &Position) -> Vec<Line> {
    let lines = screens(&position.view()).lines(language, position.language());
    if !lines.is_empty() {
        return lines;
    }
    let given =
        position.hand_in().map_or_else(|| "–".to_owned(), |given| hand_in(language, &given));
    vec![Line { label: html! { (t!(language, "challenge-attempt")) }, cell: html! { (given) } }]
}

/// What a player made of a puzzle, in a few words.
pub(super) fn hand_in(language: Language, hand_in: &HandIn) -> String {
    match hand_in {
        HandIn::Word(word) => word.to_uppercase(),
        HandIn::Expression(expression) => typeset(expression),
        HandIn::Tries(count) => t!(language, "code-tries", count = *count),
        HandIn::Moves(count) => t!(language, "tiles-count", count = *count),
        HandIn::Right { count, of } => format!("{count} / {of}"),
    }
}

pub(super) fn puzzle_board(language: Language, questions: Language, view: &View) -> Option<Markup> {
    screens(view).board(language, questions)
}

pub(super) fn poster(questions: Language, view: &View) -> Option<Markup> {
    screens(view).poster(questions)
}

fn emblem(icon: Icon) -> Markup {
    html! { .emblem.badge { (icon) } }
}
