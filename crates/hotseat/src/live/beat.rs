//! When players' events are committed. One commit each would cost more than the sockets.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

pub(super) const BEAT: Duration = Duration::from_millis(20);

/// The one beat that all of a server's rooms keep to, so that small ones share their commits as a hall's players do.
#[derive(Clone)]
pub(super) struct Beat(Arc<Mutex<Instant>>);

impl Beat {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    /// Waits for the next beat, or returns at once if the last was long enough ago.
    pub(super) async fn next(&self) {
        let now = Instant::now();
        let beat = {
            let mut beat = self.0.lock();
            if *beat <= now {
                *beat = now.max(*beat + BEAT);
            }
            *beat
        };
        if beat > now {
            sleep_until(beat).await;
        }
    }
}
