//! The list of answers under a typed test: "Answers: 1-b, 2-a".

use std::collections::HashMap;

use super::line::{answer, option};
use crate::text::{label::Label, pattern, tidy, words};

/// Each question's number, and its answer as written.
pub type AnswerKey<'a> = HashMap<usize, &'a str>;

/// The text before the key, and the key. An odd entry spoils only its own question. There is no key
/// if questions follow its heading, if most entries are not labels, or if a number is given twice,
/// as in a test of two variants.
pub fn split(text: &str) -> Option<(&str, AnswerKey<'_>)> {
    let heading = heading().find_iter(text).last()?;
    let mut key = AnswerKey::new();
    for line in text[heading.end()..].lines().map(str::trim) {
        let entries = entries(line);
        let is_of_a_question = line.ends_with('?') || option(line).is_some();
        if answer(line).is_some() || (entries.is_empty() && is_of_a_question) {
            return None;
        }
        for (number, written) in entries {
            if key.insert(number, written).is_some() {
                return None;
            }
        }
    }
    let usual = key.values().filter(|written| starts_like_an_answer(written)).count();
    (usual > 0 && usual * 2 >= key.len()).then_some((&text[..heading.start()], key))
}

pub fn heading() -> &'static regex::Regex {
    pattern!(words: "(?im)^ *{TYPED_ANSWER_KEY} *(:|$)")
}

/// The entries of the key on a line. There are none unless the line starts with one.
fn entries(line: &str) -> Vec<(usize, &str)> {
    let start = pattern!(
        r"(?ix) (?<gap>^|[\s,;]+) (?<number>[0-9]{1,4})
          (?: [\ \t]*[.):=–—-][\ \t.):=–—-]*(?<any>\S) | [\ \t]*(?<letter>[a-hа-еѓ])\b )"
    );
    let mut entries = Vec::new();
    // The last entry's number, and where its answer begins.
    let mut open: Option<(usize, usize)> = None;
    for found in start.captures_iter(line) {
        let (Some(gap), Some(written), Ok(next)) = (
            found.name("gap"),
            found.name("any").or(found.name("letter")),
            found["number"].parse(),
        ) else {
            continue;
        };
        match open {
            None if gap.start() > 0 => break,
            None => {}
            Some((number, from)) => {
                let before = &line[from..gap.start()];
                // A number in the middle of a sentence starts no entry.
                if gap.as_str() == " " && is_sentence(tidy::start(before, 40)) {
                    continue;
                }
                entries.push((number, unpunctuated(before)));
            }
        }
        open = Some((next, written.start()));
    }
    entries.extend(open.map(|(number, from)| (number, unpunctuated(&line[from..]))));
    entries
}

fn unpunctuated(written: &str) -> &str {
    written.trim_end_matches(['.', ',', ';', ' '])
}

fn is_sentence(written: &str) -> bool {
    !starts_like_an_answer(written) || pattern!(r" \p{L}{2}").is_match(written)
}

fn starts_like_an_answer(written: &str) -> bool {
    let word = written.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    word.is_some_and(|word| {
        words::truth(word).is_some()
            || Label::parse(word).is_some_and(|label| label.index() < Some(8))
    })
}
