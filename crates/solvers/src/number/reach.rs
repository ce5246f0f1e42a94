//! The values that each subset of the tiles can make.
//!
//! A subset's values come from joining a value of one part to a value of the rest. Only the values
//! are kept, not how they were made: the search for a way back is needed for just one of them.

use std::ops::{Range, RangeInclusive};

use super::Operator::{self, Add, Divide, Multiply, Subtract};
use super::subsets::{SUBSETS, Subset, Subsets, parts};

/// The value below which repeats are dropped. Larger values seldom repeat, and a repeat costs only time.
const SMALL: usize = 2048;

pub(super) struct Reach<'a> {
    pub subsets: &'a Subsets,
    values: Vec<u64>,
    /// Where each subset's values lie in `values`.
    spans: [Range<usize>; SUBSETS],
    /// For each small value, a bit for each subset that lists it. The last entry stands for all
    /// larger values, and stays empty.
    makers: Vec<u64>,
}

impl<'a> Reach<'a> {
    pub fn new(subsets: &'a Subsets) -> Self {
        let spans = [const { 0..0 }; SUBSETS];
        Self { subsets, values: Vec::new(), spans, makers: vec![0; SMALL + 1] }
    }

    /// Visits the values that take `size` tiles, perhaps repeatedly. Call it for each size in turn,
    /// from 1. It may leave out a value that is farther from `aim` than one already visited.
    pub fn explore(&mut self, size: usize, aim: RangeInclusive<u64>, mut visit: impl FnMut(u64)) {
        for subset in self.subsets.of_size(size) {
            if size > 1 && size == self.subsets.tile_count() {
                // Most values take all the tiles, and nothing is built on those, so none is kept.
                for (a, b) in self.subsets.splits(subset) {
                    join(self.values(a), self.values(b), &aim, &mut visit);
                }
            } else {
                self.list(subset);
                self.values(subset).iter().copied().for_each(&mut visit);
            }
        }
    }

    /// The values that take all of `subset`, which must be explored and not the whole hand.
    pub fn values(&self, subset: Subset) -> &[u64] {
        &self.values[self.spans[subset].clone()]
    }

    /// Whether [`Self::values`] holds `value`.
    pub fn makes(&self, subset: Subset, value: u64) -> bool {
        match slot(value) {
            SMALL => self.values(subset).contains(&value),
            slot => self.makers[slot] >> subset & 1 == 1,
        }
    }

    fn list(&mut self, subset: Subset) {
        let start = self.values.len();
        let splits = || self.subsets.splits(subset);
        let pairs: usize = splits().map(|(a, b)| self.spans[a].len() * self.spans[b].len()).sum();
        self.values.resize(start + 1 + pairs * Operator::ALL.len(), 0);
        let (known, room) = self.values.split_at_mut(start);

        // A value that a part of the subset makes is never worth making with more tiles.
        let within = parts(subset).fold(0, |bits, part| bits | 1 << part);
        let makers = &mut self.makers[..=SMALL];
        let mut count = 0;
        // Whether a value is new is a coin toss, so this is written without a branch.
        let mut keep = |value| {
            let slot = slot(value);
            let is_new = makers[slot] & within == 0;
            makers[slot] |= u64::from(is_new & (slot < SMALL)) << subset;
            room[count] = value;
            count += usize::from(is_new);
        };
        if let Some(tile) = self.subsets.lone_tile(subset) {
            keep(tile.into());
        }
        for (a, b) in splits() {
            join(
                &known[self.spans[a].clone()],
                &known[self.spans[b].clone()],
                &(0..=u64::MAX),
                &mut keep,
            );
        }
        self.values.truncate(start + count);
        self.spans[subset] = start..start + count;
    }
}

fn slot(value: u64) -> usize {
    value.min(SMALL as u64) as usize
}

/// Visits the result of every step between a value of `few` and a value of `many`, but for steps
/// that start outside `aim` and lead away from it.
#[inline]
fn join(few: &[u64], many: &[u64], aim: &RangeInclusive<u64>, visit: &mut impl FnMut(u64)) {
    for &b in many {
        for &a in few {
            let high = a.max(b);
            let low = a.min(b);
            let mut step = |operator: Operator| operator.apply(high, low).map(&mut *visit);
            if high <= *aim.end() {
                step(Add);
                step(Multiply);
            }
            if high >= *aim.start() {
                step(Subtract);
                step(Divide);
            }
        }
    }
}
