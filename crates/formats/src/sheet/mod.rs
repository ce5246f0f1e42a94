//! Cells out of workbooks and delimited text, as a person sees them. Nothing here knows about questions.
//!
//! docs/question-files.md says why no library reads them.

mod archive;
pub mod delimited;
mod merge;
mod ods;
mod properties;
mod xlsx;

use archive::Archive;
use merge::Merge;
pub use properties::exported_title;

use crate::{Format, Limits, MOST_COLUMNS, ReadError, text::tidy};

/// The most characters kept of a cell: longer than any field may be, with room for markup.
const MOST_CELL_CHARS: usize = 32_767;

/// The bytes that a cell takes besides its text: a `String`, and what the allocator adds.
const STRING_OVERHEAD: usize = 56;

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: Option<String>,
    pub is_hidden: bool,
    /// The rows that have something in them.
    pub lines: Vec<Line>,
}

#[derive(Debug, Default, Clone)]
pub struct Line {
    /// The row's number, from 1.
    pub number: usize,
    /// The cells, trimmed, up to the last that is not empty.
    pub cells: Vec<String>,
    /// A bit for each column whose formula failed.
    errors: u64,
    /// A bit for each column that continues a merged cell above it.
    merged: u64,
    /// In delimited text, how many fields there were, empty ones included.
    pub fields: usize,
}

impl Line {
    pub fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_error(&self, column: usize) -> bool {
        column < MOST_COLUMNS && self.errors >> column & 1 == 1
    }

    pub fn is_merged(&self, column: usize) -> bool {
        column < MOST_COLUMNS && self.merged >> column & 1 == 1
    }

    fn bytes(&self) -> usize {
        self.cells.iter().map(|cell| STRING_OVERHEAD + cell.len()).sum()
    }

    fn set(&mut self, column: usize, text: &str, is_error: bool) {
        if column >= MOST_COLUMNS {
            return;
        }
        self.errors |= u64::from(is_error) << column;
        let text =
            if text.len() > MOST_CELL_CHARS { tidy::start(text, MOST_CELL_CHARS) } else { text }
                .trim();
        if !text.is_empty() {
            if self.cells.len() <= column {
                self.cells.resize(column + 1, String::new());
            }
            self.cells[column] = text.to_owned();
        }
    }
}

/// What is left of the memory for cells. Shared strings and repeats let a small file describe a great many.
pub struct Budget {
    rows: usize,
    bytes: usize,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self { rows: limits.most_rows(), bytes: limits.most_unpacked_bytes() }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(ReadError::UnpacksTooLarge)?;
        Ok(())
    }

    fn keep(&mut self, mut line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        if !line.cells.is_empty() {
            self.rows = self.rows.checked_sub(1).ok_or(ReadError::TooManyQuestions)?;
            self.spend(line.bytes())?;
            line.cells.shrink_to_fit();
            sheet.lines.push(line);
        }
        Ok(())
    }
}

/// Every sheet of an xlsx or ods file.
pub fn workbook(bytes: &[u8], limits: &Limits) -> Result<(Format, Vec<Sheet>), ReadError> {
    let mut archive = Archive::open(bytes, limits)?;
    let mut budget = Budget::new(limits);
    if archive.has("xl/workbook.xml") {
        Ok((Format::Xlsx, xlsx::sheets(&mut archive, &mut budget)?))
    } else if ods::is_encrypted(&mut archive) {
        Err(ReadError::OldWorkbook)
    } else if archive.has("content.xml") {
        Ok((Format::Ods, ods::sheets(&archive.text("content.xml")?, &mut budget)?))
    } else if archive.has("word/document.xml") || archive.has("ppt/presentation.xml") {
        Err(ReadError::Document)
    } else if archive.has("xl/workbook.bin") {
        Err(ReadError::OldWorkbook)
    } else {
        Err(ReadError::Unrecognised)
    }
}
