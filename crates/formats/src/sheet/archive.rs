//! A zip archive that unpacks only so much.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::{Limits, ReadError};

/// The highest compression ratio. Real sheets shrink 10 to 100 times; only filler nears deflate's limit of 1,032.
const MOST_RATIO: u64 = 400;
const HARMLESS_BYTES: u64 = 16_000_000;
pub const MOST_PARTS: usize = 5000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    bytes_left: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8], limits: &Limits) -> Result<Self, ReadError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ReadError::DamagedWorkbook)?;
        Ok(Self { zip, bytes_left: limits.most_unpacked_bytes() as u64 })
    }

    pub fn has(&self, name: &str) -> bool {
        self.index(name).is_some()
    }

    /// The index of the part with this name. The names of a workbook's parts are the same in any letter case.
    fn index(&self, name: &str) -> Option<usize> {
        self.zip.index_for_name(name).or_else(|| {
            let mut names = self.zip.file_names_raw().take(MOST_PARTS);
            names.position(|found| found.eq_ignore_ascii_case(name.as_bytes()))
        })
    }

    pub fn text(&mut self, name: &str) -> Result<String, ReadError> {
        let index = self.index(name).ok_or(ReadError::DamagedWorkbook)?;
        let entry = self.zip.by_index(index).map_err(|_| ReadError::DamagedWorkbook)?;
        let size = entry.size();
        if size > HARMLESS_BYTES && size / MOST_RATIO > entry.compressed_size() {
            return Err(ReadError::UnpacksTooLarge);
        }
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
        // The stated size may be false, so it is enforced. The byte beyond it lets the checksum be checked.
        let mut text = String::with_capacity(size as usize + 1);
        match entry.take(size + 1).read_to_string(&mut text) {
            Ok(read) if read as u64 <= size => Ok(text),
            _ => Err(ReadError::DamagedWorkbook),
        }
    }
}
