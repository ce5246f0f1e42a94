//! Where the data is, and why it may not open.

use std::path::PathBuf;

use sqlx::migrate::{MigrateError, Migrator};

use super::{backend::Pool, postgres, sqlite};

pub(super) static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
pub(super) static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");
pub(super) const PREPARED_STATEMENTS: usize = 256;

#[derive(Clone)]
pub enum Location {
    /// SQLite, in this folder.
    Folder(PathBuf),
    /// PostgreSQL, at this URL.
    Server(String),
}

/// Why the database can't be opened. No variant holds the database's URL, which may contain a password.
#[derive(Debug)]
pub enum OpenError {
    Folder {
        folder: PathBuf,
        cause: String,
    },
    NotPostgresUrl,
    /// The name of an option in the URL that would have no effect.
    UnknownOption(String),
    Server {
        address: String,
        cause: String,
    },
    /// The server offers no TLS, or can't prove who it is.
    Tls {
        address: String,
        cause: String,
    },
    /// The name of an encoding that can't hold every text.
    Encoding(String),
    /// A later version of Hotseat has migrated it.
    Newer,
}

pub(super) struct Opened {
    pub readers: Pool,
    pub writer: Pool,
    /// The backup that was made before an upgrade.
    pub kept: Option<PathBuf>,
}

impl Location {
    pub(super) async fn open(&self) -> Result<Opened, OpenError> {
        match self {
            Self::Folder(folder) => sqlite::open(folder).await,
            Self::Server(url) => postgres::open(url).await,
        }
    }

    pub(super) fn explain(&self, error: sqlx::Error) -> OpenError {
        let is_tls = postgres::is_tls_failure(&error);
        let cause = match error {
            sqlx::Error::Migrate(error) if matches!(*error, MigrateError::VersionMissing(_)) => {
                return OpenError::Newer;
            }
            sqlx::Error::Io(error) => error.to_string(),
            sqlx::Error::Tls(error) => error.to_string(),
            sqlx::Error::Database(error) => error.message().to_owned(),
            error => error.to_string(),
        };
        let address = match self {
            Self::Folder(folder) => return OpenError::Folder { folder: folder.clone(), cause },
            Self::Server(url) => match postgres::options(url) {
                Ok(to) => format!("{}:{}", to.get_host(), to.get_port()),
                Err(error) => return error,
            },
        };
        if is_tls {
            OpenError::Tls { address, cause }
        } else {
            OpenError::Server { address, cause }
        }
    }
}
