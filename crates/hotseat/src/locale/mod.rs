//! The interface's locales: messages, numbers and dates. Each folder in `languages/` that has `messages/` is one.

pub(crate) mod keys;

use std::{
    cmp::Reverse,
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use hotseat_formats::Place;
use include_dir::File;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, de};
use unic_langid::LanguageIdentifier;

pub(crate) use self::keys::{MessageKey, key, t};
use crate::language::{self, Folder, Language};

static TRANSLATIONS: LazyLock<Vec<Translation>> =
    LazyLock::new(|| language::folders("messages").map(Translation::new).collect());

/// What the interface speaks, named by a BCP 47 tag such as `mk` or `sr-Latn`. Questions and words have a [`Language`].
#[derive(Clone, Copy)]
pub struct Locale(&'static Translation);

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        TRANSLATIONS.iter().map(Self)
    }

    /// The locale nearest to a tag such as `mk`, `ru_RU` or `sr-Latn-RS`, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let exact = Self::all().find(|locale| locale.tag() == tag);
        exact.or_else(|| {
            // The parser knows no extensions, and no encodings.
            let wanted = tag.parse().ok().or_else(|| tag.split(['-', '_']).next()?.parse().ok())?;
            Self::near(&wanted).first().copied()
        })
    }

    /// The first of these tags that we speak, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// The locales that a reader of `wanted` can read, the nearest first.
    fn near(wanted: &LanguageIdentifier) -> Vec<Self> {
        let mut all: Vec<_> = Self::all().collect();
        // Both `sr` and `sr-Latn` cover `sr-Latn-RS`, and the earlier would win.
        all.sort_by_key(|locale| Reverse(locale.tag().len()));
        let near = negotiate_languages(&[wanted], &all, None, NegotiationStrategy::Filtering);
        near.into_iter().copied().collect()
    }

    pub fn tag(self) -> &'static str {
        self.0.folder.tag
    }

    /// The locale's name for itself, which no other locale can lend.
    pub fn name(self) -> String {
        self.0.messages().format("language-name", None).unwrap_or_else(|| self.tag().to_owned())
    }

    /// The language of the questions that it starts with: its own if there is one, or else English.
    pub fn language(self) -> Language {
        Language::from_tag(self.tag()).unwrap_or_default()
    }

    pub fn number(self, number: impl Into<u64>) -> String {
        group(number.into(), self.group_separator())
    }

    pub fn signed(self, number: impl Into<i64>) -> String {
        group_signed(number.into(), self.group_separator())
    }

    fn group_separator(self) -> &'static str {
        self.0.group_separator.get_or_init(|| t!(self, "group-separator"))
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

    /// A date as its day and month, without its year.
    pub fn day(self, day: Date) -> String {
        t!(self, "day-and-month", day = day.day(), month = day.month())
    }

    pub fn date(self, day: Date) -> String {
        t!(self, "date", day = self.day(day), year = day.year())
    }

    /// The message from the first of the [fallbacks](Self::fallbacks) that has it whole.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its arguments is missing.
    pub fn message(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let text = self.fallbacks().find_map(|locale| locale.0.messages().format(key, arguments));
        debug_assert!(text.is_some(), "no message {key} for {arguments:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The locales to look for a message in: itself, then the other locales of its language, and last English.
    fn fallbacks(self) -> impl Iterator<Item = Self> {
        let chain = || [Self::near(&self.0.id), vec![Self::default()]].concat();
        self.0.fallbacks.get_or_init(chain).iter().copied()
    }
}

impl AsRef<LanguageIdentifier> for Locale {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.0.id
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::from_tag("en").expect("English is built in")
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_tag(&String::deserialize(deserializer)?).ok_or_else(|| {
            let tags: Vec<_> = Self::all().map(Self::tag).collect();
            de::Error::custom(format!("the languages are {}", tags.join(", ")))
        })
    }
}

/// A locale's folder. It is read when first needed, which for most commands is never.
struct Translation {
    folder: Folder,
    id: LanguageIdentifier,
    messages: OnceLock<Messages>,
    fallbacks: OnceLock<Vec<Locale>>,
    group_separator: OnceLock<String>,
}

impl Translation {
    fn new(folder: Folder) -> Self {
        Self {
            id: folder.tag.parse().expect("a folder named by a tag"),
            folder,
            messages: OnceLock::new(),
            fallbacks: OnceLock::new(),
            group_separator: OnceLock::new(),
        }
    }

    fn messages(&'static self) -> &'static Messages {
        self.messages.get_or_init(|| Messages::load(Locale(self)))
    }
}

struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// Loads a locale's messages. The files are part of the binary, and a test loads them all.
    fn load(locale: Locale) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.0.id.clone()]);
        // The invisible marks would end up in titles and copied text. Pages isolate names with <bdi>.
        bundle.set_use_isolating(false);
        // A file manager may have left files of its own, such as .DS_Store, in the folder that was built.
        let is_fluent = |file: &&File| file.path().extension().is_some_and(|kind| kind == "ftl");
        for file in locale.0.folder.files.files().filter(is_fluent) {
            let source = file.contents_utf8().expect("messages in UTF-8");
            let resource = FluentResource::try_new(source.to_owned()).expect("messages in Fluent");
            bundle.add_resource(resource).expect("no message twice");
        }

        // Fluent's own NUMBER groups no digits.
        let added = bundle.add_function("NUMBER", move |arguments, _| match arguments {
            [FluentValue::Number(number)] => locale.signed(number.value as i64).into(),
            _ => "".into(),
        });
        added.expect("no other NUMBER");
        Self(bundle)
    }

    /// Formats a message. `None` if it is missing, or anything that it refers to.
    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, arguments, &mut errors).into_owned();
        errors.is_empty().then_some(text)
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

/// These see the two translations in `tests/languages` too, which have a few messages and nothing else.
#[cfg(test)]
mod tests {
    use super::*;

    fn locale(tag: &str) -> Locale {
        Locale::from_tag(tag).expect("a locale")
    }

    #[test]
    fn a_tag_finds_the_nearest_locale_and_keeps_its_script() {
        for (asked, found) in [
            ("mk", "mk"),
            ("mk-MK", "mk"),
            ("mk-Cyrl", "mk"),
            ("MK-latn", "mk-Latn"),
            ("mk-Latn-MK", "mk-Latn"),
            ("ru_RU.UTF-8", "ru"),
            ("en-US-u-ca-gregory", "en"),
        ] {
            assert_eq!(locale(asked).tag(), found, "{asked}");
        }
        assert_eq!(Locale::first_of(["*", "und", "tlh", "ru", "en"].map(String::from)).tag(), "ru");
    }

    #[test]
    fn a_missing_message_comes_from_the_same_language_or_else_from_english() {
        assert_eq!(t!(locale("mk-Latn"), "play"), "Igraj");
        assert_eq!(t!(locale("mk-Latn"), "cancel"), t!(locale("mk"), "cancel"));
        assert_eq!(locale("mk-Latn").number(1000_u32), "1.000");
        assert_eq!(t!(locale("eo"), "cancel"), "Cancel");
        // Its own `points` refers to a message that it lacks.
        assert_eq!(t!(locale("eo"), "points", count = 1), "1 point");
    }

    #[test]
    fn a_locale_starts_with_its_own_questions_or_else_with_english_ones() {
        assert_eq!(locale("mk-Latn").language().code(), "mk");
        assert_eq!(locale("eo").language().code(), "en");
    }
}
