//! The languages of questions and words. Each folder in `languages/` that has `questions/` is one.

use std::{fmt, str::FromStr, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::locale::Locale;

static ROOTS: &[Dir] = &[
    include_dir!("$CARGO_MANIFEST_DIR/../../languages"),
    #[cfg(test)]
    include_dir!("$CARGO_MANIFEST_DIR/tests/languages"),
];
static LANGUAGES: LazyLock<Vec<Folder>> = LazyLock::new(|| folders("questions").collect());

/// One part of a language's folder.
pub(crate) struct Folder {
    pub tag: &'static str,
    pub files: &'static Dir<'static>,
}

/// The part of this name, of each language that has it.
pub(crate) fn folders(name: &str) -> impl Iterator<Item = Folder> {
    ROOTS.iter().flat_map(Dir::dirs).filter_map(move |language| {
        let files = language.get_dir(language.path().join(name))?;
        Some(Folder { tag: language.path().to_str()?, files })
    })
}

/// What a pack, a dictionary or a board is in, named by a code such as `mk`. The interface has a [`Locale`].
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// Reads a tag such as `mk` or `ru-RU`, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.0.tag
    }

    /// The locale for what is written into its questions, such as prizes.
    pub fn locale(self) -> Locale {
        Locale::from_tag(self.code()).unwrap_or_default()
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        self.locale().name()
    }

    /// The folder of its built-in pack.
    pub(crate) fn questions(self) -> &'static Dir<'static> {
        self.0.files
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::from_tag("en").expect("English is built in")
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
