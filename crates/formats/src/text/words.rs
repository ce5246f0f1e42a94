//! The words that cells use for truth, level and kind, in any language.

use super::{pattern, tidy};
use crate::Reason;

/// Reads "true" and "false" themselves, as two options may spell them.
pub fn true_or_false(text: &str) -> Option<bool> {
    let text = short(text)?;
    let is_true = pattern!(words: "^{CELL_TRUE}$").is_match(&text);
    (is_true || pattern!(words: "^{CELL_FALSE}$").is_match(&text)).then_some(is_true)
}

/// Reads anything that answers a statement.
pub fn truth(text: &str) -> Option<bool> {
    let text = short(text)?;
    let is_true = pattern!(words: "^({CELL_TRUE}|{CELL_YES}|[+])$").is_match(&text);
    (is_true || pattern!(words: "^({CELL_FALSE}|{CELL_NO})$").is_match(&text)).then_some(is_true)
}

pub fn is_true_initial(text: &str) -> bool {
    pattern!(words: "(?i)^{CELL_TRUE_INITIAL}$").is_match(text)
}

pub fn is_false_initial(text: &str) -> bool {
    pattern!(words: "(?i)^{CELL_FALSE_INITIAL}$").is_match(text)
}

/// A whole number, also as spreadsheets spell it: "2.0", "2,00", "2E+00".
pub fn whole_number(text: &str) -> Option<usize> {
    let number: f64 = short(text)?.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as usize)
}

/// A level as a file gives it. What a number means depends on the file's other levels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Named(u8),
    Number(u8),
}

pub fn level(text: &str) -> Option<Level> {
    let text = short(text)?;
    let filler = pattern!(words: "^{CELL_LEVEL_FILLER}$");
    let word = text.split(' ').find(|word| !filler.is_match(word))?;
    if let Some(number) = whole_number(word) {
        return (1..=15).contains(&number).then_some(Level::Number(number as u8));
    }
    let names = [
        pattern!(words: "^{CELL_EASY}"),
        pattern!(words: "^{CELL_MEDIUM}"),
        pattern!(words: "^{CELL_HARD}"),
    ];
    let named = names.iter().position(|name| name.is_match(word))?;
    Some(Level::Named(named as u8 + 1))
}

/// Why a question of this kind is not played. An unknown kind is judged by its options and answer.
pub fn unplayable_kind(kind: &str) -> Option<Reason> {
    let kind: String = short(kind)?.chars().filter(|letter| letter.is_alphabetic()).collect();
    let names = pattern!(words: "(?x)^(?:
          (?<essay> {KIND_ESSAY}) | (?<short> {KIND_SHORT_ANSWER}) | (?<numerical> {KIND_NUMERICAL})
        | (?<matching> {KIND_MATCHING}) | (?<poll> {KIND_POLL}) | (?<none> {KIND_NOT_A_QUESTION})
        | (?<other> {KIND_OTHER})
        )$");
    const GROUPS: [(&str, Reason); 7] = [
        ("essay", Reason::Essay),
        ("short", Reason::ShortAnswer),
        ("numerical", Reason::Numerical),
        ("matching", Reason::Matching),
        ("poll", Reason::Poll),
        ("none", Reason::NotAQuestion),
        ("other", Reason::OtherKind),
    ];
    // Most rows are playable, and capturing costs an allocation even where nothing matches.
    if !names.is_match(&kind) {
        return None;
    }
    let found = names.captures(&kind)?;
    GROUPS.into_iter().find(|(group, _)| found.name(group).is_some()).map(|(_, reason)| reason)
}

fn short(text: &str) -> Option<String> {
    (text.len() <= 60).then(|| tidy::folded(text))
}
