//! What the host can do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Ignored, Millis, Seat, Show, Step,
    floor::Phase,
    rounds::{Progress, hot_seat::ChairMove},
};

/// The most pauses, renamings and other commands that can be repeated. Far above any show: it bounds the log.
pub const MOST_ADJUSTMENTS: u32 = 10_000;
const MORE_TIME: Millis = 15_000;

/// What a host can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Next,
    Pause(bool),
    MoreTime,
    /// Leaves out the open question, or the round that is being announced.
    Skip,
    /// Goes straight to the podium.
    End,
    Void {
        step: Step,
        void: bool,
    },
    /// Lets a word that the dictionary refused count.
    Accept(String),
    /// Takes that back.
    Reject(String),
    /// Answers a phone that has asked for a player's seat.
    HandOver {
        claim: usize,
        granted: bool,
    },
    Rename {
        seat: Seat,
        name: String,
    },
    Remove(Seat),
    Lock(bool),
    /// Gives the chair to this player.
    Seat(Seat),
    /// For a contestant who has no phone.
    Chair(ChairMove),
}

impl Command {
    /// Whether it would do more if given twice, and so must name the turn that it was given in.
    fn needs_the_turn(&self) -> bool {
        matches!(self, Self::Next | Self::Skip | Self::MoreTime | Self::End | Self::Chair(_))
    }

    /// Whether the show itself sets no end to how often it can be given.
    fn is_adjustment(&self) -> bool {
        !matches!(self, Self::Next | Self::Skip | Self::End | Self::Remove(_) | Self::Chair(_))
    }
}

impl Show {
    pub(super) fn obey(&mut self, turn: u32, command: Command, at: Millis) -> Result<(), Ignored> {
        if command.needs_the_turn() && (turn != self.floor.turn || self.is_over()) {
            return Err(Ignored::Stale);
        }
        let is_adjustment = command.is_adjustment();
        if is_adjustment && self.adjustments == MOST_ADJUSTMENTS {
            return Err(Ignored::TooManyChanges);
        }
        // It stands for a player's move, which starts no turn by itself.
        let is_move = matches!(command, Command::Chair(_));
        let floor = &mut self.floor;
        match command {
            // Boards that are half built get the chance to be handed in, as when time runs out.
            Command::Next if floor.clock.awaits_last_moves(at) => floor.clock.run_out(at),
            Command::Next => return self.advance(at),
            Command::Pause(paused) => floor.clock.pause(paused, at),
            Command::MoreTime => floor.clock.extend(MORE_TIME, at),
            Command::Skip => self.skip(at)?,
            Command::End => {
                if floor.is_in_round() {
                    self.round.end(floor, at);
                }
                self.finish(at);
            }
            Command::Void { step, .. } if step.0 >= floor.steps => return Err(Ignored::Stale),
            Command::Void { step, void } => floor.results.set_void(step, void),
            Command::HandOver { claim, granted } => self.hand_over(claim, granted)?,
            Command::Rename { seat, name } => floor.results.seats.rename(seat, name)?,
            Command::Remove(seat) => {
                floor.results.seats.remove(seat)?;
                self.round.forget(floor, seat);
            }
            Command::Lock(locked) => floor.results.seats.locked = locked,
            command => self.round.obey(floor, command, at)?,
        }
        self.settle(at);
        self.adjustments += u32::from(is_adjustment);
        self.floor.turn += u32::from(!is_move);
        Ok(())
    }

    fn skip(&mut self, at: Millis) -> Result<(), Ignored> {
        let progress = match self.floor.phase {
            Phase::Intro => Progress::Over,
            Phase::Open => self.round.skip(&mut self.floor, at)?,
            _ => return Err(Ignored::Stale),
        };
        self.follow(progress, at);
        Ok(())
    }
}
