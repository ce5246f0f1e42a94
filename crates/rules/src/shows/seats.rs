//! Who is in the room.

use std::collections::{HashMap, HashSet};

use super::{Ignored, Millis, Phase, SeatKey, Show};

pub const MOST_DUELLISTS: usize = 8;
/// Far above any hall. It only bounds a room's memory.
pub const MOST_SEATS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub team: Option<u8>,
    /// From closed steps only.
    pub score: u32,
    pub rank: usize,
    /// When the round began.
    pub earlier_rank: usize,
    pub removed: bool,
    /// The first step that had not begun when they joined.
    pub first_step: usize,
    /// Since when a duellist's phone has been gone.
    pub away_since: Option<Millis>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Seats {
    pub all: Vec<Seat>,
    /// The numbers of the seats that are present, best first.
    pub order: Vec<usize>,
    pub locked: bool,
    by_key: HashMap<SeatKey, usize>,
    names: HashSet<String>,
    team_sizes: Vec<usize>,
}

impl Seats {
    pub(super) fn present(&self) -> usize {
        self.order.len()
    }

    pub(super) fn is_present(&self, seat: usize) -> bool {
        self.all.get(seat).is_some_and(|seat| !seat.removed)
    }

    pub(super) fn rename(&mut self, seat: usize, name: String) -> Result<(), Ignored> {
        if !self.is_present(seat) {
            return Err(Ignored::NoSeat);
        }
        let (old, new) = (self.all[seat].name.to_lowercase(), name.to_lowercase());
        if old != new && self.names.contains(&new) {
            return Err(Ignored::NameTaken);
        }
        self.names.remove(&old);
        self.names.insert(new);
        self.all[seat].name = name;
        Ok(())
    }

    pub(super) fn remove(&mut self, number: usize) -> Result<(), Ignored> {
        let seat = self.all.get_mut(number).filter(|seat| !seat.removed).ok_or(Ignored::NoSeat)?;
        seat.removed = true;
        self.names.remove(&seat.name.to_lowercase());
        seat.team.inspect(|&team| self.team_sizes[usize::from(team)] -= 1);
        self.order.retain(|&other| other != number);
        self.rank();
        Ok(())
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = SeatKey> {
        self.by_key.keys().copied()
    }

    /// The seat's earlier phone loses it.
    pub(super) fn hand_over(&mut self, seat: usize, key: SeatKey) {
        self.by_key.retain(|_, held| *held != seat);
        self.by_key.insert(key, seat);
    }

    pub(super) fn rank(&mut self) {
        let all = &mut self.all;
        self.order.sort_by_key(|&seat| (std::cmp::Reverse(all[seat].score), seat));
        let mut ahead = (u32::MAX, 0);
        for (place, &seat) in (1..).zip(&self.order) {
            if all[seat].score != ahead.0 {
                ahead = (all[seat].score, place);
            }
            all[seat].rank = ahead.1;
        }
    }
}

impl Show {
    /// Also one whose player has been removed.
    pub fn seat_of(&self, key: SeatKey) -> Option<usize> {
        self.seats.by_key.get(&key).copied()
    }

    /// `None` also for a player who has been removed.
    pub fn present_seat(&self, key: SeatKey) -> Option<usize> {
        self.seat_of(key).filter(|&seat| self.seats.is_present(seat))
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats.all
    }

    pub fn is_locked(&self) -> bool {
        self.seats.locked
    }

    pub fn free_seats(&self) -> usize {
        (if self.options().duel { MOST_DUELLISTS } else { MOST_SEATS }) - self.seats.all.len()
    }

    /// Latecomers are welcome, and so is a removed player under another name, with a new seat.
    pub(super) fn needs_seat(&self, key: SeatKey, name: &str) -> Result<bool, Ignored> {
        let folded = name.to_lowercase();
        match self.seat_of(key).map(|seat| &self.seats.all[seat]) {
            Some(seat) if !seat.removed => Ok(false),
            _ if self.seats.locked || self.phase == Phase::Podium => Err(Ignored::Locked),
            Some(seat) if seat.name.to_lowercase() == folded => Err(Ignored::NameRemoved),
            _ if self.seats.names.contains(&folded) => Err(Ignored::NameTaken),
            _ if self.free_seats() == 0 => Err(Ignored::Full),
            _ => Ok(true),
        }
    }

    pub(super) fn join(
        &mut self,
        key: SeatKey,
        name: String,
        team: Option<u8>,
    ) -> Result<(), Ignored> {
        if !self.needs_seat(key, &name)? {
            return Ok(());
        }
        let first_step =
            self.step + usize::from(!matches!(self.phase, Phase::Lobby | Phase::Intro));
        let options = &self.script.options;
        let seats = &mut self.seats;
        seats.team_sizes.resize(options.teams.into(), 0);
        let smallest = (0..options.teams).min_by_key(|&team| seats.team_sizes[usize::from(team)]);
        let team = team.filter(|&team| team < options.teams).or(smallest);
        team.inspect(|&team| seats.team_sizes[usize::from(team)] += 1);

        let last = seats.order.last().map(|&seat| &seats.all[seat]);
        let rank =
            last.filter(|last| last.score == 0).map_or(seats.present() + 1, |last| last.rank);
        seats.by_key.insert(key, seats.all.len());
        seats.order.push(seats.all.len());
        seats.names.insert(name.to_lowercase());
        seats.all.push(Seat {
            name,
            team,
            score: 0,
            rank,
            earlier_rank: rank,
            removed: false,
            first_step,
            away_since: None,
        });
        Ok(())
    }
}
