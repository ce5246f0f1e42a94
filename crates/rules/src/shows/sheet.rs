//! What the players did in one step, and how it is scored.

use std::{collections::BTreeSet, sync::Arc};

use super::Show;
use crate::Play;

/// The time taken by a puzzle that the close of its step cut short.
pub(super) const UNFINISHED: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sheet {
    /// By seat. A puzzle's mark is made when the player finishes.
    marks: Vec<Option<Mark>>,
    /// Of a puzzle, by seat, for those who have moved.
    pub plays: Vec<Option<Box<Play>>>,
    /// The words that the dictionary refused, and the host has let count.
    pub accepted: BTreeSet<String>,
    /// While it is the current one: how many of the marks are of players who are present.
    pub handed_in: usize,
    /// Its points are known, and may be shown.
    pub closed: bool,
    pub void: bool,
    /// The contestant who walked away from it.
    pub excused: Option<usize>,
    /// The final choice of a contestant with no phone.
    pub spoken_choice: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub choice: Option<u8>,
    pub points: u32,
    pub took: u32,
}

impl Sheet {
    pub(super) fn mark(&self, seat: usize) -> Option<Mark> {
        *self.marks.get(seat)?
    }

    pub(super) fn play(&self, seat: usize) -> Option<&Play> {
        self.plays.get(seat)?.as_deref()
    }

    /// A puzzle that was handed in untouched has a mark, but is no answer.
    pub(super) fn has_answer(&self, seat: usize) -> bool {
        self.mark(seat).is_some() && self.play(seat).is_none_or(Play::is_attempted)
    }

    /// What the seat has from this step, once that may be known.
    pub(super) fn points(&self, seat: usize) -> u32 {
        self.mark(seat).filter(|_| self.closed && !self.void).map_or(0, |mark| mark.points)
    }

    pub(super) fn set(&mut self, seat: usize, mark: Mark) {
        self.handed_in += usize::from(slot(&mut self.marks, seat).replace(mark).is_none());
    }

    pub(super) fn strike(&mut self, seat: usize) {
        self.handed_in -= usize::from(slot(&mut self.marks, seat).take().is_some());
    }
}

/// Lists by seat grow as they are needed, since players may join at any time.
pub(super) fn slot<T>(list: &mut Vec<Option<T>>, seat: usize) -> &mut Option<T> {
    if list.len() <= seat {
        list.resize_with(seat + 1, || None);
    }
    &mut list[seat]
}

impl Show {
    pub(super) fn sheet(&self) -> &Sheet {
        &self.sheets[self.step]
    }

    /// For a change that leaves the scores as they are. Any other goes through [`Self::rescore`].
    pub(super) fn sheet_mut(&mut self) -> &mut Sheet {
        Arc::make_mut(&mut self.sheets[self.step])
    }

    /// Changes what a step is worth. Only that step is added up again, so the cost doesn't grow
    /// with the show.
    pub(super) fn rescore(&mut self, step: usize, change: impl FnOnce(&mut Sheet)) {
        let sheet = Arc::make_mut(&mut self.sheets[step]);
        for &seat in &self.seats.order {
            self.seats.all[seat].score -= sheet.points(seat);
        }
        change(sheet);
        for &seat in &self.seats.order {
            self.seats.all[seat].score += sheet.points(seat);
        }
        self.seats.rank();
    }
}
