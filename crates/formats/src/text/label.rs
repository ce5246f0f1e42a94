//! The letters and numbers that label options.

use super::{pattern, tidy, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Number(usize),
    /// A letter, in lower case.
    Letter(char),
}

impl Label {
    /// Reads "2", "b)", "(Б)", "Option 2" and the like.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > 40 {
            return None;
        }
        let text = tidy::folded(text);
        let word = pattern!(words: "^{CELL_OPTION}[ _№#]*");
        let text = &text[word.find(&text).map_or(0, |word| word.end())..];
        let text = text.trim_matches(['(', ')', '[', ']', '.', ':', '"', ' ']);
        let mut letters = text.chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) if letter_index(letter).is_some() => Some(Self::Letter(letter)),
            _ => words::whole_number(text).map(Self::Number),
        }
    }

    /// Splits "B) text" or "2. text".
    pub fn split(line: &str) -> Option<(Self, &str)> {
        let line = line.trim_start();
        let mut rest = line.strip_prefix('(').unwrap_or(line).chars();
        let label = rest.next()?;
        let mark = rest.next()?;
        let rest = rest.as_str();
        // "2.5" and "B.C." are not labelled, but "B.2.5" is.
        let is_dotted = || {
            rest.starts_with(char::is_whitespace)
                || (label.is_alphabetic()
                    && (rest.starts_with(|c: char| c.is_ascii_digit())
                        || !rest.chars().take(3).any(|c| c == '.')))
        };
        let has_colon =
            mark == ':' && label.is_alphabetic() && rest.starts_with(char::is_whitespace);
        if mark != ')' && !has_colon && !(mark == '.' && is_dotted()) {
            return None;
        }
        Some((Self::parse(label.encode_utf8(&mut [0; 4]))?, rest.trim()))
    }

    /// The option meant, taking the label at face value.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Number(number) => number.checked_sub(1),
            Self::Letter(letter) => letter_index(letter),
        }
    }
}

fn letter_index(letter: char) -> Option<usize> {
    Some(match letter {
        'a'..='h' => letter as usize - 'a' as usize,
        'а'..='е' => letter as usize - 'а' as usize,
        // Cyrillic stand-ins for the Latin C: by look, and by sound.
        'с' | 'ц' => 2,
        'ѓ' => 5,
        _ => return None,
    })
}

/// Which alphabets a file's labels come from. The Latin B is second, and the Cyrillic В, its twin, is third.
#[derive(Debug, Default, Clone, Copy)]
pub struct Alphabets {
    latin: bool,
    cyrillic: bool,
    /// Whether the letters go by sound: Macedonians also write A, B, C, D as А, Б, Ц, Д.
    by_sound: bool,
}

impl Alphabets {
    pub fn of(labels: impl IntoIterator<Item = Label>) -> Self {
        let mut seen = Self::default();
        for label in labels {
            match label {
                Label::Letter('c' | 'd' | 'f' | 'с') => seen.latin = true,
                Label::Letter('б' | 'г' | 'д' | 'ѓ') => seen.cyrillic = true,
                Label::Letter('ц') => seen.by_sound = true,
                _ => {}
            }
        }
        seen
    }

    /// The option that a letter names, or `None` if it is likely to be its twin from the other alphabet.
    pub fn index(self, letter: char) -> Option<usize> {
        match letter {
            'b' | 'e' if self.cyrillic && !self.latin => None,
            'в' | 'е' if self.latin && !self.cyrillic => None,
            'д' if self.by_sound => Some(3),
            'е' if self.by_sound => Some(4),
            _ => letter_index(letter),
        }
    }
}

/// Removes "A)", "B)", "C)" from options that carry them in order, since the options will be shuffled.
pub fn strip_labels(options: &mut [String]) {
    let filled = options.iter().filter(|option| !option.is_empty()).count();
    let in_order = |(index, option): (usize, &String)| {
        option.is_empty()
            || Label::split(option)
                .is_some_and(|(label, rest)| label.index() == Some(index) && !rest.is_empty())
    };
    // "A. Lincoln" and "B. Franklin" may be a coincidence.
    let is_sure =
        filled > 2 || options.first().is_some_and(|first| tidy::start(first, 3).contains(')'));
    if is_sure && options.iter().enumerate().all(in_order) {
        for option in options {
            *option = Label::split(option).map_or_else(String::new, |(_, rest)| rest.to_owned());
        }
    }
}

/// Each option's place and text, if they carry the labels "a)", "b)", "c)" in any order.
pub fn labelled_places(options: &[String]) -> Option<Vec<(usize, String)>> {
    let place_and_text = |option: &String| {
        // "B. Franklin" may have an initial.
        let (label, text) =
            Label::split(option).filter(|_| tidy::start(option.trim(), 3).contains(')'))?;
        Some((label.index()?, text.to_owned())).filter(|_| !text.is_empty())
    };
    let labelled: Vec<_> = options.iter().map(place_and_text).collect::<Option<_>>()?;
    let is_taken = |place| labelled.iter().any(|(other, _)| *other == place);
    (labelled.len() > 1 && (0..labelled.len()).all(is_taken)).then_some(labelled)
}

/// Parts "a) Oak   b) Tin" into its options. Any other line comes back whole.
pub fn split_row(line: &str) -> Vec<&str> {
    let Some((mut last, _)) = Label::split(line) else { return vec![line] };
    let mut parts = Vec::new();
    let mut start = 0;
    let mut has_wide_gap = false;
    for gap in pattern!(r"\s+").find_iter(line) {
        let rest = &line[gap.end()..];
        let Some((label, text)) = Label::split(rest) else { continue };
        let is_wide = gap.as_str().chars().count() > 1
            || gap.as_str() == "\t"
            || line[..gap.start()].ends_with(';');
        // Options in two columns run a, c and b, d.
        let follows = match last.index().zip(label.index()) {
            Some((last, next)) => next == last + 1 || (is_wide && next == last + 2),
            None => false,
        };
        let is_alike = match (last, label) {
            (Label::Letter(_), Label::Letter(_)) => true,
            (Label::Number(_), Label::Number(_)) => tidy::start(rest, 3).contains(')'),
            _ => false,
        };
        let part = line[start..gap.start()].trim_start();
        if follows
            && is_alike
            && !text.is_empty()
            && Label::split(part).is_some_and(|(_, text)| !text.is_empty())
        {
            parts.push(part);
            (start, last) = (gap.end(), label);
            has_wide_gap |= is_wide;
        }
    }
    parts.push(&line[start..]);
    // With single spaces, two labels may be one option that names another.
    let is_whole_list =
        parts.len() > 2 && Label::split(line).is_some_and(|(first, _)| first.index() == Some(0));
    if has_wide_gap || is_whole_list { parts } else { vec![line] }
}

/// Strips the semicolons and the full stop from options typed as one sentence. They would show which stood last.
pub fn strip_list_punctuation(options: &mut [String]) {
    if let [others @ .., last] = options
        && !others.is_empty()
        && others.iter().all(|option| option.len() > 1 && option.ends_with(';'))
        && last.len() > 1
        && last.ends_with('.')
    {
        options.iter_mut().for_each(|option| _ = option.pop());
    }
}
