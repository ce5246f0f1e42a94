//! Checks and counts what the readers find.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{found::Found, levels};
use crate::{
    AnswerStyle, Draft, Format, Limits, MOST_TITLE_CHARS, Picture, ReadError, Reading, Row,
    Skipped, Table,
    text::{tidy, words::Level},
};

/// The most characters that a skipped question keeps of a field, which is past every limit.
const MOST_KEPT_CHARS: usize = 4000;

pub struct Collector {
    pub tables: Vec<Table>,
    limits: Limits,
    title: Option<String>,
    language: Option<String>,
    rows: Vec<Row>,
    levels: Vec<Option<Level>>,
    ambiguous: Vec<AnswerStyle>,
    playable: usize,
    pixels: u64,
}

impl Collector {
    pub fn new(limits: Limits) -> Self {
        Self {
            tables: Vec::new(),
            limits,
            title: None,
            language: None,
            rows: Vec::new(),
            levels: Vec::new(),
            ambiguous: Vec::new(),
            playable: 0,
            pixels: 0,
        }
    }

    /// Offers a title for the pack. The first one offered is kept.
    pub fn name(&mut self, title: Option<&str>) {
        if self.title.is_none() {
            self.title = title
                .map(|title| tidy::excerpt(title, MOST_TITLE_CHARS))
                .filter(|title| !title.is_empty());
        }
    }

    /// Offers a language for the pack. The first one offered is kept.
    pub fn written_in(&mut self, language: Option<&str>) {
        if self.language.is_none() {
            self.language = language.map(|tag| tidy::excerpt(tag, MOST_TITLE_CHARS));
        }
    }

    pub fn ask(&mut self, styles: &[AnswerStyle]) {
        self.ambiguous.extend(styles);
        self.ambiguous.sort_unstable();
        self.ambiguous.dedup();
    }

    /// Attaches a picture to a question. One that cannot be used leaves the question playable, and pointed out.
    pub fn attach_picture(&mut self, base64: &str, found: &mut Found) -> Result<(), ReadError> {
        let base64: Vec<u8> = base64.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let bytes = BASE64_STANDARD.decode(base64).unwrap_or_default();
        found.picture = Picture::counting_pixels(&bytes, &mut self.pixels).ok();
        found.picture_url |= found.picture.is_none();
        if self.pixels > self.limits.most_pixels() {
            Err(ReadError::UnpacksTooLarge)
        } else {
            Ok(())
        }
    }

    pub fn push(&mut self, mut found: Found) -> Result<(), ReadError> {
        found.interpret();
        let outcome = match found.fault.map_or_else(|| found.draft.check(), Err) {
            Ok(mut item) => {
                self.playable += 1;
                item.picture = found.picture;
                if found.pinned {
                    item.pin();
                }
                Ok(item)
            }
            Err(reason) => Err(Skipped {
                reason,
                draft: for_mending(found.draft),
                picture: found.picture,
                pinned: found.pinned,
            }),
        };
        if self.playable > self.limits.most_questions || self.rows.len() == self.limits.most_rows()
        {
            return Err(ReadError::TooManyQuestions);
        }
        self.rows.push(Row {
            place: found.place,
            outcome,
            picture_url: found.picture_url,
            options_dropped: found.options_dropped,
        });
        self.levels.push(found.level);
        Ok(())
    }

    pub fn finish(mut self, format: Format) -> Result<Reading, ReadError> {
        if self.rows.is_empty() {
            return Err(ReadError::NoQuestions);
        }
        let levels_by_position = levels::assign(&mut self.rows, &self.levels);
        let Self { title, language, rows, tables, ambiguous, .. } = self;
        Ok(Reading { format, title, language, rows, tables, levels_by_position, ambiguous })
    }
}

fn for_mending(mut draft: Draft) -> Draft {
    let texts = [&mut draft.text]
        .into_iter()
        .chain(&mut draft.options)
        .chain(&mut draft.subject)
        .chain(&mut draft.explanation);
    texts.for_each(|text| *text = tidy::lines(tidy::start(text, MOST_KEPT_CHARS)));
    draft.subject.take_if(|subject| subject.is_empty());
    draft.explanation.take_if(|explanation| explanation.is_empty());
    draft
}
