//! Solves a puzzle, and counts the targets that a hand of tiles can make.

use std::ops::RangeInclusive;

use super::Solution;
use super::easiest::{Goal, easiest};
use super::reach::Reach;
use super::subsets::Subsets;

/// The most tiles that the solver takes.
pub const MAX_TILES: usize = 6;

/// The largest tile or target that the solver takes.
///
/// Up to here, leaving out steps that overflow 64 bits loses nothing. Such a step takes four tiles,
/// and the other two cannot bring it below 18 million, so any single tile is nearer the target.
pub const MAX_NUMBER: u32 = 1_000_000;

/// The targets that are dealt and counted.
pub const TARGETS: RangeInclusive<u32> = 100..=999;

/// Why the solver refuses a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// There are no tiles.
    #[error("there are no tiles")]
    NoTiles,
    /// There are more than [`MAX_TILES`] tiles.
    #[error("there are more than {MAX_TILES} tiles")]
    TooManyTiles,
    /// This tile is 0, or above [`MAX_NUMBER`].
    #[error("the tile {0} is not between 1 and {MAX_NUMBER}")]
    TileOutOfRange(u32),
    /// This target is 0, or above [`MAX_NUMBER`].
    #[error("the target {0} is not between 1 and {MAX_NUMBER}")]
    TargetOutOfRange(u32),
}

/// The simplest way to make `target`, or else the nearest value, in positive whole steps.
///
/// Simplest means the fewest tiles, then the easiest arithmetic. That also decides between two
/// values that are equally near. The order of the tiles makes no difference.
///
/// # Errors
///
/// Unless there are 1 to [`MAX_TILES`] tiles, and every number is from 1 to [`MAX_NUMBER`].
pub fn solve(target: u32, tiles: &[u32]) -> Result<Solution, PuzzleError> {
    let subsets = checked(tiles)?;
    if !is_in_range(target) {
        return Err(PuzzleError::TargetOutOfRange(target));
    }
    let target = u64::from(target);
    let mut reach = Reach::new(&subsets);
    let mut miss = u64::MAX;
    let mut tiles_needed = 0;
    for size in 1..=tiles.len() {
        let mut least = miss;
        reach.explore(size, target..=target, |value| least = least.min(value.abs_diff(target)));
        if least < miss {
            (miss, tiles_needed) = (least, size);
        }
        if miss == 0 {
            break;
        }
    }

    let below = (0 < miss && miss < target).then(|| target - miss);
    let goals = (below.into_iter().chain([target + miss]))
        .flat_map(|value| subsets.of_size(tiles_needed).map(move |subset| Goal { subset, value }));
    Ok(easiest(&reach, goals).expect("a value that was reached has a way back"))
}

/// How many of the [`TARGETS`] the tiles can make in positive whole steps.
///
/// # Errors
///
/// As [`solve`], for the tiles.
pub fn count_targets(tiles: &[u32]) -> Result<usize, PuzzleError> {
    const FIRST: u64 = *TARGETS.start() as u64;
    const LAST: u64 = *TARGETS.end() as u64;
    let subsets = checked(tiles)?;
    let mut reach = Reach::new(&subsets);
    // One spare place takes every larger value, which saves a branch.
    let mut made = [false; LAST as usize + 2];
    for size in 1..=tiles.len() {
        reach.explore(size, FIRST..=LAST, |value| made[value.min(LAST + 1) as usize] = true);
    }
    Ok(TARGETS.filter(|&target| made[target as usize]).count())
}

fn checked(tiles: &[u32]) -> Result<Subsets, PuzzleError> {
    if tiles.is_empty() {
        Err(PuzzleError::NoTiles)
    } else if tiles.len() > MAX_TILES {
        Err(PuzzleError::TooManyTiles)
    } else if let Some(&tile) = tiles.iter().find(|&&tile| !is_in_range(tile)) {
        Err(PuzzleError::TileOutOfRange(tile))
    } else {
        Ok(Subsets::new(tiles))
    }
}

fn is_in_range(number: u32) -> bool {
    (1..=MAX_NUMBER).contains(&number)
}
