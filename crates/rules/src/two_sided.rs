//! Games in which two sides take turns. Such a game is written once: [`Alone`] plays it with one
//! side, and a room's [round of turns](crate::shows::rounds::turns) with two.

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use crate::{Deadline, Game, HandIn, Mark, Outcome, QuestionId, Refusal};

/// One of a game's two sides. It may be a player or a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Has the first turn. A lone player is this side.
    Leader,
    Follower,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Leader, Self::Follower];

    /// Its place in [`BOTH`](Self::BOTH).
    pub fn index(self) -> usize {
        self as usize
    }
}

/// How many sides play. A game's clocks and points may depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    One,
    Two,
}

/// A stretch of a game that has a clock of its own. It may take several moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// A new number starts a new clock.
    pub number: usize,
    pub time: Duration,
}

/// The rules of a game of turns, as a state machine with no chance left in it.
///
/// Its adapters keep the clock, so an implementation may assume that a move comes in time, and from
/// a side that has the turn. `elapsed` is counted from the start of the turn.
pub trait TwoSided {
    /// Everything that chance decided, secrets included.
    type Deal: Serialize + DeserializeOwned;
    type Move: DeserializeOwned;
    /// What one side may know. Built field by field, so that a new secret stays hidden.
    type View: Serialize;

    fn start(deal: Self::Deal, sides: Sides) -> Self;

    /// `None` once the game is over.
    fn turn(&self) -> Option<Turn>;

    /// Whether this side may move in the current turn. Both may, where they play at once.
    fn has_turn(&self, side: Side) -> bool;

    /// Makes a move. A refused move must leave the game as it was.
    fn play(&mut self, side: Side, action: Self::Move, elapsed: Duration) -> Result<(), Refusal>;

    /// Ends the turn, whose clock has run out. A game in which nobody moves must come to its end.
    fn time_out(&mut self);

    /// With no side, what those who only watch may know.
    fn view(&self, side: Option<Side>, elapsed: Duration) -> Self::View;

    /// What a side has scored so far. Both sides see it.
    fn points(&self, side: Side) -> i32;

    /// See [`Game::hand_in`].
    fn hand_in(&self, side: Side) -> Option<HandIn>;

    /// See [`Game::questions`].
    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (Vec::new(), 0)
    }

    /// A lone player's. See [`Game::marks`].
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }
}

/// A two-sided game as one player plays it. The score is never below 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alone<G> {
    game: G,
    /// When the turn began or, once the game is over, when it ended.
    since: Duration,
}

impl<G: TwoSided> Game for Alone<G> {
    type Deal = G::Deal;
    type Move = G::Move;
    type View = G::View;

    fn start(deal: G::Deal) -> Self {
        Self { game: G::start(deal, Sides::One), since: Duration::ZERO }
    }

    fn play(&mut self, action: G::Move, at: Duration) -> Result<(), Refusal> {
        let turn = self.game.turn();
        self.game.play(Side::Leader, action, at - self.since)?;
        if self.game.turn() != turn {
            self.since = at;
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        Some(Deadline::Clock { ends: self.since + self.game.turn()?.time })
    }

    fn expire(&mut self) {
        self.since = self.deadline().map_or(self.since, Deadline::due);
        self.game.time_out();
    }

    fn view(&self, now: Duration) -> G::View {
        self.game.view(Some(Side::Leader), now.saturating_sub(self.since))
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = self.game.points(Side::Leader).try_into().unwrap_or(0);
        self.game.turn().is_none().then(|| Outcome::new(score, self.since))
    }

    fn hand_in(&self) -> Option<HandIn> {
        self.game.hand_in(Side::Leader)
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        self.game.questions()
    }

    fn marks(&self) -> Vec<Mark> {
        self.game.marks()
    }
}
