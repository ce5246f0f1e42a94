//! The row of sums that people put under a table.

use crate::{
    sheet::Line,
    text::{pattern, tidy},
};

/// Whether the row is a word such as "Total" and then only figures. With words, it may be asking for a translation.
pub fn is_totals(line: &Line) -> bool {
    let name = pattern!(words: "^((grand|sub)[ -]?)?{CELL_TOTAL}( {CELL_TOTAL_OF})?[: 0-9]*$");
    let is_figure = |cell: &str| cell.chars().filter(|letter| letter.is_alphabetic()).count() < 2;
    let mut cells = line.filled().skip_while(|cell| is_figure(cell));
    let Some(first) = cells.next() else { return false };
    first.len() < 50 && cells.all(is_figure) && name.is_match(&tidy::folded(first))
}
