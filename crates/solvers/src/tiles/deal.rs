//! Deals boards that can be solved, and not at a glance.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::board::GAP;
use super::{Board, Size, fewest_moves};

/// The fewest moves in which a dealt 3x3 board can be solved.
pub const FEWEST_DEALT_MOVES: usize = 14;

/// A solvable board with a random tile missing, at least 14 moves from solved on 3x3, 30 on 4x4 and
/// 60 on 5x5.
pub fn deal(rng: &mut impl Rng, size: Size) -> Board {
    let mut cells: Vec<u8> = (1..).take(size.cells()).collect();
    cells[rng.random_range(0..size.cells())] = GAP;
    loop {
        cells.shuffle(rng);
        let board = Board::new(&cells).expect("a shuffled board is a board");
        if board.is_solvable() && is_far_from_solved(&board) {
            return board;
        }
    }
}

fn is_far_from_solved(board: &Board) -> bool {
    match board.size() {
        Size::Three => fewest_moves(board) >= Some(FEWEST_DEALT_MOVES),
        Size::Four => total_distance(board) >= 30,
        Size::Five => total_distance(board) >= 60,
    }
}

/// The sum of the tiles' distances from home. No solution is shorter, as a move changes it by 1.
fn total_distance(board: &Board) -> usize {
    let tiles = (0..board.size().cells()).filter(|&cell| cell != board.gap());
    tiles.map(|cell| board.size().distance(cell, board.home(cell))).sum()
}
