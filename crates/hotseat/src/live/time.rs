use hotseat_rules::shows::Millis;
use parking_lot::Mutex;

use crate::clock::Clock;

/// The time since a room was made. It runs on when the computer's date is set back, which would
/// otherwise freeze the show until the date had caught up.
pub(super) struct RoomTime {
    clock: Clock,
    state: Mutex<State>,
}

struct State {
    /// The date, in milliseconds, at which the room's time was zero.
    origin: i64,
    latest: i64,
}

impl RoomTime {
    pub(super) fn new(clock: Clock, created_at: i64) -> Self {
        Self { clock, state: Mutex::new(State { origin: created_at, latest: 0 }) }
    }

    pub(super) fn now(&self) -> Millis {
        self.at_least(0)
    }

    /// The room's time now, after moving on to this time if it has not come yet.
    pub(super) fn at_least(&self, time: Millis) -> Millis {
        let mut state = self.state.lock();
        let date = self.clock.now().as_millisecond();
        state.latest = (date - state.origin).max(state.latest).max(time as i64);
        state.origin = date - state.latest;
        state.latest as Millis
    }
}
