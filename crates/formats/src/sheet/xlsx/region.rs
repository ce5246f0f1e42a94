//! What Excel takes from its computer's regional settings, which a workbook doesn't record.

use std::borrow::Cow;

use ssfmt::Locale;

use crate::text::{pattern, tidy};

static REGIONS: &[Settings] = include!(concat!(env!("OUT_DIR"), "/regions.rs"));

/// The section `excel` of a language's `vocabulary.toml`.
struct Settings {
    /// Those of its alphabet that English lacks, in lower case.
    letters: &'static str,
    date: &'static str,
    long_date: &'static str,
    /// The usual names come first.
    months: &'static [Months],
}

struct Months {
    /// By which a format asks for these names.
    codes: &'static [&'static str],
    names: [&'static str; 12],
}

/// Where a workbook was probably made. `None` stands for English settings.
#[derive(Clone, Copy)]
pub struct Region(Option<&'static Settings>);

impl Region {
    /// Guesses the region from the first strings, which are shared or in the sheet itself.
    pub fn guess(strings: &[String], sheet: &str) -> Self {
        let shared = strings.iter().take(1000).flat_map(|text| text.chars()).take(10_000);
        let letters = shared.chain(sheet.chars().take(20_000)).filter(|letter| !letter.is_ascii());
        let letters: Vec<_> = letters.flat_map(char::to_lowercase).collect();
        let count = |own: &str| letters.iter().filter(|&&letter| own.contains(letter)).count();
        let counted = REGIONS.iter().map(|region| (count(region.letters), region));
        // Letters that two alphabets share count for the larger one.
        let likeliest = counted.max_by_key(|(count, region)| (*count, region.letters.len()));
        Self(likeliest.filter(|(count, _)| *count > 10).map(|(_, region)| region))
    }

    /// The code of a format that is built in, or is `stated` in the workbook. `None` is General.
    pub fn code(self, id: usize, stated: Option<&str>) -> Option<Cow<'_, str>> {
        let date = self.0.map_or("d mmmm yyyy", |region| region.date);
        let system = stated.and_then(language);
        let code = match (id, stated, self.0.zip(system.as_deref())) {
            (.., Some((region, "f800" | "x-sysdate"))) => region.long_date,
            (.., Some((_, "f400" | "x-systime"))) => "h:mm:ss",
            (_, Some(code), _) => code,
            // The short date is in the order of whoever opens the file, so 9/8/1991 would mislead half of them.
            (14, ..) => date,
            (22, ..) => return Some(format!("{date} h:mm").into()),
            (47, ..) => "mm:ss.0",
            (0 | 49, ..) => return None,
            _ => ssfmt::format_code_from_id(id.try_into().ok()?)?,
        };
        Some(code.into())
    }

    /// The months, in the language that the code names or else in the region's.
    pub fn locale(self, code: &str) -> Locale {
        let months = match language(code) {
            Some(language) => (REGIONS.iter().flat_map(|region| region.months))
                .find(|months| months.codes.contains(&language.as_str())),
            None => self.0.and_then(|region| region.months.first()),
        };
        let Some(&Months { names: month_names_full, .. }) = months else { return Locale::en_us() };
        let month_names_short = month_names_full.map(|month| tidy::start(month, 3));
        Locale { month_names_full, month_names_short, ..Locale::en_us() }
    }

    /// In these regions, "1,500" is one and a half. ssfmt's own setting misses General.
    pub fn punctuate(self, number: String) -> String {
        if self.0.is_none() || !number.contains([',', '.']) {
            return number;
        }
        let grouped = pattern!("([0-9]),([0-9])").replace_all(&number, "$1 $2");
        pattern!(r"([0-9])\.([0-9])").replace_all(&grouped, "$1,$2").into_owned()
    }
}

/// The language that a format's code names: the "419" of `[$-419]`, in lower case.
fn language(code: &str) -> Option<String> {
    Some(pattern!(r"\[\$[^\]-]*-0*([0-9A-Za-z-]+)\]").captures(code)?[1].to_lowercase())
}
