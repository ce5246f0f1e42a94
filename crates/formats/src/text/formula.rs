//! Formulas in CSV: cells that a spreadsheet would run, and what it leaves of those that it ran.

use std::borrow::Cow;

use super::pattern;

/// Puts an apostrophe before a would-be formula, and before text that would seem to have been given one.
pub fn guard(cell: &str) -> Cow<'_, str> {
    let is_negative_number = cell
        .strip_prefix('-')
        .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()));
    if is_risky(cell) && !is_negative_number { format!("'{cell}").into() } else { cell.into() }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_risky(rest)).unwrap_or(cell)
}

fn is_risky(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// Whether the cell is what Excel and LibreOffice save for a formula that failed, as an option such as "-x+1" does.
pub fn is_error(cell: &str) -> bool {
    let error = pattern!(words: "^(#{PROGRAM_EXCEL_ERROR}|{PROGRAM_CALC_ERROR}:5[0-9][0-9])$");
    error.is_match(cell)
}
