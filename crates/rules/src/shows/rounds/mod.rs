//! The kinds of round. Each implements [`Round`], and has a row in the table below.

pub mod asking;
pub mod hot_seat;
pub mod puzzle;
pub mod questions;
pub mod turns;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Command, Ignored, Millis, Seat, Viewer, floor::Floor};
use crate::{Kind, QuestionId, RoundForm};

/// The rules of one kind of round: one or more steps, between its intro and the standings.
///
/// A round holds its open step's moves, and records the step in the floor's results when it closes.
/// A method that gives an error must leave everything as it was.
pub(super) trait Round {
    /// Everything that chance decided, secrets included.
    type Deal;
    /// What may be said of the round before it begins.
    type Topic;
    /// A move that has been judged, and is ready to be made.
    type Move;
    /// What one viewer may know. Built field by field, so that a new secret stays hidden.
    type View;

    fn start(deal: Arc<Self::Deal>) -> Self;

    /// The questions or statements that it is sure to ask.
    fn question_ids(deal: &Self::Deal) -> Vec<QuestionId>;

    /// How many steps follow the current one.
    fn steps_left(&self) -> usize {
        0
    }

    /// Opens its first step.
    fn begin(&mut self, floor: &mut Floor, at: Millis);

    /// Judges a move in the open step. It changes nothing, so a server can refuse one without storing it.
    fn judge(&self, floor: &Floor, sent: &Sent) -> Result<Self::Move, Ignored>;

    fn play(&mut self, floor: &mut Floor, seat: Seat, action: Self::Move, at: Millis);

    /// Moves on from whatever no longer needs waiting for. It follows every move and command.
    fn settle(&mut self, floor: &mut Floor, at: Millis);

    /// Acts on the host's Next, or on the end of the clock.
    fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored>;

    /// Leaves out the open step.
    fn skip(&mut self, _floor: &mut Floor, _at: Millis) -> Result<Progress, Ignored> {
        Ok(Progress::Over)
    }

    /// Settles what is under way, since the host is ending the show.
    fn end(&mut self, floor: &mut Floor, at: Millis);

    /// Acts on a command that is for one kind of round.
    fn obey(&mut self, _floor: &mut Floor, _command: Command, _at: Millis) -> Result<(), Ignored> {
        Err(Ignored::Stale)
    }

    /// Drops the moves of a player who has been removed.
    fn forget(&mut self, floor: &Floor, seat: Seat);

    fn count(&self, floor: &Floor) -> Count;

    fn part(&self, floor: &Floor, seat: Seat) -> Part;

    fn topic(&self, floor: &Floor) -> Self::Topic;

    /// The round as one viewer may know it. Only called once the round has begun.
    fn view(&self, floor: &Floor, viewer: Viewer, now: Millis) -> Self::View;
}

/// A player's move as it came.
pub(super) struct Sent<'a> {
    pub seat: Seat,
    /// The number of their own board's move, or else the turn that they saw.
    pub seq: u32,
    pub action: &'a Value,
    pub at: Millis,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    GoesOn,
    Over,
}

/// How many have answered or voted in the current step, of how many that may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub done: usize,
    pub of: usize,
}

impl Count {
    /// Whether everyone is done. An empty room waits for its clock or its host.
    fn is_complete(self) -> bool {
        self.done >= self.of.max(1)
    }
}

/// A player's part in the current step.
pub(super) struct Part {
    pub chosen: Option<usize>,
    /// Whether they may answer, if the step is open.
    pub may_answer: bool,
    /// Whether they have answered, so a move that comes once the step has closed is a repeat, and not a late one.
    pub has_answered: bool,
    /// Whether their view has nothing else of their own, so that it can be drawn once for many.
    pub is_alike: bool,
}

