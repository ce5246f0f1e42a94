//! Standings and results, from closed steps only.

use std::collections::BTreeMap;

use super::{Seat, Show, Task};
use crate::{Kind, Question, games::FULL_MARKS};

/// A team in the standings. In each step it scores the mean of the members who were there for it.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamRow {
    pub rank: usize,
    pub team: u8,
    pub members: usize,
    pub mean: f64,
}

/// What a step set the players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject<'a> {
    Question(&'a Question),
    Puzzle(Kind),
}

impl<'a> Subject<'a> {
    pub fn question(self) -> Option<&'a Question> {
        match self {
            Self::Question(question) => Some(question),
            Self::Puzzle(_) => None,
        }
    }
}

/// How one closed step went.
#[derive(Clone, Debug, PartialEq)]
pub struct StepResult<'a> {
    pub step: usize,
    pub subject: Subject<'a>,
    pub void: bool,
    /// How many were there for it, whether or not they answered. A contestant with no phone is one.
    pub asked: usize,
    pub answered: usize,
    /// How many were right or, in a puzzle, got full marks.
    pub right: usize,
    /// Everyone's together, as if it were not void.
    pub points: u64,
    /// How many chose each option.
    pub choices: Vec<usize>,
}

impl StepResult<'_> {
    /// The share of those asked who were right or, of a puzzle, their mean share of its points.
    pub fn percent(&self) -> usize {
        match self.subject {
            Subject::Question(_) => percent(self.right, self.asked),
            Subject::Puzzle(_) => percent(self.points as usize, self.asked * FULL_MARKS as usize),
        }
    }
}

/// To the nearest whole one, and 0 of nothing.
pub fn percent(part: usize, whole: usize) -> usize {
    (100 * part + whole / 2).checked_div(whole).unwrap_or(0)
}

/// How a player did in the questions that count, of those that they were there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub asked: usize,
    pub answered: usize,
    pub right: usize,
}

impl Show {
    /// Someone who joined in mid-step was there for it only if they took part.
    pub fn was_there(&self, step: usize, seat: usize) -> bool {
        let sheet = &self.sheets[step];
        let took_part = match self.script.overlooks_untouched_puzzles() {
            true => sheet.has_answer(seat),
            false => sheet.mark(seat).is_some(),
        };
        self.seats.all[seat].first_step <= step || took_part
    }

    /// In a closed step.
    pub fn has_answered(&self, step: usize, seat: usize) -> bool {
        self.sheets[step].closed && self.sheets[step].has_answer(seat)
    }

    pub fn tally(&self, seat: usize) -> Tally {
        let mut tally = Tally::default();
        for (step, sheet) in self.sheets.iter().enumerate() {
            let is_question = self.script.steps[step].task.question().is_some();
            let counts = is_question && sheet.closed && !sheet.void;
            if counts && sheet.excused != Some(seat) && self.was_there(step, seat) {
                tally.asked += 1;
                tally.answered += usize::from(sheet.mark(seat).is_some());
                tally.right += usize::from(sheet.points(seat) > 0);
            }
        }
        tally
    }

    /// Best first, each with its number.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = (usize, &Seat)> {
        self.seats.order.iter().map(|&seat| (seat, &self.seats.all[seat]))
    }

    /// Best first. A team with nobody in it has no row.
    pub fn team_standings(&self) -> Vec<TeamRow> {
        let row = |team| {
            let members = self.standings().filter(|(_, seat)| seat.team == Some(team));
            let members: Vec<usize> = members.map(|(number, _)| number).collect();
            // By how many were there, so that equal teams are not parted by rounding.
            let mut totals = BTreeMap::<usize, u64>::new();
            for (step, sheet) in self.sheets.iter().enumerate().filter(|(_, sheet)| sheet.closed) {
                let there = members.iter().filter(|&&seat| self.was_there(step, seat));
                let points = there.clone().map(|&seat| u64::from(sheet.points(seat))).sum::<u64>();
                *totals.entry(there.count().max(1)).or_default() += points;
            }
            let mean =
                totals.iter().fold(0.0, |sum, (&count, &total)| sum + total as f64 / count as f64);
            (!members.is_empty()).then_some(TeamRow { rank: 0, team, members: members.len(), mean })
        };
        let mut rows: Vec<TeamRow> = (0..self.options().teams).filter_map(row).collect();
        rows.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        let means: Vec<f64> = rows.iter().map(|row| row.mean).collect();
        rows.iter_mut()
            .for_each(|row| row.rank = 1 + means.partition_point(|&mean| mean > row.mean));
        rows
    }

    /// In the order played.
    pub fn step_results(&self) -> Vec<StepResult<'_>> {
        let closed = (0..self.sheets.len()).filter(|&step| self.sheets[step].closed);
        closed.map(|step| self.step_result(step)).collect()
    }

    fn step_result(&self, step: usize) -> StepResult<'_> {
        let sheet = &self.sheets[step];
        let subject = match &self.script.steps[step].task {
            Task::Question(question) | Task::Opening(question) | Task::Rung(question, _) => {
                Subject::Question(question)
            }
            Task::Puzzle(kind, _) => Subject::Puzzle(*kind),
        };
        let mut result = StepResult {
            step,
            subject,
            void: sheet.void,
            asked: 0,
            answered: 0,
            right: 0,
            points: 0,
            choices: self.choices(step),
        };
        let least_if_right = if subject.question().is_some() { 1 } else { FULL_MARKS };
        for &seat in &self.seats.order {
            let points = sheet.mark(seat).map_or(0, |mark| mark.points);
            result.asked += usize::from(sheet.excused != Some(seat) && self.was_there(step, seat));
            result.answered += usize::from(sheet.has_answer(seat));
            result.right += usize::from(points >= least_if_right);
            result.points += u64::from(points);
        }
        if let Some((choice, question)) = sheet.spoken_choice.zip(subject.question()) {
            result.asked += 1;
            result.answered += 1;
            result.right += usize::from(choice == question.answer);
        }
        result
    }

    /// What a player chose in a closed step, if it was a question, and their points.
    pub fn mark(&self, step: usize, seat: usize) -> Option<(Option<usize>, u32)> {
        let sheet = self.sheets.get(step).filter(|sheet| sheet.closed)?;
        Some((sheet.mark(seat)?.choice.map(usize::from), sheet.points(seat)))
    }

    pub(super) fn choices(&self, step: usize) -> Vec<usize> {
        let sheet = &self.sheets[step];
        let question = self.script.steps[step].task.question();
        let mut counts = vec![0; question.map_or(0, |question| question.options.len())];
        let tapped = self.seats.order.iter().filter_map(|&seat| sheet.mark(seat)?.choice);
        for choice in tapped.map(usize::from).chain(sheet.spoken_choice) {
            counts[choice] += 1;
        }
        counts
    }
}
