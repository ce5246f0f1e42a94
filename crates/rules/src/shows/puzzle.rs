//! A puzzle in a show: everyone has a play of their own, on one deal and the room's clock.

use std::time::Duration;

use serde_json::Value;

use super::{
    Ignored, Millis, Phase, Show, Task,
    moves::Allowed,
    sheet::{Mark, Sheet, UNFINISHED},
};
use crate::{Deal, Outcome, Play, Refusal, Rejection, Statement, View, games::word};

/// A player's word that the dictionary refused.
pub(super) struct RefusedWord {
    pub word: String,
    /// The host has accepted it.
    pub counts: bool,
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
        let sheet = self.sheets.get(step)?;
        Some(sheet.ruled_view(sheet.play(seat).filter(|_| self.has_answered(step, seat))?))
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
            return Some((play.seq(), self.sheet().ruled_view(&play), outcome));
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

    /// Ends the puzzles that are half done. A kept answer counts, and Yes or no keeps its points.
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
        let words = seats.filter_map(|seat| sheet.word_ending(seat)).flat_map(|end| end.refused);
        words.map(|word| RefusedWord { counts: sheet.accepted.contains(&word), word })
    }

    /// Lets a refused word count, or takes that back.
    pub(super) fn rule_on(&mut self, word: &str, counts: bool) -> Result<(), Ignored> {
        if !self.refused_words().any(|refused| refused.word == word && refused.counts != counts) {
            return Err(Ignored::Stale);
        }
        self.rescore(self.step, |sheet| {
            if counts {
                sheet.accepted.insert(word.to_owned());
            } else {
                sheet.accepted.remove(word);
            }
            for seat in 0..sheet.plays.len() {
                if let Some(mark) = sheet.ruled_mark(seat) {
                    sheet.set(seat, mark);
                }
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

impl Sheet {
    /// `None` for a seat with no mark, such as a removed player's.
    fn word_ending(&self, seat: usize) -> Option<word::Ending> {
        self.mark(seat)?;
        let View::Word(view) = self.play(seat)?.view(Duration::ZERO) else { return None };
        view.ending
    }

    /// The best of a player's refused words that the host has accepted.
    fn best_accepted(&self, ending: &word::Ending) -> Option<String> {
        let accepted = ending.refused.iter().filter(|&word| self.accepted.contains(word));
        accepted.max_by_key(|word| word::score(word, &ending.best[0])).cloned()
    }

    /// A seat's mark in Longest word, with the host's rulings.
    fn ruled_mark(&self, seat: usize) -> Option<Mark> {
        let ending = self.word_ending(seat)?;
        let points = match self.best_accepted(&ending) {
            Some(word) => word::score(&word, &ending.best[0]),
            None => self.play(seat)?.outcome()?.score,
        };
        Some(Mark { points, ..self.mark(seat)? })
    }

    /// A finished puzzle, in which an accepted word is the player's answer.
    fn ruled_view(&self, play: &Play) -> View {
        let mut view = play.view(Duration::ZERO);
        if let View::Word(view) = &mut view
            && let Some(ending) = &mut view.ending
            && let Some(word) = self.best_accepted(ending)
        {
            ending.word = word;
            ending.in_dictionary = false;
        }
        view
    }
}
