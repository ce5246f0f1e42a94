//! `hotseat backup` and `hotseat restore`.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    signals::stop_requested,
    storage::{self, place},
    unusable, unused,
};
use crate::{
    language::{Language, t},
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
    language: Language,
) -> Result<(), Failure> {
    let (location, name) = (storage.location(language)?, file.display().to_string());
    let done = unless_stopped(store::back_up(&location, &file), language).await?;
    let contents = done.map_err(|error| match error {
        BackupError::NotABackup => t!(language, "backup-in-the-way", file = &*name),
        BackupError::Damaged | BackupError::DamagedDatabase => {
            t!(language, "backup-damaged-data", place = place(&location))
        }
        error => explain(error, &file, &location, language),
    })?;
    let message = if contents == Contents::Nothing { "backup-empty" } else { "backup-done" };
    eprintln!("{}", t!(language, message, place = place(&location), file = name));
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn restore(
    Restore { file, replace, storage }: Restore,
    language: Language,
) -> Result<(), Failure> {
    let location = storage.location(language)?;
    let folder = match &location {
        Location::Folder(folder) => folder.as_path(),
        // A pipe's path is in no real folder.
        Location::Server(_) => file.parent().filter(|_| file.is_file()).unwrap_or(Path::new("")),
    };
    let kept = unused(|number| folder.join(format!("before-restore-{number}.backup")));
    let existing = if replace { Existing::Replace(&kept) } else { Existing::Keep };
    let done = unless_stopped(store::restore(&file, &location, existing), language).await?;
    let before = done.map_err(|error| {
        let file = if let BackupError::NotKept(_) = error { &kept } else { &file };
        explain(error, file, &location, language)
    })?;
    let message = if before == Contents::Nothing { "restore-done" } else { "restore-replaced" };
    eprintln!(
        "{}",
        t!(language, message, place = place(&location), file = kept.display().to_string())
    );
    Ok(())
}

/// Saves a PostgreSQL database that opening is about to upgrade. SQLite's is saved as it opens.
pub(super) async fn before_upgrade(
    location: &Location,
    folder: &Path,
    language: Language,
) -> Result<(), Failure> {
    let Location::Server(_) = location else { return Ok(()) };
    let format =
        store::format_at(location).await.map_err(|error| storage::explain(error, language))?;
    let Format::Older(format) = format else { return Ok(()) };
    let file = folder.join(format!("before-upgrade-from-{format}.backup"));
    if let Err(error) = store::back_up(location, &file).await {
        let cause = explain(error, &file, location, language);
        return Err(t!(language, "upgrade-not-kept", cause = cause));
    }
    eprintln!("{}", t!(language, "upgrade-kept", file = file.display().to_string()));
    Ok(())
}

/// Dropping the job removes its working files, which dying of the signal would leave.
async fn unless_stopped<T>(job: impl Future<Output = T>, language: Language) -> Result<T, Failure> {
    tokio::select! {
        biased;
        done = job => Ok(done),
        () = stop_requested() => Err(t!(language, "backup-interrupted")),
    }
}

fn explain(error: BackupError, path: &Path, location: &Location, language: Language) -> Failure {
    let (file, place) = (path.display().to_string(), place(location));
    match error {
        BackupError::Open(error) => storage::explain(error, language),
        BackupError::NoData => t!(language, "backup-no-data", place = place),
        BackupError::WouldEmpty => t!(language, "backup-would-empty", place = place, file = file),
        BackupError::NotKept(error) => {
            t!(language, "restore-not-kept", file = file, cause = error.to_string())
        }
        BackupError::File(error) => unusable(path, &error, language),
        BackupError::NotABackup => t!(language, "restore-not-a-backup", file = file),
        BackupError::Damaged => t!(language, "restore-damaged", file = file),
        BackupError::Newer => t!(language, "restore-newer", file = file),
        BackupError::InUse => t!(language, "restore-in-use", place = place),
        BackupError::Occupied => t!(language, "restore-occupied", place = place),
        BackupError::DamagedDatabase => t!(language, "restore-damaged-data", place = place),
        BackupError::Database(error) => t!(language, "backup-failed", cause = error.to_string()),
    }
}
