//! A guess at how far a board is from solved. It steers the beam search, and is not a bound.

use super::board::GAP;
use super::size::MAX_CELLS;
use super::{Board, Size};

/// Ten times a tile's distance from home to the power 1.5, so that stragglers are fetched early.
const BY_DISTANCE: [u32; 9] = [0, 10, 28, 52, 80, 112, 147, 185, 226];

/// The cost of a tile that must leave its home line to let another pass, which takes two more moves.
const OUT_OF_ORDER: u32 = 20;

pub(super) struct Disorder {
    size: Size,
    /// The placings, by tile, then by cell. The gap's are blank.
    placings: [[Placing; MAX_CELLS]; MAX_CELLS + 1],
}

/// What it means for one tile to be in one cell.
#[derive(Clone, Copy, Default)]
struct Placing {
    cost: u32,
    in_home_row: bool,
    in_home_column: bool,
}

impl Disorder {
    pub fn new(size: Size) -> Self {
        let mut placings = [[Placing::default(); MAX_CELLS]; MAX_CELLS + 1];
        for (home, placings) in (0..size.cells()).zip(&mut placings[1..]) {
            for (cell, placing) in (0..size.cells()).zip(placings) {
                let wanted = size.row_and_column(home);
                let actual = size.row_and_column(cell);
                *placing = Placing {
                    cost: BY_DISTANCE[size.distance(home, cell)],
                    in_home_row: wanted.0 == actual.0,
                    in_home_column: wanted.1 == actual.1,
                };
            }
        }
        Self { size, placings }
    }

    /// A board's disorder, which is zero only for a solved board.
    pub fn of(&self, board: &Board) -> u32 {
        let side = self.size.side();
        let mut total = 0;
        let mut column_highs = [GAP; Size::Five.side()];
        for (row, tiles) in board.cells().chunks(side).enumerate() {
            let mut row_high = GAP;
            for (column, &tile) in tiles.iter().enumerate() {
                let placing = self.placings[usize::from(tile)][row * side + column];
                total += placing.cost
                    + order_cost(tile, placing.in_home_row, &mut row_high)
                    + order_cost(tile, placing.in_home_column, &mut column_highs[column]);
            }
        }
        total
    }
}

/// Charges a tile that belongs to a line for coming after the `highest` such tile so far.
fn order_cost(tile: u8, belongs: bool, highest: &mut u8) -> u32 {
    *highest = (*highest).max(tile * u8::from(belongs));
    OUT_OF_ORDER * u32::from(belongs & (tile < *highest))
}
