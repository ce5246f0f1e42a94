//! A backup's file: gzip, whose checksum and length catch damage, with a comment that marks it ours.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, GzBuilder, bufread::GzDecoder};
use tempfile::TempDir;

use super::BackupError;
use crate::store::sqlite;

const MARK: &[u8] = b"Hotseat backup";
const UNFINISHED: &str = ".hotseat-unfinished-";
const CHUNK: usize = 256 * 1024;

/// A private folder for the uncompressed database, removed when it is dropped.
pub(super) struct Scratch(TempDir);

impl Scratch {
    /// Makes one beside this path. The system's temporary folder is the second choice, as it is often held in memory.
    pub(super) fn beside(path: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(UNFINISHED);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        // A pipe's path, such as /dev/stdin, is in no real folder.
        let is_pipe = fs::metadata(path).is_ok_and(|found| !found.is_file());
        let folder = if is_pipe { env::temp_dir() } else { folder_of(path)? };
        builder.tempdir_in(folder).or_else(|_| builder.tempdir()).map(Self)
    }

    pub(super) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(super) fn database(&self) -> PathBuf {
        self.folder().join(sqlite::FILE)
    }
}

/// Checks that the path may be written over, as only a backup or an empty file may. Says whether it is a backup.
pub(super) fn check_replaceable(path: &Path) -> Result<bool, BackupError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Ok(fs::metadata(folder_of(path)?).map(|_| false)?)
        }
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(BackupError::NotABackup),
        Ok(found) if found.len() == 0 => Ok(false),
        Ok(_) => open(path).map(|_| true),
    }
}

/// Compresses the database into a backup. The file appears whole, or not at all, and only its owner can read it.
pub(super) async fn pack(scratch: &Scratch, path: &Path) -> Result<(), BackupError> {
    let folder = folder_of(path)?;
    let unfinished = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(&folder)?;
    let header = GzBuilder::new().filename(sqlite::FILE).comment(MARK);
    let mut packed = header.write(unfinished, Compression::new(3));
    pump(File::open(scratch.database())?, &mut packed, BackupError::File).await?;
    let unfinished = packed.finish()?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(path).map_err(io::Error::from)?;
    // Makes the new name outlast a power cut, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(super) async fn unpack(path: &Path) -> Result<Scratch, BackupError> {
    let mut packed = open(path)?;
    let scratch = Scratch::beside(path)?;
    let unreadable = |error: io::Error| match error.raw_os_error() {
        Some(_) => BackupError::File(error),
        None => BackupError::Damaged,
    };
    pump(&mut packed, File::create(scratch.database())?, unreadable).await?;
    if packed.into_inner().fill_buf()?.is_empty() { Ok(scratch) } else { Err(BackupError::Damaged) }
}

fn open(path: &Path) -> Result<GzDecoder<BufReader<File>>, BackupError> {
    let packed = GzDecoder::new(BufReader::new(File::open(path)?));
    let is_ours = packed.header().is_some_and(|header| header.comment() == Some(MARK));
    if is_ours { Ok(packed) } else { Err(BackupError::NotABackup) }
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(path)?;
    folder.pop();
    Ok(folder)
}

/// Yields between chunks, so that the job can be interrupted and tidy up.
async fn pump(
    mut from: impl Read,
    mut to: impl Write,
    unreadable: impl Fn(io::Error) -> BackupError,
) -> Result<(), BackupError> {
    let mut chunk = vec![0; CHUNK];
    loop {
        match from.read(&mut chunk).map_err(&unreadable)? {
            0 => return Ok(()),
            length => to.write_all(&chunk[..length])?,
        }
        tokio::task::yield_now().await;
    }
}
