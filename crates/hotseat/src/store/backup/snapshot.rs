//! A database as it stood at one moment, in SQLite. Taking one only reads, and upgrades nothing,
//! since an older server may be running there.

use std::{env, path::Path};

use sqlx::migrate::Migrator;

use super::{
    BackupError,
    connection::{self, Connection},
    file::Scratch,
    rows, schema,
};
use crate::store::{
    Format, Location, OpenError, backend::Backend, open::SQLITE_MIGRATIONS, sqlite,
};

/// The tables of what people make. A server that has only been started has rows too, but in none of these.
const MADE_BY_PEOPLE: [&str; 4] = ["players", "packs", "rooms", "plans"];

/// A copy for reading an older version's data. It is in today's format, and is removed when it is dropped.
pub struct Snapshot(Scratch);

impl Snapshot {
    pub async fn of(location: &Location) -> Result<Self, OpenError> {
        let beside = match location {
            Location::Folder(folder) => folder.join(sqlite::FILE),
            Location::Server(_) => env::temp_dir().join(sqlite::FILE),
        };
        let upgraded = async { migrated(take(location, &beside).await?).await };
        upgraded.await.map(Self).map_err(|error| error.at(location))
    }

    pub fn location(&self) -> Location {
        Location::Folder(self.0.folder().to_owned())
    }
}

pub async fn format_at(location: &Location) -> Result<Format, OpenError> {
    let reading = async {
        let Some(mut db) = Connection::for_reading(location).await? else { return Ok(Vec::new()) };
        let versions = schema::known_versions(&mut db).await;
        db.close().await;
        versions
    };
    let versions: Result<_, BackupError> = reading.await;
    Ok(Format::of(&versions.map_err(|error| error.at(location))?))
}

/// Copies the data. Where there is none, the copy has today's tables with nothing in them.
pub(super) async fn take(location: &Location, beside: &Path) -> Result<Scratch, BackupError> {
    let Some(mut source) = Connection::for_reading(location).await? else {
        return migrated(Scratch::beside(beside)?).await;
    };
    let copied = take_from(&mut source, beside).await;
    source.close().await;
    copied
}

pub(super) async fn take_from(
    source: &mut Connection,
    beside: &Path,
) -> Result<Scratch, BackupError> {
    if let Backend::Postgres(_) = source {
        source.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    }
    let versions = schema::known_versions(source).await?;
    let scratch = Scratch::beside(beside)?;
    if versions.is_empty() {
        return migrated(scratch).await;
    }
    if let Backend::Sqlite(db) = source {
        let path = scratch.database().display().to_string();
        sqlx::query("VACUUM INTO $1").bind(path).execute(db).await?;
        return Ok(scratch);
    }

    let mut db = connection::scratch(&scratch.database()).await?;
    let applied = SQLITE_MIGRATIONS.iter().filter(|known| versions.contains(&known.version));
    let same_format = Migrator::with_migrations(applied.cloned().collect());
    same_format.run(&mut db).await.map_err(sqlx::Error::from)?;
    let names = schema::table_names(&mut db).await?;
    let mut copy = Backend::Sqlite(db);
    let copied = rows::replace(&names, source, &mut copy).await;
    copy.close().await;
    copied?;
    source.run("COMMIT").await?;
    Ok(scratch)
}

/// Whether nobody has made anything in it.
pub(super) async fn is_empty(scratch: &Scratch) -> Result<bool, BackupError> {
    let mut db = connection::scratch(&scratch.database()).await?;
    let names = schema::table_names(&mut db).await?;
    let present = MADE_BY_PEOPLE.into_iter().filter(|made| names.iter().any(|name| name == made));
    let present = Vec::from_iter(present.map(schema::quoted));
    let mut db = Backend::Sqlite(db);
    let has_any = rows::has_any(&mut db, &present).await;
    db.close().await;
    Ok(!has_any?)
}

async fn migrated(scratch: Scratch) -> Result<Scratch, BackupError> {
    let mut db = connection::scratch(&scratch.database()).await?;
    let migrated = SQLITE_MIGRATIONS.run(&mut db).await;
    Connection::Sqlite(db).close().await;
    migrated.map_err(sqlx::Error::from)?;
    Ok(scratch)
}
