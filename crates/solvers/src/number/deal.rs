//! Deals puzzles that can be solved, and not at a glance.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{MAX_TILES, Solution, TARGETS, solve};

/// How many of a deal's tiles have one digit.
pub const DIGIT_TILES: usize = 4;
/// The TV variant's middle tiles, of which it deals one.
pub const TV_MIDDLE: [u32; 3] = [10, 15, 20];
/// The TV variant's large tiles, of which it deals one.
pub const TV_LARGE: [u32; 4] = [25, 50, 75, 100];
const FEWEST_TILES_NEEDED: usize = 3;

/// Which tiles are dealt beside the four of one digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Any tile of two digits, and any of three.
    #[default]
    Standard,
    /// One of [`TV_MIDDLE`], and one of [`TV_LARGE`].
    Tv,
}

/// A puzzle with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// One of the [`TARGETS`].
    pub target: u32,
    /// Four tiles from 1 to 9, then the middle tile, then the large one.
    pub tiles: [u32; MAX_TILES],
    /// The simplest way to the target, which takes at least three tiles.
    pub solution: Solution,
}

/// Draws puzzles until one can be solved exactly, but not with fewer than three tiles.
pub fn deal(rng: &mut impl Rng, variant: Variant) -> Deal {
    loop {
        let target = rng.random_range(TARGETS);
        let [a, b, c, d]: [u32; DIGIT_TILES] = std::array::from_fn(|_| rng.random_range(1..=9));
        let (middle, large) = match variant {
            Variant::Standard => (rng.random_range(10..=99), rng.random_range(100..=999)),
            Variant::Tv => (
                TV_MIDDLE[rng.random_range(..TV_MIDDLE.len())],
                TV_LARGE[rng.random_range(..TV_LARGE.len())],
            ),
        };
        let tiles = [a, b, c, d, middle, large];
        let solution = solve(target, &tiles).expect("dealt numbers are within the solver's limits");
        if solution.value == target && solution.tiles_used() >= FEWEST_TILES_NEEDED {
            return Deal { target, tiles, solution };
        }
    }
}
