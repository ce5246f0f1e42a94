//! The fault suite: real servers are killed, frozen and starved while clients keep a ledger.

mod cases;
mod cluster;
mod crowd;
mod disk;
mod imports;
mod ledger;
mod line;
mod phone;
mod postgres;
mod process;
mod proxy;
mod show;
mod solo;

use std::{path::PathBuf, sync::atomic::Ordering, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use tokio::{task::JoinSet, time::timeout};

use self::{
    cluster::{Cluster, Storage},
    crowd::Tally,
};

/// How much of the servers' log a failure shows.
const LOG_LINES: usize = 20;

#[derive(Args, Clone)]
pub struct Options {
    /// A few players and kills, and all cases at once
    #[arg(long)]
    short: bool,
    /// Run only these cases
    #[arg(long, value_name = "CASE", value_delimiter = ',')]
    only: Vec<Case>,
    /// Test this hotseat program, instead of the one built in
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Case {
    Kills,
    KilledNode,
    FrozenNode,
    DatabaseOutage,
    FullDisk,
    SigtermSqlite,
    SigtermPostgres,
}

#[derive(Clone, Copy)]
struct Size {
    kills: usize,
    /// How many keep opening rooms, and keep importing, among the kills.
    hosts: usize,
    teachers: usize,
    /// Players in the room of a killed or frozen node, and in the other cases' rooms.
    hall: usize,
    class: usize,
    /// Whether to add the questions that take their whole time and aren't the point of their case.
    waits_out_clocks: bool,
    /// How long a case may take. One that takes longer has stuck.
    longest: Duration,
}

const FULL: Size = Size {
    kills: 100,
    hosts: 3,
    teachers: 2,
    hall: 3_000,
    class: 300,
    waits_out_clocks: true,
    longest: Duration::from_mins(15),
};
const SHORT: Size = Size {
    kills: 10,
    hosts: 1,
    teachers: 1,
    hall: 60,
    class: 24,
    waits_out_clocks: false,
    longest: Duration::from_mins(4),
};

#[tokio::main]
pub async fn run(options: &Options) -> Result<()> {
    let cases = if options.only.is_empty() { Case::value_variants() } else { &options.only };
    let mut failures = 0;
    for together in cases.chunks(if options.short { cases.len() } else { 1 }) {
        let running = together.iter().map(|&case| report(case, options.clone()));
        let mut running = JoinSet::from_iter(running);
        loop {
            tokio::select! {
                passed = running.join_next() => match passed.transpose()? {
                    Some(passed) => failures += usize::from(!passed),
                    None => break,
                },
                // Dropping a case ends its processes, the frozen ones too.
                _ = tokio::signal::ctrl_c() => {
                    running.shutdown().await;
                    bail!("interrupted");
                }
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} cases failed", cases.len());
    Ok(())
}

/// Plays a case, prints how it went, and says whether it passed.
async fn report(case: Case, options: Options) -> bool {
    let name =
        case.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
    let outcome = play(case, options).await;
    let passed = outcome.as_ref().is_ok_and(Tally::is_clean);
    let details = outcome.map_or_else(|error| format!("{error:?}"), |tally| tally.to_string());
    println!("{name}: {}\n{details}", if passed { "passed" } else { "FAILED" });
    passed
}

async fn play(case: Case, options: Options) -> Result<Tally> {
    let size = if options.short { SHORT } else { FULL };
    let storage = match case {
        Case::Kills | Case::SigtermSqlite => Storage::Sqlite,
        Case::FullDisk => Storage::SqliteOnSmallDisk,
        _ => Storage::Postgres,
    };
    let starting = timeout(size.longest, Cluster::start(storage, options.program));
    let cluster = &mut starting.await.context("the servers did not start")??;
    let playing = async {
        let tally = match case {
            Case::Kills => cases::kills(cluster, size).await,
            Case::KilledNode => cases::killed_node(cluster, size).await,
            Case::FrozenNode => cases::frozen_node(cluster, size).await,
            Case::DatabaseOutage => cases::database_outage(cluster, size).await,
            Case::FullDisk => cases::full_disk(cluster, size).await,
            Case::SigtermSqlite | Case::SigtermPostgres => cases::sigterm(cluster, size).await,
        }?;
        cluster.check()?;
        let resent = cluster.site.resent.as_ref().map_or(0, |count| count.load(Ordering::Relaxed));
        Ok(Tally { resent, ..tally })
    };
    timeout(size.longest, playing).await.context("the show did not go on").flatten().with_context(
        || {
            let log = cluster.log();
            let lines: Vec<_> = log.lines().collect();
            format!(
                "The servers' log ends:\n{}",
                lines[lines.len().saturating_sub(LOG_LINES)..].join("\n")
            )
        },
    )
}
