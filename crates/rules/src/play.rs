use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Deadline, Deal, Game, HandIn, Kind, Mark, Outcome, QuestionId, Refusal, View, games::AnyGame,
};

/// One step in a play's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub seq: u32,
    pub at: Duration,
    /// The player's move, or `None` where a deadline passed. An expiry takes a sequence number as
    /// a move does, so that only one of the two can be stored when they race.
    pub action: Option<Value>,
}

/// The key of an entry that holds an inner game's new deal, beside the move that opened that game.
/// No game has such a move, so no player can send one.
const REDEALT: &str = "redealt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// The move answers a position that has passed: a double tap, another tab, or a late move.
    #[error("the game has moved on")]
    Stale,
    #[error("the rules refuse the move: {}", .0.code())]
    Refused(Refusal),
}

/// Any game, with sequence numbers, expiry and replay around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    game: AnyGame,
    seq: u32,
    last_at: Duration,
}

impl Play {
    pub fn start(deal: Deal) -> Self {
        Self { game: AnyGame::start(deal), seq: 0, last_at: Duration::ZERO }
    }

    /// Rebuilds a play from what [`play`](Self::play) and [`expire`](Self::expire) returned.
    ///
    /// # Errors
    /// If the log was not made from this deal.
    pub fn replay(deal: Deal, log: impl IntoIterator<Item = Entry>) -> Result<Self, Rejection> {
        let mut play = Self::start(deal);
        for Entry { seq, at, action } in log {
            match action {
                Some(action) if action.get(REDEALT).is_some() => {
                    let deal = Deal::deserialize(&action[REDEALT]).map_err(|_| Rejection::Stale)?;
                    play.open_redealt(seq, action["move"].clone(), deal, at)?
                }
                Some(action) => play.play(seq, action, at)?,
                None => play.expire(at).ok_or(Rejection::Stale)?,
            };
        }
        Ok(play)
    }

    /// Makes the move numbered `seq`, and returns the entry to store.
    ///
    /// # Errors
    /// If the move is stale, late or against the rules. The play is then unchanged.
    pub fn play(&mut self, seq: u32, action: Value, now: Duration) -> Result<Entry, Rejection> {
        let at = self.steady(now);
        if seq != self.seq || self.due().is_some_and(|due| at >= due) {
            return Err(Rejection::Stale);
        }
        if self.due().is_none() {
            return Err(Rejection::Refused(Refusal::GameOver));
        }
        self.game.play(action.clone(), at).map_err(Rejection::Refused)?;
        Ok(self.log(at, Some(action)))
    }

    /// See [`Game::opened_by`].
    pub fn opened_by(&self, action: &Value) -> Option<(Kind, &Deal)> {
        self.game.opened_by(action)
    }

    /// Makes such a move, and has the game that it opens played on this deal instead.
    ///
    /// # Errors
    /// Those of [`play`](Self::play).
    pub fn open_redealt(
        &mut self,
        seq: u32,
        action: Value,
        deal: Deal,
        now: Duration,
    ) -> Result<Entry, Rejection> {
        let entry = self.play(seq, action, now)?;
        let action = json!({"move": entry.action, REDEALT: deal});
        self.game.redeal_opened(deal);
        Ok(Entry { action: Some(action), ..entry })
    }

    /// Acts on a deadline that has passed, if there is one, and returns the entry to store. The
    /// entry is dated by the deadline, so it doesn't matter who notices, or when.
    pub fn expire(&mut self, now: Duration) -> Option<Entry> {
        let due = self.due().filter(|&due| due <= now)?;
        self.game.expire();
        Some(self.log(due, None))
    }

    /// The number that the next move must carry.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// When its last entry was made.
    pub fn last_at(&self) -> Duration {
        self.last_at
    }

    /// When the play next changes without a move, or `None` once it is over.
    pub fn due(&self) -> Option<Duration> {
        self.game.deadline().map(Deadline::due)
    }

    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        self.game.deadline()?.time_left(self.steady(now))
    }

    /// How long until the play changes without a move. Longer than the clock, where there is grace.
    pub fn due_in(&self, now: Duration) -> Option<Duration> {
        Some(self.due()?.saturating_sub(self.steady(now)))
    }

    pub fn view(&self, now: Duration) -> View {
        self.game.view(self.steady(now))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// See [`Game::hand_in`].
    pub fn hand_in(&self) -> Option<HandIn> {
        self.game.hand_in()
    }

    /// Ends the play as its clock would.
    pub fn run_out(&mut self) {
        while self.expire(Duration::MAX).is_some() {}
    }

    /// See [`Game::questions`].
    pub fn questions(&self) -> (Vec<QuestionId>, usize) {
        self.game.questions()
    }

    /// See [`Game::marks`].
    pub fn marks(&self) -> Vec<Mark> {
        self.game.marks()
    }

    /// The time, never before the last entry's. Clocks get set back and nodes disagree, but a game only goes forward.
    fn steady(&self, now: Duration) -> Duration {
        now.max(self.last_at)
    }

    fn log(&mut self, at: Duration, action: Option<Value>) -> Entry {
        let entry = Entry { seq: self.seq, at, action };
        self.seq += 1;
        self.last_at = at;
        entry
    }
}
