//! `hotseat backup` and `hotseat restore`.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    signals::stop_requested,
    storage::{self, place},
    unusable, unused,
};
use crate::{
    locale::{Locale, key, t},
    store::{self, BackupError, Contents, Existing, Format, Location},
};

#[derive(clap::Args)]
pub(super) struct Backup {
    /// Where to write it. An earlier backup there is replaced
    file: PathBuf,
    #[command(flatten)]
    storage: storage::Options,
}

#[derive(clap::Args)]
pub(super) struct Restore {
    /// A file made by `hotseat backup`, from either database
    file: PathBuf,
    /// Put the backup's data in place of what is there now, which is first saved to a file
    #[arg(long, alias = "force")]
    replace: bool,
    #[command(flatten)]
    storage: storage::Options,
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn back_up(
    Backup { file, storage }: Backup,
    locale: Locale,
) -> Result<(), Failure> {
    let location = storage.location(locale)?;
    let name = file.display().to_string();
    let done = unless_stopped(store::back_up(&location, &file), locale).await?;
    let contents = done.map_err(|error| match error {
        BackupError::NotABackup => t!(locale, "backup-in-the-way", file = &*name),
        BackupError::Damaged | BackupError::DamagedDatabase => {
            t!(locale, "backup-damaged-data", place = place(&location))
        }
        error => explain(error, &file, &location, locale),
    })?;
    let is_empty = contents == Contents::Nothing;
    eprintln!(
        "{}",
        t!(
            locale,
            if is_empty { "backup-empty" } else { "backup-done" },
            place = place(&location),
            file = name
        )
    );
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn restore(
    Restore { file, replace, storage }: Restore,
    locale: Locale,
) -> Result<(), Failure> {
    let location = storage.location(locale)?;
    let folder = match &location {
        Location::Folder(folder) => folder.as_path(),
        // A pipe's path is in no real folder.
        Location::Server(_) => file.parent().filter(|_| file.is_file()).unwrap_or(Path::new("")),
    };
    let kept = unused(|number| folder.join(format!("before-restore-{number}.backup")));
    let existing = if replace { Existing::Replace(&kept) } else { Existing::Keep };
    let done = unless_stopped(store::restore(&file, &location, existing), locale).await?;
    let before = done.map_err(|error| {
        let file = if let BackupError::NotKept(_) = error { &kept } else { &file };
        explain(error, file, &location, locale)
    })?;
    let message = if before == Contents::Nothing {
        key!("restore-done", place)
    } else {
        key!("restore-replaced", place, file)
    };
    eprintln!(
        "{}",
        t!(locale, message, place = place(&location), file = kept.display().to_string())
    );
    Ok(())
}

/// Saves a PostgreSQL database that opening is about to upgrade. SQLite's is saved as it opens.
pub(super) async fn before_upgrade(
    location: &Location,
    folder: &Path,
    locale: Locale,
) -> Result<(), Failure> {
    let Location::Server(_) = location else { return Ok(()) };
    let format =
        store::format_at(location).await.map_err(|error| storage::explain(error, locale))?;
    let Format::Older(format) = format else { return Ok(()) };
    let file = folder.join(format!("before-upgrade-from-{format}.backup"));
    if let Err(error) = store::back_up(location, &file).await {
        let cause = explain(error, &file, location, locale);
        return Err(t!(locale, "upgrade-not-kept", cause = cause));
    }
    eprintln!("{}", t!(locale, "upgrade-kept", file = file.display().to_string()));
    Ok(())
}

/// Runs a job until a signal comes. Dropping the job removes its working files, which dying of the signal would leave.
async fn unless_stopped<T>(job: impl Future<Output = T>, locale: Locale) -> Result<T, Failure> {
    tokio::select! {
        biased;
        done = job => Ok(done),
        () = stop_requested() => Err(t!(locale, "backup-interrupted")),
    }
}

fn explain(error: BackupError, path: &Path, location: &Location, locale: Locale) -> Failure {
    let file = path.display().to_string();
    let place = place(location);
    match error {
        BackupError::Open(error) => storage::explain(error, locale),
        BackupError::NoData => t!(locale, "backup-no-data", place = place),
        BackupError::WouldEmpty => t!(locale, "backup-would-empty", place = place, file = file),
        BackupError::NotKept(error) => {
            t!(locale, "restore-not-kept", file = file, cause = error.to_string())
        }
        BackupError::File(error) => unusable(path, &error, locale),
        BackupError::NotABackup => t!(locale, "restore-not-a-backup", file = file),
        BackupError::Damaged => t!(locale, "restore-damaged", file = file),
        BackupError::Newer => t!(locale, "restore-newer", file = file),
        BackupError::InUse => t!(locale, "restore-in-use", place = place),
        BackupError::Occupied => t!(locale, "restore-occupied", place = place),
        BackupError::DamagedDatabase => t!(locale, "restore-damaged-data", place = place),
        BackupError::Database(error) => t!(locale, "backup-failed", cause = error.to_string()),
    }
}
