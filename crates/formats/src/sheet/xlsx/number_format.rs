//! Numbers, dates and percentages as Excel shows them.

use std::{collections::HashMap, panic::catch_unwind};

use ssfmt::{DateSystem, FormatOptions, NumberFormat, date_serial::date_to_serial};

use super::region::Region;
use crate::{
    ReadError,
    sheet::Budget,
    text::{
        pattern,
        xml::{self, Node},
    },
};

/// The longest format code, and the most styles: Excel's own limits.
const MOST_CODE_CHARS: usize = 255;
const MOST_STYLES: usize = 65_536;
const LAST_DATE: f64 = 2_958_466.0;

pub struct NumberFormats {
    format_of_style: Vec<usize>,
    formats: HashMap<usize, (NumberFormat, FormatOptions)>,
    region: Region,
}

impl NumberFormats {
    pub fn read(
        styles: &str,
        date_system: DateSystem,
        region: Region,
        budget: &mut Budget,
    ) -> Result<Self, ReadError> {
        let mut codes = HashMap::new();
        let mut format_of_style = Vec::new();
        let mut in_formats = false;
        let mut in_styles = false;
        xml::walk(styles, ReadError::DamagedWorkbook, |node| {
            match node {
                Node::Open("numFmts", _) | Node::Close("numFmts") => in_formats = !in_formats,
                Node::Open("cellXfs", _) | Node::Close("cellXfs") => in_styles = !in_styles,
                Node::Open("numFmt", tag) if in_formats && codes.len() < MOST_STYLES => {
                    let code = xml::attribute(tag, "formatCode")
                        .filter(|code| code.chars().count() <= MOST_CODE_CHARS);
                    codes.extend(xml::number(tag, "numFmtId").zip(code.map(String::from)));
                }
                Node::Open("xf", tag) if in_styles && format_of_style.len() < MOST_STYLES => {
                    format_of_style.push(xml::number(tag, "numFmtId").unwrap_or(0));
                }
                _ => {}
            }
            Ok(())
        })?;
        let mut formats = HashMap::new();
        for &id in &format_of_style {
            let code = region.code(id, codes.get(&id).map(String::as_str));
            if let Some(code) = code.as_deref().filter(|_| !formats.contains_key(&id)) {
                budget.spend(1000 + 50 * code.len())?;
                let options = FormatOptions { date_system, locale: region.locale(code) };
                // ssfmt panics on some malformed codes, such as "]General".
                let format = catch_unwind(|| NumberFormat::parse(code).ok()).ok().flatten();
                formats.extend(format.map(|format| (id, (format, options))));
            }
        }
        Ok(Self { format_of_style, formats, region })
    }

    pub fn show(&self, value: f64, style: usize) -> String {
        let format = self
            .of(style)
            .filter(|(format, _)| !format.is_date_format() || (0.0..LAST_DATE).contains(&value));
        // ssfmt overflows on codes that Excel itself would refuse, such as twenty decimals of a second.
        let shown = format
            .and_then(|(format, options)| catch_unwind(|| format.format(value, options)).ok());
        match (shown, format) {
            (Some(date), Some((format, _))) if format.is_date_format() => date,
            (number, _) => self.region.punctuate(number.unwrap_or_else(|| general(value))),
        }
    }

    /// The text shown for an ISO 8601 date or time, which strict workbooks store in place of a number.
    pub fn show_iso_date(&self, iso: &str, style: usize) -> String {
        let format = self.of(style).filter(|(format, _)| format.is_date_format());
        match format.and_then(|(_, options)| serial(iso, options.date_system)) {
            Some(serial) => self.show(serial, style),
            None => iso.trim_end_matches('Z').trim_end_matches("T00:00:00").to_owned(),
        }
    }

    fn of(&self, style: usize) -> Option<&(NumberFormat, FormatOptions)> {
        self.formats.get(self.format_of_style.get(style)?)
    }
}

fn general(value: f64) -> String {
    ssfmt::format_default(value, "General").unwrap_or_else(|_| value.to_string())
}

/// Excel's serial number for an ISO 8601 date or time, or `None` before Excel's calendar starts.
fn serial(iso: &str, system: DateSystem) -> Option<f64> {
    let found = pattern!(
        r"^(?:([0-9]{4})-([0-9]{2})-([0-9]{2}))?T?(?:([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.[0-9]+)?)?Z?$"
    )
    .captures(iso)
    .filter(|_| !iso.is_empty())?;
    let [year, month, day, hour, minute, second] = [1, 2, 3, 4, 5, 6].map(|group| {
        found.get(group).and_then(|digits| digits.as_str().parse::<u16>().ok()).unwrap_or(0)
    });
    let days = match (year, month, day) {
        // A time alone, or on the day from which Excel counts.
        (0, ..) | (1899, 12, 30 | 31) => 0.0,
        _ => date_to_serial(year.into(), month.into(), day.into(), system),
    };
    let seconds = (f64::from(hour) * 60.0 + f64::from(minute)) * 60.0 + f64::from(second);
    (days >= 0.0).then_some(days + seconds / 86_400.0)
}
