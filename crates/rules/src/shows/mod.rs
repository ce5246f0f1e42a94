//! Shows: many players on the same questions and puzzles.
//!
//! A [`Show`] is its [`Script`] and a log of [`Event`]s. Any server may add any event, so folding
//! never fails: an event that doesn't fit, such as a repeated or late one, changes nothing.
//!
//! The show itself is a shell: seats, the clock, standings and the host's commands. What is played
//! belongs to its [`rounds`].

mod claims;
mod clock;
mod commands;
mod duel;
mod event;
mod finished;
mod floor;
mod options;
mod released;
mod results;
pub mod rounds;
mod scorecard;
mod script;
mod seats;
mod view;

use std::sync::Arc;

pub use claims::{Claim, ClaimState, MOST_CLAIMS};
pub use commands::{Command, MOST_ADJUSTMENTS};
pub use duel::{MOST_DUELLISTS, WAITS_FOR_THE_ABSENT};
pub use event::{Act, Event, Ignored, Millis, SeatKey};
pub use finished::Finished;
pub use options::{MOST_SEATS, MOST_TEAMS, Options, Pace};
pub use results::{Climb, Results, StepResult, Tally, TeamRow, percent};
pub use scorecard::{Given, Points, Posed, Step};
pub use script::{DealtRound, Script};
pub use seats::{Player, Seat};
pub use view::{Own, Scene, ShowView, Status, Viewer};

use self::{
    duel::Duel,
    floor::{Floor, Phase},
    rounds::{AnyRound, Progress, Sent},
};

/// How long a show that moves on by itself stays on each screen.
const INTRO: Millis = 5_000;
const STANDINGS: Millis = 8_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    script: Arc<Script>,
    floor: Floor,
    /// The current round, and its place in the script.
    round: AnyRound,
    round_index: usize,
    claims: Vec<Claim>,
    /// The duel's state, which stands in for the host, in a show that has none.
    duel: Option<Duel>,
    /// When the turn last rose.
    turned_at: Option<Millis>,
    last_at: Millis,
    adjustments: u32,
}

impl Show {
    /// A show in its lobby.
    ///
    /// # Panics
    /// If the script has no rounds.
    pub fn new(script: Script) -> Self {
        Self {
            floor: Floor::new(&script),
            round: script.start_round(0),
            round_index: 0,
            claims: Vec::new(),
            duel: script.options.duel.then(Duel::default),
            turned_at: None,
            last_at: 0,
            adjustments: 0,
            script: Arc::new(script),
        }
    }

    /// Applies an event to the show.
    ///
    /// # Errors
    /// Why the event changed nothing.
    pub fn apply(&mut self, Event(at, act): Event) -> Result<(), Ignored> {
        let turn = self.floor.turn;
        let roll_call = self.roll_call();
        let stays_paused = self.floor.holds_a_pause() && !act.ends_a_pause();
        self.act(act, at)?;
        if stays_paused {
            self.floor.clock.pause(true, at);
        }
        self.last_at = self.last_at.max(at);
        if self.floor.turn != turn {
            self.turned_at = Some(at);
        } else if self.roll_call() != roll_call {
            self.floor.redraw();
        }
        Ok(())
    }

    /// Whether [`apply`](Self::apply) would change anything, and so whether the event is worth storing.
    ///
    /// # Errors
    /// Those that `apply` would give.
    pub fn judge(&self, event: &Event) -> Result<bool, Ignored> {
        let Event(at, ref act) = *event;
        match *act {
            Act::Join { key, ref name, .. } => self.needs_seat(key, name),
            Act::Play(key, step, seq, ref action) => {
                let sent = Sent { seat: self.seat_of(key)?, seq, action, at };
                if !self.is_start(&sent)? {
                    self.check_step(step, &sent)?;
                    self.round.judge(&self.floor, &sent)?;
                }
                Ok(true)
            }
            Act::Claim { key, ref name } => Ok(self.seat_to_claim(key, name)?.is_some()),
            Act::Away(_) | Act::Back(_) | Act::Rematch => self.is_news_to_the_duel(act),
            Act::Watching => Ok(true),
            // Few enough to be tried on a copy.
            Act::Host { .. } | Act::Due { .. } | Act::Reopen { .. } => {
                self.clone().apply(event.clone()).map(|()| true)
            }
        }
    }

    /// A number that rises whenever the show moves on. A command carries it, and so is obeyed once.
    pub fn turn(&self) -> u32 {
        self.floor.turn
    }

    pub fn turned_at(&self) -> Option<Millis> {
        self.turned_at
    }

    /// A number that rises whenever everyone's screen changes, which may be within a turn.
    pub fn revision(&self) -> u32 {
        self.floor.turn + self.floor.redraws
    }

