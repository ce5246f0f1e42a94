//! Whether this server should be sent players, and how it leaves.

use std::{sync::atomic::Ordering, time::Duration};

use super::App;

const PATIENCE: Duration = Duration::from_secs(2);

impl App {
    pub(crate) async fn is_ready(&self) -> bool {
        !self.is_leaving.load(Ordering::Relaxed)
            && matches!(tokio::time::timeout(PATIENCE, self.store.ping()).await, Ok(Ok(())))
    }

    pub(crate) fn writes_waiting(&self) -> usize {
        self.store.writes_waiting()
    }

    /// Marks the server as leaving. From now on it isn't ready, though it serves as before.
    pub(crate) fn begin_leaving(&self) {
        self.is_leaving.store(true, Ordering::Relaxed);
    }

    /// Commits what is still queued for those who have hung up.
    pub(crate) async fn finish_writing(&self) {
        self.rooms.poll().await;
        _ = self.store.flush().await;
    }
}
