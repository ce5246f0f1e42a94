//! Exports, each of which reads back as the same questions.

mod csv;
pub(crate) mod gift;
mod json;
mod rows;
pub mod tables;
mod xlsx;

use hotseat_content::Question;
pub use json::AsJson;
pub(crate) use rows::Wording;

pub(crate) use xlsx::TITLE_PROPERTY;

use crate::{Picture, WriteError, coded::coded};

coded! {
    /// A format that a pack can be exported in. Its code is also the file's extension.
    Export {
        Json = "json", "JSON";
        Csv = "csv", "CSV";
        Xlsx = "xlsx", "Excel workbook";
        Gift = "gift", "GIFT";
    }
}

impl Export {
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Gift => "text/plain; charset=utf-8",
        }
    }
}

/// Writes a pack. Only JSON carries pictures. Headers are in `language` ("ru", "mk"), or else in English.
///
/// # Errors
/// There are more rows, or longer cells, than a workbook can hold.
pub fn write(
    format: Export,
    title: &str,
    language: &str,
    items: &[Question<Picture>],
) -> Result<Vec<u8>, WriteError> {
    let wording = Wording::of(language);
    match format {
        Export::Json => json::write(title, language, items),
        Export::Csv | Export::Xlsx => {
            table(format, title, &wording.export_header(), wording, items)
        }
        Export::Gift => Ok(gift::write(title, language, items).into_bytes()),
    }
}

/// A table with headers and no questions, to fill in. Any format but `Xlsx` gives CSV.
pub fn template(format: Export, language: &str) -> Vec<u8> {
    let wording = Wording::of(language);
    table(format, "", &wording.header(), wording, &[]).expect("a header fits in any table")
}

fn table(
    format: Export,
    title: &str,
    header: &[String],
    wording: &Wording,
    items: &[Question<Picture>],
) -> Result<Vec<u8>, WriteError> {
    let rows = items.iter().map(|item| wording.row(item));
    if format == Export::Xlsx {
        return xlsx::write(title, header, rows).map_err(WriteError::new);
    }
    let header = std::array::from_fn(|column| header[column].as_str().into());
    csv::write([header].into_iter().chain(rows), wording.separator)
}
