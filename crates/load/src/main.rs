//! Plays against servers of its own, and says what that cost them, or what they lost in a fault.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

#[cfg(target_os = "linux")]
mod faults;
mod floor;
mod report;
mod results;
mod room;
mod run;
mod server;
mod site;
mod socket;

use std::{ffi::OsString, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, Parser, value_parser};

use crate::{report::Report, server::Server};

const LONGEST_RUN: Duration = Duration::from_mins(15);

/// Measures and tests Hotseat servers that it starts on loopback. It needs Linux.
#[derive(Parser)]
#[command(name = "hotseat-load")]
enum Command {
    /// Fill a room with phones, and play a few questions
    Room(Options),
    /// Kill, freeze and starve servers while people play, and check that no move is lost
    #[cfg(target_os = "linux")]
    Faults(faults::Options),
    /// The child process: Hotseat itself
    #[command(hide = true)]
    Hotseat {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// The child process with --floor
    #[command(hide = true)]
    Floor { players: usize, frame_bytes: usize },
}

#[derive(Args, Clone)]
struct Options {
    /// In each room
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    players: u32,
    /// How many rooms play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    rooms: u32,
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=50))]
    questions: u32,
    /// Play one round of Code breaker instead, five moves a phone, which counts as one question
    #[arg(long, conflicts_with_all = ["questions", "floor"])]
    puzzle: bool,
    /// Answer all at once, instead of over two seconds
    #[arg(long)]
    burst: bool,
    /// Leave each phone's HTTP connection open, as browsers do with no proxy in front
    #[arg(long)]
    direct: bool,
    /// Measure the same sockets and frames with no rules, no pages and no database
    #[arg(long)]
    floor: bool,
    /// Measure this hotseat program, instead of the one built in
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn main() -> Result<ExitCode> {
    // Each phone is an open file at both ends, and a child inherits the limit.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    match Command::parse() {
        Command::Room(options) => measure(&options)?.print(options.json)?,
        #[cfg(target_os = "linux")]
        Command::Faults(options) => faults::run(&options)?,
        Command::Hotseat { arguments } => {
            return Ok(hotseat::cli::run(["hotseat".into()].into_iter().chain(arguments)));
        }
        Command::Floor { players, frame_bytes } => floor::serve(players, frame_bytes)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs the measurement on one thread, which leaves the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn measure(options: &Options) -> Result<Report> {
    let measuring = async {
        let mut server = Server::hotseat(options.program.as_deref())?;
        if options.floor {
            // A short real game says how large the floor's frames must be.
            let sample =
                Options { players: 2, rooms: 1, questions: 1, floor: false, ..options.clone() };
            server = Server::floor(options.players, run::run(&server, &sample).await?.frame_bytes)?;
        }
        run::run(&server, options).await
    };
    tokio::time::timeout(LONGEST_RUN, measuring).await.context("the run took too long")?
}
