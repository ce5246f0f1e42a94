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
    language::Language,
    locale::{Locale, t},
    model::{
        daily::Daily,
        source::{Occasion, Source},
    },
};

/// The wait for the verdict where the next question follows at once: long enough that the second half of a double tap
/// can't land on it.
const QUICK_SUSPENSE_MS: u32 = 350;

pub(super) fn title(locale: Locale, kind: Kind) -> String {
    t!(locale, format!("game-{}", kind.name()))
}

/// The title of one play.
pub(super) fn name(locale: Locale, kind: Kind, source: &Source) -> String {
    match source.occasion {
        None => title(locale, kind),
        Some(Occasion::Daily(day)) => Daily::of(kind).unwrap_or(Daily::MAIN).title_of(locale, day),
        Some(Occasion::Challenge(_)) => {
            format!("{} · {}", t!(locale, "challenge-name"), title(locale, kind))
        }
    }
}

/// A game's result, in a few words.
pub(super) fn result(locale: Locale, outcome: &Outcome) -> String {
    let points = t!(locale, "points", count = outcome.score);
    match outcome.winnings {
        // With no clock, they are the score.
        Some(winnings) if winnings == outcome.score => locale.number(winnings),
        Some(winnings) => format!("{} ({points})", locale.number(winnings)),
        None => points,
    }
}

pub(super) fn guide(locale: Locale, kind: Kind, language: Language) -> Guide {
    match kind {
        Kind::Millionaire => millionaire::guide(locale, Mode::Classic, language),
        Kind::MillionairePure => millionaire::guide(locale, Mode::Pure, language),
        Kind::Sixty => sixty::guide(locale),
        Kind::Five => five::guide(locale, kind),
        Kind::Word => word::guide(locale, language),
        Kind::Number => number::guide(locale, Variant::Standard),
        Kind::NumberTv => number::guide(locale, Variant::Tv),
        Kind::Code => code::guide(locale),
        Kind::Tiles => tiles::guide(locale, Size::Three),
        Kind::Tiles4 => tiles::guide(locale, Size::Four),
        Kind::Tiles5 => tiles::guide(locale, Size::Five),
        Kind::YesNo => yes_no::guide(locale),
        Kind::Practice => practice::guide(locale),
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

/// The screen of a game under way. The view is the position's own, or that of a puzzle within it.
pub(super) fn stage(locale: Locale, position: &Position, view: &View) -> Option<Stage> {
    screens(view).stage(locale, position)
}

pub(super) fn finale(locale: Locale, language: Language, view: &View, outcome: &Outcome) -> Finale {
    screens(view).finale(locale, language, outcome)
}

/// A finished game in full.
pub(super) fn review(
    locale: Locale,
    position: &Position,
    outcome: &Outcome,
) -> (Finale, Vec<Markup>) {
    let view = position.view();
    let language = position.language();
    let mut finale = finale(locale, language, &view, outcome);
    let sections = screens(&view).review(locale, language);
    let sections = sections.unwrap_or_else(|| Vec::from_iter(finale.lesson.take()));
    (finale, sections)
}

pub(super) fn lines(locale: Locale, position: &Position) -> Vec<Line> {
    let lines = screens(&position.view()).lines(locale, position.language());
    if !lines.is_empty() {
        return lines;
    }
    let given = position.hand_in().map_or_else(|| "–".to_owned(), |given| hand_in(locale, &given));
    vec![Line { label: html! { (t!(locale, "challenge-attempt")) }, cell: html! { (given) } }]
}

/// What a player made of a puzzle, in a few words.
pub(super) fn hand_in(locale: Locale, hand_in: &HandIn) -> String {
    match hand_in {
        HandIn::Word(word) => word.to_uppercase(),
        HandIn::Expression(expression) => typeset(expression),
        HandIn::Tries(count) => t!(locale, "code-tries", count = *count),
        HandIn::Moves(count) => t!(locale, "tiles-count", count = *count),
        HandIn::Right { count, of } => format!("{count} / {of}"),
    }
}

pub(super) fn puzzle_board(locale: Locale, language: Language, view: &View) -> Option<Markup> {
    screens(view).board(locale, language)
}

pub(super) fn watched_board(locale: Locale, language: Language, view: &View) -> Option<Markup> {
    screens(view).watched_board(locale, language)
}

pub(super) fn poster(language: Language, view: &View) -> Option<Markup> {
    screens(view).poster(language)
}

fn emblem(icon: Icon) -> Markup {
    html! { .emblem.badge { (icon) } }
}
