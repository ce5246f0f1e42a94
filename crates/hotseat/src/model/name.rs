//! A player's name.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a name, as a reader would count: a letter with its accents, or a whole emoji, is one.
pub const LONGEST_NAME: usize = 24;
/// The most code points in one character: enough for the longest emoji, and too few for a tower of accents.
const MOST_CODE_POINTS_A_CHARACTER: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    Unprintable,
}

impl Name {
    /// Keeps the name as typed, apart from stray spaces and Unicode's several spellings of a letter.
    pub fn parse(typed: &str) -> Result<Self, BadName> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let towering = |character: &str| character.chars().count() > MOST_CODE_POINTS_A_CHARACTER;
        if name.chars().any(|c| c.is_control() || reorders_text(c)) {
            Err(BadName::Unprintable)
        } else if !name.chars().any(is_visible) {
            Err(BadName::Empty)
        } else if name.graphemes(true).count() > LONGEST_NAME || name.graphemes(true).any(towering)
        {
            Err(BadName::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether someone who types this name means `other`.
    pub fn matches(&self, other: &str) -> bool {
        self.0.to_lowercase() == other.to_lowercase()
    }
}

fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn is_visible(c: char) -> bool {
    // Hangul's fillers and Braille's blank are a letter and a symbol that draw nothing.
    let blank = matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    !blank && !matches!(c.general_category_group(), Group::Mark | Group::Separator | Group::Other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_script_are_kept_as_typed() {
        let longest = "👨‍👩‍👧‍👦".repeat(24);
        for name in ["Li", "Ана", "李", "<b>\"Ана\"</b>", "O'Neil", "می‌خواهم", &longest]
        {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn spaces_and_accents_are_tidied() {
        assert_eq!(Name::parse("  Андреи\u{306} \t К. ").unwrap().as_str(), "Андрей К.");
    }

    #[test]
    fn unfit_names_are_refused_with_the_reason() {
        for (typed, reason) in [
            ("", BadName::Empty),
            (" \u{200B}\u{3164} ", BadName::Empty),
            (&"я".repeat(25), BadName::TooLong),
            (&format!("x{}", "\u{301}".repeat(30)), BadName::TooLong),
            ("a\0b", BadName::Unprintable),
            ("a\u{202E}b", BadName::Unprintable),
        ] {
            assert_eq!(Name::parse(typed), Err(reason), "{typed:?}");
        }
    }
}
