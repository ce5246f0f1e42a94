//! How a show moves from phase to phase, and what the host can do about it.

use std::time::Duration;

use super::{Clock, Command, Ignored, Millis, Phase, QUESTION_MS, Show, Task, reading_time};
use crate::Play;

/// Pauses, renamings and other commands that can be repeated. Far above any show: it bounds the log.
pub const MOST_ADJUSTMENTS: u32 = 10_000;
const SETTLING: Millis = 250;
const MORE_TIME: Millis = 15_000;
/// How long a show that moves on by itself stays on each screen.
const INTRO: Millis = 5_000;
const LOCKED: Millis = 3_000;
const REVEAL: Millis = 8_000;
const PUZZLE_REVEAL: Millis = 14_000;
const STANDINGS: Millis = 8_000;

impl Show {
    pub(super) fn obey(&mut self, turn: u32, command: Command, at: Millis) -> Result<(), Ignored> {
        let moves_on =
            matches!(command, Command::Next | Command::Skip | Command::MoreTime | Command::End);
        if moves_on && (turn != self.turn || self.is_over()) {
            return Err(Ignored::Stale);
        }
        let adjusts = !matches!(
            command,
            Command::Next | Command::Skip | Command::End | Command::Remove(_) | Command::Chair(_)
        );
        if adjusts && self.adjustments == MOST_ADJUSTMENTS {
            return Err(Ignored::TooManyChanges);
        }
        match command {
            // Boards that are half built get the chance to be handed in, as when time runs out.
            Command::Next
                if self.clock.lenience > 0 && self.clock.ends.is_none_or(|ends| ends > at) =>
            {
                self.clock = Clock {
                    ends: Some(at),
                    paused_at: None,
                    opens: self.clock.opens.min(at),
                    ..self.clock
                };
            }
            Command::Next => return self.advance(at),
            Command::Chair(action) => {
                return self.make(self.allow_in_chair(turn, action)?, at);
            }
            Command::Pause(paused) => {
                self.clock.pause(paused, at);
                if self.script.holds_pauses() {
                    self.close_if_all_are_in(at);
                }
            }
            Command::MoreTime => self.clock.extend(MORE_TIME, at),
            Command::Skip => self.skip(at)?,
            Command::End => self.end(at),
            Command::Void { step, void } => self.void(step, void, at)?,
            Command::Accept(word) => self.rule_on(&word, true)?,
            Command::Reject(word) => self.rule_on(&word, false)?,
            Command::HandOver { claim, granted } => self.hand_over(claim, granted)?,
            Command::Rename { seat, name } => self.seats.rename(seat, name)?,
            Command::Remove(seat) => {
                self.seats.remove(seat)?;
                self.sheet_mut().strike(seat);
                self.chair.forget(seat);
                if self.is_chair_being_won() {
                    self.chair.seat = self.chair.seat.or(self.quickest(true));
                }
                self.close_if_all_are_in(at);
            }
            Command::Lock(locked) => self.seats.locked = locked,
            Command::Seat(seat) => self.give_chair(seat)?,
        }
        self.adjustments += u32::from(adjusts);
        self.turn += 1;
        Ok(())
    }

    pub(super) fn advance(&mut self, at: Millis) -> Result<(), Ignored> {
        match self.phase {
            Phase::Lobby => self.announce(0, at),
            // With nobody to compete for the chair, or the host's pick in it, no opening is needed.
            Phase::Intro
                if matches!(self.task(), Task::Opening(_))
                    && (self.seats.present() < 2 || self.chair.seat.is_some()) =>
            {
                self.chair.seat = self.chair.seat.or(self.seats.order.first().copied());
                self.open(self.step + 1, at);
            }
            Phase::Intro => self.open(self.step, at),
            Phase::Open if self.is_rung() => return self.hurry_chair(at),
            Phase::Open | Phase::Locked => self.close(at),
            Phase::Reveal if self.is_rung() && self.chair_ending().is_some() => {
                self.enter(Phase::Farewell, at)
            }
            Phase::Reveal if self.is_rung() && self.sheet().void && self.has_spare() => {
                return self.ask_again(at);
            }
            // Nobody was right, and the host has picked nobody.
            Phase::Reveal if self.is_chair_being_won() => {
                self.chair.seat = self.chair.seat.or(self.quickest(false));
                self.go_on(at);
            }
            Phase::Reveal => self.go_on(at),
            Phase::Farewell => {
                self.note_climb();
                self.end_round(at);
            }
            Phase::Standings => self.announce(self.step + 1, at),
            Phase::Podium => return Err(Ignored::Stale),
        }
        Ok(())
    }

