//! One spelling for text that looks the same.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The text composed, trimmed, with single spaces, single line breaks and nothing invisible.
pub fn lines(text: &str) -> String {
    tidy(text, '\n')
}

/// The text tidied as by [`lines`], on one line.
pub fn line(text: &str) -> String {
    tidy(text, ' ')
}

/// The start of the text on one line.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    line(start(text.trim_start(), most_chars))
}

pub fn start(text: &str, most_chars: usize) -> &str {
    text.char_indices().nth(most_chars).map_or(text, |(end, _)| &text[..end])
}

/// The text without case, a final full stop, or typographic variants, for comparing what people typed twice.
pub fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ё' => 'е',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '–' | '—' | '−' => '-',
        other => narrow(other),
    };
    line(text).trim_end_matches('.').chars().flat_map(char::to_lowercase).map(plain).collect()
}

/// Turns a full-width form into ASCII. NFKC would also turn "2²" into "22".
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        _ => letter,
    }
}

fn tidy(text: &str, line_break: char) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut gap = None;
    for letter in text.chars() {
        if matches!(letter, '\n' | '\r' | '\u{B}' | '\u{2028}' | '\u{2029}') {
            gap = Some(line_break);
        } else if letter.is_whitespace() {
            gap.get_or_insert(' ');
        } else if !is_invisible(letter) {
            tidied.extend(gap.take().filter(|_| !tidied.is_empty()));
            tidied.push(letter);
        }
    }
    if is_nfc_quick(tidied.chars()) == IsNormalized::Yes { tidied } else { tidied.nfc().collect() }
}

/// Whether a character is invisible, and so is dropped. Joiners stay, since emoji and some scripts need them.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
        )
        || matches!(letter, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
