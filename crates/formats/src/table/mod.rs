//! Questions out of rows and columns.

mod header;
mod header_words;
mod headerless;
mod layout;
mod ragged;
mod row;
mod sample;
mod separator;
mod totals;

pub use separator::{Evidence, choose_separator};

use layout::Layout;

use crate::{
    AnswerStyle, Column, Format, Place, ReadError, ReadOptions, Reason, Role, Table,
    collect::{Collector, answers},
    sheet::{Line, Sheet},
    text::tidy,
    write::Wording,
};

const SAMPLE_CHARS: usize = 80;

/// Reads the questions of every table. Returns the format: that of a known template, or else the `container`.
pub fn read(
    sheets: Vec<Sheet>,
    container: Format,
    options: &ReadOptions,
    out: &mut Collector,
) -> Result<Format, ReadError> {
    let is_text = matches!(container, Format::Csv | Format::Tsv);
    let mut tables = Vec::new();
    for mut sheet in sheets.into_iter().filter(|sheet| !sheet.lines.is_empty()) {
        let layout = Layout::of(&mut sheet.lines, is_text, options.answer);
        tables.push((sheet, layout));
    }
    // Hidden sheets hold drafts and lists, unless the questions are nowhere else.
    if tables.iter().any(|(sheet, layout)| !sheet.is_hidden && layout.is_sure()) {
        tables.retain(|(sheet, _)| !sheet.is_hidden);
    }
    if tables.iter().any(|(_, layout)| layout.is_sure()) {
        tables.retain(|(_, layout)| !layout.is_notes());
    }
    let format = tables.iter().find_map(|(_, layout)| layout.template).unwrap_or(container);
    let several = tables.len() > 1;
    for (index, (sheet, mut layout)) in tables.into_iter().enumerate() {
        if let Some(roles) = options.columns.get(&index) {
            layout.roles.iter_mut().zip(roles).for_each(|(role, corrected)| *role = *corrected);
            layout.answers_may_be_levels &= layout.column(Role::Level).is_none();
        }
        out.name(layout.title(&sheet.lines));
        let first_cell = layout.header.as_ref().map(|header| header.line.cell(0));
        out.written_in(first_cell.and_then(Wording::language_of_export));
        out.tables.push(describe(&sheet, &layout));
        read_table(sheet, &layout, several, is_text, options.answer, out)?;
    }
    Ok(format)
}

fn read_table(
    sheet: Sheet,
    layout: &Layout,
    name_the_sheet: bool,
    is_text: bool,
    chosen: Option<AnswerStyle>,
    out: &mut Collector,
) -> Result<(), ReadError> {
    let name = sheet.name.filter(|_| name_the_sheet).map(|name| tidy::excerpt(&name, SAMPLE_CHARS));
    let reader = row::Reader::new(layout, &sheet.lines[layout.body_start..], is_text);
    let body = sheet
        .lines
        .into_iter()
        .skip(layout.body_start)
        .filter(|line| !layout.is_header_again(line));
    let mut found: Vec<_> = body
        .filter_map(|line| reader.read(&line, Place::Row { sheet: name.clone(), row: line.number }))
        .collect();
    if layout.column(Role::Answer).is_some() {
        out.ask(&answers::settle(&mut found, &layout.answer_hints(), chosen));
    } else {
        for found in found.iter_mut().filter(|found| found.awaits_answer()) {
            if chosen == Some(AnswerStyle::First) {
                (found.draft.answer, found.is_unordered) = (Some(0), true);
            } else {
                found.fault = Some(Reason::NoAnswerColumn);
                out.ask(&[AnswerStyle::First]);
            }
        }
    }
    if layout.answers_may_be_levels && layout.column(Role::Answer).is_some() {
        for found in
            found.iter_mut().filter(|found| found.draft.answer.is_some_and(|answer| answer > 0))
        {
            found.draft.answer = None;
            found.fault = Some(Reason::AmbiguousAnswer);
            out.ask(&[AnswerStyle::First, AnswerStyle::Number]);
        }
    }
    found.into_iter().try_for_each(|found| out.push(found))
}

fn describe(sheet: &Sheet, layout: &Layout) -> Table {
    let body = || {
        sheet.lines[layout.body_start..]
            .iter()
            .filter(|line| !layout.is_header_again(line))
            .take(100)
    };
    let column = |(index, &role): (usize, &Role)| {
        let cell = |line: &Line| {
            Some(tidy::excerpt(line.cell(index), SAMPLE_CHARS)).filter(|cell| !cell.is_empty())
        };
        let header = layout.header.as_ref().and_then(|header| cell(&header.line));
        Column { header, sample: body().find_map(cell).unwrap_or_default(), role }
    };
    let name = sheet.name.as_deref().map(|name| tidy::excerpt(name, SAMPLE_CHARS));
    Table { name, columns: layout.roles.iter().enumerate().map(column).collect() }
}
