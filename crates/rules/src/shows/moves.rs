//! A player's move. Allowing it changes nothing, so a server can refuse it without storing it.

use serde::Deserialize;
use serde_json::Value;

use super::{
    ChairMove, Ignored, Millis, Phase, QUESTION_MS, RIGHT_POINTS, SPEED_POINTS, SeatKey, Show,
    Task,
    event::PlayerMove,
    sheet::{Mark, UNFINISHED, slot},
};
use crate::{Play, Refusal};

pub(super) enum Allowed {
    Start,
    Answer {
        seat: usize,
        mark: Mark,
    },
    /// From the hot seat's floor, with a mark if it is also the player's own answer.
    Vote {
        seat: usize,
        option: usize,
        mark: Option<Mark>,
    },
    Chair(ChairMove),
    /// With the puzzle as the move leaves it.
    Puzzle {
        seat: usize,
        play: Box<Play>,
        took: u32,
    },
}

impl Show {
    pub(super) fn allow(
        &self,
        key: SeatKey,
        (step, seq): (usize, u32),
        action: &Value,
        at: Millis,
    ) -> Result<Allowed, Ignored> {
        let seat = self.present_seat(key).ok_or(Ignored::NoSeat)?;
        if self.phase == Phase::Lobby {
            let is_start = matches!(PlayerMove::deserialize(action), Ok(PlayerMove::Start));
            let may_start = is_start && self.options().duel && self.seats.present() >= 2;
            return if may_start { Ok(Allowed::Start) } else { Err(Ignored::TooEarly) };
        }
        if step != self.step || self.phase != Phase::Open {
            let was_heard = self
                .sheets
                .get(step)
                .is_none_or(|sheet| sheet.mark(seat).is_some() && step != self.step);
            // The move that closed the step may come twice. A contestant has no clock to miss.
            let answered = step == self.step
                && (self.sheet().mark(seat).is_some_and(|mark| mark.took != UNFINISHED)
                    || (self.is_rung() && self.chair.seat == Some(seat)));
            return Err(if was_heard || answered || action == "start" {
                Ignored::Stale
            } else {
                Ignored::TooLate
            });
        }
        if matches!(self.task(), Task::Puzzle(..)) {
            return self.allow_in_puzzle(seat, seq, action, at);
        }
        match PlayerMove::deserialize(action).map_err(|_| Refusal::UnknownMove)? {
            PlayerMove::Answer(option) if self.is_rung() => self.allow_vote(seat, option, seq, at),
            PlayerMove::Answer(option) => {
                Ok(Allowed::Answer { seat, mark: self.mark_for(seat, option, at)? })
            }
            PlayerMove::Chair(action) if self.chair.seat == Some(seat) => {
                self.allow_in_chair(seq, action)
            }
            _ => Err(Refusal::UnknownMove.into()),
        }
    }

    pub(super) fn make(&mut self, allowed: Allowed, at: Millis) -> Result<(), Ignored> {
        match allowed {
            Allowed::Start => return self.advance(at),
            Allowed::Answer { seat, mark } => self.sheet_mut().set(seat, mark),
            Allowed::Vote { seat, option, mark } => {
                if let Some(mark) = mark {
                    self.sheet_mut().set(seat, mark);
                }
                self.vote(seat, option, at);
            }
            Allowed::Chair(action) => self.move_in_chair(action, at),
            Allowed::Puzzle { seat, play, took } => {
                let sheet = self.sheet_mut();
                if let Some(outcome) = play.outcome() {
                    sheet.set(seat, Mark { choice: None, points: outcome.score, took });
                }
                *slot(&mut sheet.plays, seat) = Some(play);
            }
        }
        self.close_if_all_are_in(at);
        Ok(())
    }

    /// A move that arrives in a pause, from a phone that was offline, counts as made when the pause began.
    pub(super) fn time_taken(&self, at: Millis) -> Result<Millis, Ignored> {
        let paused_at = self.clock.paused_at.filter(|_| self.script.holds_pauses());
        self.clock.admit(paused_at.map_or(at, |paused_at| paused_at.min(at)))
    }

    pub(super) fn mark_for(&self, seat: usize, option: usize, at: Millis) -> Result<Mark, Ignored> {
        let question = self.task().question().ok_or(Refusal::UnknownMove)?;
        if self.sheet().mark(seat).is_some() {
            return Err(Ignored::Stale);
        }
        if option >= question.options.len() {
            return Err(Refusal::NoSuchOption.into());
        }
        let took = self.time_taken(at)?;
        let timed = self
            .options()
            .pace
            .stretch(QUESTION_MS)
            .filter(|_| !self.options().flat_scoring && !self.is_rung());
        let for_speed = timed.map_or(SPEED_POINTS, |time| {
            ((time.saturating_sub(took) * Millis::from(SPEED_POINTS) + time / 2) / time) as u32
        });
        let points = if option == question.answer { RIGHT_POINTS + for_speed } else { 0 };
        Ok(Mark { choice: Some(option as u8), points, took: took as u32 })
    }
}
