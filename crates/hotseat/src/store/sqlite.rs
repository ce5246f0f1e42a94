//! Opening SQLite.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
};

use sqlx::{
    ConnectOptions, Connection, Executor, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Format, Location, OpenError,
    backend::Pool,
    backup,
    open::{Opened, PREPARED_STATEMENTS, SQLITE_MIGRATIONS},
};

pub(super) const FILE: &str = "hotseat.db";
/// The file that is locked while migrating, for which SQLite has no lock of its own.
const LOCK_FILE: &str = "hotseat.lock";
/// The size that the log is cut to: four times that at which it is folded in, so that only a swollen one is cut.
const LOG_BYTES_KEPT: usize = 16 << 20;

pub(super) async fn open(folder: &Path) -> Result<Opened, OpenError> {
    let location = Location::Folder(folder.to_owned());
    let refused = |error| location.explain(error);
    let reading = options(folder).read_only(true);
    let writing = for_writing(folder).map_err(refused)?;
    let lock = File::create(folder.join(LOCK_FILE)).map_err(|error| refused(error.into()))?;
    // Its failure is ignored: some network drives have no locks, and one process needs none.
    let _lock = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock)).await;
    // Not by the writer, which would fold the log into a newer version's file as it closed.
    let kept = match Format::of(&applied(&reading).await) {
        Format::Newer => return Err(OpenError::Newer),
        Format::Older(format) => {
            let path = folder.join(format!("before-upgrade-from-{format}.backup"));
            backup::keep(&location, &path).await?;
            Some(path)
        }
        Format::Absent | Format::Current => None,
    };
    let writer = migrated(writing).await.map_err(refused)?;
    let readers = SqlitePoolOptions::new().test_before_acquire(false).connect_lazy_with(reading);
    Ok(Opened { readers: Pool::Sqlite(readers), writer: Pool::Sqlite(writer), kept })
}

fn options(folder: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(folder.join(FILE))
        .statement_cache_capacity(PREPARED_STATEMENTS)
}

/// Makes the folder and the file, if need be.
pub(super) fn for_writing(folder: &Path) -> sqlx::Result<SqliteConnectOptions> {
    create_privately(folder)?;
    Ok(options(folder)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Without this, macOS reports a sync while the data is still in the drive's cache.
        .pragma("fullfsync", "ON")
        // Always, since ordinary writes leave old copies of rows too. It writes only pages that
        // change anyway, and those that are freed.
        .pragma("secure_delete", "ON")
        .pragma("journal_size_limit", LOG_BYTES_KEPT.to_string()))
}

/// Makes the folder and the file for their owner alone. The database holds private packs, and the answers to games
/// under way. SQLite would let everyone read a file of its own making, and gives its logs the mode of the database.
fn create_privately(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    let mut file = File::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        builder.mode(0o700);
        file.mode(0o600);
    }
    builder.recursive(true).create(folder)?;
    // Only a new one is opened: closing a database's file drops the process's locks on it.
    match file.write(true).create_new(true).open(folder.join(FILE)) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// The migrations applied. Whatever is wrong, as that there is no table yet, is for the writer to find.
async fn applied(reading: &SqliteConnectOptions) -> Vec<i64> {
    let Ok(mut connection) = reading.connect().await else { return Vec::new() };
    let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations");
    let applied = applied.fetch_all(&mut connection).await;
    _ = connection.close().await;
    applied.unwrap_or_default()
}

async fn migrated(writing: SqliteConnectOptions) -> sqlx::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().test_before_acquire(false);
    let pool = pool.max_connections(1).idle_timeout(None).max_lifetime(None);
    let writer = pool.connect_with(writing).await?;
    SQLITE_MIGRATIONS.run(&writer).await?;
    // SQLite opens a write-protected file for reading without a word, so ask for the write lock.
    writer.execute("DELETE FROM open_plays WHERE FALSE").await?;
    Ok(writer)
}
