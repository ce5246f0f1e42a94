use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use crate::{Deal, HandIn, Kind, Mark, QuestionId, Refusal};

/// How long a game with no clock running waits for its player.
pub const PATIENCE: Duration = Duration::from_hours(30 * 24);

/// How long after its clock runs out a puzzle still takes what was on the player's board.
pub const GRACE: Duration = Duration::from_secs(2);

/// The rules of one game, as a state machine with no chance left in it.
///
/// [`Play`](crate::Play) does the bookkeeping, so an implementation may assume that time never
/// runs backwards, that no move comes after its deadline, and that none comes after the end.
pub trait Game {
    /// Everything that chance decided, secrets included.
    type Deal: Serialize + DeserializeOwned;
    type Move: DeserializeOwned;
    /// What the player may know. Built field by field, so that a new secret stays hidden.
    type View: Serialize;

    fn start(deal: Self::Deal) -> Self;

    /// Makes a move. A refused move must leave the game as it was.
    fn play(&mut self, action: Self::Move, at: Duration) -> Result<(), Refusal>;

    /// When the game stops waiting for a move, or `None` once it is over.
    fn deadline(&self) -> Option<Deadline>;

    /// Acts on the deadline having passed.
    fn expire(&mut self);

    fn view(&self, now: Duration) -> Self::View;

    /// The result, or `None` until the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// What the player made of a puzzle, if they have tried anything. An empty board that was handed in is nothing.
    fn hand_in(&self) -> Option<HandIn> {
        None
    }

    /// The questions dealt, in the order in which they come, and how many of them the player has
    /// seen or will see without moving again.
    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (Vec::new(), 0)
    }

    /// The questions that the player has answered, or let a clock of their own run out on.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// Of a game that holds others: the one that this move would open, and its deal. It may have
    /// waited for weeks, so its deal may need amending.
    fn opened_by(&self, _action: &Self::Move) -> Option<(Kind, &Deal)> {
        None
    }

    /// Gives the game that the last move opened another deal.
    fn redeal_opened(&mut self, _deal: Deal) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// A clock that the player sees.
    Clock { ends: Duration },
    /// The same, but a move may arrive up to [`GRACE`] after it ends.
    Lenient { ends: Duration },
    /// No clock runs, and the game has been waiting since this time.
    Idle { since: Duration },
}

impl Deadline {
    /// The first moment at which a move is too late.
    pub fn due(self) -> Duration {
        match self {
            Self::Clock { ends } => ends,
            Self::Lenient { ends } => ends + GRACE,
            Self::Idle { since } => since + PATIENCE,
        }
    }

    /// What the player's clock reads, if there is one.
    pub fn time_left(self, now: Duration) -> Option<Duration> {
        match self {
            Self::Clock { ends } | Self::Lenient { ends } => Some(ends.saturating_sub(now)),
            Self::Idle { .. } => None,
        }
    }

    /// The same deadline, for a game that began this much later.
    pub(crate) fn delayed(self, by: Duration) -> Self {
        match self {
            Self::Clock { ends } => Self::Clock { ends: ends + by },
            Self::Lenient { ends } => Self::Lenient { ends: ends + by },
            Self::Idle { since } => Self::Idle { since: since + by },
        }
    }
}

/// How a finished game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Outcome {
    pub score: u32,
    /// Only games with a ladder have winnings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winnings: Option<u32>,
    /// Whole seconds used.
    pub seconds: u32,
    /// The game was dropped before it had a result, so it enters no board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dropped: bool,
}

impl Outcome {
    pub(crate) fn new(score: u32, used: Duration) -> Self {
        let seconds = used.as_secs().try_into().unwrap_or(u32::MAX);
        Self { score, winnings: None, seconds, dropped: false }
    }
}
