//! A show with no host. Any player starts it, and it doesn't wait long for one who has gone.

use super::{Act, Ignored, Millis, Seat, SeatKey, Show, floor::Phase, rounds::Sent, seats::BySeat};

pub const MOST_DUELLISTS: usize = 8;
/// How long a step waits for absent players: enough for a reload, or a phone's change of network.
pub const WAITS_FOR_THE_ABSENT: Millis = 15_000;
/// The most absences in one duel. Far above any real one: it bounds the log.
const MOST_ABSENCES: u32 = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Duel {
    /// Since when each absent player's phone has been gone.
    away: BySeat<Millis>,
    absences: u32,
    /// Whether somebody has opened the next duel.
    pub rematch: bool,
}

impl Show {
    pub fn is_away(&self, seat: Seat) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.away.has(seat))
    }

    /// Everyone whose coming and going matters.
    pub fn duellists(&self) -> Vec<SeatKey> {
        self.duel.iter().flat_map(|_| self.results().seats.keys()).collect()
    }

    /// Whether this move starts the show. No other is taken in the lobby.
    pub(super) fn is_start(&self, sent: &Sent) -> Result<bool, Ignored> {
        let is_start = sent.action == "start";
        match self.floor.phase {
            Phase::Lobby if is_start && self.duel.is_some() && self.floor.players() >= 2 => {
                Ok(true)
            }
            Phase::Lobby => Err(Ignored::TooEarly),
            Phase::Intro if is_start => Err(Ignored::Stale),
            _ => Ok(false),
        }
    }

    pub(super) fn is_news_to_the_duel(&self, act: &Act) -> Result<bool, Ignored> {
        let Some(duel) = &self.duel else { return Ok(false) };
        Ok(match *act {
            Act::Away(key) => {
                !duel.away.has(self.seat_of(key)?)
                    && !self.is_over()
                    && duel.absences < MOST_ABSENCES
            }
            Act::Back(key) => duel.away.has(self.seat_of(key)?),
            _ => !duel.rematch,
        })
    }

    pub(super) fn tell_the_duel(&mut self, act: &Act, at: Millis) -> Result<(), Ignored> {
        let is_news = self.is_news_to_the_duel(act)?;
        let Some(duel) = self.duel.as_mut().filter(|_| is_news) else { return Ok(()) };
        let seats = &self.floor.results.seats;
        match *act {
            Act::Away(key) => {
                duel.away.set(seats.present_seat(key).ok_or(Ignored::NoSeat)?, at);
                duel.absences += 1;
            }
            Act::Back(key) => duel.away.remove(seats.present_seat(key).ok_or(Ignored::NoSeat)?),
            _ => {
                duel.rematch = true;
                self.floor.turn += 1;
            }
        }
        Ok(())
    }

    /// How many have come, gone and finished. With no big screen, every phone shows that.
    pub(super) fn roll_call(&self) -> Option<[usize; 3]> {
        let duel = self.duel.as_ref()?;
        Some([self.floor.players(), duel.away.len(), self.round.count(&self.floor).done])
    }

    /// When to close a step that only absent players have yet to finish.
    pub(super) fn gives_up_at(&self) -> Option<Millis> {
        let duel = self.duel.as_ref().filter(|_| self.floor.is_open())?;
        if self.round.count(&self.floor).done == 0 {
            return None;
        }
        let mut last_left = 0;
        for (seat, _) in self.results().standings() {
            if self.round.part(&self.floor, seat).may_answer {
                last_left = last_left.max(*duel.away.get(seat)?);
            }
        }
        Some(last_left + WAITS_FOR_THE_ABSENT)
    }
}
