//! Statements that are written once and run on either database. `sqlx::Any` would do this, but
//! can't map SQLite's booleans or UUIDs.

use std::{fmt::Write, io};

use hotseat_content::QuestionId;
use jiff::{Timestamp, civil::Date};
use sqlx::{AssertSqlSafe, FromRow, SqlSafeStr, SqlStr, postgres::PgRow, sqlite::SqliteRow};
use uuid::Uuid;

use super::{
    backend::{Backend, Transaction, on},
    readers::Readers,
    watched::{Watched, in_time},
};
use crate::model::{
    id::{ChallengeKey, PackId, PackKey, PictureId, PlanId, PlayId, PlayerId, RoomId},
    token::TokenHash,
};

/// The most values in a statement that stays prepared. One with a row of values for each write has a different text for
/// each batch size. Keeping only the short ones spares most of the parsing, in bounded memory.
const MOST_VALUES_KEPT_PREPARED: usize = 256;
/// The bytes counted for a value besides its text: its share of its row, its indexes, and the rows that follow from it.
const BYTES_A_VALUE: usize = 64;

/// The most rows in one statement: far below both databases' limits on parameters.
const MOST_ROWS: usize = 1000;

/// A statement and its values: `sql!("DELETE FROM seen WHERE player = $1", player)`.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, $crate::store::sql::values![$($value),*].into())
    };
}

macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::store::sql::Value::from($value)),*] };
}
pub(super) use sql;
pub(super) use values;

/// Anything that a row of either database can be read into.
pub(super) trait Row:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin + 'static
{
}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin + 'static> Row
    for T
{
}

/// A value for a statement. PostgreSQL wants to know the type even of a null.
pub(super) enum Value {
    Flag(Option<bool>),
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
    Id(Option<Uuid>),
}

macro_rules! convert {
    ($($from:ty => $variant:ident($convert:expr),)+) => {$(
        impl From<Option<$from>> for Value {
            fn from(value: Option<$from>) -> Self {
                Self::$variant(value.map($convert))
            }
        }

        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Some(value).into()
            }
        }
    )+};
}

convert! {
    bool => Flag(Into::into),
    i64 => Integer(Into::into),
    QuestionId => Integer(|id| id.0),
    u32 => Integer(Into::into),
    usize => Integer(|count| count as i64),
    Timestamp => Integer(Timestamp::as_millisecond),
    Date => Text(|day| day.to_string()),
    // PostgreSQL refuses a NUL, which a form can carry and no stored text has.
    String => Text(|text| if text.contains('\0') { text.replace('\0', "") } else { text }),
    &str => Text(|text| text.replace('\0', "")),
    Vec<u8> => Bytes(Into::into),
    TokenHash => Bytes(|hash| hash.as_bytes().to_vec()),
    ChallengeKey => Id(|id| id.0),
    PackId => Id(|id| id.0),
    PackKey => Id(|id| id.0),
    PictureId => Id(|id| id.0),
    PlanId => Id(|id| id.0),
    PlayId => Id(|id| id.0),
    PlayerId => Id(|id| id.0),
    RoomId => Id(|id| id.0),
}

