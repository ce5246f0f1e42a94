//! The Markdown that a chat puts around a test's numbers and answers.

use super::{
    answer_key,
    line::{answer, answer_heading, explanation, numbered},
};
use crate::text::pattern;

/// Strips Markdown, and leaves each line where it was. Only lines that give a test its shape lose their marks, since
/// `#` and `**` may be what a question is about.
pub fn undress(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut awaits_answer = false;
    for line in text.lines().map(str::trim) {
        let bare = line.contains(['#', '*']).then(|| bare(line));
        let line = match bare.as_deref() {
            _ if pattern!(r"^(-{3,}|\*{3,})$").is_match(line) => "",
            Some(bare) if awaits_answer || plain.is_empty() || gives_shape(bare) => bare,
            _ => line,
        };
        if !line.is_empty() {
            awaits_answer = answer_heading(line);
        }
        plain.extend([line, "\n"]);
    }
    plain
}

fn bare(line: &str) -> String {
    let line = pattern!(r"^#{1,6} +").replace(line, "");
    pattern!(r"\B\*\*([^*\s](?:[^*]*[^*\s])?)\*\*\B").replace_all(&line, "$1").into_owned()
}

fn gives_shape(line: &str) -> bool {
    numbered(line).is_some()
        || answer_heading(line)
        || answer(line).or(explanation(line)).is_some()
        || answer_key::heading().is_match(line)
}
