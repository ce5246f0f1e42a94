//! CSV as Excel opens it.

use crate::{WriteError, text::formula};

/// Writes rows as CSV. They may differ in length. No cell can run as a formula.
pub fn write<Row: IntoIterator<Item: AsRef<str>>>(
    rows: impl Iterator<Item = Row>,
    separator: u8,
) -> Result<Vec<u8>, WriteError> {
    // Without the byte-order mark, Excel reads UTF-8 in the computer's old code page.
    let start = Vec::from("\u{FEFF}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    for row in rows {
        for cell in row {
            writer.write_field(&*formula::guard(cell.as_ref())).map_err(WriteError::new)?;
        }
        writer.write_record(None::<&str>).map_err(WriteError::new)?;
    }
    writer.into_inner().map_err(WriteError::new)
}