    pub fn options(&self) -> &Options {
        &self.script.options
    }

    pub fn results(&self) -> &Results {
        &self.floor.results
    }

    pub fn is_over(&self) -> bool {
        self.floor.phase == Phase::Podium
    }

    pub fn step(&self) -> Step {
        self.floor.step
    }

    /// The step that takes moves, if one does.
    pub fn open_step(&self) -> Option<Step> {
        self.floor.is_open().then_some(self.floor.step)
    }

    /// When a server should add [`Act::Due`].
    pub fn due(&self) -> Option<Millis> {
        self.floor.clock.due().into_iter().chain(self.gives_up_at()).min()
    }

    /// When the last event happened.
    pub fn last_at(&self) -> Millis {
        self.last_at
    }

    /// Whether players are losing time to answer, so that an outage would cost them.
    pub fn is_against_the_clock(&self) -> bool {
        self.floor.is_open() && self.floor.clock.due().is_some()
    }

    /// Whether players who have gone unheard since then should get [`Act::Reopen`].
    pub fn needs_reopening(&self, since: Millis, now: Millis) -> bool {
        self.floor.is_open() && self.floor.clock.owes_for_outage(since, now)
    }

    fn act(&mut self, act: Act, at: Millis) -> Result<(), Ignored> {
        match act {
            Act::Join { key, name, team } => self.join(key, name, team),
            Act::Play(key, step, seq, action) => {
                let sent = Sent { seat: self.seat_of(key)?, seq, action: &action, at };
                if self.is_start(&sent)? {
                    return self.advance(at);
                }
                self.check_step(step, &sent)?;
                self.round.play(&mut self.floor, &sent)?;
                self.settle(at);
                Ok(())
            }
            Act::Host { turn, command } => self.obey(turn, command, at),
            Act::Due { turn } | Act::Reopen { turn, .. } if turn != self.floor.turn => {
                Err(Ignored::Stale)
            }
            Act::Due { .. } => self.advance(at),
            Act::Reopen { since, .. } => {
                let clock = &mut self.floor.clock;
                clock.reopen(since.map_or(self.last_at, |since| since.max(clock.runs_since)), at);
                self.floor.turn += 1;
                Ok(())
            }
            Act::Watching => Ok(()),
            Act::Claim { key, name } => self.claim(key, &name),
            Act::Away(_) | Act::Back(_) | Act::Rematch => self.tell_the_duel(&act, at),
        }
    }

    /// Checks that a move is for the open step. One for any other is either a repeat or too late.
    fn check_step(&self, step: Step, sent: &Sent) -> Result<(), Ignored> {
        let floor = &self.floor;
        if step == floor.step && floor.is_open() {
            return Ok(());
        }
        let was_heard = match step == floor.step {
            true => self.round.part(floor, sent.seat).has_answered,
            false => step > floor.step || floor.results.has_award(step, sent.seat),
        };
        Err(if was_heard { Ignored::Stale } else { Ignored::TooLate })
    }

    /// Moves the show on, at the host's Next, or the end of the clock.
    fn advance(&mut self, at: Millis) -> Result<(), Ignored> {
        match self.floor.phase {
            Phase::Lobby => self.announce(0, at),
            Phase::Intro => self.round.begin(&mut self.floor, at),
            Phase::Open | Phase::Closed => {
                let progress = self.round.advance(&mut self.floor, at)?;
                self.follow(progress, at);
            }
            Phase::Standings => self.announce(self.round_index + 1, at),
            Phase::Podium => return Err(Ignored::Stale),
        }
        Ok(())
    }

    /// Lets the round move on from whatever no longer needs waiting for.
    fn settle(&mut self, at: Millis) {
        let is_held = self.floor.is_open() && self.floor.holds_a_pause();
        if self.floor.is_in_round() && !is_held {
            self.round.settle(&mut self.floor, at);
        }
    }

    fn announce(&mut self, index: usize, at: Millis) {
        if index > 0 {
            self.floor.step.0 += 1;
        }
        self.round = self.script.start_round(index);
        self.round_index = index;
        self.floor.results.seats.remember_ranks();
        self.floor.linger(Phase::Intro, INTRO, at);
    }

    fn follow(&mut self, progress: Progress, at: Millis) {
        if progress == Progress::GoesOn {
            return;
        }
        self.floor.step.0 += self.round.steps_left();
        let next = self.round_index + 1;
        if next == self.script.rounds.len() {
            self.finish(at);
        } else if self.options().shows_standings() && self.floor.players() > 0 {
            self.floor.linger(Phase::Standings, STANDINGS, at);
        } else {
            self.announce(next, at);
        }
    }

    fn finish(&mut self, at: Millis) {
        self.claims.clear();
        self.floor.enter(Phase::Podium, None, at);
    }
}
