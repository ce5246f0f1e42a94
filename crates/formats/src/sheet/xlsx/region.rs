//! What Excel takes from its computer's regional settings, which a workbook doesn't record.

use ssfmt::Locale;

use crate::text::{pattern, tidy};

const RUSSIAN: &str =
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь";
const RUSSIAN_GENITIVE: &str =
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря";
const MACEDONIAN: &str =
    "јануари февруари март април мај јуни јули август септември октомври ноември декември";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    English,
    Russian,
    Macedonian,
}

impl Region {
    /// Judged by the first strings, which are shared or in the sheet itself.
    pub fn guess(strings: &[String], sheet: &str) -> Self {
        let shared = strings.iter().take(1000).flat_map(|text| text.chars()).take(10_000);
        let letters = shared.chain(sheet.chars().take(20_000));
        let cyrillic: Vec<_> = letters.filter(|letter| ('Ѐ'..='џ').contains(letter)).collect();
        let count = |own: &str| cyrillic.iter().filter(|&&letter| own.contains(letter)).count();
        if cyrillic.len() <= 10 {
            Self::English
        } else if count("ѓѕјљњќџ") > count("ёйщъыьэюя") {
            Self::Macedonian
        } else {
            Self::Russian
        }
    }

    /// The code of a format that is built in, or is `stated` in the workbook. `None` is General.
    pub fn code(self, id: usize, stated: Option<&str>) -> Option<&str> {
        let is_english = self == Self::English;
        let system = stated.and_then(language);
        Some(match (id, stated, system.as_deref()) {
            (.., Some("f800" | "x-sysdate")) if self == Self::Russian => {
                "[$-FC19]d mmmm yyyy \"г.\""
            }
            (.., Some("f800" | "x-sysdate")) if self == Self::Macedonian => "d mmmm yyyy",
            (.., Some("f400" | "x-systime")) if !is_english => "h:mm:ss",
            (_, Some(code), _) => code,
            // The short date is in the order of whoever opens the file, so 9/8/1991 would mislead half of them.
            (14, ..) if self == Self::Russian => "[$-FC19]d mmmm yyyy",
            (14, ..) => "d mmmm yyyy",
            (22, ..) if self == Self::Russian => "[$-FC19]d mmmm yyyy h:mm",
            (22, ..) => "d mmmm yyyy h:mm",
            (47, ..) => "mm:ss.0",
            (0 | 49, ..) => return None,
            _ => ssfmt::format_code_from_id(id.try_into().ok()?)?,
        })
    }

    /// The months, in the language that the code names or else in the region's.
    pub fn locale(self, code: &str) -> Locale {
        let months = match (language(code).as_deref(), self) {
            (Some("419" | "ru-ru"), _) | (None, Self::Russian) => RUSSIAN,
            (Some("fc19" | "ru-ru-x-genlower"), _) => RUSSIAN_GENITIVE,
            (Some("42f" | "mk-mk"), _) | (None, Self::Macedonian) => MACEDONIAN,
            _ => return Locale::en_us(),
        };
        let mut months = months.split(' ');
        let month_names_full = std::array::from_fn(|_| months.next().unwrap_or_default());
        let month_names_short = month_names_full.map(|month| tidy::start(month, 3));
        Locale { month_names_full, month_names_short, ..Locale::en_us() }
    }

    /// To a Russian or a Macedonian, "1,500" is one and a half. ssfmt's own setting misses General.
    pub fn punctuate(self, number: String) -> String {
        if self == Self::English || !number.contains([',', '.']) {
            return number;
        }
        let grouped = pattern!("([0-9]),([0-9])").replace_all(&number, "$1 $2");
        pattern!(r"([0-9])\.([0-9])").replace_all(&grouped, "$1,$2").into_owned()
    }
}

/// The "419" of `[$-419]`, in lower case.
fn language(code: &str) -> Option<String> {
    Some(pattern!(r"\[\$[^\]-]*-0*([0-9A-Za-z-]+)\]").captures(code)?[1].to_lowercase())
}
