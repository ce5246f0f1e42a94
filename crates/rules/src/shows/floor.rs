//! What a show lends its current round: the players, the clock, and the results to add to.

use std::time::Duration;

use super::{Ignored, Millis, Options, Results, Script, Step, clock::Clock};

/// How long after its end a step closes, so that timely moves on other servers get into the log.
const SETTLING: Millis = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Lobby,
    /// A round is announced.
    Intro,
    /// A step takes moves.
    Open,
    /// The round is showing something, such as a reveal.
    Closed,
    Standings,
    Podium,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Floor {
    pub version: u32,
    pub options: Options,
    pub results: Results,
    pub phase: Phase,
    pub step: Step,
    /// How many steps the whole show has.
    pub steps: usize,
    pub clock: Clock,
    pub turn: u32,
    /// How often everyone's screen has changed within a turn.
    pub redraws: u32,
}

impl Floor {
    pub(super) fn new(script: &Script) -> Self {
        let rounds = (0..script.rounds.len()).map(|index| script.start_round(index));
        Self {
            version: script.version,
            options: script.options.clone(),
            results: Results::new(script.options.teams),
            phase: Phase::Lobby,
            step: Step(0),
            steps: rounds.map(|round| 1 + round.steps_left()).sum(),
            clock: Clock::default(),
            turn: 0,
            redraws: 0,
        }
    }

    /// How many are present.
    pub(super) fn players(&self) -> usize {
        self.results.standings().len()
    }

    pub(super) fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    pub(super) fn is_in_round(&self) -> bool {
        matches!(self.phase, Phase::Open | Phase::Closed)
    }

    /// Whether the current step is void.
    pub(super) fn is_void(&self) -> bool {
        self.results.is_void(self.step)
    }

    pub(super) fn holds_a_pause(&self) -> bool {
        self.clock.paused_at.is_some() && self.holds_pauses()
    }

    /// How long a move has taken. One that arrives in a pause, from a phone that was offline, counts as made when the
    /// pause began.
    pub(super) fn time_taken(&self, at: Millis) -> Result<Millis, Ignored> {
        let paused_at = self.clock.paused_at.filter(|_| self.holds_pauses());
        self.clock.admit(paused_at.map_or(at, |paused_at| paused_at.min(at)))
    }

    /// The room's time as a game's own. It stops short of the game's deadline, since the room's
    /// clock, which the host may have stretched, is the one that ends it.
    pub(super) fn game_time(&self, elapsed: Millis, due: Option<Duration>) -> Duration {
        let last_moment = due.unwrap_or_default().saturating_sub(Duration::from_millis(1));
        Duration::from_millis(self.options.pace.unstretch(elapsed)).min(last_moment)
    }

    /// Takes moves for the current step.
    pub(super) fn open(&mut self, clock: Clock) {
        self.phase = Phase::Open;
        self.clock = Clock { settling: SETTLING, ..clock };
        self.turn += 1;
    }

    /// Shows something for so long, or else until the host moves on.
    pub(super) fn enter(&mut self, phase: Phase, stay: Option<Millis>, at: Millis) {
        self.phase = phase;
        self.clock = Clock::new(at, 0, stay);
        self.turn += 1;
    }

    /// Shows something until the host moves on or, in a show that does so by itself, for so long.
    pub(super) fn linger(&mut self, phase: Phase, stay: Millis, at: Millis) {
        self.enter(phase, self.options.moves_on_by_itself().then_some(stay), at);
    }

    /// Has everyone's screen drawn again. Unlike a new turn, it makes no command stale.
    pub(super) fn redraw(&mut self) {
        self.redraws += 1;
    }
}
