use std::fmt;

use hotseat_content::Question;
use serde::{Deserialize, Serialize};

use crate::{AnswerStyle, Draft, Picture, Reason, Role, coded::coded};

/// Everything that was made of a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub format: Format,
    pub title: Option<String>,
    /// The language, as a tag such as "ru", if the file gives one, as our own exports do.
    pub language: Option<String>,
    /// The questions found, in the file's order. It may be that none can be played.
    pub rows: Vec<Row>,
    pub tables: Vec<Table>,
    pub levels_by_position: bool,
    /// The styles to offer when the user must be asked. The rows concerned are skipped with
    /// [`Reason::AmbiguousAnswer`] or, where only [`AnswerStyle::First`] could help, [`Reason::NoAnswerColumn`].
    pub ambiguous: Vec<AnswerStyle>,
}

impl Reading {
    /// The questions that can be played.
    pub fn items(&self) -> impl Iterator<Item = &Question<Picture>> {
        self.rows.iter().filter_map(|row| row.outcome.as_ref().ok())
    }

    pub fn skipped(&self) -> impl Iterator<Item = (&Place, &Skipped)> {
        self.rows.iter().filter_map(|row| Some((&row.place, row.outcome.as_ref().err()?)))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub place: Place,
    pub outcome: Result<Question<Picture>, Skipped>,
    /// Whether the question names a picture, sound or video that did not come with it.
    pub picture_url: bool,
    /// Whether a Moodle question had more than six options, and lost its last wrong ones.
    pub options_dropped: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Skipped {
    pub reason: Reason,
    /// Whatever could be made out, with its level.
    pub draft: Draft,
    /// The picture, which a draft can't hold, and which the question gets back once it is mended.
    pub picture: Option<Picture>,
    pub pinned: bool,
}

/// Where a question stands in its file, counting from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// A table's row. The sheet is named only if the workbook has several tables.
    Row {
        sheet: Option<String>,
        row: usize,
    },
    Line(usize),
    Question(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row { sheet: Some(sheet), row } => {
                write!(formatter, "sheet \"{sheet}\", row {row}")
            }
            Self::Row { sheet: None, row } => write!(formatter, "row {row}"),
            Self::Line(line) => write!(formatter, "line {line}"),
            Self::Question(number) => write!(formatter, "question {number}"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub name: Option<String>,
    /// The columns from the sheet's first to the last one used, empty ones included.
    pub columns: Vec<Column>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    pub header: Option<String>,
    /// The start of the first value under the header.
    pub sample: String,
    pub role: Role,
}

coded! {
    /// The layout in which a file was read.
    Format {
        Csv = "csv", "CSV";
        Tsv = "tsv", "TSV";
        Xlsx = "xlsx", "Excel workbook";
        Ods = "ods", "OpenDocument spreadsheet";
        Kahoot = "kahoot", "Kahoot sheet";
        Quizizz = "quizizz", "Quizizz sheet";
        ClassQuiz = "class_quiz", "ClassQuiz sheet";
        SixLines = "six_lines", "six lines a question";
        Gift = "gift", "GIFT";
        Aiken = "aiken", "Aiken";
        PlusMinus = "plus_minus", "options after + and -";
        MoodleXml = "moodle_xml", "Moodle XML";
        OpenTriviaDb = "open_trivia_db", "Open Trivia DB";
        OpenTriviaQa = "open_trivia_qa", "OpenTriviaQA";
        Razzia = "razzia", "Razzia";
        Json = "json", "JSON";
    }
}
