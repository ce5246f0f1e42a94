//! Ends the games that nobody came back to, so that their results reach the boards, and clears
//! away what has been deleted.

use std::time::Duration;

use futures_util::future::join_all;
use jiff::Timestamp;

use super::{App, Error};
use crate::model::id::PlayId;

const INTERVAL: Duration = Duration::from_secs(2);
/// How long past a deadline the sweeper waits, so that a timely move on its way to the database can arrive.
const SLACK: Duration = Duration::from_secs(2);
const PURGE_INTERVAL: Duration = Duration::from_mins(1);
/// How long an unconfirmed file, a deleted card, an unused picture or an idle room's code is kept.
const KEPT_FOR: Duration = Duration::from_hours(48);
/// How long a duel is kept, and a room that a host has prepared waits for its first player.
const PREPARED_FOR: Duration = Duration::from_hours(30 * 24);
const DAMAGED_PLAY_RESTS: Duration = Duration::from_hours(24);
const AT_ONCE: usize = 128;

impl App {
    /// Ends every play that is overdue.
    pub async fn sweep(&self) -> Result<(), Error> {
        let cutoff = self.now() - SLACK;
        loop {
            let overdue = self.store.overdue_plays(cutoff, AT_ONCE).await?;
            let ended = join_all(overdue.iter().map(|&id| self.end_overdue(id, cutoff))).await;
            ended.into_iter().collect::<Result<(), _>>()?;
            if overdue.len() < AT_ONCE {
                return Ok(());
            }
        }
    }

    /// Ends an overdue play. One that can't be ended is put aside, or it would stay first in line for ever.
    async fn end_overdue(&self, id: PlayId, cutoff: Timestamp) -> Result<(), Error> {
        match self.catch_up(None, id, cutoff).await {
            Err(Error::Store(cause)) if cause.is_lasting() => {
                tracing::error!("a game can't be ended, and is left until tomorrow: {cause}");
                Ok(self.store.postpone_play(id, cutoff + DAMAGED_PLAY_RESTS).await?)
            }
            ended => ended.map(drop),
        }
    }

    pub async fn purge(&self) -> Result<(), Error> {
        // A code that is on a screen stays good. Early, since another server may be purging too.
        for room in self.store.idle_rooms(self.now() - KEPT_FOR / 2).await? {
            if self.rooms.has(room) {
                self.store.touch_room(room, self.now()).await?;
            }
        }
        self.store.purge_rooms(self.now() - KEPT_FOR, self.now() - PREPARED_FOR).await?;
        Ok(self.store.purge(self.now(), self.now() - KEPT_FOR).await?)
    }

    /// Sweeps and purges at intervals, and never returns.
    pub async fn keep_sweeping(&self) {
        tokio::join!(every(INTERVAL, || self.sweep()), every(PURGE_INTERVAL, || self.purge()));
    }
}

async fn every<F: Future<Output = Result<(), Error>>>(interval: Duration, job: impl Fn() -> F) {
    loop {
        tokio::time::sleep(interval).await;
        _ = job().await.inspect_err(|error| error.log("tidying up"));
    }
}
