//! GIFT's braces and backslashes.

use crate::text::pattern;

/// Where a block of answers opens. Other braces, as in `\frac{a}{b}`, are text.
pub fn opening(text: &str) -> Option<usize> {
    let block = pattern!(r"(?i)^\{\s*($|[=~#}]|(true|false|t|f)\s*($|[#}]))");
    unescaped(text)
        .find(|&(at, mark)| mark == b'{' && block.is_match(&text[at..]))
        .map(|(at, _)| at)
}

/// Where the block closes, in text that is `depth` braces inside it.
pub fn closing(text: &str, depth: &mut usize) -> Option<usize> {
    unescaped(text).find_map(|(at, mark)| {
        *depth = *depth + usize::from(mark == b'{') - usize::from(mark == b'}');
        (*depth == 0).then_some(at)
    })
}

/// The bytes that no backslash precedes, with their positions.
pub fn unescaped(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        !was_escaped
    })
}

/// The text before and after the first `mark` that is not escaped.
pub fn split<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    splits(text, mark).next()
}

/// The text before and after each unescaped `mark` in turn, as [`split`] gives for the first.
pub fn splits<'a>(text: &'a str, mark: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    unescaped(text)
        .filter(move |&(at, _)| text.as_bytes()[at..].starts_with(mark.as_bytes()))
        .map(move |(at, _)| (&text[..at], &text[at + mark.len()..]))
}

pub fn unescape(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut letters = source.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| {
            letter == '\\' && matches!(next, '\\' | '~' | '=' | '#' | '{' | '}' | ':' | 'n')
        });
        text.push(match (letter, escaped) {
            (_, Some('n')) => '\n',
            (_, Some(escaped)) => escaped,
            (letter, None) => letter,
        });
    }
    text
}
