//! The screens of a set of puzzles, such as Train Your Brain.

use hotseat_rules::{
    Kind, Outcome, PATIENCE,
    games::{
        FULL_MARKS,
        set::{Move, Puzzle, View},
    },
};
use maud::{Markup, html};
use serde_json::json;

use super::{Finale, Guide, Line, Screens, emblem, links, puzzle, title};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, key, t},
    web::pages::{
        parts::{Cue, Icon, Stage, caution},
        solo::{report, start},
    },
};

/// The most that a set of so many puzzles scores.
pub fn most(puzzles: usize) -> u32 {
    FULL_MARKS * puzzles as u32
}

/// What stands for a puzzle of a set: on a page, and in a result that is pasted into a chat.
pub fn signs(puzzle: Kind) -> (Icon, &'static str) {
    match puzzle.family() {
        Kind::Word => (Icon::Word, "🔤"),
        Kind::Number => (Icon::Number, "🔢"),
        Kind::Code => (Icon::Code, "🔑"),
        Kind::Tiles => (Icon::Tiles, "🧩"),
        Kind::YesNo => (Icon::YesNo, "❓"),
        _ => (Icon::Five, "💡"),
    }
}

pub fn guide(locale: Locale, set: Kind) -> Guide {
    Guide {
        pitch: t!(locale, format!("{}-pitch", set.name())),
        picture: html! { .card.stack { h2.label { (t!(locale, "five-alone")) } (links(locale, emblems(set))) } },
        rules: vec![
            t!(locale, "five-rule-order", full = FULL_MARKS),
            t!(locale, "five-rule-total", most = most(set.puzzles().len())),
            t!(locale, "five-rule-wait", days = PATIENCE.as_secs() / 86_400),
        ],
        keys: t!(locale, "five-keys"),
    }
}

/// The play's view as a set of five, or `None` for a play of another game.
pub fn view(position: &Position) -> Option<Box<View>> {
    if let hotseat_rules::View::Five(view) = position.view() { Some(view) } else { None }
}

pub fn emblems(set: Kind) -> impl Iterator<Item = (Kind, Markup)> {
    set.puzzles().iter().map(|&puzzle| (puzzle, emblem(signs(puzzle).0)))
}

/// A set's puzzles with their scores, as far as a play of it has got. Another game has none.
pub fn scores(locale: Locale, set: Kind, view: Option<&View>) -> Markup {
    match view {
        Some(view) => scores_so_far(locale, view),
        None if set.puzzles().is_empty() => html! {},
        None => score_list(locale, set.puzzles().iter().map(|&puzzle| (puzzle, None))),
    }
}

fn scores_so_far(locale: Locale, view: &View) -> Markup {
    score_list(locale, view.puzzles.iter().map(|puzzle| (puzzle.game, puzzle.outcome)))
}

fn score_list(locale: Locale, puzzles: impl Iterator<Item = (Kind, Option<Outcome>)>) -> Markup {
    html! {
        dl.scores {
            @for (kind, outcome) in puzzles {
                div { dt { (signs(kind).0) (title(locale, kind)) } dd { (score(outcome)) } }
            }
        }
    }
}

