//! The languages and their messages. Each folder in `locales/` is a language.

use std::{
    fmt,
    str::FromStr,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use hotseat_formats::Place;
use include_dir::{Dir, File, include_dir};
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| FILES.dirs().map(Locale::new).collect());

const FALLBACK: &str = "en";

/// Looks up a message: `t!(language, "points", count = 28)`.
macro_rules! t {
    ($language:expr, $key:expr) => {
        $language.message(&$key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.message(&$key, Some(&arguments))
    }};
}
pub(crate) use t;

struct Locale {
    code: &'static str,
    folder: &'static Dir<'static>,
    /// Read when first needed, which for most commands is never.
    messages: OnceLock<Messages>,
}

impl Locale {
    fn new(folder: &'static Dir) -> Self {
        let code = folder.path().to_str().expect("a language code");
        Self { code, folder, messages: OnceLock::new() }
    }

    fn messages(&self) -> &Messages {
        self.messages.get_or_init(|| Messages::load(self.code, self.folder))
    }
}

struct Messages {
    code: &'static str,
    group_separator: String,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// The files are part of the binary, and a test loads them all.
    fn load(code: &'static str, folder: &Dir) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
        // The invisible marks would end up in titles and copied text. Pages isolate names with <bdi>.
        bundle.set_use_isolating(false);
        // A file manager may have left files of its own, such as .DS_Store, in the folder that was built.
        let is_fluent = |file: &&File| file.path().extension().is_some_and(|kind| kind == "ftl");
        for file in folder.files().filter(is_fluent) {
            let source = file.contents_utf8().expect("messages in UTF-8");
            let resource = FluentResource::try_new(source.to_owned()).expect("messages in Fluent");
            bundle.add_resource(resource).expect("no message twice");
        }

        let mut locale = Self { code, group_separator: String::new(), bundle };
        locale.group_separator = locale.format("group-separator", None).expect("a separator");
        let separator = locale.group_separator.clone();
        // Fluent's own NUMBER groups no digits.
        let number = move |arguments: &[FluentValue], _: &FluentArgs| match arguments {
            [FluentValue::Number(number)] => group_signed(number.value as i64, &separator),
            _ => String::new(),
        };
        let added =
            locale.bundle.add_function("NUMBER", move |list, named| number(list, named).into());
        added.expect("no other NUMBER");
        locale
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {key}: {errors:?}", self.code);
        Some(text)
    }
}

fn group(number: u64, separator: &str) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{separator}{:03}", group(number / 1000, separator), number % 1000),
    }
}

fn group_signed(number: i64, separator: &str) -> String {
    let sign = if number < 0 { "−" } else { "" };
    format!("{sign}{}", group(number.unsigned_abs(), separator))
}

#[derive(Clone, Copy)]
pub struct Language(&'static Locale);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(Self)
    }

    /// Reads a tag such as `mk` or `ru-RU`, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of these tags that we speak, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        t!(self, "language-name")
    }

    pub fn number(self, number: impl Into<u64>) -> String {
        group(number.into(), &self.0.messages().group_separator)
    }

    pub fn signed(self, number: impl Into<i64>) -> String {
        group_signed(number.into(), &self.0.messages().group_separator)
    }

    /// Where a question stands in its file.
    pub fn place(self, place: &Place) -> String {
        match place {
            Place::Row { sheet: Some(sheet), row } => {
                t!(self, "place-in-sheet", sheet = sheet.as_str(), number = *row)
            }
            Place::Row { sheet: None, row } => t!(self, "place-row", number = *row),
            Place::Line(line) => t!(self, "place-line", number = *line),
            Place::Question(number) => t!(self, "place-question", number = *number),
        }
    }

    /// Without its year.
    pub fn day(self, day: Date) -> String {
        t!(self, "day-and-month", day = day.day(), month = day.month())
    }

    pub fn date(self, day: Date) -> String {
        t!(self, "date", day = self.day(day), year = day.year())
    }

    /// # Panics
    /// In a debug build, if the message or one of its arguments is missing.
    pub fn message(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let text = self.0.messages().format(key, arguments);
        debug_assert!(text.is_some(), "{} has no message {key}", self.code());
        text.unwrap_or_else(|| key.to_owned())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::from_tag(FALLBACK).expect("English is built in")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        Self::from_tag(tag).ok_or_else(|| {
            let codes: Vec<_> = Self::all().map(Self::code).collect();
            format!("the languages are {}", codes.join(", "))
        })
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}
