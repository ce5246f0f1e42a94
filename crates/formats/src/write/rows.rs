//! Questions as the rows of a table.

use std::borrow::Cow;

use hotseat_content::Question;

use crate::{MOST_OPTIONS, Picture, kinds, text::tidy};

/// The question, six options, the answer, level, subject and explanation.
pub type Cells<'a> = [Cow<'a, str>; COLUMNS];
pub const COLUMNS: usize = MOST_OPTIONS + 5;
pub const ANSWER_COLUMN: usize = MOST_OPTIONS + 1;

/// The section `export` of a language's `vocabulary.toml`.
pub struct Wording {
    /// The separator that Excel expects where the language is spoken.
    pub separator: u8,
    question: &'static str,
    plain_text: &'static str,
    option: &'static str,
    letters: [&'static str; MOST_OPTIONS],
    /// The headers after the options. The answer's header names the letter, which settles options that are letters or
    /// numbers themselves.
    last_headers: [&'static str; 4],
    false_and_true: [&'static str; 2],
}

/// Each after its language's tag, with English first.
static WORDINGS: &[(&str, Wording)] = include!(concat!(env!("OUT_DIR"), "/wordings.rs"));

impl Wording {
    /// That of the tag, or of its language, or else English.
    pub fn of(tag: &str) -> &'static Self {
        let find = |wanted| WORDINGS.iter().find(|(tag, _)| *tag == wanted);
        &find(tag).or_else(|| find(tag.split(['-', '_']).next()?)).unwrap_or(&WORDINGS[0]).1
    }

    /// The language of the export whose header begins with this cell.
    pub fn language_of_export(first_cell: &str) -> Option<&'static str> {
        let found = WORDINGS.iter().find(|(_, wording)| wording.export_header()[0] == first_cell);
        found.map(|(tag, _)| *tag)
    }

    /// Whether a header ends as the first of an [export's](Self::export_header) does.
    pub fn says_plain_text(cell: &str) -> bool {
        let cell = tidy::folded(cell);
        let remark = |wording: &Self| format!("({})", tidy::folded(wording.plain_text));
        WORDINGS.iter().any(|(_, wording)| cell.ends_with(&remark(wording)))
    }

    pub fn header(&self) -> Vec<String> {
        let options = self.letters.iter().map(|letter| format!("{} {letter}", self.option));
        [self.question.to_owned()]
            .into_iter()
            .chain(options)
            .chain(self.last_headers.map(String::from))
            .collect()
    }

    /// An export's header, which has the reader take cells literally, whatever looks like HTML or a label in them.
    pub fn export_header(&self) -> Vec<String> {
        let mut header = self.header();
        header[0] = format!("{} ({})", self.question, self.plain_text);
        header
    }

    pub fn row<'a>(&self, question: &'a Question<Picture>) -> Cells<'a> {
        let mut cells = Cells::default();
        cells[0] = Cow::from(&question.text);
        for (cell, option) in cells[1..ANSWER_COLUMN].iter_mut().zip(question.options()) {
            *cell = Cow::from(option);
        }
        cells[ANSWER_COLUMN..].swap_with_slice(&mut [
            kinds::written(&question.key).answer_cell(&self.letters, self.false_and_true),
            ["1", "2", "3"][question.level.index()].into(),
            Cow::from(&question.subject),
            question.explanation.as_deref().unwrap_or_default().into(),
        ]);
        cells
    }
}
