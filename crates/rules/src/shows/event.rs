use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Command, Step};
use crate::Refusal;

/// A time or a duration in milliseconds. A time counts from when the room was made.
pub type Millis = u64;

/// Names a player's seat in the log. It comes from their secret, and is shown to nobody.
pub type SeatKey = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event(pub Millis, pub Act);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Join {
        key: SeatKey,
        name: String,
        team: Option<u8>,
    },
    /// A player's move in a step. It carries their puzzle's sequence number, or else the turn.
    /// Unnamed, since these are nearly all of a log.
    Play(SeatKey, Step, u32, Value),
    Host {
        turn: u32,
        command: Command,
    },
    /// The clock of this turn has run out.
    Due {
        turn: u32,
    },
    /// The clock goes back to where it was when nobody could be heard any longer.
    Reopen {
        turn: u32,
        /// When that was. `None` stands for the last event.
        #[serde(default)]
        since: Option<Millis>,
    },
    /// A server is keeping the clock of a quiet round. One that finds no such sign in the log knows
    /// that there was an outage.
    Watching,
    /// Somebody with no seat says that the one with this name is theirs.
    Claim {
        key: SeatKey,
        name: String,
    },
    /// A duellist's phone has lost the room.
    Away(SeatKey),
    Back(SeatKey),
    /// A duellist has opened the next duel.
    Rematch,
}

impl Act {
    pub(super) fn ends_a_pause(&self) -> bool {
        let Self::Host { command, .. } = self else { return false };
        matches!(command, Command::Pause(false) | Command::Next | Command::Skip | Command::End)
    }
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// It was repeated, or the show has moved on.
    Stale,
    TooLate,
    TooEarly,
    NoSeat,
    NameTaken,
    NameRemoved,
    NoSuchName,
    NoSpareQuestion,
    Locked,
    Full,
    TooManyChanges,
    Refused(Refusal),
}

impl Ignored {
    /// A stable name, for looking up a translated message.
    pub fn code(self) -> &'static str {
        match self {
            Self::Stale => "stale",
            Self::TooLate => "too_late",
            Self::TooEarly => "too_early",
            Self::NoSeat => "no_seat",
            Self::NameTaken => "name_taken",
            Self::NameRemoved => "name_removed",
            Self::NoSuchName => "no_such_name",
            Self::NoSpareQuestion => "no_spare_question",
            Self::Locked => "room_locked",
            Self::Full => "room_full",
            Self::TooManyChanges => "too_many_changes",
            Self::Refused(refusal) => refusal.code(),
        }
    }
}

impl From<Refusal> for Ignored {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
