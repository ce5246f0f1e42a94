//! A PostgreSQL cluster of our own. It listens only on a socket in its private folder.

use std::{
    fs::{self, File},
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use rustix::process::{Signal, geteuid};
use tempfile::TempDir;
use tokio::{task::block_in_place, time::sleep};

use super::process::{exit, signal};
use crate::server::Process;

/// Where Debian and Ubuntu keep each version. Elsewhere the programs are on the PATH.
const VERSIONS: &str = "/usr/lib/postgresql";

pub struct Postgres {
    running: Option<Process>,
    folder: TempDir,
    programs: PathBuf,
    /// The user and group to run as, since it refuses to run as root.
    owner: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub enum Shutdown {
    Orderly,
    /// A stop with no checkpoint, so that the next start is a recovery.
    Crash,
}

impl Postgres {
    pub async fn create() -> Result<Self> {
        let versions = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
        let newest = versions.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
        let programs = newest.max().map(|version| format!("{VERSIONS}/{version}/bin").into());
        let owner = if geteuid().is_root() { Some((id("-u")?, id("-g")?)) } else { None };
        let folder = private_folder(owner)?;
        let mut postgres =
            Self { running: None, folder, programs: programs.unwrap_or_default(), owner };

        let mut initdb = postgres.command("initdb");
        initdb.args("-D data -U hotseat --auth=trust -E UTF8 --no-locale --no-sync".split(' '));
        let made = block_in_place(|| initdb.output()).context("install PostgreSQL: no initdb")?;
        ensure!(made.status.success(), "initdb: {}", String::from_utf8_lossy(&made.stderr));
        postgres.start().await?;
        Ok(postgres)
    }

    pub fn url(&self) -> String {
        format!("postgres://hotseat@localhost:5432/postgres?host={}", self.path().display())
    }

    /// Starts the server, and returns once it takes connections.
    pub async fn start(&mut self) -> Result<()> {
        let mut server = self.command("postgres");
        let log = self.path().join("log");
        server.args(["-D", "data", "-h", "", "-p", "5432", "-k"]).arg(self.path());
        let mut check = self.command("pg_isready");
        check.args(["-U", "hotseat", "-d", "postgres", "-p", "5432", "-h"]).arg(self.path());
        check.stdout(Stdio::null());
        let process = self.running.insert(Process(server.stderr(File::create(&log)?).spawn()?));
        while !block_in_place(|| check.status())?.success() {
            ensure!(process.0.try_wait()?.is_none(), "postgres: {}", fs::read_to_string(&log)?);
            sleep(Duration::from_millis(50)).await;
        }
        Ok(())
    }

    pub async fn stop(&mut self, how: Shutdown) -> Result<()> {
        let process = self.running.as_mut().context("PostgreSQL is not running")?;
        signal(process, if let Shutdown::Crash = how { Signal::QUIT } else { Signal::INT })?;
        exit(process).await?;
        self.running = None;
        Ok(())
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.path());
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }
}

impl Drop for Postgres {
    /// Has the server quit. Killed outright, it would leave its shared memory behind.
    fn drop(&mut self) {
        if let Some(process) = &mut self.running
            && signal(process, Signal::QUIT).is_ok()
        {
            _ = process.0.wait();
        }
    }
}

fn private_folder(owner: Option<(u32, u32)>) -> Result<TempDir> {
    let only_ours = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    let folder = tempfile::Builder::new().permissions(only_ours).tempdir()?;
    let (user, group) = owner.unzip();
    chown(folder.path(), user, group)?;
    Ok(folder)
}

fn id(option: &str) -> Result<u32> {
    let printed = Command::new("id").args([option, "postgres"]).output()?.stdout;
    String::from_utf8(printed)?.trim().parse().context("root needs the user postgres to run it as")
}
