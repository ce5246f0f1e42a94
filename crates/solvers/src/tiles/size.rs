//! The sizes of board, and their geometry. Cells are numbered by rows, from 0.

use serde::{Deserialize, Serialize};

use super::BoardError;

pub(super) const MAX_CELLS: usize = Size::Five.cells();

/// The size of a square board. Serialises as the length of its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Size {
    /// 3x3
    #[default]
    Three = 3,
    /// 4x4
    Four = 4,
    /// 5x5
    Five = 5,
}

impl Size {
    /// All three, smallest first.
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The cells in a row.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The cells on the board.
    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    pub(super) const fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.side(), cell % self.side())
    }

    /// The moves between two cells of an empty board.
    pub(super) const fn distance(self, from: usize, to: usize) -> usize {
        let from = self.row_and_column(from);
        let to = self.row_and_column(to);
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cells that share an edge with `cell`.
    #[inline]
    pub(super) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        // Every search asks this at every step, so it is worked out at compile time.
        static MASKS: [[u32; MAX_CELLS]; 3] =
            [Size::Three.masks(), Size::Four.masks(), Size::Five.masks()];
        let mut mask = MASKS[self.side() - Self::Three.side()][cell];
        std::iter::from_fn(move || {
            let neighbour = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(neighbour)
        })
    }

    /// For each cell, a bit for each neighbour.
    const fn masks(self) -> [u32; MAX_CELLS] {
        let mut masks = [0; MAX_CELLS];
        let mut pair = 0;
        while pair < self.cells() * self.cells() {
            let cell = pair / self.cells();
            let other = pair % self.cells();
            masks[cell] |= ((self.distance(cell, other) == 1) as u32) << other;
            pair += 1;
        }
        masks
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size as Self
    }
}

impl TryFrom<u8> for Size {
    type Error = BoardError;

    fn try_from(side: u8) -> Result<Self, BoardError> {
        Self::ALL.into_iter().find(|&size| u8::from(size) == side).ok_or(BoardError::WrongSize)
    }
}
