//! Copying tables' rows.

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, QueryBuilder, Row};
use uuid::Uuid;

use super::{
    BackupError, Connection,
    schema::{self, Kind, Table},
    unguarded,
};
use crate::store::backend::{Backend, on};

/// The most cells in a batch. It ends at this or at `BYTES_A_BATCH`, which bounds the memory that a copy takes.
const CELLS_A_BATCH: usize = 4096;
const BYTES_A_BATCH: usize = 1024 * 1024;

/// How rows are inserted in SQLite. A plain `INSERT` of many rows journals each page that it changes, so that it could
/// be undone by itself. Any failure here undoes the whole transaction.
const SQLITE_INSERT: &str = "INSERT OR FAIL";

enum Cell {
    Flag(Option<bool>),
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
    Id(Option<Uuid>),
}

impl Cell {
    fn size(&self) -> usize {
        match self {
            Self::Text(Some(text)) => text.len(),
            Self::Bytes(Some(bytes)) => bytes.len(),
            _ => 0,
        }
    }
}

/// Whether any of these tables has a row. Their names must be quoted.
pub(super) async fn has_any(db: &mut Connection, tables: &[String]) -> sqlx::Result<bool> {
    for table in tables {
        let text = format!("SELECT CAST(1 AS BIGINT) FROM {table} LIMIT 1");
        if !db.read::<(i64,)>(&text, &[]).await?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Replaces the target's rows, in one transaction, which closing the connection after a failure undoes.
pub(super) async fn replace(
    names: &[String],
    source: &mut Connection,
    target: &mut Connection,
) -> Result<(), BackupError> {
    let tables = schema::shared(names, source, target).await?;
    let emptied = unguarded::begin(target, &tables).await?;
    if let (Backend::Sqlite(_), Backend::Sqlite(_)) = (&source, &target) {
        transfer(&tables, source, target).await?;
    } else {
        for table in &tables {
            copy(table, source, target).await?;
        }
    }
    emptied.commit(target).await
}

/// Copies tables from SQLite to SQLite. Given exactly this statement and an empty table, SQLite copies the table and
/// each of its indexes in their own order. Row by row, it fills the indexes at random places, and spends its time
/// swapping their pages. The same migrations made both databases, so their columns are in one order.
async fn transfer(
    tables: &[Table],
    source: &mut Connection,
    target: &mut Connection,
) -> sqlx::Result<()> {
    let own_file = "SELECT file FROM pragma_database_list WHERE name = 'main'";
    for (file,) in source.read::<(String,)>(own_file, &[]).await? {
        target.read::<(i64,)>("ATTACH $1 AS backup", &[&file]).await?;
    }
    for Table { name, .. } in tables {
        target
            .run(&format!("{SQLITE_INSERT} INTO main.{name} SELECT * FROM backup.{name}"))
            .await?;
    }
    Ok(())
}

/// Copies a table, a few rows at a time.
async fn copy(table: &Table, source: &mut Connection, target: &mut Connection) -> sqlx::Result<()> {
    // PostgreSQL's narrower numbers can't be read as the wide ones.
    let widened = table.columns.iter().map(|(name, kind)| match kind {
        Kind::Integer => format!("CAST({name} AS BIGINT)"),
        Kind::Real => format!("CAST({name} AS DOUBLE PRECISION)"),
        _ => name.clone(),
    });
    let select = format!("SELECT {} FROM {}", Vec::from_iter(widened).join(", "), table.name);
    let mut batch = Vec::new();
    let mut bytes = 0;
    on!(source, db => {
        let mut rows = sqlx::query(AssertSqlSafe(select)).fetch(db);
        while let Some(row) = rows.try_next().await? {
            for (index, (_, kind)) in table.columns.iter().enumerate() {
                let cell = match kind {
                    Kind::Flag => Cell::Flag(row.try_get(index)?),
                    Kind::Integer => Cell::Integer(row.try_get(index)?),
                    Kind::Real => Cell::Real(row.try_get(index)?),
                    Kind::Text => Cell::Text(row.try_get(index)?),
                    Kind::Bytes => Cell::Bytes(row.try_get(index)?),
                    Kind::Id => Cell::Id(row.try_get(index)?),
                };
                bytes += cell.size();
                batch.push(cell);
            }
            if batch.len() >= CELLS_A_BATCH || bytes >= BYTES_A_BATCH {
                insert(target, table, &batch).await?;
                batch.clear();
                bytes = 0;
            }
        }
    });
    if batch.is_empty() { Ok(()) } else { insert(target, table, &batch).await }
}

async fn insert(target: &mut Connection, table: &Table, cells: &[Cell]) -> sqlx::Result<()> {
    let names = Vec::from_iter(table.columns.iter().map(|(name, _)| &**name)).join(", ");
    let start = match target {
        Backend::Sqlite(_) => format!("{SQLITE_INSERT} INTO {} ({names}) ", table.name),
        Backend::Postgres(_) => {
            format!("INSERT INTO {} ({names}) OVERRIDING SYSTEM VALUE ", table.name)
        }
    };
    on!(target, db => {
        let mut statement = QueryBuilder::new(start);
        statement.push_values(cells.chunks(table.columns.len()), |mut values, row| {
            for cell in row {
                match cell {
                    Cell::Flag(value) => values.push_bind(value),
                    Cell::Integer(value) => values.push_bind(value),
                    Cell::Real(value) => values.push_bind(value),
                    Cell::Text(value) => values.push_bind(value),
                    Cell::Bytes(value) => values.push_bind(value),
                    Cell::Id(value) => values.push_bind(value),
                };
            }
        });
        // SQLite would keep each prepared statement's last values with it.
        statement.build().persistent(false).execute(db).await.map(drop)
    })
}
