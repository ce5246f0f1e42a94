//! The subsets of a hand of tiles, with equal tiles told apart only by their count.

use super::MAX_TILES;

/// A set of tiles, as one bit for each tile, in ascending order of value.
pub(super) type Subset = usize;

pub(super) const SUBSETS: usize = 1 << MAX_TILES;

pub(super) struct Subsets {
    tiles: Vec<u32>,
    /// For each subset, the one with the same numbers that takes the first of any equal tiles.
    standard: [Subset; SUBSETS],
}

impl Subsets {
    pub fn new(tiles: &[u32]) -> Self {
        let mut tiles = tiles.to_vec();
        tiles.sort_unstable();
        let mut standard = [0; SUBSETS];
        for subset in 1..1 << tiles.len() {
            let skips_its_twin =
                |&i: &usize| subset >> i & 0b11 == 0b10 && tiles[i] == tiles[i + 1];
            standard[subset] = match (0..tiles.len() - 1).find(skips_its_twin) {
                Some(i) => standard[subset ^ (0b11 << i)],
                None => subset,
            };
        }
        Self { tiles, standard }
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// The subset's only tile, if it has just one.
    pub fn lone_tile(&self, subset: Subset) -> Option<u32> {
        subset.is_power_of_two().then(|| self.tiles[subset.ilog2() as usize])
    }

    /// Each different choice of `size` tiles.
    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Subset> {
        (1..1 << self.tiles.len())
            .filter(move |&s: &Subset| s.count_ones() as usize == size && self.standard[s] == s)
    }

    /// Each different way to part `subset` in two, the part with fewer tiles first.
    pub fn splits(&self, subset: Subset) -> impl Iterator<Item = (Subset, Subset)> {
        parts(subset)
            .filter(|&part| self.standard[part] == part)
            .map(move |part| (part, self.standard[subset ^ part]))
            .filter(move |&(a, b)| a != subset && (a.count_ones(), a) <= (b.count_ones(), b))
    }
}

/// Every subset of `subset` but the empty one.
pub(super) fn parts(subset: Subset) -> impl Iterator<Item = Subset> {
    std::iter::successors(Some(subset), move |part| Some((part - 1) & subset).filter(|&p| p != 0))
}
