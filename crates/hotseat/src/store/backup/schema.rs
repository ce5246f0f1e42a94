//! What tables and columns a database has.

use sqlx::SqliteConnection;

use super::{BackupError, Connection};
use crate::store::{Format, OpenError, backend::Backend};

const MIGRATIONS: &str = "_sqlx_migrations";

/// A table and its columns. The names are quoted, ready for a statement.
pub(super) struct Table {
    pub name: String,
    pub columns: Vec<(String, Kind)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Flag,
    Integer,
    Real,
    Text,
    Bytes,
    Id,
}

impl Kind {
    fn of(declared: &str) -> Option<Self> {
        Some(match &*declared.to_lowercase() {
            "boolean" => Self::Flag,
            "bigint" | "integer" | "int" | "smallint" => Self::Integer,
            "double precision" | "real" => Self::Real,
            "text" | "character varying" => Self::Text,
            "bytea" | "blob" => Self::Bytes,
            "uuid" => Self::Id,
            _ => return None,
        })
    }
}

pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The migrations that have been applied, unless one of them is a later version's.
pub(super) async fn known_versions(db: &mut Connection) -> Result<Vec<i64>, BackupError> {
    if columns(db, MIGRATIONS).await?.is_empty() {
        return Ok(Vec::new());
    }
    let applied: Vec<(i64,)> = db.read(&format!("SELECT version FROM {MIGRATIONS}"), &[]).await?;
    let applied = Vec::from_iter(applied.into_iter().map(|(version,)| version));
    match Format::of(&applied) {
        Format::Newer => Err(BackupError::Open(OpenError::Newer)),
        _ => Ok(applied),
    }
}

/// The names of the tables. Only SQLite is asked, since a PostgreSQL database may also hold other programs' tables.
pub(super) async fn table_names(db: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    let text = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> $1";
    sqlx::query_scalar(text).bind(MIGRATIONS).fetch_all(db).await
}

/// Those of these tables that both have. One that only SQLite has was made by some other tool.
pub(super) async fn shared(
    names: &[String],
    source: &mut Connection,
    target: &mut Connection,
) -> sqlx::Result<Vec<Table>> {
    // Only PostgreSQL tells a flag from an integer, and an id from bytes.
    let (typed, other) =
        if let Backend::Postgres(_) = source { (source, target) } else { (target, source) };
    let mut tables = Vec::new();
    for name in names {
        let declared = columns(typed, name).await?;
        if declared.is_empty() || columns(other, name).await?.is_empty() {
            continue;
        }
        let column = |(column, declared): (String, String)| match Kind::of(&declared) {
            Some(kind) => Ok((quoted(&column), kind)),
            None => Err(sqlx::Error::TypeNotFound { type_name: declared }),
        };
        let columns = declared.into_iter().map(column).collect::<Result<_, _>>()?;
        tables.push(Table { name: quoted(name), columns });
    }
    Ok(tables)
}

/// A table's columns that are not computed, as names and types. None, if there is no such table.
async fn columns(db: &mut Connection, table: &str) -> sqlx::Result<Vec<(String, String)>> {
    let text = match db {
        Backend::Sqlite(_) => "SELECT name, type FROM pragma_table_info($1)",
        Backend::Postgres(_) => {
            "SELECT attname::text, atttypid::regtype::text FROM pg_attribute
             WHERE attrelid = to_regclass(quote_ident($1)) AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
             ORDER BY attnum"
        }
    };
    db.read(text, &[table]).await
}
