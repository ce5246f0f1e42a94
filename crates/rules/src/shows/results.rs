//! Standings and results. They hold closed steps only, so everyone may see them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use hotseat_content::Summary;
use serde::{Deserialize, Serialize};

use super::{Given, Player, Points, Posed, Seat, Step, scorecard::Scorecard, seats::Seats};
use crate::games::FULL_MARKS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub(super) seats: Seats,
    /// The closed steps' awards, in the order played. Copies share them.
    scorecards: Vec<Arc<Scorecard>>,
    void: BTreeSet<Step>,
    pub(super) climbs: Vec<Climb>,
}

/// A team in the standings. In each step it scores the mean of the members who were there for it.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamRow {
    pub rank: usize,
    pub team: u8,
    pub members: usize,
    pub mean: f64,
}

/// How one closed step went.
#[derive(Clone, Debug, PartialEq)]
pub struct StepResult<'a> {
    pub step: Step,
    pub posed: &'a Posed,
    pub void: bool,
    /// How many were there for it, whether or not they answered. A contestant with no phone is one.
    pub asked: usize,
    pub answered: usize,
    /// How many were right or, in a puzzle, got full marks.
    pub right: usize,
    /// Everyone's points together, as if the step were not void.
    pub points: i64,
    /// What was given, and by how many.
    pub answers: Vec<(&'a Given, usize)>,
}

impl StepResult<'_> {
    /// The share of those asked who were right or, of a puzzle, their mean share of its points.
    pub fn percent(&self) -> usize {
        match self.posed {
            Posed::Question(_) => percent(self.right, self.asked),
            Posed::Puzzle(..) => {
                percent(self.points.max(0) as usize, self.asked * FULL_MARKS as usize)
            }
        }
    }

    /// How the room answered a question. Of a puzzle, it is empty.
    pub fn summary(&self) -> Summary {
        let responses = self.answers.iter().filter_map(|&(given, count)| match given {
            Given::Response(response) => Some((response, count)),
            Given::HandIn(_) => None,
        });
        self.posed.question().map_or_else(Vec::new, |question| question.key.summarise(responses))
    }
}

/// A share in percent, to the nearest whole one, and 0 of nothing.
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

/// A finished turn in the hot seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    /// The contestant's seat, or `None` for one with no phone.
    pub seat: Option<Seat>,
    pub(super) prize: Option<String>,
    /// The step that was missed, and the prize for walking away from it. Voided too late to be asked
    /// again, it pays that.
    pub(super) miss: Option<(Step, Option<String>)>,
}

impl Results {
    pub(super) fn new(teams: u8) -> Self {
        Self {
            seats: Seats::new(teams),
            scorecards: Vec::new(),
            void: BTreeSet::new(),
            climbs: Vec::new(),
        }
    }

    /// The players by seat, with those who have been removed.
    pub fn players(&self) -> &[Player] {
        &self.seats.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seats.players[seat.0]
    }

    pub fn is_locked(&self) -> bool {
        self.seats.locked
    }

