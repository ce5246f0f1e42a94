//! A short solution of a large board, by beam search: each move, only the tidiest positions go on.

use std::collections::HashSet;

use super::Board;
use super::disorder::Disorder;

/// The first beam's width. Wider beams take proportionally longer, and save few moves.
const FIRST_WIDTH: usize = 200;

/// Solves a solvable board.
pub(super) fn search(board: &Board) -> Vec<u8> {
    // A beam can wander off, but one that is wide enough is a full breadth-first search.
    let mut widths = (0..).map(|doublings| FIRST_WIDTH << doublings);
    widths.find_map(|width| sweep(board, width)).expect("the widths never run out")
}

/// How a position in the beam was reached.
#[derive(Clone, Copy)]
struct Link {
    /// The position before it, as an index into the beam of the move before.
    parent: usize,
    tile: u8,
}

/// Searches with a beam of one width. It gives up when that dies out, or passes twice a usual solution's length.
fn sweep(start: &Board, width: usize) -> Option<Vec<u8>> {
    let disorder = Disorder::new(start.size());
    let mut seen = HashSet::from([*start]);
    let mut beam = vec![*start];
    let mut trail: Vec<Vec<Link>> = Vec::new();
    while trail.len() < 10 * start.size().cells() {
        if beam.first()?.is_solved() {
            return Some(retrace(&trail));
        }
        let mut candidates = Vec::new();
        for (parent, board) in beam.iter().enumerate() {
            let last_slid = trail.last().map(|links| links[parent].tile);
            for (tile, next) in board.successors().filter(|&(tile, _)| Some(tile) != last_slid) {
                candidates.push((disorder.of(&next), next, Link { parent, tile }));
            }
        }
        candidates.sort_by_key(|&(disorder, ..)| disorder);
        let fresh = candidates.into_iter().filter(|&(_, board, _)| seen.insert(board));
        let links;
        (beam, links) = fresh.take(width).map(|(_, board, link)| (board, link)).unzip();
        trail.push(links);
    }
    None
}

/// The slides that led to the first position of the last beam.
fn retrace(trail: &[Vec<Link>]) -> Vec<u8> {
    let mut slides = vec![0; trail.len()];
    let mut index = 0;
    for (slide, links) in slides.iter_mut().zip(trail).rev() {
        Link { parent: index, tile: *slide } = links[index];
    }
    slides
}
