//! Backups. Whichever database it came from, a backup is a compressed SQLite database, so the
//! ordinary migrations bring an old one up to date. Tables and columns are read from the databases
//! themselves, and a new migration needs no change here.

mod connection;
mod file;
mod rows;
mod schema;
mod snapshot;
mod unguarded;

use std::{io, path::Path};

use sqlx::{SqliteConnection, migrate::MigrateError};

use self::connection::Connection;
pub use self::snapshot::{Snapshot, format_at};
use super::{
    Format, Location, OpenError, Setting,
    backend::Backend,
    open::{self, SQLITE_MIGRATIONS},
};

#[derive(Debug)]
pub enum BackupError {
    Open(OpenError),
    /// Hotseat has never kept anything there.
    NoData,
    /// An empty database would take the place of a backup that isn't.
    WouldEmpty,
    /// Reading or writing the backup, or the working copy beside it, failed.
    File(io::Error),
    /// The data that a restore would replace couldn't be saved first.
    NotKept(io::Error),
    /// The file to be read, or to be written over, is something else.
    NotABackup,
    Damaged,
    /// A later version of Hotseat made the backup.
    Newer,
    /// A server, or another command, has the database open.
    InUse,
    /// The database has data, and the caller didn't ask to replace it.
    Occupied,
    DamagedDatabase,
    Database(sqlx::Error),
}

/// What a restore does about data that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing<'a> {
    Keep,
    /// Replaces it, having backed it up to this file.
    Replace(&'a Path),
}

/// Whether a database had anything in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    Nothing,
    Something,
}

impl BackupError {
    /// The error as one of opening, for a copy that is made on the way to opening the data.
    fn at(self, location: &Location) -> OpenError {
        location.explain(match self {
            Self::Open(error) => return error,
            Self::Database(error) => error,
            Self::File(error) => error.into(),
            Self::InUse => io::Error::other("the database is locked").into(),
            _ => io::Error::other("the database is damaged").into(),
        })
    }
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        const BUSY: u32 = 5;
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        let of_sqlite = error
            .as_database_error()
            .filter(|error| error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some());
        // The low byte of an extended code is the primary one.
        match of_sqlite.and_then(|error| error.code()?.parse::<u32>().ok()).map(|code| code & 0xFF)
        {
            Some(BUSY) => Self::InUse,
            Some(CORRUPT | NOT_A_DATABASE) => Self::DamagedDatabase,
            _ => Self::Database(error),
        }
    }
}

/// Writes everything, as it stood at one moment.
pub async fn back_up(location: &Location, path: &Path) -> Result<Contents, BackupError> {
    let is_replacing = file::check_replaceable(path)?;
    let copy = snapshot::take(location, path).await?;
    let is_empty = snapshot::is_empty(&copy).await?;
    // As when `backup` is typed for `restore` on a new computer.
    if is_empty && is_replacing {
        let earlier = async { snapshot::is_empty(&file::unpack(path).await?).await };
        if !earlier.await.unwrap_or(false) {
            return Err(BackupError::WouldEmpty);
        }
    }
    // A nightly job that names the wrong folder must fail, or nobody would notice.
    if is_empty && matches!(format_at(location).await, Ok(Format::Absent)) {
        return Err(BackupError::NoData);
    }
    file::pack(&copy, path).await?;
    Ok(if is_empty { Contents::Nothing } else { Contents::Something })
}

/// Backs up data that is about to be upgraded, which its own version could then no longer open.
pub(super) async fn keep(location: &Location, path: &Path) -> Result<(), OpenError> {
    let keeping = async { file::pack(&snapshot::take(location, path).await?, path).await };
    keeping.await.map_err(|error| error.at(location))
}

/// Puts a backup's data in the database, all of it or none. The backup is checked whole before the
/// database is touched. Says what was there before.
pub async fn restore(
    path: &Path,
    location: &Location,
    existing: Existing<'_>,
) -> Result<Contents, BackupError> {
    let scratch = file::unpack(path).await?;
    let of_the_file = |error| match error {
        BackupError::DamagedDatabase => BackupError::Damaged,
        error => error,
    };
    let opened = connection::scratch(&scratch.database()).await;
    let mut db = opened.map_err(|error| of_the_file(error.into()))?;
    let names = upgrade(&mut db).await.map_err(of_the_file);
    let mut source = Backend::Sqlite(db);
    let restored = async {
        let names = names?;
        let mut target = Connection::alone(location).await?;
        let filled = fill(&mut target, existing, &names, &mut source).await;
        target.close().await;
        filled
    };
    let restored = restored.await;
    // Even after a failure, since Windows removes no file that is open.
    source.close().await;
    restored
}

/// Brings a backup's database to today's format, and names its tables.
async fn upgrade(db: &mut SqliteConnection) -> Result<Vec<String>, BackupError> {
    if schema::table_names(db).await?.is_empty() {
        return Err(BackupError::Damaged);
    }
    SQLITE_MIGRATIONS.run(&mut *db).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => BackupError::Newer,
        error => sqlx::Error::from(error).into(),
    })?;
    // It was for that computer's network, and would open this one's.
    let forget = sqlx::query("DELETE FROM settings WHERE name = $1").bind(Setting::OpenedAt.name());
    forget.execute(&mut *db).await?;
    Ok(schema::table_names(db).await?)
}

async fn fill(
    target: &mut Connection,
    existing: Existing<'_>,
    names: &[String],
    source: &mut Connection,
) -> Result<Contents, BackupError> {
    schema::known_versions(target).await?;
    let tables = schema::shared(names, source, target).await?;
    let tables = Vec::from_iter(tables.into_iter().map(|table| table.name));
    let before = match existing {
        _ if !rows::has_any(target, &tables).await? => Contents::Nothing,
        Existing::Keep => return Err(BackupError::Occupied),
        Existing::Replace(path) => {
            let keeping =
                async { file::pack(&snapshot::take_from(target, path).await?, path).await };
            keeping.await.map_err(|error| match error {
                BackupError::File(error) => BackupError::NotKept(error),
                error => error,
            })?;
            Contents::Something
        }
    };
    let migrated = match target {
        Backend::Sqlite(db) => SQLITE_MIGRATIONS.run(db).await,
        Backend::Postgres(db) => open::POSTGRES_MIGRATIONS.run(db).await,
    };
    migrated.map_err(sqlx::Error::from)?;
    rows::replace(names, source, target).await?;
    Ok(before)
}
