//! How one table is laid out: where its questions start, and what each column holds.

use super::{
    header::Header,
    header_words::{Heading, heading},
    ragged,
    sample::{Sample, repeats_an_option},
};
use crate::{
    AnswerStyle, Format, Role,
    collect::answers::Hints,
    sheet::Line,
    text::{label::Label, pattern, tidy, words},
};

pub struct Layout {
    pub header: Option<Header>,
    pub body_start: usize,
    pub roles: Vec<Role>,
    pub template: Option<Format>,
    /// In delimited text, the most cells that a row should have. A row with more has slipped.
    pub most_cells: Option<usize>,
    /// Whether the numbers taken for answers could be the levels of a table whose first option is right.
    pub answers_may_be_levels: bool,
}

impl Layout {
    pub fn of(lines: &mut [Line], is_text: bool, chosen: Option<AnswerStyle>) -> Self {
        let header = Header::find(lines);
        let body_start =
            header.as_ref().map_or_else(|| title_rows(lines), |header| header.index + 1);
        let header_fields = header.as_ref().map(|header| header.line.fields);
        let most_cells =
            ragged::usual_fields(&lines[body_start..]).max(header_fields).filter(|_| is_text);
        if is_text && header.is_none() {
            ragged::align_answers(lines);
        }
        let used = &lines[header.as_ref().map_or(body_start, |header| header.index)..];
        let width = used.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let sample = Sample::of(&lines[body_start..], width);
        let roles =
            header.as_ref().map_or_else(|| sample.roles(chosen), |header| header.roles(width));
        let template = header.as_ref().and_then(Header::template);
        let mut layout =
            Self { header, body_start, roles, template, most_cells, answers_may_be_levels: false };
        if layout.header.is_some() {
            layout.fill_in_unnamed(&sample);
            layout.recognise_right_option(&sample);
        } else if chosen.is_none() {
            layout.answers_may_be_levels = sample.answers_may_be_levels(&layout.roles);
        }
        layout
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// Whether this is certainly a table of questions.
    pub fn is_sure(&self) -> bool {
        self.header.is_some() || self.column(Role::Answer).is_some()
    }

    /// Whether this is a sheet of instructions or remarks.
    pub fn is_notes(&self) -> bool {
        !self.is_sure() && self.columns(Role::Option).count() < 2
    }

    /// Looks among the columns with unknown headers for what the known ones lack.
    fn fill_in_unnamed(&mut self, sample: &Sample<'_>) {
        let Some(header) = &self.header else { return };
        let is_unnamed = |&column: &usize| {
            header.headings.get(column).is_none_or(|heading| *heading == Heading::Unknown)
        };
        let mut unnamed: Vec<_> = self.columns(Role::Ignore).filter(is_unnamed).collect();
        let Some(question) = self.column(Role::Question).or_else(|| sample.question(&unnamed))
        else {
            return;
        };
        self.roles[question] = Role::Question;
        unnamed.retain(|&column| column > question && sample.values(column).next().is_some());
        let answer = self.column(Role::Answer);
        let has_statements = answer
            .is_some_and(|answer| sample.mostly(answer, |_, cell| words::truth(cell).is_some()));
        if self.column(Role::Option).is_none() && !has_statements {
            let before: Vec<_> = unnamed
                .iter()
                .copied()
                .filter(|&column| answer.is_none_or(|answer| column < answer))
                .collect();
            let options = if before.len() > 1 { &before } else { &unnamed };
            let options = if answer.is_none() { sample.without_remarks(options) } else { options };
            options
                .iter()
                .filter(|_| options.len() > 1)
                .for_each(|&column| self.roles[column] = Role::Option);
        } else if answer.is_none() {
            // Not by number: points and levels look the same.
            let options: Vec<_> = self.columns(Role::Option).collect();
            if let Some(&column) =
                unnamed.iter().find(|&&column| sample.names_an_option(column, &options))
            {
                self.roles[column] = Role::Answer;
            }
        }
    }

    /// Notices when "Correct answer" holds the one option that the other columns lack, and gives it that role.
    fn recognise_right_option(&mut self, sample: &Sample<'_>) {
        let (Some(header), Some(answer)) = (&self.header, self.column(Role::Answer)) else {
            return;
        };
        let options: Vec<_> = self.columns(Role::Option).collect();
        let Some(&first) = options.first() else { return };
        let stands_apart = |line: &Line, cell: &str| {
            Label::parse(cell).is_none_or(|label| label.index() > Some(options.len()))
                && Label::split(cell).is_none()
                && words::truth(cell).is_none()
                && !repeats_an_option(line, cell, &options)
        };
        let could_lack_one = (answer < first && options.len() > 1)
            || (options.len() == 3 && sample.values(answer).count() > 2);
        // In a quiz of sums many right answers are small enough to pass for positions.
        let apart = sample.count(answer, stands_apart);
        let is_never_repeated =
            sample.count(answer, |line, cell| repeats_an_option(line, cell, &options)) == 0;
        let seems_to = sample.mostly(answer, stands_apart)
            || (is_never_repeated && apart > 1 && apart * 3 >= sample.values(answer).count());
        let starts_at_second = answer + 1 == first
            && options.iter().map(|&column| header.label(column)?.index()).min() == Some(Some(1));
        if header.has(Heading::WrongOption)
            || (starts_at_second && is_never_repeated)
            || (could_lack_one && seems_to)
        {
            self.roles[answer] = Role::RightOption;
        }
    }

    pub fn answer_hints(&self) -> Hints {
        let (Some(header), Some(answer)) = (&self.header, self.column(Role::Answer)) else {
            return Hints::default();
        };
        let labels: Vec<_> =
            self.columns(Role::Option).filter_map(|column| header.label(column)).collect();
        let may_start_at_zero = labels.contains(&Label::Number(0))
            || tidy::folded(header.line.cell(answer)).contains("index");
        Hints { presumed: header.answer_style(answer), may_start_at_zero, labels }
    }

    /// Whether the row is the header repeated, or a template's row of instructions under it.
    pub fn is_header_again(&self, line: &Line) -> bool {
        let (Some(header), Some(question)) = (&self.header, self.column(Role::Question)) else {
            return false;
        };
        let is_named = |cell: &&str| heading(cell) != Heading::Unknown;
        let is_instruction = self.template == Some(Format::Quizizz)
            && line.filled().any(|cell| {
                cell.starts_with("Text") && tidy::folded(cell).starts_with("text for option")
            });
        is_instruction
            || (line.cell(question) == header.line.cell(question)
                && line.filled().filter(is_named).count() >= header.known())
    }

    /// A row that is labelled as the title, or else the first lone cell above the table.
    pub fn title<'a>(&self, lines: &'a [Line]) -> Option<&'a str> {
        let above = &lines[..self.header.as_ref().map_or(self.body_start, |header| header.index)];
        let is_label =
            |cell: &str| pattern!(words: "^{CELL_TITLE}:?$").is_match(&tidy::folded(cell));
        let labelled = above.iter().find(|line| line.filled().next().is_some_and(is_label));
        let lone = || {
            above
                .iter()
                .find(|line| line.filled().count() == 1)?
                .filled()
                .next()
                .filter(|title| *title != "Quiz template")
        };
        labelled.map_or_else(lone, |line| line.filled().nth(1))
    }
}

/// How many rows at the top are too bare to be questions.
fn title_rows(lines: &[Line]) -> usize {
    let fullest = lines.iter().take(100).map(|line| line.filled().count()).max().unwrap_or(0);
    let is_title = |line: &&Line| {
        line.filled().count() * 2 <= fullest.min(5)
            && !line.filled().any(|cell| cell.ends_with('?') || words::truth(cell).is_some())
    };
    lines.iter().take(30).take_while(is_title).count()
}