pub(super) struct Sql {
    /// The SQL. It is static, so that nothing a user typed can become part of it.
    text: &'static str,
    values: Vec<Value>,
    /// For a list of rows: how many values each has, and the text that follows them.
    rows: Option<(usize, &'static str)>,
}

macro_rules! bound {
    ($sql:expr, $make:path, $backend:expr) => {{
        let query = $make($sql.text_for($backend));
        let query = query.persistent($sql.values.len() <= MOST_VALUES_KEPT_PREPARED);
        $sql.values.iter().fold(query, |query, value| match value {
            Value::Flag(value) => query.bind(value),
            Value::Integer(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
            Value::Bytes(value) => query.bind(value),
            Value::Id(value) => query.bind(value),
        })
    }};
}

impl Sql {
    pub(super) fn new(text: &'static str, values: Vec<Value>) -> Self {
        Self { text, values, rows: None }
    }

    /// The statement `before VALUES (…), (…) after`. With no rows, running it does nothing.
    pub(super) fn rows<const WIDTH: usize>(
        before: &'static str,
        rows: impl IntoIterator<Item = [Value; WIDTH]>,
        after: &'static str,
    ) -> Self {
        Self {
            text: before,
            values: rows.into_iter().flatten().collect(),
            rows: Some((WIDTH, after)),
        }
    }

    /// Works like `rows` for any number of rows, in as many statements as that takes.
    pub(super) fn many_rows<const WIDTH: usize>(
        before: &'static str,
        rows: impl IntoIterator<Item = [Value; WIDTH]>,
        after: &'static str,
    ) -> Vec<Self> {
        let mut rows = rows.into_iter();
        let next = || Self::rows(before, rows.by_ref().take(MOST_ROWS), after);
        std::iter::repeat_with(next).take_while(|statement| !statement.is_empty()).collect()
    }

    pub(super) async fn read<T: Row>(self, readers: &Readers) -> sqlx::Result<Vec<T>> {
        let backend = readers.pool.kind();
        match &readers.pool {
            Backend::Sqlite(pool) => {
                let mut lease = readers.lease(pool).await?;
                bound!(self, sqlx::query_as, backend).fetch_all(lease.connection()).await
            }
            Backend::Postgres(pool) => {
                let mut watched = Watched::from(pool).await?;
                // In a task of its own. A visitor who hung up would otherwise take the connection
                // out of the pool, and leave PostgreSQL still at work on it.
                let reading = tokio::spawn(async move {
                    let query = bound!(self, sqlx::query_as, backend);
                    let rows = in_time(query.fetch_all(watched.connection())).await;
                    watched.release(rows)
                });
                reading.await.map_err(io::Error::from)?
            }
        }
    }

    /// Runs the statement, and returns how many rows it changed.
    pub(super) async fn run(&self, tx: &mut Transaction<'_>) -> sqlx::Result<u64> {
        if self.is_empty() {
            return Ok(0);
        }
        let backend = tx.kind();
        on!(tx, db => Ok(bound!(self, sqlx::query, backend).execute(&mut **db).await?.rows_affected()))
    }

    pub(super) async fn run_returning<T: Row>(
        &self,
        tx: &mut Transaction<'_>,
    ) -> sqlx::Result<Vec<T>> {
        if self.is_empty() {
            return Ok(Vec::new());
        }
        let backend = tx.kind();
        on!(tx, db => bound!(self, sqlx::query_as, backend).fetch_all(&mut **db).await)
    }

    /// About how much it adds to the database, if it adds rows.
    pub(super) fn size(&self) -> usize {
        let length = |value: &Value| match value {
            Value::Text(Some(text)) => text.len(),
            Value::Bytes(Some(bytes)) => bytes.len(),
            _ => 0,
        };
        self.values.iter().map(|value| BYTES_A_VALUE + length(value)).sum()
    }

    fn is_empty(&self) -> bool {
        self.rows.is_some() && self.values.is_empty()
    }

    fn text_for(&self, backend: Backend<(), ()>) -> SqlStr {
        let Some((width, after)) = self.rows else { return self.text.into_sql_str() };
        let mut text = format!("{} VALUES (", self.text);
        for index in 0..self.values.len() {
            text += match (index, index % width) {
                (0, _) => "",
                (_, 0) => "), (",
                _ => ", ",
            };
            match backend {
                // SQLite looks a numbered parameter up by name, which is slow among thousands.
                Backend::Sqlite(()) => text.push('?'),
                Backend::Postgres(()) => _ = write!(text, "${}", index + 1),
            }
        }
        AssertSqlSafe(format!("{text}) {after}")).into_sql_str()
    }
}
