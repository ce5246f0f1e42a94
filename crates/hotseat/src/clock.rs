//! Time is passed in, so that no test waits for it.

use std::{sync::Arc, time::Instant};

use jiff::{SignedDuration, Timestamp};

/// Tells the time. The binary passes the system's clock, and tests pass their own.
#[derive(Clone)]
pub struct Clock {
    date: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    leapt: Arc<dyn Fn() -> SignedDuration + Send + Sync>,
}

impl Clock {
    pub fn system() -> Self {
        // An `Instant` is never set, and on most systems stands still while the computer sleeps.
        let date = Timestamp::now();
        let instant = Instant::now();
        let leapt = move || Timestamp::now().duration_since(date + instant.elapsed());
        Self::new(Timestamp::now).with_leaps(leapt)
    }

    /// The clock of a computer that never sleeps.
    pub fn new(date: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self { date: Arc::new(date), leapt: Arc::new(|| SignedDuration::ZERO) }
    }

    pub fn with_leaps(self, leapt: impl Fn() -> SignedDuration + Send + Sync + 'static) -> Self {
        Self { leapt: Arc::new(leapt), ..self }
    }

    pub fn now(&self) -> Timestamp {
        (self.date)()
    }

    /// How far the date has leapt in all, because the computer slept or its date was set.
    pub fn leapt(&self) -> SignedDuration {
        (self.leapt)()
    }
}
