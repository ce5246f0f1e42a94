//! The command line.

mod admin;
mod backup;
mod completions;
mod desktop;
mod greeting;
mod lines;
mod log;
mod packs;
mod serve;
mod signals;
mod solve;
mod storage;
mod surroundings;

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::surroundings::Surroundings;
use crate::{
    app::{Error, explain},
    locale::{Locale, t},
};

/// A game-show server, played in the browser. With no command, it serves.
#[derive(Parser)]
#[command(name = "hotseat", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Start the server, and print where to go
    Serve(Box<serve::Options>),
    /// Check, import, list and export question packs
    #[command(subcommand)]
    Packs(packs::Command),
    /// Copy all the data to one file, even while the server runs
    Backup(backup::Backup),
    /// Put a backup's data in a stopped server's folder or database
    Restore(backup::Restore),
    /// The administrator's password
    #[command(subcommand)]
    Admin(admin::Command),
    /// Solve the puzzle in the arguments or, given none, one puzzle per line of standard input
    #[command(subcommand)]
    Solve(solve::Puzzle),
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

/// One line for the user, in their language, that says what to do.
type Failure = String;

/// Runs the command line. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments = Vec::from_iter(arguments);
    let locale = Locale::first_of(sys_locale::get_locales());
    let on_desktop = arguments.len() == 1 && Surroundings::here().is_desktop();
    let status = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => obey(arguments, on_desktop, locale),
        Err(usage) => {
            _ = usage.print();
            ExitCode::from(usage.exit_code() as u8)
        }
    };
    if on_desktop && status != ExitCode::SUCCESS {
        desktop::keep_window_open(locale);
    }
    status
}

fn obey(arguments: Arguments, on_desktop: bool, locale: Locale) -> ExitCode {
    let done = match arguments.command {
        None => serve::run(arguments.serve, on_desktop, locale),
        Some(Command::Serve(options)) => serve::run(*options, on_desktop, locale),
        Some(Command::Backup(options)) => backup::back_up(options, locale),
        Some(Command::Restore(options)) => backup::restore(options, locale),
        Some(Command::Completions { shell }) => completions::run(shell),
        Some(Command::Packs(command)) => packs::run(command, locale),
        Some(Command::Admin(command)) => admin::run(command, locale),
        Some(Command::Solve(puzzle)) => solve::run(puzzle, locale),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::FAILURE
        }
    }
}

fn failure(locale: Locale, error: &Error) -> Failure {
    match error {
        Error::Store(cause) => cause.to_string(),
        _ => explain(locale, error.code()),
    }
}

fn unusable(path: &Path, error: &io::Error, locale: Locale) -> Failure {
    t!(locale, "cli-bad-file", file = path.display().to_string(), cause = error.to_string())
}

/// The first of these numbered names that no file has.
fn unused(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let number = (1..u32::MAX).find(|&number| !name(number).exists());
    name(number.unwrap_or(0))
}

/// Judges how writing the output went. A reader that has had enough, as `head` has, is no failure.
fn finish_output(written: io::Result<()>) -> Result<(), Failure> {
    written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error.to_string()) }
    })
}
