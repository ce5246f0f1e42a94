//! A workbook of questions, made for editing.

use rust_xlsxwriter::{DocProperties, Format, FormatAlign, Workbook, XlsxError};

use super::rows::{COLUMNS, Cells};
use crate::{
    MOST_TITLE_CHARS,
    text::{pattern, tidy},
};

/// The workbook's property for the pack's title, of which a sheet's name holds too little.
pub const TITLE_PROPERTY: &str = "Hotseat pack";

pub fn write<'a>(
    title: &str,
    header: &[String],
    rows: impl Iterator<Item = Cells<'a>>,
) -> Result<Vec<u8>, XlsxError> {
    const WIDTHS: [u8; COLUMNS] = [60, 20, 20, 20, 20, 12, 12, 24, 10, 18, 50];
    // Formatted as text, so that Excel doesn't make a date of "1/2" typed later.
    let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
    let bold = text.clone().set_bold();
    let mut workbook = Workbook::new();
    if !title.is_empty() {
        let title = tidy::excerpt(title, MOST_TITLE_CHARS);
        workbook.set_properties(&DocProperties::new().set_custom_property(TITLE_PROPERTY, title));
    }
    let sheet = workbook.add_worksheet();
    if let Some(name) = sheet_name(title) {
        sheet.set_name(name)?;
    }
    sheet.set_freeze_panes(1, 0)?;
    for ((column, name), width) in (0..).zip(header).zip(WIDTHS) {
        sheet.set_column_width(column, width)?.set_column_format(column, &text)?;
        sheet.write_string_with_format(0, column, name, &bold)?;
    }
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            sheet.write_string(row, column, &*cell)?;
        }
    }
    workbook.save_to_buffer()
}

/// The nearest name that Excel allows. It keeps "History", in its own language, for a sheet of changes.
fn sheet_name(title: &str) -> Option<String> {
    const MOST_UTF16_UNITS: usize = 31;
    let mut name = tidy::line(&title.replace(['*', '?', ':', '[', ']', '\\', '/'], " "));
    name.truncate(tidy::start(&name, MOST_UTF16_UNITS).len());
    while name.encode_utf16().count() > MOST_UTF16_UNITS {
        name.pop();
    }
    let is_reserved = |name| pattern!(words: "(?i)^{PROGRAM_RESERVED_SHEET}$").is_match(name);
    match name.trim_matches(['\'', ' ']) {
        "" => None,
        name if is_reserved(name) => Some(format!("{name} (1)")),
        name => Some(name.to_owned()),
    }
}
