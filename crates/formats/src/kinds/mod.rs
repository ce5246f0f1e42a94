//! How each kind of question stands in files.

pub mod choice;
mod statement;

use std::borrow::Cow;

use hotseat_content::{Key, QuestionKind};
use serde_json::Value;

use crate::{Draft, collect::Found, read::json::Object};

/// A kind's key, as the exports give it.
pub trait Written {
    /// Its fields in our own JSON, apart from `options`.
    fn json(&self) -> Vec<(&'static str, Value)>;

    /// Adds the lines between GIFT's braces.
    fn gift(&self, gift: &mut String);

    /// What a table's answer column says, given the export's words.
    fn answer_cell<'a>(&self, letters: &[&'a str], false_and_true: [&'a str; 2]) -> Cow<'a, str>;

    /// Puts it into a draft, to be edited and checked again.
    fn fill(&self, draft: &mut Draft);
}

pub fn written(key: &Key) -> &dyn Written {
    match key {
        Key::Choice(key) => key,
        Key::Statement(key) => key,
    }
}

/// Reads the key of a question in our own JSON.
pub fn read_json(kind: QuestionKind, object: &Object<'_>, found: &mut Found) {
    match kind {
        QuestionKind::Choice => choice::read_json(object, found),
        QuestionKind::Statement => statement::read_json(object, found),
    }
}
