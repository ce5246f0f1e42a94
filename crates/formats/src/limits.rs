use serde::{Deserialize, Serialize};

pub const FEWEST_OPTIONS: usize = 2;
pub const MOST_OPTIONS: usize = 6;
pub const MOST_TEXT_CHARS: usize = 1000;
pub const MOST_OPTION_CHARS: usize = 300;
pub const MOST_SUBJECT_CHARS: usize = 100;
pub const MOST_EXPLANATION_CHARS: usize = 2000;
pub const MOST_TITLE_CHARS: usize = 100;
/// The default of [`Limits::most_questions`].
pub const MOST_QUESTIONS: usize = 100_000;
/// The default of [`Limits::most_bytes`].
pub const MOST_BYTES: usize = 200_000_000;
pub const MOST_SHEETS: usize = 500;
/// The most columns that are read. Cells further to the right are ignored.
pub const MOST_COLUMNS: usize = 64;
/// The most bytes that a picture may have as it arrives.
pub const MOST_UPLOAD_BYTES: usize = 25_000_000;
/// The most pixels that a picture may have as it arrives; a 50-megapixel phone photo fits.
pub const MOST_UPLOAD_PIXELS: u64 = 52_000_000;
/// The longest side of a picture as it is kept, in pixels.
pub const MOST_PICTURE_SIDE: u32 = 1280;
/// The most bytes that a picture may have as it is kept.
pub const MOST_PICTURE_BYTES: usize = 300_000;

/// How much one file may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Limits {
    pub most_questions: usize,
    pub most_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { most_questions: MOST_QUESTIONS, most_bytes: MOST_BYTES }
    }
}

impl Limits {
    /// Bounds a workbook's XML and, separately, the cells made from any table.
    pub fn most_unpacked_bytes(&self) -> usize {
        self.most_bytes.saturating_mul(2).max(64_000_000)
    }

    /// The most rows that a file may have. Skipped rows take memory too, so they are bounded, with room to spare.
    pub(crate) fn most_rows(&self) -> usize {
        self.most_questions.saturating_mul(2).saturating_add(2000)
    }

    /// Bounds the time spent on all the pictures of one file.
    pub(crate) fn most_pixels(&self) -> u64 {
        (self.most_bytes as u64).saturating_mul(20).max(1_000_000_000)
    }
}
