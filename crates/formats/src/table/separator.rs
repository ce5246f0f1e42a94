//! Which separator makes the best table of a text.

use super::layout::Layout;
use crate::{
    Limits, Role,
    sheet::{Budget, Line, delimited},
};

/// The evidence for a separator. It is compared field by field, the weightiest first.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    /// How many header cells are known.
    pub headings: usize,
    pub has_answers: bool,
    /// Whether tabs or the like part nearly every row. Commas in the cells, however many, are then prose.
    pub parts_every_row: bool,
    /// The cells, counted up to a usual question's width a row, so that commas in prose can't outvote the separator.
    cells: usize,
    /// Rows with a question's worth of cells.
    pub full_rows: usize,
    pub rows: usize,
}

pub fn choose_separator(sample: &str) -> (char, Evidence) {
    let weighed = delimited::SEPARATORS.map(|separator| (separator, weigh(sample, separator)));
    // The last of equals wins, hence the reversal.
    weighed
        .into_iter()
        .rev()
        .max_by_key(|(_, evidence)| *evidence)
        .unwrap_or((',', Evidence::default()))
}

fn weigh(sample: &str, separator: char) -> Evidence {
    let Ok(mut sheet) = delimited::sheet(sample, separator, &mut Budget::new(&Limits::default()))
    else {
        return Evidence::default();
    };
    let widths = || sheet.lines.iter().map(|line| line.filled().count());
    let cells = widths().map(|width| width.clamp(1, 5) - 1).sum();
    let full_rows = widths().filter(|&width| width > 2).count();
    let split_rows = widths().filter(|&width| width > 1).count();
    let rows = sheet.lines.len();
    let layout = Layout::of(&mut sheet.lines, true, None);
    let has_answers =
        layout.column(Role::Answer).is_some() && split_rows * 2 >= rows - layout.body_start;
    let is_parted = |line: &&Line| {
        line.filled().nth(1).is_some() && !line.cells[0].ends_with(delimited::SEPARATORS)
    };
    let body = &sheet.lines[layout.body_start..];
    let parts_every_row = separator != ','
        && (separator == '\t' || body.len() > 2)
        && body.iter().filter(is_parted).count() * 10 > body.len() * 9;
    Evidence {
        parts_every_row,
        headings: layout.header.map_or(0, |header| header.known()),
        has_answers,
        cells,
        full_rows,
        rows,
    }
}
