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
    language::Language,
    locale::{Locale, key, t},
    web::pages::parts::{Icon, Stage},
};

pub fn guide(locale: Locale, size: Size) -> Guide {
    let fair = match size {
        Size::Three => t!(locale, "tiles-rule-fair", least = FEWEST_DEALT_MOVES),
        Size::Four | Size::Five => t!(locale, "tiles-rule-solvable"),
    };
    Guide {
        pitch: t!(locale, "tiles-pitch"),
        picture: emblem(Icon::Tiles),
        rules: vec![
            t!(
                locale,
                "tiles-rule-order",
                seconds = rules::time(size).as_secs(),
                last = size.cells()
            ),
            t!(locale, "tiles-rule-slide"),
            t!(locale, "tiles-rule-score", full = FULL_MARKS),
            fair,
        ],
        keys: t!(locale, "tiles-keys"),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let board = self.board(locale, position.language())?;
        Some(puzzle::stage(locale, position, Kind::Tiles, rules::time(self.board.size()), board))
    }

    fn finale(&self, locale: Locale, _: Language, outcome: &Outcome) -> Finale {
        let headline =
            if outcome.score > 0 { key!("tiles-solved") } else { key!("tiles-unsolved") };
        let finale = puzzle::finale(locale, outcome, headline);
        let Some(ending) = &self.ending else { return finale };
        let best = if ending.start.size() == Size::Three {
            key!("tiles-fewest")
        } else {
            key!("tiles-short")
        };
        let ways = [(key!("tiles-yours"), &ending.yours), (best, &ending.solution)];
        let count =
            |slides: &[u8]| html! { strong { (t!(locale, "tiles-count", count = slides.len())) } };
        let counts = ways
            .into_iter()
            .filter(|(_, slides)| !slides.is_empty())
            .map(|(label, slides)| (label, count(slides)));
        Finale {
            solution: Some(puzzle::comparison(locale, counts)),
            lesson: Some(html! {
                h2 { (t!(locale, "tiles-replay")) }
                .replays {
                    @for (label, slides) in ways.into_iter().filter(|(_, slides)| !slides.is_empty()) {
                        .replay data-slides=(json(slides)) {
                            (picture(&ending.start))
                            button.button.quiet type="button" { (Icon::Play) (t!(locale, label)) }
                        }
                    }
                }
                p.muted {
                    (t!(locale, "tiles-order")) " "
                    (ending.solution.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
                }
            }),
            ..finale
        }
    }

    fn board(&self, locale: Locale, _: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let Self { board, moves, .. } = self;
        let content = html! {
            .studio {
                .grid #grid role="group" aria-label=(t!(locale, "tiles-board")) data-side=(board.size().side())
                    data-cells=(json(board.cells())) data-made=(moves) data-gap=(t!(locale, "tiles-gap")) {
                    @for (home, &tile) in (1..).zip(board.cells()) {
                        @let (side, cell) = (board.size().side(), usize::from(home) - 1);
                    button.tile.gap[tile == 0].placed[tile == home] type="button"
                        aria-description=(t!(locale, "tiles-place", row = cell / side + 1, column = cell % side + 1)) {
                            @if tile == 0 { (t!(locale, "tiles-gap")) } @else { (tile) }
                        }
                    }
                }
            }
            .controls.spread {
                (puzzle::give_up(locale, &Move::GiveUp))
                p { (t!(locale, "tiles-moves")) " " strong #moves-made { (moves) } }
                figure.goal {
                    figcaption.label { (t!(locale, "tiles-goal")) }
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
