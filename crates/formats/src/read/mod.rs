//! From a file's bytes to a [`Reading`].

mod category;
mod detect;
mod gift;
pub mod json;
mod moodle;
mod plus_minus;
mod six_lines;
mod trivia_qa;
mod typed;

use detect::Layout;

use crate::{
    Format, ReadError, ReadOptions, Reading,
    collect::Collector,
    sheet::{self, Budget, delimited},
    table, text,
};

/// Reads a question file in any known layout. A bad question is skipped, and never fails the file.
///
/// # Errors
/// The file is past the limits, is damaged as a whole, or has nothing in it that looks like a question.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > options.limits.most_bytes {
        return Err(ReadError::TooLarge);
    }
    let mut out = Collector::new(options.limits);
    let format = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            let (container, sheets) = sheet::workbook(bytes, &options.limits)?;
            out.name(sheet::exported_title(bytes, &options.limits).as_deref());
            table::read(sheets, container, options, &mut out)?
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(ReadError::OldWorkbook),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(ReadError::Document);
        }
        _ => read_text(&text::decode(bytes), options, &mut out)?,
    };
    out.finish(format)
}

fn read_text(text: &str, options: &ReadOptions, out: &mut Collector) -> Result<Format, ReadError> {
    let unified = text.contains('\r').then(|| text.replace("\r\n", "\n").replace('\r', "\n"));
    let text = unfenced(unified.as_deref().unwrap_or(text));
    match detect::layout(text)? {
        Layout::Json => json::read(text, options, out),
        Layout::MoodleXml => moodle::read(text, out).map(|()| Format::MoodleXml),
        Layout::Gift => gift::read(text, out).map(|()| Format::Gift),
        Layout::Aiken => typed::read(text, &options.limits, out).map(|()| Format::Aiken),
        Layout::PlusMinus => plus_minus::read(text, out).map(|()| Format::PlusMinus),
        Layout::TriviaQa => trivia_qa::read(text, out).map(|()| Format::OpenTriviaQa),
        Layout::SixLines => six_lines::read(text, options, out).map(|()| Format::SixLines),
        Layout::Delimited(separator) => {
            let sheet = delimited::sheet(text, separator, &mut Budget::new(&options.limits))?;
            table::read(
                vec![sheet],
                if separator == '\t' { Format::Tsv } else { Format::Csv },
                options,
                out,
            )
        }
    }
}

/// The text without a chat's code fence around it. The first line's end stays, so that lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = || {
        let inside = text.trim().strip_prefix("```")?.strip_suffix("```")?;
        Some(&inside[inside.find('\n')?..])
    };
    inside().unwrap_or(text)
}

/// Trimmed lines with their numbers, from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim))
}
