//! How a database's tables stand to this version's.

use super::open::SQLITE_MIGRATIONS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Hotseat has never kept anything there.
    Absent,
    /// An earlier format, with the number of its last migration.
    Older(i64),
    Current,
    Newer,
}

impl Format {
    /// The format of a database with these migrations. Both databases' migrations have the same numbers.
    pub(super) fn of(applied: &[i64]) -> Self {
        if !applied.iter().all(|&version| SQLITE_MIGRATIONS.version_exists(version)) {
            return Self::Newer;
        }
        match applied.iter().max() {
            None => Self::Absent,
            Some(&last) if applied.len() < SQLITE_MIGRATIONS.iter().count() => Self::Older(last),
            Some(_) => Self::Current,
        }
    }
}
