//! The server under load. It is a child process, so that its CPU and memory are its own.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The length of a tick. Linux reports CPU time in hundredths of a second, whatever its own clock does.
const MS_A_TICK: u64 = 10;

pub struct Server {
    pub address: SocketAddr,
    pub process: Process,
    /// The data's folder. It comes after the process, which must be gone before its folder is.
    _data: Option<TempDir>,
}

/// A child process that is killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// `hotseat serve` on a free port, as the arguments of `wrapper` if there is one.
pub fn serve(program: Option<&Path>, wrapper: &[OsString]) -> Result<Command> {
    let mut words = wrapper.to_vec();
    match program {
        Some(program) => words.push(program.into()),
        None => words.extend([env::current_exe()?.into(), "hotseat".into()]),
    }
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args(["serve", "--listen", "127.0.0.1:0"]);
    // They could point it at somebody's real database, or open it to the network.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("HOTSEAT_") {
            command.env_remove(name);
        }
    }
    Ok(command)
}

impl Server {
    pub fn hotseat(program: Option<&Path>) -> Result<Self> {
        let data = TempDir::new()?;
        Self::start(serve(program, &[])?.arg("--data").arg(data.path()), Some(data))
    }

    pub fn floor(players: u32, frame_bytes: usize) -> Result<Self> {
        let arguments = ["floor".to_owned(), players.to_string(), frame_bytes.to_string()];
        Self::start(Command::new(env::current_exe()?).args(arguments), None)
    }

    pub fn start(command: &mut Command, data: Option<TempDir>) -> Result<Self> {
        let mut process =
            Process(command.stdout(Stdio::piped()).spawn().context("cannot start the server")?);
        let mut greeting = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no pipe")?).read_line(&mut greeting)?;
        let port = greeting
            .rsplit_once(':')
            .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
            .with_context(|| format!("the server gave no address: {greeting:?}"))?;
        Ok(Self { address: ([127, 0, 0, 1], port).into(), process, _data: data })
    }

    /// The server's CPU time: user plus system, of all threads, since it started.
    pub fn cpu_ms(&self) -> Result<u64> {
        let stat = self.read("stat")?;
        // The program's name, in brackets, may hold spaces.
        let (_, fields) = stat.rsplit_once(')').context("no name in stat")?;
        let ticks = fields.split_whitespace().skip(11).take(2).map(str::parse::<u64>);
        Ok(ticks.sum::<Result<u64, _>>()? * MS_A_TICK)
    }

    pub fn peak_rss_mb(&self) -> Result<f64> {
        let status = self.read("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kib: f64 = line.context("no peak in status")?.trim_end_matches("kB").trim().parse()?;
        Ok((kib * 1024.0 / 1e5).round() / 10.0)
    }

    fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(format!("/proc/{}/{name}", self.process.0.id()))
            .context("measuring needs Linux's /proc")
    }
}
