use std::time::Duration;

use hotseat_rules::shows::Millis;
use jiff::SignedDuration;

use crate::clock::Clock;

/// How long the database must take, or the process stand still, to have kept answers waiting.
pub(super) const SLOW: Duration = Duration::from_secs(1);

/// Whether a room's players may have gone unheard, and since when.
pub(super) struct Outage {
    clock: Clock,
    /// How far the clock had leapt when it was last read.
    leapt: SignedDuration,
    is_suspected: bool,
    /// When all was last well.
    pub since: Millis,
}

impl Outage {
    pub(super) fn new(clock: Clock, since: Millis) -> Self {
        Self { leapt: clock.leapt(), clock, is_suspected: false, since }
    }

    pub(super) fn suspect_if(&mut self, has_cause: bool) {
        self.is_suspected |= has_cause;
    }

    /// Whether an outage is suspected. It is also if the computer has slept, which no timer shows.
    pub(super) fn is_suspected(&mut self) -> bool {
        let before = std::mem::replace(&mut self.leapt, self.clock.leapt());
        self.suspect_if(self.leapt > before + SignedDuration::from_secs(SLOW.as_secs() as i64));
        self.is_suspected
    }

    /// Says whether an outage was suspected, and clears that.
    pub(super) fn take(&mut self) -> bool {
        self.is_suspected();
        std::mem::take(&mut self.is_suspected)
    }

    /// Notes that all is well now, unless there is new cause to doubt it.
    pub(super) fn end(&mut self, now: Millis) {
        if !self.is_suspected {
            self.since = now;
        }
    }
}