pub fn total(set: Kind, view: Option<&View>) -> Markup {
    let puzzles = view.map_or(set.puzzles().len(), |view| view.puzzles.len());
    html! { strong.total #total { (view.map_or(0, |view| view.total)) " / " (most(puzzles)) } }
}

fn score(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| "–".to_owned(), |outcome| outcome.score.to_string())
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        if position.outcome().is_some() {
            return None;
        }
        let current = self.puzzles.iter().find(|puzzle| Some(puzzle.game) == self.current);
        let running =
            current.and_then(|puzzle| super::stage(locale, position, puzzle.view.as_ref()?));
        let label = t!(locale, "new-game");
        // A deal that many share has no other to change it for.
        let may_restart = position.source.occasion.is_none();
        let mut stage = match running {
            Some(mut stage) => {
                stage.bar = html! {
                    @if may_restart {
                        button.round type="button" data-opens="new-game" aria-label=(label) title=(label) {
                            (Icon::Restart)
                        }
                    }
                    (stage.bar)
                };
                stage
            }
            None => menu(
                locale,
                position,
                self,
                current.and_then(|puzzle| ending(locale, position.language(), puzzle)),
            ),
        };
        stage.content = html! {
            (stage.content)
            @if self.current.is_some_and(Kind::asks_questions) { (report::dialog(locale, position.id)) }
            @if may_restart { (restart(locale, position)) }
        };
        Some(stage)
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let (cue, headline) = match outcome.score {
            _ if outcome.dropped => (Cue::Quiet, key!("five-dropped")),
            score if score == most(self.puzzles.len()) => (Cue::Win, key!("five-perfect")),
            _ => (Cue::Safe, key!("five-done")),
        };
        // The puzzle that has only just ended comes first, and open.
        let mut endings: Vec<_> =
            self.puzzles.iter().filter_map(|p| ending(locale, language, p)).collect();
        endings.sort_by_key(|(kind, _)| Some(*kind) != self.current);
        Finale {
            cue,
            solution: Some(scores_so_far(locale, self)),
            lesson: (!endings.is_empty()).then(|| html! {
                @for (kind, finale) in &endings {
                    details.ending open[Some(*kind) == self.current] {
                        summary { (title(locale, *kind)) ": " (finale.headline) }
                        .stack { @for part in [&finale.solution, &finale.lesson].into_iter().flatten() { (part) } }
                    }
                }
            }),
            ..puzzle::finale(locale, outcome, headline)
        }
    }

    /// Each puzzle that was played, with its solution and the solver's commentary.
    fn review(&self, locale: Locale, language: Language) -> Option<Vec<Markup>> {
        let section = |(kind, finale): (Kind, Finale)| {
            html! {
                .ending id={ "review-" (kind.name()) } {
                    h2 { (title(locale, kind)) ": " (finale.headline) }
                    .stack { @for part in [finale.solution, finale.lesson].into_iter().flatten() { (part) } }
                }
            }
        };
        let endings = self.puzzles.iter().filter_map(|puzzle| ending(locale, language, puzzle));
        Some(endings.map(section).collect())
    }

    fn lines(&self, locale: Locale, _: Language) -> Vec<Line> {
        let line = |puzzle: &Puzzle| Line {
            label: html! { (title(locale, puzzle.game)) },
            cell: html! {
                strong { (puzzle.outcome.map_or(0, |outcome| outcome.score)) }
                @if let Some(given) = &puzzle.hand_in { " " small { (super::hand_in(locale, given)) } }
            },
        };
        self.puzzles.iter().map(line).collect()
    }
}

fn restart(locale: Locale, position: &Position) -> Markup {
    caution(
        "new-game",
        &t!(locale, "new-game-title"),
        &t!(locale, "new-game-text"),
        &t!(locale, "play-on"),
        &html! {
            (start::anew())
            button.button.quiet formmethod="post" formaction=(start::address(position.kind, &position.source))
                name="abandon" value=(position.id) { (t!(locale, "new-game-confirm")) }
        },
    )
}

fn ending(locale: Locale, language: Language, puzzle: &Puzzle) -> Option<(Kind, Finale)> {
    Some((puzzle.game, super::finale(locale, language, puzzle.view.as_ref()?, &puzzle.outcome?)))
}

/// A button for each puzzle, beside the ending of the puzzle that was played last.
fn menu(locale: Locale, position: &Position, view: &View, last: Option<(Kind, Finale)>) -> Stage {
    let bar = html! {
        h2.title #menu-title tabindex="-1" data-focus[last.is_none()] {
            (super::name(locale, position.kind, &position.source))
        }
        (total(position.kind, Some(view)))
    };
    let content = html! {
        .between.first[last.is_none()] {
            @if let Some((kind, finale)) = &last {
                section.card.stack.centred.summary id={ "ending-" (kind.name()) } {
                    h2 id={ "headline-" (kind.name()) } tabindex="-1" data-focus { (finale.headline) }
                    p { span.figure #figure { (finale.figure.0) } " " span.unit { (finale.figure.1) } }
                    @if let Some(solution) = &finale.solution { (solution) }
                }
            }
            section.stack.choices {
                ul { @for (index, puzzle) in view.puzzles.iter().enumerate() { (choice(locale, index, puzzle)) } }
                @if position.source.occasion.is_none() {
                    button.button.quiet type="button" data-opens="new-game" { (Icon::Restart) (t!(locale, "new-game")) }
                }
            }
            @if let Some(lesson) = last.as_ref().and_then(|(_, finale)| finale.lesson.as_ref()) {
                section.card.stack.lesson { (lesson) }
            }
        }
    };
    let cue = last.map_or(Cue::Quiet, |(_, finale)| finale.cue);
    Stage { class: "five", cue, changes_in: None, bar, content }
}

fn choice(locale: Locale, index: usize, Puzzle { game, outcome, .. }: &Puzzle) -> Markup {
    html! {
        li {
            button.button.quiet[outcome.is_some()] id={ "open-" (game.name()) } form="moves" name="move"
                value=(json!(Move::Open(*game))) disabled[outcome.is_some()]
                data-key={ "Digit" (index + 1) " Numpad" (index + 1) } {
                (signs(*game).0)
                span {
                    (title(locale, *game))
                    @if outcome.is_none() { " " small { (t!(locale, format!("{}-pitch", game.name()))) } }
                }
            }
            strong { (score(*outcome)) }
        }
    }
}
