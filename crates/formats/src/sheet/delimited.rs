//! Text with separators.
//!
//! Quotes are read more forgivingly than by the csv crate, since people type and paste this text too.

use std::borrow::Cow;

use super::{Budget, Line, Sheet};
use crate::ReadError;

/// The possible separators, in order of preference, for when the evidence is equal.
pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// Splits delimited text into cells. Lines must end in `\n`.
pub fn sheet(mut text: &str, separator: char, budget: &mut Budget) -> Result<Sheet, ReadError> {
    let mut sheet = Sheet::default();
    let mut line = Line::new(1);
    loop {
        let (field, rest) = quoted(text, separator).unwrap_or_else(|| {
            let (field, rest) = text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
            (field.into(), rest)
        });
        line.set(line.fields, &field, false);
        line.fields += 1;
        if !rest.starts_with(separator) {
            let next = Line::new(line.number + 1);
            let done = std::mem::replace(&mut line, next);
            if !is_furniture(&done, separator) {
                budget.keep(done, &mut sheet)?;
            }
        }
        match rest.get(1..) {
            Some(rest) => text = rest,
            None => return Ok(sheet),
        }
    }
}

/// The quoted field that starts the text, and the rest. A field counts as quoted only if its closing quote ends it.
fn quoted(text: &str, separator: char) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let field = &inside[..end];
    let rest = inside[end + 1..].trim_start_matches(' ');
    if !rest.is_empty() && !rest.starts_with([separator, '\n']) {
        return None;
    }
    Some((
        if field.contains('"') { field.replace("\"\"", "\"").into() } else { field.into() },
        rest,
    ))
}

/// Whether the line is Excel's `sep=;`, or the rule under a Markdown table's header.
fn is_furniture(line: &Line, separator: char) -> bool {
    (line.number == 1
        && line.cells.len() == 1
        && line.cell(0).len() <= 5
        && line.cell(0).starts_with("sep="))
        || (separator == '|' && line.filled().all(|cell| cell.trim_matches(['-', ':']).is_empty()))
}
