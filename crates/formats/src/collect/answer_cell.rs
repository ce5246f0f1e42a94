//! Every way in which one written answer can be read.

use crate::{
    AnswerStyle, Reason,
    text::{
        label::{Alphabets, Label},
        pattern, tidy,
    },
};

pub struct Readings {
    label: Option<Label>,
    number: Option<usize>,
    from_zero: Option<usize>,
    letter: Option<usize>,
    text: Option<usize>,
    /// What to say if no reading is taken.
    pub failure: Reason,
}

impl Readings {
    pub fn of(answer: &str, options: &[String], alphabets: Alphabets) -> Self {
        let filled = |index: Option<usize>| {
            index.filter(|&index| options.get(index).is_some_and(|option| !option.is_empty()))
        };
        let label = Label::parse(answer);
        let text = by_text(answer, options).or_else(|| by_label_and_text(answer, options));
        let mut readings = Self {
            label,
            number: None,
            from_zero: None,
            letter: None,
            text,
            failure: Reason::AnswerNotAnOption,
        };
        match label {
            Some(Label::Number(number)) => {
                (readings.number, readings.from_zero) =
                    (filled(number.checked_sub(1)), filled(Some(number)));
            }
            Some(Label::Letter(letter)) if alphabets.index(letter).is_none() => {
                readings.failure = Reason::LookalikeLetter;
            }
            Some(Label::Letter(letter)) => readings.letter = filled(alphabets.index(letter)),
            None if answer.is_empty() => readings.failure = Reason::NoAnswer,
            None if is_list(answer, options) => readings.failure = Reason::SeveralAnswers,
            None => {}
        }
        readings
    }

    pub fn by(&self, style: AnswerStyle) -> Option<usize> {
        match style {
            AnswerStyle::First => Some(0),
            AnswerStyle::Number => self.number,
            AnswerStyle::NumberFromZero => self.from_zero,
            AnswerStyle::Letter => self.letter,
            AnswerStyle::Text => self.text,
        }
    }

    /// The style of the answer if it is a position, whether or not there is such an option.
    pub fn position_style(&self) -> Option<AnswerStyle> {
        self.label.map(|label| {
            if matches!(label, Label::Number(_)) {
                AnswerStyle::Number
            } else {
                AnswerStyle::Letter
            }
        })
    }

    pub fn is_zero(&self) -> bool {
        self.label == Some(Label::Number(0))
    }

    /// Whether the answer names one option as text, and another as a position.
    pub fn conflict(&self) -> bool {
        self.text.zip(self.number.or(self.letter)).is_some_and(|(text, position)| text != position)
    }
}

/// The option with this text. An exact match comes first, so that options may differ only in letter case.
pub fn by_text(answer: &str, options: &[String]) -> Option<usize> {
    if answer.is_empty() {
        return None;
    }
    options.iter().position(|option| option == answer).or_else(|| {
        let (answer, value) = (tidy::folded(answer), answer.parse::<f64>().ok());
        let is_same = |option: &String| {
            !option.is_empty()
                && (tidy::folded(option) == answer
                    || (value.is_some() && option.parse().ok() == value))
        };
        let mut matches = options.iter().enumerate().filter(|(_, option)| is_same(option));
        let (index, first) = matches.next()?;
        matches.all(|(_, other)| other == first).then_some(index)
    })
}

/// The option that an answer such as "B) Paris" or "B (Paris)" names, where both halves agree.
fn by_label_and_text(answer: &str, options: &[String]) -> Option<usize> {
    let apart = || {
        let (label, text) = answer.split_once(' ')?;
        let text = text.trim_start_matches(['-', '–', '—', ' ']);
        let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
        Some((Label::parse(label)?, text))
    };
    let (label, text) = Label::split(answer).or_else(apart)?;
    by_text(text, options).filter(|&index| label.index() == Some(index))
}

/// Whether the answer names several options: "1,3", "A and C", "AC", or the texts of two options.
fn is_list(answer: &str, options: &[String]) -> bool {
    let labels = pattern!(words: "^[1-6a-fа-е](([,;.&/+| ]|{CELL_AND})*[1-6a-fа-е])+$");
    let is_number = answer.bytes().all(|byte| byte.is_ascii_digit());
    let texts = || {
        answer
            .split([',', ';', '|', '\n'])
            .take(10)
            .filter(|part| by_text(part.trim(), options).is_some())
            .count()
    };
    (!is_number && labels.is_match(&tidy::folded(answer))) || texts() > 1
}
