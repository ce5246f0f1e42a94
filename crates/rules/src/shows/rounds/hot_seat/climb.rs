//! How a contestant's climb ends, and what they leave with.

use super::HotSeat;
use crate::shows::{Climb, floor::Floor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Missed,
    WalkedAway,
}

impl HotSeat {
    /// How the closed rung ends the climb, if it does.
    pub(super) fn ending(&self, floor: &Floor) -> Option<Ending> {
        if floor.is_void() && floor.asks_rungs_again() {
            self.next_spare().is_none().then_some(Ending::WalkedAway)
        } else if self.chair.walked {
            Some(Ending::WalkedAway)
        } else if !self.is_choice_right() && !floor.is_void() {
            Some(Ending::Missed)
        } else {
            (self.rung == self.deal.rungs.len()).then_some(Ending::Won)
        }
    }

    /// How the climb has ended, and its prize.
    pub(super) fn parting(&self, floor: &Floor) -> (Ending, Option<String>) {
        let ending = self.ending(floor).unwrap_or(Ending::WalkedAway);
        (ending, self.prize_for(floor, ending))
    }

    pub(super) fn record_climb(&self, floor: &mut Floor) {
        let (ending, prize) = self.parting(floor);
        let may_be_excused = ending == Ending::Missed && floor.asks_rungs_again();
        let miss = may_be_excused.then(|| (floor.step, self.prize_for(floor, Ending::WalkedAway)));
        floor.results.climbs.push(Climb { seat: self.contestant, prize, miss });
    }

    fn is_choice_right(&self) -> bool {
        self.chair.choice == Some(self.question().right_option())
    }

    fn prize_for(&self, floor: &Floor, ending: Ending) -> Option<String> {
        let is_climbed = self.is_choice_right() && !floor.is_void();
        let climbed = &self.deal.prizes[..self.rung - usize::from(!is_climbed)];
        let prize = match ending {
            Ending::Won => self.deal.prizes.last(),
            Ending::WalkedAway => climbed.last(),
            Ending::Missed => climbed.iter().rfind(|prize| prize.safe),
        };
        prize.map(|prize| prize.text.clone())
    }
}
