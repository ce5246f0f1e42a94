//! Shows: many players on the same questions and puzzles.
//!
//! A [`Show`] is its [`Script`] and a log of [`Event`]s. Any server may add any event, so folding
//! never fails: an event that doesn't fit, such as a repeated or late one, changes nothing.

mod absence;
mod chair;
mod claims;
mod climb;
mod clock;
mod event;
mod flow;
mod moves;
mod puzzle;
mod results;
mod script;
mod seats;
mod sheet;
mod view;

use std::sync::Arc;

pub use absence::WAITS_FOR_THE_ABSENT;
pub use chair::{ChairMove, MOST_CHOICES};
pub use claims::{Claim, ClaimState, MOST_CLAIMS};
pub use climb::{Climb, Ending};
pub use event::{Act, Command, Event, Ignored, Millis, PlayerMove, SeatKey};
pub use flow::MOST_ADJUSTMENTS;
pub use results::{StepResult, Subject, Tally, TeamRow, percent};
pub use script::*;
pub use seats::{MOST_DUELLISTS, MOST_SEATS, Seat};
pub use view::*;

use self::{chair::Chair, climb::NotedClimb, clock::Clock, seats::Seats, sheet::Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Lobby,
    /// A round is announced.
    Intro,
    Open,
    /// The contestant's final answer is on show, and its verdict not yet.
    Locked,
    Reveal,
    /// The contestant leaves the chair.
    Farewell,
    Standings,
    Podium,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    script: Arc<Script>,
    seats: Seats,
    phase: Phase,
    step: usize,
    /// Rises whenever everyone's screen changes. A command carries it, and so is obeyed once.
    turn: u32,
    /// When it last rose.
    turned_at: Option<Millis>,
    clock: Clock,
    /// One for each step. A copy of the show shares them until one changes.
    sheets: Vec<Arc<Sheet>>,
    chair: Chair,
    climbs: Vec<NotedClimb>,
    claims: Vec<Claim>,
    last_at: Millis,
    rematch: bool,
    adjustments: u32,
    absences: u32,
}

impl Show {
    /// # Panics
    /// If the script has no steps.
    pub fn new(script: Script) -> Self {
        assert!(!script.steps.is_empty(), "a show needs a step");
        Self {
            seats: Seats::default(),
            phase: Phase::Lobby,
            step: 0,
            turn: 0,
            turned_at: None,
            clock: Clock::default(),
            sheets: script.steps.iter().map(|_| Arc::default()).collect(),
            chair: Chair::default(),
            climbs: Vec::new(),
            claims: Vec::new(),
            last_at: 0,
            rematch: false,
            adjustments: 0,
            absences: 0,
            script: Arc::new(script),
        }
    }

    /// # Errors
    /// Why the event changed nothing.
    pub fn apply(&mut self, Event(at, act): Event) -> Result<(), Ignored> {
        let before = self.turn;
        let stays_paused =
            self.clock.paused_at.is_some() && self.script.holds_pauses() && !act.ends_a_pause();
        match act {
            Act::Join { key, name, team } => self.join(key, name, team),
            Act::Play(key, step, seq, action) => {
                self.allow(key, (step, seq), &action, at).and_then(|allowed| self.make(allowed, at))
            }
            Act::Host { turn, command } => self.obey(turn, command, at),
            Act::Due { turn } | Act::Reopen { turn, .. } if turn != self.turn => {
                Err(Ignored::Stale)
            }
            Act::Due { .. } => self.advance(at),
            Act::Reopen { since, .. } => {
                let since = since.map_or(self.last_at, |since| since.max(self.clock.runs_since));
                self.clock.reopen(since, at);
                self.turn += 1;
                Ok(())
            }
            Act::Watching => Ok(()),
            Act::Claim { key, name } => self.claim(key, &name),
            Act::Away(key) => self.note_absence(key, Some(at)),
            Act::Back(key) => self.note_absence(key, None),
            Act::Rematch => {
                self.turn += u32::from(!std::mem::replace(&mut self.rematch, true));
                Ok(())
            }
        }?;
        if stays_paused {
            self.clock.pause(true, at);
        }
        self.last_at = self.last_at.max(at);
        if self.turn != before {
            self.turned_at = Some(at);
        }
        Ok(())
    }

    /// Whether [`apply`](Self::apply) would change anything, and so whether the event is worth storing.
    ///
    /// # Errors
    /// Those that `apply` would give.
    pub fn judge(&self, event: &Event) -> Result<bool, Ignored> {
        match &event.1 {
            Act::Join { key, name, .. } => self.needs_seat(*key, name),
            Act::Play(key, step, seq, action) => {
                self.allow(*key, (*step, *seq), action, event.0).map(|_| true)
            }
            Act::Rematch => Ok(!self.rematch),
            Act::Watching => Ok(true),
            Act::Claim { key, name } => self.seat_to_claim(*key, name).map(|seat| seat.is_some()),
            Act::Away(key) => self.is_news_of(*key, true),
            Act::Back(key) => self.is_news_of(*key, false),
            // Few enough to be tried on a copy.
            Act::Host { .. } | Act::Due { .. } | Act::Reopen { .. } => {
                self.clone().apply(event.clone()).map(|()| true)
            }
        }
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn turned_at(&self) -> Option<Millis> {
        self.turned_at
    }

    pub fn options(&self) -> &Options {
        &self.script.options
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Podium
    }

    /// The step that takes moves, if one does.
    pub fn open_step(&self) -> Option<usize> {
        (self.phase == Phase::Open).then_some(self.step)
    }

    /// When a server should add [`Act::Due`].
    pub fn due(&self) -> Option<Millis> {
        self.clock.due().into_iter().chain(self.gives_up_at()).min()
    }

    /// When the last event happened.
    pub fn last_at(&self) -> Millis {
        self.last_at
    }

    /// Whether players are losing time to answer, so that an outage would cost them.
    pub fn is_against_the_clock(&self) -> bool {
        self.phase == Phase::Open && self.clock.due().is_some()
    }

    /// Whether players who have gone unheard since then should get [`Act::Reopen`]: they have lost
    /// more than a moment, or the round is about to close on them.
    pub fn needs_reopening(&self, since: Millis, now: Millis) -> bool {
        let lost = now.saturating_sub(since.max(self.clock.runs_since));
        let is_closing = |due| due < now + clock::LEAST_AFTER_OUTAGE / 2;
        self.is_against_the_clock()
            && (lost >= clock::SHORTEST_OUTAGE || self.clock.due().is_some_and(is_closing))
    }

    fn task(&self) -> &Task {
        &self.script.steps[self.step].task
    }
}
