//! Which layout a text is in, judged by its start.

use super::{gift, plus_minus, six_lines, trivia_qa, typed};
use crate::{
    ReadError,
    table::{Evidence, choose_separator},
    text::pattern,
};

const SAMPLE_BYTES: usize = 100_000;

#[derive(Clone, Copy)]
pub enum Layout {
    Json,
    MoodleXml,
    Gift,
    Aiken,
    PlusMinus,
    TriviaQa,
    SixLines,
    Delimited(char),
}

pub fn layout(text: &str) -> Result<Layout, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let text = text.trim_start_matches('\n');
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if pattern!(r#"^\s*(//.*\n\s*)*(\{\s*["}]|\[\s*[\[{\]])"#).is_match(sample) {
        return Ok(Layout::Json);
    }
    if pattern!(r"^\s*<(\?xml|!--|!DOCTYPE|quiz[\s>])").is_match(sample) {
        return if sample.contains("<quiz") {
            Ok(Layout::MoodleXml)
        } else {
            Err(ReadError::Unrecognised)
        };
    }
    if sample.bytes().filter(|byte| *byte < 9).count() > 2 + sample.len() / 100 {
        return Err(ReadError::Unrecognised);
    }
    let gift_marks = gift::marks(sample);
    if gift_marks > 0 && pattern!(r"^\s*(//|::|\$CATEGORY)").is_match(sample) {
        return Ok(Layout::Gift);
    }
    let (separator, table) = choose_separator(sample);
    // An OpenTriviaQA file has lettered options too, so it comes last, to win a tie.
    let marked = [
        (Layout::PlusMinus, plus_minus::marks(sample)),
        (Layout::Aiken, typed::marks(sample)),
        (Layout::Gift, gift_marks),
        (Layout::TriviaQa, trivia_qa::marks(sample)),
    ];
    let (layout, marks) =
        marked.into_iter().max_by_key(|(_, marks)| *marks).unwrap_or((Layout::Gift, 0));

    if table.headings == 0 && six_lines::marks(sample) * 2 > marks {
        Ok(Layout::SixLines)
    } else if table.headings > 0 || is_convincing(&table, marks) {
        Ok(Layout::Delimited(separator))
    } else if marks > 0 {
        Ok(layout)
    } else if table.has_answers || table.parts_every_row || table.full_rows * 2 >= table.rows.max(1)
    {
        Ok(Layout::Delimited(separator))
    } else {
        Err(ReadError::Unrecognised)
    }
}

/// Whether the text is convincing as a table. Prose has commas too, but not on nearly every line.
fn is_convincing(table: &Evidence, other_marks: usize) -> bool {
    table.full_rows * 10 >= table.rows * 7
        && (table.has_answers || other_marks * 2 < table.full_rows)
}