    pub(super) fn close_if_all_are_in(&mut self, at: Millis) {
        match self.phase {
            Phase::Open if self.clock.paused_at.is_some() && self.script.holds_pauses() => {}
            Phase::Open if self.is_rung() => self.settle_chair(at),
            Phase::Open if self.sheet().handed_in >= self.seats.present().max(1) => self.close(at),
            _ => {}
        }
    }

    pub(super) fn close(&mut self, at: Millis) {
        self.collect_puzzles();
        match self.task() {
            Task::Opening(_) => self.chair.seat = self.chair.seat.or(self.quickest(true)),
            Task::Rung(..) => self.score_contestant(),
            _ => {}
        }
        self.rescore(self.step, |sheet| sheet.closed = true);
        self.enter(Phase::Reveal, at);
    }

    pub(super) fn enter(&mut self, phase: Phase, at: Millis) {
        let stays = match phase {
            Phase::Intro => Some(INTRO),
            Phase::Reveal if matches!(self.task(), Task::Puzzle(..)) => Some(PUZZLE_REVEAL),
            Phase::Reveal => Some(REVEAL),
            Phase::Farewell | Phase::Standings => Some(STANDINGS),
            _ => None,
        };
        let by_itself = self.options().automatic || self.options().duel;
        self.clock = Clock::new(
            at,
            0,
            if phase == Phase::Locked { Some(LOCKED) } else { stays.filter(|_| by_itself) },
        );
        self.phase = phase;
        self.turn += 1;
    }

    fn announce(&mut self, step: usize, at: Millis) {
        self.step = step;
        self.chair = Default::default();
        self.seats.all.iter_mut().for_each(|seat| seat.earlier_rank = seat.rank);
        self.enter(Phase::Intro, at);
    }

    pub(super) fn open(&mut self, step: usize, at: Millis) {
        self.step = step;
        self.enter(Phase::Open, at);
        self.chair.begin_question(self.turn);
        let pace = self.options().pace;
        let clock = match self.task() {
            Task::Rung(question, _) => Clock::new(at, reading_time(question), None),
            Task::Question(question) | Task::Opening(question) => {
                Clock::new(at, reading_time(question), pace.stretch(QUESTION_MS))
            }
            Task::Puzzle(_, deal) => {
                let play = Play::start(deal.clone());
                let [time, due] = [play.time_left(Duration::ZERO), play.due()]
                    .map(|time| time.unwrap_or_default().as_millis() as Millis);
                Clock { lenience: due - time, ..Clock::new(at, 0, pace.stretch(time)) }
            }
        };
        self.clock = Clock { settling: SETTLING, ..clock };
    }

    fn skip(&mut self, at: Millis) -> Result<(), Ignored> {
        match self.phase {
            Phase::Intro => self.end_round(at),
            Phase::Open if self.is_rung() && self.script.asks_rungs_again() => {
                self.ask_again(at)?
            }
            // Or the chair would stay empty.
            Phase::Open if self.chair.seat.is_none() && self.has_spare() => self.ask_again(at)?,
            Phase::Open => self.go_on(at),
            _ => return Err(Ignored::Stale),
        }
        Ok(())
    }

    fn void(&mut self, step: usize, void: bool, at: Millis) -> Result<(), Ignored> {
        self.sheets.get(step).ok_or(Ignored::Stale)?;
        self.rescore(step, |sheet| sheet.void = void);
        // The contestant is still in the chair, and gets their new question.
        if self.phase == Phase::Farewell && self.sheet().void && self.has_spare() {
            self.enter(Phase::Reveal, at);
        }
        Ok(())
    }

    fn end(&mut self, at: Millis) {
        if matches!(self.phase, Phase::Open | Phase::Locked) && self.script.settles_at_the_end() {
            let is_decided = self.phase == Phase::Locked || self.chair.now.is_final;
            if self.is_rung() && !is_decided {
                self.walk_away();
            }
            // A step in which nobody has moved is left out, and not held against anyone.
            if is_decided || self.sheet().handed_in > 0 || !self.sheet().plays.is_empty() {
                self.close(at);
            }
        }
        self.note_climb();
        self.enter(Phase::Podium, at);
    }

    fn go_on(&mut self, at: Millis) {
        if self.script.round_of(self.step).contains(&(self.step + 1)) {
            self.open(self.step + 1, at)
        } else {
            self.end_round(at)
        }
    }

    fn end_round(&mut self, at: Millis) {
        self.step = self.script.round_of(self.step).end - 1;
        match self.step + 1 {
            next if next == self.script.steps.len() => self.enter(Phase::Podium, at),
            // A duel's reveal already compares everyone, and an empty room has no standings.
            next if self.options().duel || self.seats.present() == 0 => self.announce(next, at),
            _ => self.enter(Phase::Standings, at),
        }
    }
}
