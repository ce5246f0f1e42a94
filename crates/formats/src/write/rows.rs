//! Questions as the rows of a table.

use std::borrow::Cow;

use hotseat_content::Question;

use crate::{MOST_OPTIONS, Picture, kinds};

/// The question, six options, the answer, level, subject and explanation.
pub type Cells<'a> = [Cow<'a, str>; COLUMNS];
pub const COLUMNS: usize = MOST_OPTIONS + 5;
pub const ANSWER_COLUMN: usize = MOST_OPTIONS + 1;

pub struct Wording {
    /// What Excel expects where the language is spoken.
    pub separator: u8,
    question: &'static str,
    plain_text: &'static str,
    option: &'static str,
    letters: [&'static str; MOST_OPTIONS],
    /// The answer's header names the letter, which settles options that are letters or numbers themselves.
    last_headers: [&'static str; 4],
    false_and_true: [&'static str; 2],
}

const ENGLISH: Wording = Wording {
    separator: b',',
    question: "Question",
    plain_text: "plain text",
    option: "Option",
    letters: ["A", "B", "C", "D", "E", "F"],
    last_headers: [
        "Correct answer (letter, or True/False)",
        "Level (1-3)",
        "Subject",
        "Explanation",
    ],
    false_and_true: ["False", "True"],
};

const RUSSIAN: Wording = Wording {
    separator: b';',
    question: "Вопрос",
    plain_text: "обычный текст",
    option: "Вариант",
    letters: ["А", "Б", "В", "Г", "Д", "Е"],
    last_headers: [
        "Правильный ответ (буква или Верно/Неверно)",
        "Уровень (1-3)",
        "Тема",
        "Пояснение",
    ],
    false_and_true: ["Неверно", "Верно"],
};

const MACEDONIAN: Wording = Wording {
    separator: b';',
    question: "Прашање",
    plain_text: "обичен текст",
    option: "Одговор",
    letters: ["А", "Б", "В", "Г", "Д", "Ѓ"],
    last_headers: ["Точен одговор (буква или Точно/Неточно)", "Ниво (1-3)", "Тема", "Објаснување"],
    false_and_true: ["Неточно", "Точно"],
};

impl Wording {
    pub fn of(language: &str) -> &'static Self {
        match language.split(['-', '_']).next() {
            Some("ru") => &RUSSIAN,
            Some("mk") => &MACEDONIAN,
            _ => &ENGLISH,
        }
    }

    /// The language of the export whose header begins with this cell.
    pub fn language_of_export(first_cell: &str) -> Option<&'static str> {
        ["en", "ru", "mk"].into_iter().find(|tag| Self::of(tag).export_header()[0] == first_cell)
    }

    pub fn header(&self) -> Vec<String> {
        let options = self.letters.iter().map(|letter| format!("{} {letter}", self.option));
        [self.question.to_owned()]
            .into_iter()
            .chain(options)
            .chain(self.last_headers.map(String::from))
            .collect()
    }

    /// Tells the reader to take the cells literally, whatever looks like HTML or a label in them.
    pub fn export_header(&self) -> Vec<String> {
        let mut header = self.header();
        header[0] = format!("{} ({})", self.question, self.plain_text);
        header
    }

    pub fn row<'a>(&self, question: &'a Question<Picture>) -> Cells<'a> {
        let mut cells = Cells::default();
        cells[0] = Cow::from(&question.text);
        for (cell, option) in cells[1..ANSWER_COLUMN].iter_mut().zip(question.options()) {
            *cell = Cow::from(option);
        }
        cells[ANSWER_COLUMN..].swap_with_slice(&mut [
            kinds::written(&question.key).answer_cell(&self.letters, self.false_and_true),
            ["1", "2", "3"][question.level.index()].into(),
            Cow::from(&question.subject),
            question.explanation.as_deref().unwrap_or_default().into(),
        ]);
        cells
    }
}
