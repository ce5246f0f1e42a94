use std::time::Duration;

use hotseat_rules::{HandIn, Kind, Outcome, Play, QuestionId, View};
use jiff::Timestamp;

use crate::{
    language::Language,
    model::{
        id::{PlayId, PlayerId},
        source::Source,
    },
    store::Seen,
};

/// How much two servers' clocks may differ without either having been set.
const LARGEST_SKEW: Duration = Duration::from_secs(5);

/// A play as it stands at one moment. The rules' state is private, so pages get only the view.
#[derive(Clone)]
pub struct Position {
    pub id: PlayId,
    pub kind: Kind,
    pub source: Source,
    pub(super) player: PlayerId,
    pub started_at: Timestamp,
    pub(super) play: Play,
    pub(super) elapsed: Duration,
    /// How many of the play's questions the store knows to have been shown.
    pub(super) recorded: usize,
}

impl Position {
    /// The language of the questions.
    pub fn language(&self) -> Language {
        self.source.language
    }

    pub fn seq(&self) -> u32 {
        self.play.seq()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.play.time_left(self.elapsed)
    }

    pub fn due_in(&self) -> Option<Duration> {
        self.play.due_in(self.elapsed)
    }

    pub fn view(&self) -> View {
        self.play.view(self.elapsed)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.play.outcome()
    }

    pub fn hand_in(&self) -> Option<HandIn> {
        self.play.hand_in()
    }

    /// The question of this number, counted from 1, if the player has come that far.
    pub(super) fn question(&self, number: usize) -> Option<QuestionId> {
        let (dealt, shown) = self.play.questions();
        dealt[..shown].get(number.checked_sub(1)?).copied()
    }

    pub(super) fn due(&self) -> Timestamp {
        self.started_at + self.play.due().unwrap_or_default()
    }

    /// How far before the last move the computer's date has been set back, if it has. The game's
    /// clock would stand still for that long.
    pub(super) fn setback(&self, now: Timestamp) -> Option<Duration> {
        let ahead = (self.started_at + self.play.last_at()).duration_since(now).try_into().ok()?;
        (ahead > LARGEST_SKEW && self.outcome().is_none()).then_some(ahead)
    }

    pub(super) fn set_time(&mut self, now: Timestamp) {
        self.elapsed = now.duration_since(self.started_at).try_into().unwrap_or_default();
    }

    pub(super) fn newly_seen(&mut self) -> Seen {
        let (dealt, shown) = self.play.questions();
        let questions = dealt[self.recorded.min(shown)..shown].to_vec();
        self.recorded = shown;
        Seen { player: self.player, pack: self.source.pack_name(), questions, at: self.started_at }
    }
}
