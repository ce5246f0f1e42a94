//! JSON opened one level at a time. A tree of values can take dozens of times the memory of its text.

use std::fmt;

use serde::{
    Deserializer,
    de::{Error, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

const MOST_KEYS: usize = 200;

#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a RawValue);

/// A JSON object. Its keys are in lower case without underscores, so `correct_answer` and `correctAnswer` are one.
#[derive(Default)]
pub struct Object<'a>(Vec<(String, Json<'a>)>);

impl<'a> Json<'a> {
    pub fn is_array(self) -> bool {
        self.0.get().starts_with('[')
    }

    /// The array's items, or `None` if this is no array, or has more than `most` items.
    pub fn items(self, most: usize) -> Option<Vec<Json<'a>>> {
        let entries = serde_json::Deserializer::from_str(self.0.get())
            .deserialize_seq(Entries { most })
            .ok()?;
        Some(entries.into_iter().map(|(_, item)| item).collect())
    }

    pub fn object(self) -> Option<Object<'a>> {
        serde_json::Deserializer::from_str(self.0.get())
            .deserialize_map(Entries { most: MOST_KEYS })
            .ok()
            .map(Object)
    }

    /// A string, or a number or truth value as it is written.
    pub fn text(self) -> Option<String> {
        match self.0.get().as_bytes().first()? {
            b'"' => serde_json::from_str(self.0.get()).ok(),
            b'[' | b'{' | b'n' => None,
            _ => Some(self.0.get().to_owned()),
        }
    }
}

impl<'a> Object<'a> {
    /// The value of the first of the keys that is there and not null.
    pub fn get(&self, keys: &[&str]) -> Option<Json<'a>> {
        keys.iter()
            .find_map(|wanted| {
                self.0.iter().find(|(key, value)| key == wanted && value.0.get() != "null")
            })
            .map(|(_, value)| *value)
    }

    pub fn text(&self, keys: &[&str]) -> Option<String> {
        self.get(keys)?.text()
    }
}

struct Entries {
    most: usize,
}

impl Entries {
    fn collect<'a, E: Error>(
        self,
        mut next: impl FnMut() -> Result<Option<(String, &'a RawValue)>, E>,
    ) -> Result<Vec<(String, Json<'a>)>, E> {
        let mut entries = Vec::new();
        while let Some((key, value)) = next()? {
            if entries.len() == self.most {
                return Err(E::custom("too many entries"));
            }
            entries.push((key.to_ascii_lowercase().replace(['_', ' '], ""), Json(value)));
        }
        Ok(entries)
    }
}

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, Json<'a>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        self.collect(|| Ok(items.next_element()?.map(|item| (String::new(), item))))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        self.collect(|| entries.next_entry())
    }
}
