//! Who is in the room.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Ignored, Points, SeatKey, Show, Step, floor::Phase};

/// A player's number in a show, in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Seat(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub team: Option<u8>,
    /// The player's points, from closed steps only.
    pub score: Points,
    pub rank: usize,
    /// The player's rank when the round began.
    pub earlier_rank: usize,
    pub removed: bool,
    /// The first step that had not begun when they joined.
    pub first_step: Step,
}

/// Something for some of the seats. It grows as needed, since players may join at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BySeat<T> {
    slots: Vec<Option<T>>,
    len: usize,
}

impl<T> Default for BySeat<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), len: 0 }
    }
}

impl<T> BySeat<T> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn get(&self, seat: Seat) -> Option<&T> {
        self.slots.get(seat.0)?.as_ref()
    }

    pub(super) fn has(&self, seat: Seat) -> bool {
        self.get(seat).is_some()
    }

    pub(super) fn set(&mut self, seat: Seat, value: T) {
        if self.slots.len() <= seat.0 {
            self.slots.resize_with(seat.0 + 1, || None);
        }
        self.len += usize::from(self.slots[seat.0].replace(value).is_none());
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        self.len -= usize::from(self.slots.get_mut(seat.0).and_then(Option::take).is_some());
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        self.slots.iter().enumerate().filter_map(|(seat, slot)| Some((Seat(seat), slot.as_ref()?)))
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Seats {
    pub players: Vec<Player>,
    /// The seats of those who are present, best first.
    pub order: Vec<Seat>,
    pub locked: bool,
    /// How many are present in each team.
    pub team_sizes: Vec<usize>,
    by_key: HashMap<SeatKey, Seat>,
    /// The names of those who are present, in lower case.
    names: HashSet<String>,
}

impl Seats {
    pub(super) fn new(teams: u8) -> Self {
        Self { team_sizes: vec![0; teams.into()], ..Self::default() }
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.players.get(seat.0).is_some_and(|player| !player.removed)
    }

    /// The seat with this key, even one whose player has been removed.
    pub(super) fn seat_of(&self, key: SeatKey) -> Option<Seat> {
        self.by_key.get(&key).copied()
    }

    pub(super) fn present_seat(&self, key: SeatKey) -> Option<Seat> {
        self.seat_of(key).filter(|&seat| self.is_present(seat))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = SeatKey> {
        self.by_key.keys().copied()
    }

    pub(super) fn rename(&mut self, seat: Seat, name: String) -> Result<(), Ignored> {
        let player =
            self.players.get_mut(seat.0).filter(|player| !player.removed).ok_or(Ignored::NoSeat)?;
        let old = player.name.to_lowercase();
        let new = name.to_lowercase();
        if old != new && self.names.contains(&new) {
            return Err(Ignored::NameTaken);
        }
        self.names.remove(&old);
        self.names.insert(new);
        player.name = name;
        Ok(())
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Result<(), Ignored> {
        let player =
            self.players.get_mut(seat.0).filter(|player| !player.removed).ok_or(Ignored::NoSeat)?;
        player.removed = true;
        self.names.remove(&player.name.to_lowercase());
        if let Some(team) = player.team {
            self.team_sizes[usize::from(team)] -= 1;
        }
        self.order.retain(|&other| other != seat);
        self.rank();
        Ok(())
    }

    /// Gives a seat to the phone with this key. The seat's earlier phone loses it.
    pub(super) fn hand_over(&mut self, seat: Seat, key: SeatKey) {
        self.by_key.retain(|_, held| *held != seat);
        self.by_key.insert(key, seat);
    }

    pub(super) fn remember_ranks(&mut self) {
        for player in &mut self.players {
            player.earlier_rank = player.rank;
        }
    }

    /// Ranks the players by score. Equal scores share a rank.
    pub(super) fn rank(&mut self) {
        let players = &mut self.players;
        self.order.sort_by_key(|&seat| (Reverse(players[seat.0].score), seat));
        let mut ahead = (Points::MAX, 0);
        for (place, seat) in (1..).zip(&self.order) {
            let player = &mut players[seat.0];
            if player.score != ahead.0 {
                ahead = (player.score, place);
            }
            player.rank = ahead.1;
        }
    }

    /// Seats a new player. Without a wish for a team, they go to the smallest.
    fn add(&mut self, key: SeatKey, name: String, team: Option<u8>, first_step: Step) {
        let smallest =
            (0..).zip(&self.team_sizes).min_by_key(|&(_, size)| size).map(|(team, _)| team);
        let team = team.filter(|&team| usize::from(team) < self.team_sizes.len()).or(smallest);
        if let Some(team) = team {
            self.team_sizes[usize::from(team)] += 1;
        }
        let seat = Seat(self.players.len());
        // A hall joins one by one, so only those with less than nothing are ranked again.
        let rank = 1 + self.order.partition_point(|other| self.players[other.0].score > 0);
        let place = self.order.partition_point(|other| self.players[other.0].score >= 0);
        self.order.insert(place, seat);
        for below in &self.order[place + 1..] {
            self.players[below.0].rank += 1;
        }
        self.by_key.insert(key, seat);
        self.names.insert(name.to_lowercase());
        self.players.push(Player {
            name,
            team,
            score: 0,
            rank,
            earlier_rank: rank,
            removed: false,
            first_step,
        });
    }
}

impl Show {
    pub fn free_seats(&self) -> usize {
        self.options().most_seats() - self.results().players().len()
    }

    /// The seat of the phone with this key.
    ///
    /// # Errors
    /// If this phone has no seat, or its player has been removed.
    pub fn seat_of(&self, key: SeatKey) -> Result<Seat, Ignored> {
        self.results().seats.present_seat(key).ok_or(Ignored::NoSeat)
    }

    pub fn has_removed(&self, key: SeatKey) -> bool {
        self.results().seats.seat_of(key).is_some_and(|seat| self.results().player(seat).removed)
    }

    /// Latecomers are welcome, and so is a removed player under another name, with a new seat.
    pub(super) fn needs_seat(&self, key: SeatKey, name: &str) -> Result<bool, Ignored> {
        let seats = &self.results().seats;
        let folded = name.to_lowercase();
        match seats.seat_of(key).map(|seat| &seats.players[seat.0]) {
            Some(player) if !player.removed => Ok(false),
            _ if seats.locked || self.is_over() => Err(Ignored::Locked),
            Some(player) if player.name.to_lowercase() == folded => Err(Ignored::NameRemoved),
            _ if seats.names.contains(&folded) => Err(Ignored::NameTaken),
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
        if self.needs_seat(key, &name)? {
            let has_begun = !matches!(self.floor.phase, Phase::Lobby | Phase::Intro);
            let first_step = Step(self.floor.step.0 + usize::from(has_begun));
            self.floor.results.seats.add(key, name, team, first_step);
        }
        Ok(())
    }
}
