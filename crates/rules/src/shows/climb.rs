//! A contestant's way up the ladder, and what they leave with.

use std::sync::Arc;

use super::{Ignored, Millis, Phase, Prize, Show, Step, Task, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Missed,
    WalkedAway,
}

/// A finished turn in the hot seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    /// `None` for a contestant with no phone.
    pub seat: Option<usize>,
    pub prize: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NotedClimb {
    climb: Climb,
    /// The step that was missed, and the prize for walking away from it. Voided too late to be asked
    /// again, it pays that.
    miss: Option<(usize, Option<String>)>,
}

impl Show {
    /// In the order played.
    pub fn climbs(&self) -> Vec<Climb> {
        let paid = |NotedClimb { climb, miss }: &NotedClimb| match miss {
            Some((step, prize)) if self.sheets[*step].void => {
                Climb { seat: climb.seat, prize: prize.clone() }
            }
            _ => climb.clone(),
        };
        self.climbs.iter().map(paid).collect()
    }

    pub(super) fn has_sat(&self, seat: usize) -> bool {
        self.climbs.iter().any(|noted| noted.climb.seat == Some(seat))
    }

    pub(super) fn prizes(&self) -> &[Prize] {
        match &self.round().topic {
            Topic::HotSeat(prizes) => prizes,
            _ => &[],
        }
    }

    /// The rung being played for, from 1. It is counted from the top, since those below may have
    /// been asked twice.
    pub(super) fn rung(&self) -> usize {
        self.prizes().len() + self.step + 1 - self.script.round_of(self.step).end
    }

    /// How the closed rung ends the climb, if it does.
    pub(super) fn chair_ending(&self) -> Option<Ending> {
        let is_void = self.sheet().void;
        if is_void && self.script.asks_rungs_again() {
            return (!self.has_spare()).then_some(Ending::WalkedAway);
        }
        if self.chair.now.walked {
            Some(Ending::WalkedAway)
        } else if !self.is_choice_right() && !is_void {
            Some(Ending::Missed)
        } else {
            (self.rung() == self.prizes().len()).then_some(Ending::Won)
        }
    }

    /// How the climb has ended, and its prize.
    pub(super) fn parting(&self) -> (Ending, Option<String>) {
        let ending = self.chair_ending().unwrap_or(Ending::WalkedAway);
        (ending, self.prize_for(ending))
    }

    /// Records the prize of whoever is in the chair, as their turn or the show ends.
    pub(super) fn note_climb(&mut self) {
        let is_ending = match self.phase {
            Phase::Farewell => true,
            Phase::Open | Phase::Reveal if !self.is_rung() => false,
            Phase::Open => self.script.settles_at_the_end(),
            Phase::Reveal => self.script.settles_at_the_end() || self.chair_ending().is_some(),
            _ => false,
        };
        if !is_ending {
            return;
        }
        let (ending, prize) = self.parting();
        let may_be_excused = ending == Ending::Missed && self.script.asks_rungs_again();
        let miss = may_be_excused.then(|| (self.step, self.prize_for(Ending::WalkedAway)));
        self.climbs.push(NotedClimb { climb: Climb { seat: self.chair.seat, prize }, miss });
    }

    /// Whether the hot seat's question could be asked again with another.
    pub fn has_spare(&self) -> bool {
        let round = self.script.steps[self.step].round;
        self.script.spares.iter().any(|spare| spare.round == round)
    }

    /// Opens a spare question of the nearest level in this one's place. The lifelines that were
    /// spent on this one come back.
    pub(super) fn ask_again(&mut self, at: Millis) -> Result<(), Ignored> {
        let round = self.script.steps[self.step].round;
        let level = |task: &Task| task.question().map_or(0, |question| question.level.index());
        let spares =
            self.script.spares.iter().enumerate().filter(|(_, spare)| spare.round == round);
        let nearest =
            spares.min_by_key(|(_, spare)| level(&spare.task).abs_diff(level(self.task())));
        let (place, _) = nearest.ok_or(Ignored::NoSpareQuestion)?;

        let is_opening = !self.is_rung();
        let script = Arc::make_mut(&mut self.script);
        let task = match script.spares.remove(place).task {
            Task::Rung(question, _) if is_opening => Task::Opening(question),
            task => task,
        };
        script.steps.insert(self.step + 1, Step { round, task });
        self.sheets.insert(self.step + 1, Arc::default());
        self.chair.used.truncate(self.chair.now.used_before);
        self.open(self.step + 1, at);
        Ok(())
    }

    pub(super) fn is_choice_right(&self) -> bool {
        self.chair.now.choice == self.task().question().map(|question| question.answer)
    }

    fn prize_for(&self, ending: Ending) -> Option<String> {
        let is_climbed = self.sheet().closed && !self.sheet().void && self.is_choice_right();
        let climbed = &self.prizes()[..self.rung() - usize::from(!is_climbed)];
        let prize = match ending {
            Ending::Won => self.prizes().last(),
            Ending::WalkedAway => climbed.last(),
            Ending::Missed => climbed.iter().rfind(|prize| prize.safe),
        };
        prize.map(|prize| prize.text.clone())
    }
}
