//! Connections of a backup's own, since a store's would upgrade the database as they opened.

use std::{path::Path, time::Duration};

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection as _, PgConnection, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode, SqliteSynchronous},
};

use super::BackupError;
use crate::store::{
    Location,
    backend::{Backend, on},
    postgres::{self, IN_USE},
    sql::Row,
    sqlite,
};

/// How long to wait for the database to be free. The connections of a server that has just stopped take a moment to go.
const PATIENCE: Duration = Duration::from_secs(1);
const TRIES: u32 = 10;
/// How many rows are read ahead. Few, since a row can be a picture or a piece of a file.
const ROWS_READ_AHEAD: usize = 16;

pub(super) type Connection = Backend<SqliteConnection, PgConnection>;

/// Opens a working copy, which is thrown away after any failure and so need not wait for the disk.
pub(super) async fn scratch(path: &Path) -> sqlx::Result<SqliteConnection> {
    let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
    let options =
        options.journal_mode(SqliteJournalMode::Delete).synchronous(SqliteSynchronous::Off);
    // Its temporary files would go to the system's folders, which a container may not write to.
    options.pragma("temp_store", "MEMORY").row_buffer_size(ROWS_READ_AHEAD).connect().await
}

impl Connection {
    /// Connects in order to read. `None` if the folder has no database.
    pub(super) async fn for_reading(location: &Location) -> Result<Option<Self>, BackupError> {
        Ok(Some(match location {
            Location::Folder(folder) => {
                let file = folder.join(sqlite::FILE);
                if !file.try_exists().map_err(|error| refused(location, error.into()))? {
                    return Ok(None);
                }
                let options = SqliteConnectOptions::new().filename(file).read_only(true);
                Self::Sqlite(options.connect().await.map_err(|error| refused(location, error))?)
            }
            Location::Server(url) => {
                let mut db = postgres::connect(url).await.map_err(BackupError::Open)?;
                postgres::mark_in_use(&mut db).await?;
                Self::Postgres(db)
            }
        }))
    }

    /// Keeps everyone else out until it closes. A running server holds rooms in memory, which would
    /// no longer match their logs.
    pub(super) async fn alone(location: &Location) -> Result<Self, BackupError> {
        match location {
            // Each connection to a database in WAL mode holds a shared lock for as long as it is open.
            Location::Folder(folder) => {
                let connecting = async {
                    let options = sqlite::for_writing(folder)?.busy_timeout(PATIENCE);
                    options.locking_mode(SqliteLockingMode::Exclusive).connect().await
                };
                let mut db =
                    Self::Sqlite(connecting.await.map_err(|error| refused(location, error))?);
                db.run("BEGIN EXCLUSIVE; COMMIT").await?;
                Ok(db)
            }
            // Not by waiting in the lock's queue, which would keep a server's new connections waiting.
            Location::Server(url) => {
                let mut db = postgres::connect_to_write(url).await.map_err(BackupError::Open)?;
                for _ in 0..TRIES {
                    let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock($1)").bind(IN_USE);
                    if lock.fetch_one(&mut db).await? {
                        return Ok(Self::Postgres(db));
                    }
                    tokio::time::sleep(PATIENCE / TRIES).await;
                }
                Err(BackupError::InUse)
            }
        }
    }

    /// Runs SQL. Any names in the text must be quoted.
    pub(super) async fn run(&mut self, text: &str) -> sqlx::Result<()> {
        on!(self, db => sqlx::raw_sql(AssertSqlSafe(text)).execute(db).await.map(drop))
    }

    pub(super) async fn read<T: Row>(
        &mut self,
        text: &str,
        values: &[&str],
    ) -> sqlx::Result<Vec<T>> {
        on!(self, db => {
            let query = sqlx::query_as(AssertSqlSafe(text));
            values.iter().fold(query, |query, value| query.bind(value)).fetch_all(db).await
        })
    }

    pub(super) async fn close(self) {
        // What was to be kept has been committed.
        _ = on!(self, db => db.close().await);
    }
}

fn refused(location: &Location, error: sqlx::Error) -> BackupError {
    match error.into() {
        BackupError::Database(error) => BackupError::Open(location.explain(error)),
        error => error,
    }
}
