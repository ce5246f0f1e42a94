//! The cells of one xlsx sheet.

use super::{
    DAMAGED,
    number_format::NumberFormats,
    strings::{Runs, unescape},
};
use crate::{
    ReadError,
    sheet::{Budget, Line, Merge, Sheet},
    text::xml::{self, Node},
};

#[derive(Default)]
struct Cell {
    kind: String,
    style: usize,
    value: String,
    inline: Runs,
    has_formula: bool,
}

pub fn read(
    xml: &str,
    strings: &[String],
    formats: &NumberFormats,
    budget: &mut Budget,
) -> Result<Sheet, ReadError> {
    let mut sheet = Sheet::default();
    let mut line = Line::new(0);
    let mut cell = Cell::default();
    let mut column = 0_usize;
    let mut in_value = false;
    let mut merges = Vec::new();
    xml::walk(xml, DAMAGED, |node| {
        match node {
            Node::Open("row", tag) => {
                let next =
                    Line::new(xml::number(tag, "r").unwrap_or(line.number.saturating_add(1)));
                budget.keep(std::mem::replace(&mut line, next), &mut sheet)?;
                column = 0;
            }
            Node::Open("c", tag) => {
                // Never backwards: a cell written over and over would cost time that the budget doesn't see.
                column = xml::attribute(tag, "r")
                    .and_then(|name| column_of(&name))
                    .unwrap_or(0)
                    .max(column);
                let kind = xml::attribute(tag, "t").unwrap_or_default().into_owned();
                cell = Cell { kind, style: xml::number(tag, "s").unwrap_or(0), ..Cell::default() };
            }
            Node::Close("c") => {
                let is_error = cell.kind == "e"
                    || (cell.has_formula && cell.value.is_empty() && cell.kind != "str");
                match cell.kind.as_str() {
                    "s" => {
                        let text = cell
                            .value
                            .trim()
                            .parse()
                            .ok()
                            .and_then(|index: usize| strings.get(index));
                        line.set(column, text.map_or("", String::as_str), false);
                    }
                    _ => line.set(column, &shown(std::mem::take(&mut cell), formats), is_error),
                }
                column += 1;
            }
            Node::Open("mergeCell", tag) => {
                budget.spend(size_of::<Merge>())?;
                merges.extend(xml::attribute(tag, "ref").and_then(|range| merge_of(&range)));
            }
            Node::Open("f", _) => cell.has_formula = true,
            Node::Open("v", _) | Node::Close("v") => in_value = !in_value,
            Node::Text(text) if in_value => cell.value += text,
            _ => cell.inline.visit(&node),
        }
        Ok(())
    })?;
    budget.keep(line, &mut sheet)?;
    sheet.merge(&merges, budget)?;
    Ok(sheet)
}

fn shown(mut cell: Cell, formats: &NumberFormats) -> String {
    match (cell.kind.as_str(), cell.value.trim().parse::<f64>()) {
        ("inlineStr", _) => cell.inline.take(),
        ("b", _) => {
            if matches!(cell.value.trim(), "1" | "true") { "TRUE" } else { "FALSE" }.to_owned()
        }
        ("d", _) => formats.show_iso_date(cell.value.trim(), cell.style),
        ("" | "n", Ok(number)) if number.is_finite() => formats.show(number, cell.style),
        _ => unescape(cell.value),
    }
}

/// The merge that a range such as "A2:B5" covers.
fn merge_of(range: &str) -> Option<Merge> {
    let row_of = |name: &str| name.trim_start_matches(char::is_alphabetic).parse().ok();
    let (first, last) = range.split_once(':')?;
    Some(Merge {
        rows: row_of(first)?..=row_of(last)?,
        columns: column_of(first)?..=column_of(last)?,
    })
}

/// The column of a cell's name, from 0: "C12" is in column 2.
fn column_of(name: &str) -> Option<usize> {
    let letters = name.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters
        .fold(0_usize, |column, letter| column * 26 + usize::from(letter - b'A') + 1)
        .checked_sub(1)
}
