//! A transaction in which tables take rows in any order, and exactly as given: no trigger counts them
//! a second time, and foreign keys are checked at the end.

use super::{
    BackupError, Connection,
    schema::{Table, quoted},
};
use crate::store::backend::Backend;

/// A query for a table's foreign keys and triggers. Each row is a statement to run before the copy, and one to run
/// after it. Only a superuser may turn PostgreSQL's foreign keys off, so they are dropped and made again.
const POSTGRES_GUARDS: &str = "
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', $1, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', $1, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f' AND conrelid = to_regclass($1)
    UNION ALL
    SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', $1, tgname),
           format('ALTER TABLE %s ENABLE TRIGGER %I', $1, tgname)
    FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = to_regclass($1)";
/// A query for statements, each of which moves a sequence past the values that were copied.
const POSTGRES_SEQUENCES: &str = "
    SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, $1)
    FROM pg_attribute, pg_get_serial_sequence($1, attname) AS sequence
    WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL";

#[must_use]
pub(super) struct Unguarded {
    before_commit: Vec<String>,
}

/// Begins the transaction, and empties the tables.
pub(super) async fn begin(db: &mut Connection, tables: &[Table]) -> sqlx::Result<Unguarded> {
    let mut now = Vec::new();
    let mut later = Vec::new();
    if let Backend::Sqlite(_) = db {
        // Checking the keys reads all over the tables, for which the usual 2 MB of cache is little.
        db.run("PRAGMA foreign_keys = OFF; PRAGMA cache_size = -65536; BEGIN IMMEDIATE").await?;
        let triggers = "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'";
        for (name, definition) in db.read::<(String, String)>(triggers, &[]).await? {
            now.push(format!("DROP TRIGGER {}", quoted(&name)));
            later.push(definition);
        }
        now.extend(tables.iter().map(|table| format!("DELETE FROM {}", table.name)));
    } else {
        db.run("BEGIN").await?;
        let mut sequences = Vec::new();
        for Table { name, .. } in tables {
            for (lift, restore) in db.read(POSTGRES_GUARDS, &[name]).await? {
                now.push(lift);
                later.push(restore);
            }
            later.push(format!("ANALYZE {name}"));
            sequences.extend(db.read::<(String,)>(POSTGRES_SEQUENCES, &[name]).await?);
        }
        // Restarting a sequence makes what is then done to it part of the transaction.
        now.extend(tables.iter().map(|table| format!("TRUNCATE {} RESTART IDENTITY", table.name)));
        later.extend(sequences.into_iter().map(|(statement,)| statement));
    }
    for statement in &now {
        db.run(statement).await?;
    }
    Ok(Unguarded { before_commit: later })
}

impl Unguarded {
    pub(super) async fn commit(self, db: &mut Connection) -> Result<(), BackupError> {
        for statement in &self.before_commit {
            db.run(statement).await.map_err(|error| match error.as_database_error() {
                Some(cause) if cause.is_foreign_key_violation() => BackupError::Damaged,
                _ => error.into(),
            })?;
        }
        let orphans = "SELECT parent FROM pragma_foreign_key_check LIMIT 1";
        if matches!(db, Backend::Sqlite(_)) && !db.read::<(String,)>(orphans, &[]).await?.is_empty()
        {
            return Err(BackupError::Damaged);
        }
        Ok(db.run("COMMIT").await?)
    }
}