/// Makes the closed sets of deals, topics, views and rounds from the table.
macro_rules! rounds {
    ($($name:ident($module:ident))+) => {
        /// The deal of any round. Copies share it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum RoundDeal {
            $($name(Arc<$module::Deal>),)+
        }

        $(impl From<$module::Deal> for RoundDeal {
            fn from(deal: $module::Deal) -> Self {
                Self::$name(Arc::new(deal))
            }
        })+

        impl RoundDeal {
            /// The questions or statements that it is sure to ask.
            pub fn question_ids(&self) -> Vec<QuestionId> {
                match self { $(Self::$name(deal) => $module::$name::question_ids(deal),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Topic {
            $($name($module::Topic),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum RoundView {
            $($name(Box<$module::View>),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(super) enum AnyRound {
            $($name($module::$name),)+
        }

        impl AnyRound {
            pub(super) fn start(deal: RoundDeal) -> Self {
                match deal { $(RoundDeal::$name(deal) => Self::$name(Round::start(deal)),)+ }
            }

            pub(super) fn steps_left(&self) -> usize {
                match self { $(Self::$name(round) => round.steps_left(),)+ }
            }

            pub(super) fn begin(&mut self, floor: &mut Floor, at: Millis) {
                match self { $(Self::$name(round) => round.begin(floor, at),)+ }
            }

            pub(super) fn judge(&self, floor: &Floor, sent: &Sent) -> Result<(), Ignored> {
                match self { $(Self::$name(round) => round.judge(floor, sent).map(drop),)+ }
            }

            pub(super) fn play(&mut self, floor: &mut Floor, sent: &Sent) -> Result<(), Ignored> {
                match self {
                    $(Self::$name(round) => {
                        let action = round.judge(floor, sent)?;
                        round.play(floor, sent.seat, action, sent.at);
                    })+
                }
                Ok(())
            }

            pub(super) fn settle(&mut self, floor: &mut Floor, at: Millis) {
                match self { $(Self::$name(round) => round.settle(floor, at),)+ }
            }

            pub(super) fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
                match self { $(Self::$name(round) => round.advance(floor, at),)+ }
            }

            pub(super) fn skip(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
                match self { $(Self::$name(round) => round.skip(floor, at),)+ }
            }

            pub(super) fn end(&mut self, floor: &mut Floor, at: Millis) {
                match self { $(Self::$name(round) => round.end(floor, at),)+ }
            }

            pub(super) fn obey(&mut self, floor: &mut Floor, command: Command, at: Millis) -> Result<(), Ignored> {
                match self { $(Self::$name(round) => round.obey(floor, command, at),)+ }
            }

            pub(super) fn forget(&mut self, floor: &Floor, seat: Seat) {
                match self { $(Self::$name(round) => round.forget(floor, seat),)+ }
            }

            pub(super) fn count(&self, floor: &Floor) -> Count {
                match self { $(Self::$name(round) => round.count(floor),)+ }
            }

            pub(super) fn part(&self, floor: &Floor, seat: Seat) -> Part {
                match self { $(Self::$name(round) => round.part(floor, seat),)+ }
            }

            pub(super) fn topic(&self, floor: &Floor) -> Topic {
                match self { $(Self::$name(round) => Topic::$name(round.topic(floor)),)+ }
            }

            pub(super) fn view(&self, floor: &Floor, viewer: Viewer, now: Millis) -> RoundView {
                match self { $(Self::$name(round) => RoundView::$name(Box::new(round.view(floor, viewer, now))),)+ }
            }
        }
    };
}

rounds! {
    Questions(questions)
    Puzzle(puzzle)
    HotSeat(hot_seat)
    Turns(turns)
}

impl RoundDeal {
    /// A game's deal as a round, in the form that the game has in rooms. `None` if it has none.
    pub fn of_game(kind: Kind, deal: crate::Deal) -> Option<Self> {
        Some(match kind.round_form()? {
            RoundForm::Puzzle => puzzle::Deal { kind, deal }.into(),
            RoundForm::Turns => turns::Deal { kind, deal: deal.two_sided()? }.into(),
        })
    }
}
