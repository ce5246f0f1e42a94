//! What a host decides for a whole show.

use serde::{Deserialize, Serialize};

use super::{MOST_DUELLISTS, Millis};

pub const MOST_TEAMS: u8 = 6;
/// The most seats in a room. Far above any hall. It only bounds a room's memory.
pub const MOST_SEATS: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Whether the show has no host: any player starts it, and it moves on by itself.
    pub duel: bool,
    pub automatic: bool,
    pub pace: Pace,
    /// Whether every right answer gets the full points for speed.
    pub flat_scoring: bool,
    /// How many teams there are: 0, or 2 and more.
    pub teams: u8,
    pub generated_names: bool,
    /// Whether the host plays too, and so sees no answers.
    pub host_plays: bool,
}

impl Options {
    pub fn has_host(&self) -> bool {
        !self.duel
    }

    pub(super) fn moves_on_by_itself(&self) -> bool {
        self.automatic || self.duel
    }

    /// Whether the standings are shown between rounds. A duel's reveal already compares everyone.
    pub(super) fn shows_standings(&self) -> bool {
        !self.duel
    }

    pub(super) fn most_seats(&self) -> usize {
        if self.duel { MOST_DUELLISTS } else { MOST_SEATS }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    Normal,
    /// Twice the time.
    Long,
    NoClock,
}

impl Pace {
    pub fn stretch(self, time: Millis) -> Option<Millis> {
        match self {
            Self::Normal => Some(time),
            Self::Long => Some(2 * time),
            Self::NoClock => None,
        }
    }

    /// What this much of the room's time is at the usual pace.
    pub(super) fn unstretch(self, time: Millis) -> Millis {
        if self == Self::Long { time / 2 } else { time }
    }
}
