//! A duel has no host to close a puzzle, so it doesn't wait long for a player who has gone.

use super::{Ignored, Millis, Phase, SeatKey, Show};

/// Long enough for a reload, or a phone's change of network.
pub const WAITS_FOR_THE_ABSENT: Millis = 15_000;
/// Far above any duel. It bounds the log.
const MOST_ABSENCES: u32 = 1_000;

impl Show {
    pub fn is_away(&self, key: SeatKey) -> bool {
        self.seat_of(key).is_some_and(|seat| self.seats.all[seat].away_since.is_some())
    }

    /// The duellists who are not known to have gone.
    pub fn keys_in_the_duel(&self) -> Vec<SeatKey> {
        if !self.options().duel {
            return Vec::new();
        }
        self.seats.keys().filter(|&key| !self.is_away(key)).collect()
    }

    /// Whether it is news that this player is away, or that they are back.
    pub(super) fn is_news_of(&self, key: SeatKey, is_away: bool) -> Result<bool, Ignored> {
        self.present_seat(key).ok_or(Ignored::NoSeat)?;
        let matters = self.options().duel && !self.is_over() && self.absences < MOST_ABSENCES;
        Ok(is_away != self.is_away(key) && (matters || !is_away))
    }

    pub(super) fn note_absence(
        &mut self,
        key: SeatKey,
        since: Option<Millis>,
    ) -> Result<(), Ignored> {
        if self.is_news_of(key, since.is_some())?
            && let Some(seat) = self.seat_of(key)
        {
            self.seats.all[seat].away_since = since;
            self.absences += u32::from(since.is_some());
        }
        Ok(())
    }

    /// When to close a puzzle that only absent players have yet to finish.
    pub(super) fn gives_up_at(&self) -> Option<Millis> {
        if !self.options().duel || self.phase != Phase::Open || self.sheet().handed_in == 0 {
            return None;
        }
        let mut last_left = 0;
        for (_, seat) in self.standings().filter(|&(seat, _)| !self.has_handed_in(seat)) {
            last_left = last_left.max(seat.away_since?);
        }
        Some(last_left + WAITS_FOR_THE_ABSENT)
    }
}
