//! Opening PostgreSQL.

mod address;

use std::{io, time::Duration};

use sqlx::{Connection, Executor, PgConnection, postgres::PgPoolOptions};

pub(super) use self::address::options;
use super::{
    Location, OpenError,
    backend::Pool,
    open::{Opened, POSTGRES_MIGRATIONS, PREPARED_STATEMENTS},
};

/// The advisory lock that readers share, and that a restore takes alone.
pub(super) const IN_USE: i64 = i64::from_be_bytes(*b"Hotseat!");
const READERS: u32 = 8;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// How long to wait for a connection. Short, so that sqlx's growing pauses between attempts don't stretch an outage.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// Cuts a statement off sooner than we give a connection up, since PostgreSQL would go on with its query.
const LIMIT_STATEMENTS: &str = "SET statement_timeout = '15s'";
/// Cuts an idle transaction off. A node that freezes in mid-transaction must not hold its locks against the others.
const LIMIT_TRANSACTIONS: &str = "SET idle_in_transaction_session_timeout = '5s'";

pub(super) async fn open(url: &str) -> Result<Opened, OpenError> {
    let mut connection = connect_to_write(url).await?;
    let migrating = async {
        mark_in_use(&mut connection).await?;
        POSTGRES_MIGRATIONS.run(&mut connection).await?;
        connection.close().await
    };
    migrating.await.map_err(|error| explain(url, error))?;

    let options = options(url)?.statement_cache_capacity(PREPARED_STATEMENTS);
    let pool = PgPoolOptions::new().acquire_timeout(ACQUIRE_TIMEOUT);
    let readers = pool.clone().max_connections(READERS).after_connect(|connection, _| {
        Box::pin(async {
            connection.execute(LIMIT_STATEMENTS).await?;
            mark_in_use(connection).await
        })
    });
    // One is in use at a time. The other serves while the pool is still pinging that one.
    let writer = pool.max_connections(2).after_connect(|connection, _| {
        Box::pin(async {
            connection.execute(LIMIT_STATEMENTS).await?;
            connection.execute(LIMIT_TRANSACTIONS).await.map(drop)
        })
    });
    Ok(Opened {
        readers: Pool::Postgres(readers.connect_lazy_with(options.clone())),
        writer: Pool::Postgres(writer.connect_lazy_with(options)),
        kept: None,
    })
}

/// Opens one connection. A pool would keep retrying, and then report a timeout instead of the cause.
pub(super) async fn connect(url: &str) -> Result<PgConnection, OpenError> {
    let options = options(url)?;
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(&options));
    let connected = connecting.await.unwrap_or_else(|late| Err(io::Error::from(late).into()));
    connected.map_err(|error| explain(url, error))
}

/// Opens one connection, but refuses a database that can't hold every text. A backup may still be made of it.
pub(super) async fn connect_to_write(url: &str) -> Result<PgConnection, OpenError> {
    let mut connection = connect(url).await?;
    let encoding = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await;
    let encoding: String = encoding.map_err(|error| explain(url, error))?;
    match &*encoding {
        // The second converts nothing, and so keeps UTF-8 as it comes.
        "UTF8" | "SQL_ASCII" => Ok(connection),
        _ => Err(OpenError::Encoding(encoding)),
    }
}

/// Waits for a restore that is under way, and keeps another from starting.
pub(super) async fn mark_in_use(connection: &mut PgConnection) -> sqlx::Result<()> {
    let lock = sqlx::query("SELECT pg_advisory_lock_shared($1)").bind(IN_USE);
    lock.execute(connection).await.map(drop)
}

/// Whether the error is one of TLS. rustls reports a bad certificate as invalid data.
pub(super) fn is_tls_failure(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == io::ErrorKind::InvalidData,
        error => matches!(error, sqlx::Error::Tls(_)),
    }
}

fn explain(url: &str, error: sqlx::Error) -> OpenError {
    Location::Server(url.to_owned()).explain(error)
}
