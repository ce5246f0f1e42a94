//! OpenDocument spreadsheets, which store each cell's text as it is shown.

use std::collections::{HashMap, HashSet};

use quick_xml::events::BytesStart;

use super::{Archive, Budget, Line, Merge, Sheet};
use crate::{
    MOST_COLUMNS, MOST_SHEETS, ReadError,
    text::{
        script::Script,
        xml::{self, Node},
    },
};

const STYLE_BYTES: usize = 100;

pub fn is_encrypted(archive: &mut Archive<'_>) -> bool {
    archive.text("META-INF/manifest.xml").is_ok_and(|manifest| manifest.contains("encryption-data"))
}

pub fn sheets(content: &str, budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let mut reader = Reader::default();
    xml::walk(content, ReadError::DamagedWorkbook, |node| reader.visit(&node, budget))?;
    if reader.is_spreadsheet { Ok(reader.sheets) } else { Err(ReadError::Document) }
}

#[derive(Default)]
struct Reader {
    is_spreadsheet: bool,
    sheets: Vec<Sheet>,
    sheet: Sheet,
    merges: Vec<Merge>,
    line: Line,
    rows_done: usize,
    row_repeats: usize,
    column: usize,
    cell: Cell,
    style: String,
    scripts: HashMap<String, Script>,
    hiding_styles: HashSet<String>,
    /// Whether each open span is a superscript, a subscript or neither.
    spans: Vec<Option<Script>>,
    in_paragraph: bool,
    /// How deep we are in comments and drawings, whose text is not the cell's.
    aside: usize,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// The cell's raw value, for files from programs that store no shown text.
    value: String,
    repeats: usize,
    is_error: bool,
}

impl Reader {
    fn visit(&mut self, node: &Node<'_>, budget: &mut Budget) -> Result<(), ReadError> {
        match *node {
            Node::Open(_, tag) if self.aside > 0 || is_aside(tag) => self.aside += 1,
            Node::Close(_) if self.aside > 0 => self.aside -= 1,
            _ if self.aside > 0 => {}
            Node::Open("spreadsheet", _) => self.is_spreadsheet = true,
            Node::Open("style", tag) => {
                self.style = xml::attribute(tag, "name").unwrap_or_default().into_owned();
            }
            Node::Open("text-properties", tag) => {
                if let Some(script) = script(tag) {
                    budget.spend(STYLE_BYTES)?;
                    self.scripts.insert(std::mem::take(&mut self.style), script);
                }
            }
            Node::Open("table-properties", tag)
                if xml::attribute(tag, "display").as_deref() == Some("false") =>
            {
                budget.spend(STYLE_BYTES)?;
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            Node::Open("table", _) if self.sheets.len() == MOST_SHEETS => {
                return Err(ReadError::UnpacksTooLarge);
            }
            Node::Open("table", tag) => {
                self.sheet.name = xml::attribute(tag, "name").map(String::from);
                self.sheet.is_hidden = xml::attribute(tag, "style-name")
                    .is_some_and(|name| self.hiding_styles.contains(&*name));
                self.rows_done = 0;
                self.merges.clear();
            }
            Node::Close("table") if !self.sheet.lines.is_empty() => {
                self.sheet.merge(&self.merges, budget)?;
                self.sheets.push(std::mem::take(&mut self.sheet));
            }
            Node::Open("table-row", tag) => {
                self.row_repeats = xml::number(tag, "number-rows-repeated").unwrap_or(1);
                self.column = 0;
            }
            Node::Close("table-row") => self.end_row(budget)?,
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                self.cell = Cell::open(tag);
                self.note_merge(tag, budget)?;
            }
            Node::Close("table-cell" | "covered-table-cell") => self.end_cell(),
            Node::Open("p", _) | Node::Close("p") => {
                self.in_paragraph = !self.in_paragraph;
                self.cell.text.push('\n');
            }
            Node::Open("line-break", _) => self.cell.text.push('\n'),
            Node::Open("s" | "tab", _) => self.cell.text.push(' '),
            Node::Open("span", tag) => {
                let own =
                    xml::attribute(tag, "style-name").and_then(|name| self.scripts.get(&*name));
                self.spans.push(own.copied().or(self.script()));
            }
            Node::Close("span") => _ = self.spans.pop(),
            Node::Text(text) if self.in_paragraph => match self.script() {
                Some(script) => self.cell.text += &script.apply(text),
                None => self.cell.text += text,
            },
            _ => {}
        }
        Ok(())
    }

    fn script(&self) -> Option<Script> {
        *self.spans.last()?
    }

    fn note_merge(&mut self, cell: &BytesStart<'_>, budget: &mut Budget) -> Result<(), ReadError> {
        let further = |name| xml::number(cell, name).unwrap_or(1).saturating_sub(1);
        let down = further("number-rows-spanned");
        let across = further("number-columns-spanned");
        if down > 0 || across > 0 {
            budget.spend(size_of::<Merge>())?;
            let row = self.rows_done.saturating_add(1);
            let column = self.column;
            self.merges.push(Merge {
                rows: row..=row.saturating_add(down),
                columns: column..=column.saturating_add(across),
            });
        }
        Ok(())
    }

    fn end_cell(&mut self) {
        let cell = std::mem::take(&mut self.cell);
        let text = if cell.text.trim().is_empty() { &cell.value } else { &cell.text };
        let end = self.column.saturating_add(cell.repeats).min(MOST_COLUMNS);
        if !text.is_empty() {
            (self.column..end).for_each(|column| self.line.set(column, text, cell.is_error));
        }
        self.column = end;
    }

    /// Keeps the row and its repeats. A sheet usually ends in a million empty repeats, which must cost nothing.
    fn end_row(&mut self, budget: &mut Budget) -> Result<(), ReadError> {
        let line = std::mem::take(&mut self.line);
        let end = self.rows_done.saturating_add(self.row_repeats);
        if !line.cells.is_empty() {
            if self.row_repeats > budget.rows {
                return Err(ReadError::TooManyQuestions);
            }
            for row in self.rows_done..end {
                budget.keep(Line { number: row + 1, ..line.clone() }, &mut self.sheet)?;
            }
        }
        self.rows_done = end;
        Ok(())
    }
}

impl Cell {
    fn open(tag: &BytesStart<'_>) -> Self {
        let value = ["value", "string-value", "date-value", "boolean-value"]
            .iter()
            .find_map(|name| xml::attribute(tag, name));
        Self {
            text: String::new(),
            value: value.unwrap_or_default().into_owned(),
            repeats: xml::number(tag, "number-columns-repeated").unwrap_or(1),
            is_error: tag.attributes_raw().contains("value-type=\"error\""),
        }
    }
}

fn is_aside(tag: &BytesStart<'_>) -> bool {
    let name = tag.name().into_inner();
    name.starts_with("draw:") || name == "office:annotation"
}

/// The superscript or subscript that a style sets. Its position is "super", "sub" or a percentage, and then the size.
fn script(properties: &BytesStart<'_>) -> Option<Script> {
    let position = xml::attribute(properties, "text-position")?;
    match position.as_bytes() {
        [b's', b'u', b'b', ..] | [b'-', ..] => Some(Script::Sub),
        [b's', ..] | [b'1'..=b'9', ..] => Some(Script::Super),
        _ => None,
    }
}
