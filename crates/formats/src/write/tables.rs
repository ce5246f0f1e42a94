//! Any rows as a file for a spreadsheet, such as a show's results. Text stays text.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError, utility::cell_autofit_width};

use crate::WriteError;

const WIDEST_COLUMN_PIXELS: u32 = 300;

pub enum Cell {
    Text(String),
    Number(f64),
}

/// A table to write. Its rows are made as they are written, so that a large one is never whole in memory.
pub struct SheetToWrite<'a> {
    pub name: String,
    pub headings: Vec<String>,
    pub rows: Box<dyn Iterator<Item = Vec<Cell>> + 'a>,
    /// How many of its columns stay in view as the others scroll.
    pub frozen_columns: u16,
}

/// Writes the tables as a workbook. Each sheet passes through a temporary file.
pub fn xlsx(sheets: Vec<SheetToWrite>) -> Result<Vec<u8>, WriteError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet_with_low_memory().map_err(WriteError::new)?;
        fill(worksheet, sheet).map_err(WriteError::new)?;
    }
    workbook.save_to_buffer().map_err(WriteError::new)
}

fn fill(worksheet: &mut Worksheet, sheet: SheetToWrite) -> Result<(), XlsxError> {
    worksheet.set_name(sheet.name)?.set_freeze_panes(1, sheet.frozen_columns)?;
    worksheet.write_row_with_format(0, 0, &sheet.headings, &Format::new().set_bold())?;
    let mut widths: Vec<u32> = sheet.headings.iter().map(|text| cell_autofit_width(text)).collect();
    for (row, cells) in (1..).zip(sheet.rows) {
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            match cell {
                Cell::Text(text) => {
                    *width = cell_autofit_width(&text).max(*width);
                    worksheet.write_string(row, column, text)?
                }
                Cell::Number(number) => worksheet.write_number(row, column, number)?,
            };
        }
    }
    for (column, width) in (0..).zip(widths) {
        worksheet.set_column_width_pixels(column, width.min(WIDEST_COLUMN_PIXELS))?;
    }
    Ok(())
}

/// Writes the tables as CSV, one after another, with an empty row between, as the Excel of this language expects them.
pub fn csv(sheets: Vec<SheetToWrite>, language: &str) -> Result<Vec<u8>, WriteError> {
    let separator = super::rows::Wording::of(language).separator;
    // Where semicolons part the cells, it is because numbers have commas.
    let point = if separator == b';' { "," } else { "." };
    let text = move |cell| match cell {
        Cell::Text(text) => text,
        Cell::Number(number) => number.to_string().replace('.', point),
    };
    let rows = sheets.into_iter().enumerate().flat_map(|(index, sheet)| {
        let gap = (index > 0).then(|| vec![String::new(); 2]);
        let rows = sheet.rows.map(move |row| row.into_iter().map(text).collect());
        gap.into_iter().chain([sheet.headings]).chain(rows)
    });
    super::csv::write(rows, separator)
}
