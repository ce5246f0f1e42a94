//! Checks each language's `vocabulary.toml`, and turns them all into Rust constants.

use std::{collections::BTreeMap, env, fmt, fmt::Write as _, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, de};

const LANGUAGES: &str = "../../languages";

#[derive(Deserialize)]
struct Vocabulary {
    export: Option<Wording>,
    excel: Option<Settings>,
    /// Patterns, by section and key.
    #[serde(flatten)]
    words: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

/// Each has a twin of the same name in the library, for which its `Debug` form is the source.
#[expect(dead_code, reason = "the fields are read through Debug")]
mod twins {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Wording {
        #[serde(deserialize_with = "ascii")]
        separator: u8,
        question: String,
        plain_text: String,
        option: String,
        letters: [String; 6],
        last_headers: [String; 4],
        false_and_true: [String; 2],
    }

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Settings {
        letters: String,
        date: String,
        long_date: String,
        months: Slice<Months>,
    }

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Months {
        codes: Slice<String>,
        names: [String; 12],
    }
}
use twins::{Settings, Wording};

#[derive(Deserialize)]
struct Slice<T>(Vec<T>);

impl<T: fmt::Debug> fmt::Debug for Slice<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "&{:?}", self.0)
    }
}

fn ascii<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let sign = u8::try_from(char::deserialize(deserializer)?).ok().filter(u8::is_ascii);
    sign.ok_or_else(|| de::Error::custom("not an ASCII character"))
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut tags = Vec::new();
    for folder in fs::read_dir(LANGUAGES)? {
        tags.push(folder?.file_name().to_string_lossy().into_owned());
    }
    // English comes first, since it says which keys there are.
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut words = BTreeMap::<String, Vec<String>>::new();
    let mut wordings = Vec::new();
    let mut regions = Vec::new();
    for tag in tags {
        let path = Path::new(LANGUAGES).join(&tag).join("vocabulary.toml");
        if !path.exists() {
            continue;
        }
        let file = format!("languages/{tag}/vocabulary.toml");
        let vocabulary: Vocabulary = toml::from_slice(&fs::read(path)?).context(file.clone())?;
        for (section, keys) in vocabulary.words {
            for (key, patterns) in keys {
                let name = format!("{section}_{key}").to_uppercase();
                let place = format!("{file}: {section}.{key}");
                ensure!(
                    tag == "en" || words.contains_key(&name),
                    "{place} is not a key of English"
                );
                for pattern in &patterns {
                    let parsed = regex_syntax::parse(pattern).context(place.clone())?;
                    ensure!(
                        parsed.properties().minimum_len() > Some(0),
                        "{place} matches empty text"
                    );
                }
                words.entry(name).or_default().extend(patterns);
            }
        }
        regions.extend(vocabulary.excel);
        wordings.extend(vocabulary.export.map(|wording| (tag, wording)));
    }

    let mut code = String::new();
    for (name, patterns) in words {
        // With no words, a class that is empty.
        let any = if patterns.is_empty() { "[a&&b]".to_owned() } else { patterns.join("|") };
        writeln!(code, "pub const {name}: &str = {:?};", format!("(?-x:{any})"))?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("words.rs"), code)?;
    fs::write(Path::new(&out).join("wordings.rs"), format!("{:?}", Slice(wordings)))?;
    Ok(fs::write(Path::new(&out).join("regions.rs"), format!("{:?}", Slice(regions)))?)
}
