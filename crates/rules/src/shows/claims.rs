//! Giving a seat back to a player whose browser has forgotten it. Anyone can ask, so the host decides.

use super::{Ignored, Seat, SeatKey, Show};

/// The most claims in one show. Far above any real one: it bounds the log.
pub const MOST_CLAIMS: usize = 1_000;

/// A phone's wish for a seat. Its number, which the phone shows, tells the host who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub number: usize,
    pub seat: Seat,
    pub state: ClaimState,
    key: SeatKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimState {
    Waiting,
    Granted,
    Refused,
}

impl Show {
    /// This phone's latest claim.
    pub fn claim_of(&self, key: SeatKey) -> Option<Claim> {
        let claim = *self.claims.iter().rfind(|claim| claim.key == key)?;
        let has_lapsed = claim.state == ClaimState::Waiting && !self.may_grant(&claim);
        Some(if has_lapsed { Claim { state: ClaimState::Refused, ..claim } } else { claim })
    }

    /// The oldest claim that waits for the host.
    pub(super) fn next_claim(&self) -> Option<Claim> {
        self.claims.iter().find(|claim| self.may_grant(claim)).copied()
    }

    /// The seat that is asked for, unless this phone has one or has asked for it already.
    pub(super) fn seat_to_claim(&self, key: SeatKey, name: &str) -> Result<Option<Seat>, Ignored> {
        if self.seat_of(key).is_ok() {
            return Ok(None);
        }
        if !self.options().has_host() || self.is_over() {
            return Err(Ignored::Locked);
        }
        let folded = name.to_lowercase();
        let named =
            self.results().standings().find(|(_, player)| player.name.to_lowercase() == folded);
        let (seat, _) = named.ok_or(Ignored::NoSuchName)?;
        match self.claim_of(key) {
            Some(claim) if claim.state == ClaimState::Waiting && claim.seat == seat => Ok(None),
            _ if self.claims.len() == MOST_CLAIMS => Err(Ignored::TooManyChanges),
            _ => Ok(Some(seat)),
        }
    }

    pub(super) fn claim(&mut self, key: SeatKey, name: &str) -> Result<(), Ignored> {
        let Some(seat) = self.seat_to_claim(key, name)? else { return Ok(()) };
        for earlier in self.claims.iter_mut().filter(|claim| claim.key == key) {
            earlier.state = ClaimState::Refused;
        }
        let number = self.claims.len() + 1;
        self.claims.push(Claim { number, seat, state: ClaimState::Waiting, key });
        Ok(())
    }

    pub(super) fn hand_over(&mut self, number: usize, granted: bool) -> Result<(), Ignored> {
        let waiting = |claim: &Claim| claim.number == number && self.may_grant(claim);
        let place = self.claims.iter().position(waiting).ok_or(Ignored::Stale)?;
        let claim = &mut self.claims[place];
        claim.state = if granted { ClaimState::Granted } else { ClaimState::Refused };
        if granted {
            self.floor.results.seats.hand_over(claim.seat, claim.key);
        }
        Ok(())
    }

    /// Whether a claim still waits. Not once the seat has been removed, or the phone has joined under another name.
    fn may_grant(&self, claim: &Claim) -> bool {
        claim.state == ClaimState::Waiting
            && self.results().seats.is_present(claim.seat)
            && self.seat_of(claim.key).is_err()
    }
}
