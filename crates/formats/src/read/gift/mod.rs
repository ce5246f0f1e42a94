//! Cuts a GIFT file into questions. Blank lines should part them, but real files have too few and too many.

mod question;
mod syntax;

use syntax::{closing, opening};

use super::{category, numbered_lines};
use crate::{
    MOST_TEXT_CHARS, Place, ReadError, Reason,
    collect::{Collector, Found},
    text::{pattern, tidy, words},
};

/// How many blocks of answers the text has.
pub fn marks(text: &str) -> usize {
    pattern!(r"(?i)\{\s*([=~#]|(true|false|t|f)\s*[#}])").find_iter(text).count()
}

#[derive(Default)]
struct Cutter {
    /// The question so far, and the line on which it starts.
    source: String,
    start: usize,
    depth: usize,
    has_block: bool,
    /// Lines after the block: the rest of the sentence or, if another block follows, the next question.
    tail: String,
    tail_start: usize,
    category: Option<String>,
    subject: Option<String>,
    level: Option<words::Level>,
}

pub fn read(text: &str, out: &mut Collector) -> Result<(), ReadError> {
    let mut cutter = Cutter::default();
    let mut after_gap = false;
    for (number, line) in numbered_lines(text) {
        if !line.is_empty() {
            cutter.take(number, line, after_gap, out)?;
        }
        after_gap = line.is_empty();
    }
    cutter.flush(out)
}

impl Cutter {
    fn take(
        &mut self,
        number: usize,
        line: &str,
        after_gap: bool,
        out: &mut Collector,
    ) -> Result<(), ReadError> {
        let comment = line.strip_prefix("//");
        let category = line.strip_prefix("$CATEGORY:");
        let opens = opening(line).filter(|_| comment.is_none());
        let is_only_title = self.source.trim_end().ends_with("::");
        let ends_here = match (self.depth > 0, self.has_block) {
            _ if line.starts_with("::") || category.is_some() => true,
            (true, _) => opens.is_some() && !line.starts_with(['=', '~', '#']),
            (false, true) => after_gap || comment.is_some(),
            (false, false) => after_gap && opens != Some(0) && !is_only_title,
        };
        if ends_here {
            self.flush(out)?;
        } else if self.depth == 0 && self.has_block && opens.is_some() {
            let tail = std::mem::take(&mut self.tail);
            let start = self.tail_start;
            self.flush(out)?;
            (self.source, self.start) = (tail, start);
        }
        if let Some(comment) = comment {
            self.note(comment.trim(), out);
        } else if let Some(path) = category {
            self.category = category::subject(path);
        } else {
            self.append(number, line, opens);
        }
        Ok(())
    }

    fn append(&mut self, number: usize, line: &str, opens: Option<usize>) {
        let is_tail = self.has_block && self.depth == 0;
        let (text, start) = if is_tail {
            (&mut self.tail, &mut self.tail_start)
        } else {
            (&mut self.source, &mut self.start)
        };
        if text.is_empty() {
            *start = number;
        }
        text.extend([line, "\n"]);
        if self.depth > 0 {
            closing(line, &mut self.depth);
        } else if let Some(at) = opens {
            self.has_block = true;
            closing(&line[at..], &mut self.depth);
        }
    }

    /// Takes note of a comment, if it is one that our own export writes.
    fn note(&mut self, comment: &str, out: &mut Collector) {
        match comment.split_once(": ") {
            Some(("title", title)) => out.name(Some(title)),
            Some(("language", language)) => out.written_in(Some(language)),
            Some(("level", level)) => self.level = words::level(level),
            Some(("subject", subject)) => self.subject = Some(subject.to_owned()),
            _ => {}
        }
    }

    fn flush(&mut self, out: &mut Collector) -> Result<(), ReadError> {
        if self.source.is_empty() {
            return Ok(());
        }
        let category = self.category.clone();
        let done = std::mem::replace(self, Self { category, ..Self::default() });
        let place = Place::Line(done.start);
        let mut found = match done.depth {
            0 => question::parse(place, &(done.source + &done.tail)),
            _ => {
                Found::faulty(place, tidy::start(&done.source, MOST_TEXT_CHARS), Reason::Malformed)
            }
        };
        found.level = done.level;
        found.draft.subject = done.subject.or(done.category);
        out.push(found)
    }
}