    /// The players who are present, best first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = (Seat, &Player)> {
        self.seats.order.iter().map(|&seat| (seat, self.player(seat)))
    }

    /// The players who are present, the newest first.
    pub fn arrivals(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        let players = self.players().iter().enumerate().rev();
        players.filter(|(_, player)| !player.removed).map(|(seat, player)| (Seat(seat), player))
    }

    /// The teams, best first. A team with nobody in it has no row.
    pub fn team_standings(&self) -> Vec<TeamRow> {
        let teams = (0..).zip(&self.seats.team_sizes).filter(|&(_, &members)| members > 0);
        let row = |(team, &members)| TeamRow { rank: 0, team, members, mean: self.team_mean(team) };
        let mut rows: Vec<TeamRow> = teams.map(row).collect();
        rows.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        for place in 0..rows.len() {
            rows[place].rank = 1 + rows.partition_point(|row| row.mean > rows[place].mean);
        }
        rows
    }

    /// Each contestant's seat and prize, in the order played.
    pub fn prizes(&self) -> impl Iterator<Item = (Option<Seat>, Option<&str>)> {
        self.climbs.iter().map(|climb| match &climb.miss {
            Some((step, prize)) if self.is_void(*step) => (climb.seat, prize.as_deref()),
            _ => (climb.seat, climb.prize.as_deref()),
        })
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        let mut tally = Tally::default();
        for scorecard in &self.scorecards {
            let counts = scorecard.posed.question().is_some() && !self.is_void(scorecard.step);
            if counts && self.was_asked(scorecard, seat) {
                tally.asked += 1;
                tally.answered += usize::from(scorecard.answer(seat).is_some());
                tally.right += usize::from(scorecard.is_right(seat));
            }
        }
        tally
    }

    /// How each closed step went, in the order played.
    pub fn steps(&self) -> impl Iterator<Item = StepResult<'_>> {
        self.scorecards.iter().map(|scorecard| self.result_of(scorecard))
    }

    pub fn step(&self, step: Step) -> Option<StepResult<'_>> {
        Some(self.result_of(self.scorecard(step)?))
    }

    pub fn posed(&self, step: Step) -> Option<&Posed> {
        Some(&self.scorecard(step)?.posed)
    }

    pub fn is_closed(&self, step: Step) -> bool {
        self.scorecard(step).is_some()
    }

    pub fn is_void(&self, step: Step) -> bool {
        self.void.contains(&step)
    }

    /// Whether a player was there for a step. Someone who joined in mid-step counts only if they took part.
    pub fn was_there(&self, step: Step, seat: Seat) -> bool {
        self.player(seat).first_step <= step || self.has_award(step, seat)
    }

    pub fn given(&self, step: Step, seat: Seat) -> Option<&Given> {
        Some(&self.scorecard(step)?.answer(seat)?.given)
    }

    pub fn points(&self, step: Step, seat: Seat) -> Points {
        self.counting(step).map_or(0, |scorecard| scorecard.points(seat))
    }

    pub(super) fn is_right(&self, step: Step, seat: Seat) -> bool {
        self.scorecard(step).is_some_and(|scorecard| scorecard.is_right(seat))
    }

    pub(super) fn has_award(&self, step: Step, seat: Seat) -> bool {
        self.scorecard(step).is_some_and(|scorecard| scorecard.has_award(seat))
    }

    /// Adds the latest step, or replaces it if the host has changed its awards.
    pub(super) fn record(&mut self, scorecard: Scorecard) {
        let step = scorecard.step;
        self.rescore(step, |results| {
            results.scorecards.pop_if(|last| last.step == step);
            results.scorecards.push(Arc::new(scorecard));
        });
    }

    pub(super) fn set_void(&mut self, step: Step, void: bool) {
        self.rescore(step, |results| {
            if void {
                results.void.insert(step);
            } else {
                results.void.remove(&step);
            }
        });
    }

    /// Changes what a step is worth. Only that step is added up again, so the cost doesn't grow
    /// with the show.
    fn rescore(&mut self, step: Step, change: impl FnOnce(&mut Self)) {
        let before = self.counting(step).cloned();
        change(self);
        let after = self.counting(step).cloned();
        for &seat in &self.seats.order {
            let points = |scorecard: &Option<Arc<Scorecard>>| {
                scorecard.as_ref().map_or(0, |scorecard| scorecard.points(seat))
            };
            self.seats.players[seat.0].score += points(&after) - points(&before);
        }
        self.seats.rank();
    }

    fn scorecard(&self, step: Step) -> Option<&Arc<Scorecard>> {
        Some(
            &self.scorecards
                [self.scorecards.binary_search_by_key(&step, |scorecard| scorecard.step).ok()?],
        )
    }

    fn counting(&self, step: Step) -> Option<&Arc<Scorecard>> {
        self.scorecard(step).filter(|_| !self.is_void(step))
    }

    fn was_asked(&self, scorecard: &Scorecard, seat: Seat) -> bool {
        scorecard.excused != Some(seat) && self.was_at(scorecard, seat)
    }

    fn was_at(&self, scorecard: &Scorecard, seat: Seat) -> bool {
        self.player(seat).first_step <= scorecard.step || scorecard.has_award(seat)
    }

    fn team_mean(&self, team: u8) -> f64 {
        let members = self.standings().filter(|(_, player)| player.team == Some(team));
        let members: Vec<Seat> = members.map(|(seat, _)| seat).collect();
        // By how many were there, so that equal teams are not parted by rounding.
        let mut totals = BTreeMap::<usize, i64>::new();
        for scorecard in self.scorecards.iter().filter(|scorecard| !self.is_void(scorecard.step)) {
            let there = members.iter().filter(|&&seat| self.was_at(scorecard, seat));
            let points = there.clone().map(|&seat| i64::from(scorecard.points(seat))).sum::<i64>();
            *totals.entry(there.count().max(1)).or_default() += points;
        }
        totals.iter().fold(0.0, |sum, (&count, &total)| sum + total as f64 / count as f64)
    }

    fn result_of<'a>(&self, scorecard: &'a Scorecard) -> StepResult<'a> {
        let seats = &self.seats.order;
        let counts = scorecard.count(seats);
        let asked = seats.iter().filter(|&&seat| self.was_asked(scorecard, seat)).count();
        StepResult {
            step: scorecard.step,
            posed: &scorecard.posed,
            void: self.is_void(scorecard.step),
            asked: asked + usize::from(scorecard.spoken.is_some()),
            answered: counts.iter().map(|(_, count)| count).sum(),
            right: counts
                .iter()
                .filter(|(answer, _)| answer.is_right)
                .map(|(_, count)| count)
                .sum(),
            points: seats.iter().map(|&seat| i64::from(scorecard.points(seat))).sum(),
            answers: counts.into_iter().map(|(answer, count)| (&answer.given, count)).collect(),
        }
    }
}
