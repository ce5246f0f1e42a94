//! Pattern tables: the fewest moves that bring a group of tiles home on an otherwise empty board.
//!
//! A move belongs to one tile, so over groups that share no tile these add up to a lower bound.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::Size;

/// The bits in a table's index, which is its tiles' cells packed together, so a table takes 1 MB.
const INDEX_BITS: usize = 20;

const UNSEEN: u8 = u8::MAX;

/// The tables built so far, by the size of board and the group's homes.
#[derive(Default)]
pub(super) struct Patterns(HashMap<(Size, Vec<usize>), Arc<[u8]>>);

/// Some tiles and their table.
pub(super) struct Group {
    /// The tiles' homes, in the order of their cells in an index, lowest bits first.
    pub homes: Vec<usize>,
    pub moves: Arc<[u8]>,
}

impl Patterns {
    /// Parts the tiles with these `homes` into groups, in the order given.
    pub fn groups(&mut self, size: Size, homes: &[usize]) -> Vec<Group> {
        let group = |homes: &[usize]| {
            let mut homes = homes.to_vec();
            homes.sort_unstable();
            let table = self.0.entry((size, homes.clone())).or_insert_with(|| build(size, &homes));
            Group { homes, moves: Arc::clone(table) }
        };
        homes.chunks(INDEX_BITS / cell_bits(size)).map(group).collect()
    }
}

/// The bits that one tile's cell takes in an index.
pub(super) fn cell_bits(size: Size) -> usize {
    size.cells().next_power_of_two().ilog2() as usize
}

/// Searches breadth first from the homes.
fn build(size: Size, homes: &[usize]) -> Arc<[u8]> {
    let bits = cell_bits(size);
    let shifts = || (0..homes.len()).map(|tile| tile * bits);
    let goal: usize = homes.iter().zip(shifts()).map(|(home, shift)| home << shift).sum();
    let mut moves = vec![UNSEEN; 1 << INDEX_BITS];
    moves[goal] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(index) = queue.pop_front() {
        let cell_at = |shift| index >> shift & ((1 << bits) - 1);
        let taken = shifts().fold(0_u32, |taken, shift| taken | 1 << cell_at(shift));
        for shift in shifts() {
            for to in size.neighbours(cell_at(shift)).filter(|to| taken >> to & 1 == 0) {
                let next = index ^ (cell_at(shift) ^ to) << shift;
                if moves[next] == UNSEEN {
                    moves[next] = moves[index] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    moves.into()
}
