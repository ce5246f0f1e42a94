//! Finds a table's header, and the roles that it names.

use super::header_words::{Heading, heading};
use crate::{
    AnswerStyle, Format, Role,
    sheet::Line,
    text::{label::Label, pattern, tidy},
    write::Wording,
};

/// How many rows are searched for the header. Titles and instructions above it take no more.
const SEARCHED_ROWS: usize = 30;

pub struct Header {
    pub index: usize,
    pub line: Line,
    pub headings: Vec<Heading>,
}

impl Header {
    pub fn find(lines: &[Line]) -> Option<Self> {
        let mut best: Option<Self> = None;
        for (index, line) in lines.iter().enumerate().take(SEARCHED_ROWS) {
            let headings = line.cells.iter().map(|cell| heading(cell)).collect();
            let header = Self { index, line: line.clone(), headings };
            if header.is_plausible() {
                // A row of group names may stand right above the real header.
                if best.as_ref().is_none_or(|best| header.known() > best.known()) {
                    best = Some(header);
                    continue;
                }
            } else if line.filled().count() > 3 && line.filled().any(|cell| cell.ends_with('?')) {
                break;
            }
            if best.is_some() {
                break;
            }
        }
        best
    }

    pub fn known(&self) -> usize {
        self.count(|heading| heading != Heading::Unknown)
    }

    fn count(&self, wanted: impl Fn(Heading) -> bool) -> usize {
        self.headings.iter().filter(|heading| wanted(**heading)).count()
    }

    pub fn has(&self, heading: Heading) -> bool {
        self.headings.contains(&heading)
    }

    /// Whether the row could be a header. A question's own options may be "A", "B", "Right" or "Wrong", so those alone
    /// don't make a header.
    fn is_plausible(&self) -> bool {
        let has_answer = self.has(Heading::Plain(Role::Answer)) || self.has(Heading::BareAnswer);
        let labelled = self.count(|heading| matches!(heading, Heading::Option(Some(_))));
        let asks =
            self.line.filled().any(|cell| cell.ends_with('?') && heading(cell) == Heading::Unknown);
        if self.has(Heading::Plain(Role::Question)) {
            !asks
                && (has_answer
                    || self.known() > 2
                    || (self.known() == 2
                        && (self.has(Heading::Option(None))
                            || self.has(Heading::Plain(Role::Ignore)))))
        } else {
            !asks && has_answer && (labelled > 1 || self.has(Heading::MaybeQuestion))
        }
    }

    /// One role for each of `width` columns. Of two columns with one name, the first counts.
    pub fn roles(&self, width: usize) -> Vec<Role> {
        let answers_are_options = self.has(Heading::Plain(Role::Answer))
            || self.count(|heading| heading == Heading::BareAnswer) > 1;
        let has_options = self.count(|heading| matches!(heading, Heading::Option(Some(_)))) > 1;
        let mut roles: Vec<Role> = Vec::new();
        let mut spans = false;
        for column in 0..width {
            let heading = self.headings.get(column).copied().unwrap_or(Heading::Unknown);
            // "Options" in a cell merged over several columns.
            spans =
                heading == Heading::Option(None) || (spans && self.line.cell(column).is_empty());
            let role = match heading {
                Heading::Option(_) | Heading::WrongOption => Role::Option,
                Heading::BareAnswer if answers_are_options => {
                    if has_options {
                        Role::Ignore
                    } else {
                        Role::Option
                    }
                }
                Heading::BareAnswer => Role::Answer,
                Heading::MaybeQuestion if !self.has(Heading::Plain(Role::Question)) => {
                    Role::Question
                }
                Heading::Plain(role) => role,
                _ if spans => Role::Option,
                _ => Role::Ignore,
            };
            roles.push(if role != Role::Option && roles.contains(&role) {
                Role::Ignore
            } else {
                role
            });
        }
        roles
    }

    pub fn label(&self, column: usize) -> Option<Label> {
        match self.headings.get(column) {
            Some(Heading::Option(label)) => *label,
            _ => None,
        }
    }

    fn mentions(&self, words: &str) -> bool {
        self.line.filled().any(|cell| tidy::folded(cell).replace(' ', "").starts_with(words))
    }

    pub fn template(&self) -> Option<Format> {
        if !self.has(Heading::Time) {
            None
        } else if self.mentions("1stanswer") {
            Some(Format::ClassQuiz)
        } else if self.mentions("questiontype") && self.mentions("option1") {
            Some(Format::Quizizz)
        } else {
            self.mentions("answer1").then_some(Format::Kahoot)
        }
    }

    /// The style that the layout prescribes, or that the answer column's header names.
    pub fn answer_style(&self, column: usize) -> Option<AnswerStyle> {
        let name = tidy::folded(self.line.cell(column));
        let number = pattern!(words: "{HEADER_SAYS_NUMBER}|1-[2-6]").is_match(&name);
        let letter = pattern!(words: "{HEADER_SAYS_LETTER}").is_match(&name);
        match (number, letter, pattern!(words: "{HEADER_SAYS_TEXT}").is_match(&name)) {
            (true, false, false) => Some(AnswerStyle::Number),
            (false, true, false) => Some(AnswerStyle::Letter),
            (false, false, true) => Some(AnswerStyle::Text),
            _ if self.template().is_some() => Some(AnswerStyle::Number),
            _ => {
                (self.mentions("answera") && self.mentions("level")).then_some(AnswerStyle::Letter)
            }
        }
    }

    /// Whether the header says that the cells are plain text, as that of our own exports does.
    pub fn is_plain_text(&self) -> bool {
        self.line.filled().any(Wording::says_plain_text)
    }
}
