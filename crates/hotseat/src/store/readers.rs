//! The connections that read.

use parking_lot::Mutex;
use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::backend::Pool;

const SQLITE_READERS: u32 = 4;

/// The connections for reading. SQLite's are kept here, and its pool only opens them. The pool would ping each on its
/// return, which is a second trip to its thread, and those trips are most of what a short query costs.
pub(super) struct Readers {
    pub pool: Pool,
    turns: Semaphore,
    idle: Mutex<Vec<SqliteConnection>>,
}

/// A borrowed connection, which is given back when this is dropped.
pub(super) struct Lease<'a> {
    connection: Option<SqliteConnection>,
    from: &'a Readers,
    _turn: SemaphorePermit<'a>,
}

impl Readers {
    pub(super) fn new(pool: Pool) -> Self {
        Self { pool, turns: Semaphore::new(SQLITE_READERS as usize), idle: Mutex::default() }
    }

    pub(super) async fn lease(&self, pool: &SqlitePool) -> sqlx::Result<Lease<'_>> {
        let turn = self.turns.acquire().await.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => pool.acquire().await?.detach(),
        };
        Ok(Lease { connection: Some(connection), from: self, _turn: turn })
    }

    /// Waits for the reads under way.
    pub(super) async fn close(&self) {
        let _all = self.turns.acquire_many(SQLITE_READERS).await;
        self.turns.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            _ = connection.close().await;
        }
        self.pool.close().await;
    }
}

impl Lease<'_> {
    pub(super) fn connection(&mut self) -> &mut SqliteConnection {
        self.connection.as_mut().expect("held until dropped")
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.from.idle.lock().extend(self.connection.take());
    }
}
