//! Real servers, their database, and the proxy in front of them.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use rustix::process::Signal;
use tempfile::TempDir;
use tokio::task::block_in_place;

use super::{
    disk::{self, Ballast},
    postgres::Postgres,
    process::signal,
    proxy::Proxy,
};
use crate::{
    server::{self, Server},
    site::Site,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Sqlite,
    SqliteOnSmallDisk,
    /// PostgreSQL, with two nodes.
    Postgres,
}

/// The nodes, their proxy and their data. The fields are dropped in this order, so each outlives what uses it.
pub struct Cluster {
    pub site: Site,
    proxy: Proxy,
    /// The nodes, the oldest first, which is the one that a fault strikes.
    nodes: Vec<Server>,
    postgres: Option<Postgres>,
    folder: TempDir,
    program: Option<PathBuf>,
    wrapper: Vec<OsString>,
}

impl Cluster {
    pub async fn start(storage: Storage, program: Option<PathBuf>) -> Result<Self> {
        let proxy = Proxy::start()?;
        let folder = TempDir::new()?;
        let site = Site::for_faults(proxy.address)?;
        let nodes = Vec::new();
        let wrapper = Vec::new();
        let mut cluster = Self { site, proxy, nodes, postgres: None, folder, program, wrapper };
        fs::create_dir(cluster.data())?;
        match storage {
            Storage::Sqlite => {}
            Storage::SqliteOnSmallDisk => cluster.wrapper = disk::wrapper(&cluster.data())?,
            Storage::Postgres => {
                cluster.postgres = Some(Postgres::create().await?);
                cluster.add_node()?;
            }
        }
        cluster.add_node()?;
        Ok(cluster)
    }

    pub fn add_node(&mut self) -> Result<()> {
        let mut command = server::serve(self.program.as_deref(), &self.wrapper)?;
        match &self.postgres {
            Some(postgres) => command.arg("--database").arg(postgres.url()),
            None => command.arg("--data").arg(self.data()),
        };
        command.stderr(File::options().create(true).append(true).open(self.log_file())?);
        let node =
            block_in_place(|| Server::start(&mut command, None)).with_context(|| self.log())?;
        self.proxy.add(node.address);
        self.nodes.push(node);
        Ok(())
    }

    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// Takes a node out of the proxy's list. The connections that it has stay open.
    pub fn take_node(&mut self) -> Server {
        self.proxy.remove(self.nodes[0].address);
        self.nodes.remove(0)
    }

    pub fn kill_node(&mut self) -> Result<()> {
        signal(&mut self.take_node().process, Signal::KILL)
    }

    pub fn signal_node(&mut self, sent: Signal) -> Result<()> {
        signal(&mut self.nodes[0].process, sent)
    }

    pub fn postgres(&mut self) -> Result<&mut Postgres> {
        self.postgres.as_mut().context("no PostgreSQL")
    }

    pub fn fill_disk(&self) -> Result<Ballast> {
        Ballast::fill(&self.nodes[0], &self.data())
    }

    /// Fails if a node has ended by itself, or has panicked.
    pub fn check(&mut self) -> Result<()> {
        for node in &mut self.nodes {
            ensure!(node.process.0.try_wait()?.is_none(), "a node has ended by itself");
        }
        ensure!(!self.log().contains("panicked"), "a node has panicked");
        Ok(())
    }

    /// What the nodes have complained of.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log_file()).unwrap_or_default()
    }

    fn log_file(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }
}
