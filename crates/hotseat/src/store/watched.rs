//! A connection to PostgreSQL that is given up if the database goes silent, as when its machine
//! loses power. sqlx sets no keepalive, and its pool would wait for such a connection for good.

use std::{io, time::Duration};

use sqlx::{PgConnection, PgPool, Postgres, pool::PoolConnection};

/// How long a query is waited for: longer than any should take, and shorter than a request may.
const LONGEST_QUERY: Duration = Duration::from_secs(20);

/// A PostgreSQL connection that goes back to its pool only if it is released.
pub(super) struct Watched(Option<PoolConnection<Postgres>>);

impl Watched {
    pub(super) async fn from(pool: &PgPool) -> sqlx::Result<Self> {
        Ok(Self(Some(pool.acquire().await?)))
    }

    pub(super) fn connection(&mut self) -> &mut PgConnection {
        self.0.as_mut().expect("held until released")
    }

    /// Gives the connection back if the query was answered. Takes what [`in_time`] gave.
    pub(super) fn release<T>(mut self, answer: Option<sqlx::Result<T>>) -> sqlx::Result<T> {
        let answer = answer.ok_or(io::Error::from(io::ErrorKind::TimedOut))?;
        drop(self.0.take());
        answer
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        drop(self.0.take().map(PoolConnection::detach));
    }
}

pub(super) async fn in_time<T>(query: impl Future<Output = T>) -> Option<T> {
    tokio::time::timeout(LONGEST_QUERY, query).await.ok()
}
