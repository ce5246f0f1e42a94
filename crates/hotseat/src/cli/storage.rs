//! The options of every command that touches stored data.

use std::{env, path::PathBuf};

use directories::ProjectDirs;
use jiff::tz::TimeZone;

use super::{Failure, failure};
use crate::{
    app::{App, Error},
    clock::Clock,
    locale::{Locale, t},
    store::{self, Format, Location, OpenError, Snapshot, Store},
};

#[derive(clap::Args)]
#[group(id = "storage")]
pub(super) struct Options {
    /// The folder for players, games and records [env: HOTSEAT_DATA] [default: this user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep the data in PostgreSQL instead: postgres://USER:PASSWORD@HOST/NAME [env: HOTSEAT_DATABASE]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

impl Options {
    /// Opens the data for a job that only reads. It makes no database and upgrades none, since the
    /// place may be mistyped, or an older server may be running there. `None` if there is no data.
    pub(super) async fn read<T>(
        self,
        locale: Locale,
        job: impl AsyncFnOnce(&App) -> Result<T, Error>,
    ) -> Result<Option<T>, Failure> {
        let location = self.location(locale)?;
        let refused = |error| explain(error, locale);
        match store::format_at(&location).await.map_err(refused)? {
            Format::Absent => {
                eprintln!("{}", t!(locale, "cli-no-data", place = place(&location)));
                Ok(None)
            }
            Format::Older(_) => {
                let snapshot = Snapshot::of(&location).await.map_err(refused)?;
                run(&snapshot.location(), locale, job).await.map(Some)
            }
            Format::Current | Format::Newer => run(&location, locale, job).await.map(Some),
        }
    }

    /// Opens the data for a job that writes.
    pub(super) async fn change<T>(
        self,
        locale: Locale,
        job: impl AsyncFnOnce(&App) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        let location = self.location(locale)?;
        let format = store::format_at(&location).await.map_err(|error| explain(error, locale))?;
        // No copy is kept of it, and older nodes may be running there.
        if matches!((&location, format), (Location::Server(_), Format::Older(_))) {
            return Err(t!(locale, "cli-older-database"));
        }
        let done = run(&location, locale, job).await?;
        if format == Format::Absent {
            eprintln!("{}", t!(locale, "cli-new-database", place = place(&location)));
        }
        Ok(done)
    }

    pub(super) fn location(self, locale: Locale) -> Result<Location, Failure> {
        let default = || Some(ProjectDirs::from("", "", "Hotseat")?.data_local_dir().to_owned());
        // Either option overrules both variables, or `restore --data trial` could replace PostgreSQL's data.
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let (data, database) = match self {
            Self { data: None, database: None } => (
                variable("HOTSEAT_DATA").map(PathBuf::from),
                variable("HOTSEAT_DATABASE").map(|url| url.to_string_lossy().into_owned()),
            ),
            Self { data, database } => {
                if data.is_some() && database.is_some() {
                    eprintln!("{}", t!(locale, "cli-data-ignored"));
                }
                (data, database)
            }
        };
        Ok(match database {
            Some(url) => Location::Server(url),
            None => Location::Folder(
                data.or_else(default).ok_or_else(|| t!(locale, "cli-no-data-folder"))?,
            ),
        })
    }
}

pub(super) async fn open(location: &Location, locale: Locale) -> Result<Store, Failure> {
    let opened = Store::open_and_tell(location).await;
    let (store, kept) = opened.map_err(|error| explain(error, locale))?;
    if let Some(file) = kept {
        eprintln!("{}", t!(locale, "cli-upgraded", file = file.display().to_string()));
    }
    Ok(store)
}

async fn run<T>(
    location: &Location,
    locale: Locale,
    job: impl AsyncFnOnce(&App) -> Result<T, Error>,
) -> Result<T, Failure> {
    let store = open(location, locale).await?;
    let done = job(&App::new(store.clone(), Clock::system(), TimeZone::UTC)).await;
    store.close().await;
    done.map_err(|error| failure(locale, &error))
}

/// Where the data is, for a message. Never the URL, which may hold a password.
pub(super) fn place(location: &Location) -> String {
    match location {
        Location::Folder(folder) => folder.display().to_string(),
        Location::Server(_) => "PostgreSQL".to_owned(),
    }
}

pub(super) fn explain(error: OpenError, locale: Locale) -> Failure {
    match error {
        OpenError::Folder { folder, cause } => {
            t!(locale, "cli-bad-folder", folder = folder.display().to_string(), cause = cause)
        }
        OpenError::NotPostgresUrl => t!(locale, "cli-bad-database-url"),
        OpenError::Server { address, cause } => {
            t!(locale, "cli-no-database", address = address, cause = cause)
        }
        OpenError::UnknownOption(name) => t!(locale, "cli-bad-database-option", name = name),
        OpenError::Tls { address, cause } => {
            t!(locale, "cli-database-unproven", address = address, cause = cause)
        }
        OpenError::Encoding(name) => t!(locale, "cli-database-encoding", name = name),
        OpenError::Newer => t!(locale, "cli-newer-database"),
    }
}
