//! The screens of Sliding tiles.

use hotseat_rules::{
    Kind, Outcome,
    games::{
        FULL_MARKS,
        tiles::{self as rules, Move, View},
    },
};
use hotseat_solvers::tiles::{Board, FEWEST_DEALT_MOVES, Size};
use maud::{Markup, html};
use serde_json::Value;

use super::{Finale, Guide, Screens, emblem, puzzle};
use crate::{
    app::Position,
    language::{Language, t},
    web::pages::parts::{Icon, Stage},
};

pub fn guide(language: Language, size: Size) -> Guide {
    let fair = match size {
        Size::Three => t!(language, "tiles-rule-fair", least = FEWEST_DEALT_MOVES),
        Size::Four | Size::Five => t!(language, "tiles-rule-solvable"),
    };
    Guide {
        pitch: t!(language, "tiles-pitch"),
        picture: emblem(Icon::Tiles),
        rules: vec![
            t!(
                language,
                "tiles-rule-order",
                seconds = rules::time(size).as_secs(),
                last = size.cells()
            ),
            t!(language, "tiles-rule-slide"),
            t!(language, "tiles-rule-score", full = FULL_MARKS),
            fair,
        ],
        keys: t!(language, "tiles-keys"),
    }
}

impl Screens for View {
    fn stage(&self, language: Language, position: &Position) -> Option<Stage> {
        let board = self.board(language, position.language())?;
        Some(puzzle::stage(language, position, Kind::Tiles, rules::time(self.board.size()), board))
    }

    fn finale(&self, language: Language, _: Language, outcome: &Outcome) -> Finale {
        let headline = if outcome.score > 0 { "tiles-solved" } else { "tiles-unsolved" };
        let finale = puzzle::finale(language, outcome, headline);
        let Some(ending) = &self.ending else { return finale };
        let best = if ending.start.size() == Size::Three { "tiles-fewest" } else { "tiles-short" };
        let ways = [("tiles-yours", &ending.yours), (best, &ending.solution)];
        let count = |slides: &[u8]| html! { strong { (t!(language, "tiles-count", count = slides.len())) } };
        let counts = ways
            .into_iter()
            .filter(|(_, slides)| !slides.is_empty())
            .map(|(label, slides)| (label, count(slides)));
        Finale {
            solution: Some(puzzle::comparison(language, counts)),
            lesson: Some(html! {
                h2 { (t!(language, "tiles-replay")) }
                .replays {
                    @for (label, slides) in ways.into_iter().filter(|(_, slides)| !slides.is_empty()) {
                        .replay data-slides=(json(slides)) {
                            (picture(&ending.start))
                            button.button.quiet type="button" { (Icon::Play) (t!(language, label)) }
                        }
                    }
                }
                p.muted {
                    (t!(language, "tiles-order")) " "
                    (ending.solution.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
                }
            }),
            ..finale
        }
    }

    fn board(&self, language: Language, _: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let Self { board, moves, .. } = self;
        let content = html! {
            .studio {
                .grid #grid role="group" aria-label=(t!(language, "tiles-board")) data-side=(board.size().side())
                    data-cells=(json(board.cells())) data-made=(moves) data-gap=(t!(language, "tiles-gap")) {
                    @for (home, &tile) in (1..).zip(board.cells()) {
                        @let (side, cell) = (board.size().side(), usize::from(home) - 1);
                    button.tile.gap[tile == 0].placed[tile == home] type="button"
                        aria-description=(t!(language, "tiles-place", row = cell / side + 1, column = cell % side + 1)) {
                            @if tile == 0 { (t!(language, "tiles-gap")) } @else { (tile) }
                        }
                    }
                }
            }
            .controls.spread {
                (puzzle::give_up(language, &Move::GiveUp))
                p { (t!(language, "tiles-moves")) " " strong #moves-made { (moves) } }
                figure.goal {
                    figcaption.label { (t!(language, "tiles-goal")) }
                    (picture(&board.goal()))
                }
                button #send-slides hidden form="moves" name="move" {}
            }
        };
        Some(content)
    }

    fn poster(&self, _: Language) -> Option<Markup> {
        Some(html! { .poster { (picture(&self.board)) } })
    }
}

/// A board that is only looked at.
fn picture(board: &Board) -> Markup {
    html! {
        .grid data-side=(board.size().side()) data-cells=(json(board.cells())) {
            @for (home, &tile) in (1..).zip(board.cells()) {
                span.tile.gap[tile == 0].placed[tile == home] { @if tile > 0 { (tile) } }
            }
        }
    }
}

fn json(tiles: &[u8]) -> String {
    Value::from(tiles).to_string()
}
