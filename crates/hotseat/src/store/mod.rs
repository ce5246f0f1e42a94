//! Everything that is stored, and all the SQL.
//!
//! Reads go straight to a pool. Writes queue for one [`writer`] task, and return only once they
//! are committed. The exception is a room's batch on PostgreSQL, which takes a connection for reading.

mod attempts;
mod backend;
mod backup;
mod boards;
mod challenges;
mod dailies;
mod deals;
mod finished;
mod format;
mod imports;
mod items;
mod misses;
mod open;
mod packs;
mod pictures;
mod plans;
mod players;
mod plays;
mod postgres;
mod profiles;
mod purge;
mod readers;
mod reported_words;
mod reports;
mod results;
mod rooms;
mod secrets;
mod seen;
mod settings;
mod shelves;
mod sql;
mod sqlite;
mod totals;
mod watched;
mod writer;

use std::{path::PathBuf, sync::Arc};

pub use backup::{BackupError, Contents, Existing, Snapshot, back_up, format_at, restore};
pub use boards::{Best, Standing};
pub use challenges::{ChallengeNews, Entered};
pub(crate) use dailies::DailySeries;
pub use deals::StoredDeal;
pub use format::Format;
pub use items::{Filed, StoredItem};
pub use misses::{Backlog, Miss, Rescheduled};
pub use open::{Location, OpenError};
pub use packs::{PackState, StoredPack};
pub use pictures::StoredPicture;
pub use players::{Origin, Player};
pub use plays::{NewPlay, Step, StoredPlay, Then};
pub use profiles::Profile;
pub use reports::{Complaint, Flagged};
pub use results::{NewResult, PastResult};
pub use rooms::{Owners, StoredRoom};
pub use secrets::Purpose;
pub use seen::Seen;
use serde::de::DeserializeOwned;
pub use settings::Setting;
pub use shelves::Shelf;
pub use totals::{AnswerTotal, DayTotal, NewProgress};

use self::{
    readers::Readers,
    sql::{Row, Sql},
    writer::{Write, Writer},
};

#[derive(Clone)]
pub struct Store {
    readers: Arc<Readers>,
    writer: Writer,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The database's own error. It is shared, because one failed commit is the answer to a whole batch.
    #[error("the database failed: {0}")]
    Database(Arc<sqlx::Error>),
    #[error("the database's disk is full")]
    Full,
    #[error("too many writes are waiting")]
    Busy,
    #[error("stored data can't be read: {0}")]
    Unreadable(String),
}

impl StoreError {
    /// Whether asking again would only fail again.
    pub(crate) fn is_lasting(&self) -> bool {
        match self {
            Self::Database(error) => backend::is_rejection(error),
            Self::Unreadable(_) => true,
            Self::Full | Self::Busy => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        if backend::is_full(&error) { Self::Full } else { Self::Database(Arc::new(error)) }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Ok(Self::open_and_tell(location).await?.0)
    }

    /// Opens the store, and also names the backup that it made first, if it upgraded SQLite.
    pub async fn open_and_tell(location: &Location) -> Result<(Self, Option<PathBuf>), OpenError> {
        let open::Opened { readers, writer, kept } = location.open().await?;
        Ok((Self { readers: Arc::new(Readers::new(readers)), writer: Writer::spawn(writer) }, kept))
    }

    /// Whether the database answers.
    pub(crate) async fn ping(&self) -> Result<(), StoreError> {
        self.column::<String>(sql::sql!("SELECT name FROM settings LIMIT 1")).await.map(drop)
    }

    pub(crate) fn writes_waiting(&self) -> usize {
        self.writer.waiting()
    }

    /// Waits until the writes that are queued now have been committed, or have failed.
    pub(crate) async fn flush(&self) -> Result<(), StoreError> {
        self.change([]).await
    }

    /// Closes the connections, which lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn all<T: Row>(&self, query: Sql) -> Result<Vec<T>, StoreError> {
        Ok(query.read(&self.readers).await?)
    }

    async fn first<T: Row>(&self, query: Sql) -> Result<Option<T>, StoreError> {
        Ok(self.all(query).await?.into_iter().next())
    }

    /// The one column of every row.
    async fn column<T>(&self, query: Sql) -> Result<Vec<T>, StoreError>
    where
        (T,): Row,
    {
        Ok(self.all(query).await?.into_iter().map(|(value,)| value).collect())
    }

    /// Commits these statements together.
    async fn change(&self, statements: impl Into<Vec<Sql>>) -> Result<(), StoreError> {
        self.writer
            .write(Write::Statements { guard: None, rest: statements.into() })
            .await
            .map(drop)
    }

    /// Commits the guard and, if it changed a row, the rest with it. Says whether it did.
    async fn change_if(&self, guard: Sql, rest: impl Into<Vec<Sql>>) -> Result<bool, StoreError> {
        self.writer.write(Write::Statements { guard: Some(guard), rest: rest.into() }).await
    }
}

/// Reads JSON values that `string_agg` has joined with commas. A long list is fetched as one cell,
/// since every row costs a trip from SQLite's thread.
fn unpack<T: DeserializeOwned>(joined: Option<String>) -> Result<Vec<T>, StoreError> {
    Ok(serde_json::from_str(&format!("[{}]", joined.unwrap_or_default()))?)
}

/// A `LIKE` pattern, with a backslash as its escape, for the search texts that hold this one.
fn containing(part: &str) -> String {
    let literal = searchable(part).replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_");
    format!("%{literal}%")
}

/// Folds text for searching, before it gets to SQLite, which ignores letter case only in ASCII.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('\0', "")
}
