//! A puzzle in a show: everyone has a play of their own, on one deal and the room's clock.

use std::time::Duration;

use serde_json::Value;

use super::{
    Ignored, Millis, Phase, Show, Task,
    moves::Allowed,
    sheet::{Mark, UNFINISHED},
};
use crate::{Deal, Outcome, Play, Refusal, Rejection, Statement, View, games::word};

pub(super) struct RefusedWord {
    seat: usize,
    pub word: String,
    /// What it scores if the host accepts it.
    worth: u32,
    mark: Mark,
}

impl RefusedWord {
    pub(super) fn counts(&self) -> bool {
        self.mark.points > 0
    }
}

impl Show {
    /// The puzzle as those who only watch see it: untouched and, once closed, with its solution.
    pub fn onlookers_puzzle(&self) -> Option<View> {
        self.untouched_puzzle(self.step)
    }

    /// The same of any step that has been closed.
    pub fn solved_puzzle(&self, step: usize) -> Option<View> {
        self.untouched_puzzle(step).filter(|_| self.sheets[step].closed)
    }

    /// What a player made of a closed puzzle, if they tried anything.
    pub fn attempt(&self, step: usize, seat: usize) -> Option<View> {
        let play = self.sheets.get(step)?.play(seat).filter(|_| self.has_answered(step, seat))?;
        Some(play.view(Duration::ZERO))
    }

    fn untouched_puzzle(&self, step: usize) -> Option<View> {
        let Task::Puzzle(_, deal) = &self.script.steps.get(step)?.task else { return None };
        let mut play = Play::start(deal.clone());
        if self.sheets[step].closed {
            play.expire(Duration::MAX);
        }
        Some(play.view(Duration::ZERO))
    }

    /// A player's puzzle: its sequence number, its view and, once the step is closed, its outcome.
    /// Until then a finished one shows nothing, and Yes or no gives no verdicts.
    pub fn puzzle(&self, seat: usize) -> Option<(u32, View, Option<Outcome>)> {
        let mut play = self.puzzle_of(seat)?;
        if self.sheet().closed {
            play.expire(Duration::MAX);
            let outcome = play
                .outcome()
                .map(|outcome| Outcome { score: self.sheet().points(seat), ..outcome });
            return Some((play.seq(), play.view(Duration::ZERO), outcome));
        }
        if play.outcome().is_some() {
            return None;
        }
        let view = match play.view(Duration::ZERO) {
            View::YesNo(view) => View::YesNo(Box::new(view.without_verdicts())),
            view => view,
        };
        Some((play.seq(), view, None))
    }

    /// All the statements of Yes or no, once it is closed. A player's own view has only those they reached.
    pub fn closed_statements(&self, step: usize) -> Option<&[Statement]> {
        match &self.script.steps.get(step)?.task {
            Task::Puzzle(_, Deal::YesNo(deal)) if self.sheets[step].closed => {
                Some(&deal.statements)
            }
            _ => None,
        }
    }

    /// Whether the scene is a puzzle, which is quicker to ask than for the scene.
    pub fn is_in_puzzle(&self) -> bool {
        matches!((self.phase, self.task()), (Phase::Open | Phase::Reveal, Task::Puzzle(..)))
    }

    pub(super) fn puzzle_of(&self, seat: usize) -> Option<Play> {
        let Task::Puzzle(_, deal) = self.task() else { return None };
        Some(self.sheet().play(seat).cloned().unwrap_or_else(|| Play::start(deal.clone())))
    }

    /// Ends the puzzles that are half done. Yes or no keeps the points that it has.
    pub(super) fn collect_puzzles(&mut self) {
        for seat in 0..self.sheet().plays.len() {
            if !self.seats.is_present(seat) {
                continue;
            }
            let sheet = self.sheet_mut();
            let Some(play) = &mut sheet.plays[seat] else { continue };
            if let Some(outcome) = play.expire(Duration::MAX).and_then(|_| play.outcome()) {
                sheet.set(seat, Mark { choice: None, points: outcome.score, took: UNFINISHED });
            }
        }
    }

    /// The words of a closed step that the dictionary refused.
    pub(super) fn refused_words(&self) -> impl Iterator<Item = RefusedWord> {
        let sheet = self.sheet();
        let seats = 0..if sheet.closed { sheet.plays.len() } else { 0 };
        seats.filter_map(|seat| {
            let View::Word(view) = sheet.play(seat)?.view(Duration::ZERO) else { return None };
            let ending = view.ending.filter(|end| !end.word.is_empty() && !end.in_dictionary)?;
            let mark = sheet.mark(seat)?;
            let worth = word::score(&ending.word, &ending.best[0]);
            Some(RefusedWord { seat, word: ending.word, worth, mark })
        })
    }

    /// Lets a refused word count, or takes that back.
    pub(super) fn rule_on(&mut self, word: &str, counts: bool) -> Result<(), Ignored> {
        let changes = |refused: &RefusedWord| refused.word == word && refused.counts() != counts;
        let changed: Vec<_> = self.refused_words().filter(changes).collect();
        if changed.is_empty() {
            return Err(Ignored::Stale);
        }
        self.rescore(self.step, |sheet| {
            for RefusedWord { seat, worth, mark, .. } in changed {
                sheet.set(seat, Mark { points: if counts { worth } else { 0 }, ..mark });
            }
        });
        Ok(())
    }

    /// The puzzle's own clock stands at zero: the room's is the one that counts.
    pub(super) fn allow_in_puzzle(
        &self,
        seat: usize,
        seq: u32,
        action: &Value,
        at: Millis,
    ) -> Result<Allowed, Ignored> {
        let took = self.time_taken(at)? as u32;
        let mut play = Box::new(self.puzzle_of(seat).ok_or(Refusal::UnknownMove)?);
        play.play(seq, action.clone(), Duration::ZERO).map_err(|rejection| match rejection {
            Rejection::Stale => Ignored::Stale,
            Rejection::Refused(refusal) => refusal.into(),
        })?;
        Ok(Allowed::Puzzle { seat, play, took })
    }
}
