//! One row as a question.

use super::{header_words::Heading, layout::Layout, totals::is_totals};
use crate::{
    Place, Reason, Role,
    collect::{Found, MOST_KEPT_OPTIONS},
    sheet::Line,
    text::{formula, label, words},
};

pub struct Reader<'a> {
    layout: &'a Layout,
    /// The column of each option, in the order of their labels.
    options: Vec<Option<usize>>,
    further_answers: Vec<usize>,
    is_plain: bool,
    is_text: bool,
    /// Whether most rows have a star on one option. A lone one is part of its text, as in "SELECT *".
    stars_answers: bool,
}

impl<'a> Reader<'a> {
    pub fn new(layout: &'a Layout, body: &[Line], is_text: bool) -> Self {
        let is_plain = layout.header.as_ref().is_some_and(|header| header.is_plain_text());
        let headings = layout.header.as_ref().map_or(&[][..], |header| &header.headings);
        let further_answers = layout
            .columns(Role::Ignore)
            .filter(|&column| headings.get(column) == Some(&Heading::FurtherAnswer))
            .collect();
        let options = option_columns(layout);
        let is_starred = |line: &&Line| {
            let cells = options.iter().flatten().map(|&column| line.cell(column));
            take_star(&mut cells.flat_map(unpack).collect::<Vec<_>>()).is_some()
        };
        let has_options =
            |line: &&Line| options.iter().flatten().any(|&column| !line.cell(column).is_empty());
        let choices = || body.iter().filter(has_options).take(100);
        let stars_answers = choices().filter(is_starred).count() * 2 > choices().count();
        Self { layout, options, further_answers, is_plain, is_text, stars_answers }
    }

    /// Reads a row. `None` for a row with no question or option in it, such as a template's numbered blank.
    pub fn read(&self, line: &Line, place: Place) -> Option<Found> {
        let text = |column: Option<usize>| {
            let cell = column.map_or("", |column| line.cell(column));
            if self.is_plain && self.is_text { formula::unguard(cell) } else { cell }
        };
        let cell = |role| text(self.layout.column(role));
        // A question merged over several rows is still one question.
        let question = self.layout.column(Role::Question).filter(|&column| !line.is_merged(column));
        let mut found = Found::new(place, text(question));
        let mut options: Vec<String> =
            self.options.iter().map(|&column| text(column).to_owned()).collect();
        let has_error = self.has_error(line);
        if found.draft.text.is_empty() && options.iter().all(String::is_empty) && !has_error {
            return None;
        }
        if !self.is_plain && is_totals(line) {
            return Some(Found::faulty(found.place, &found.draft.text, Reason::Totals));
        }
        if let Some(right) = self.layout.column(Role::RightOption) {
            found.draft.answer = self.options.iter().position(|&column| column == Some(right));
            unpack_wrong_options(&mut options, found.draft.answer);
            found.is_unordered = found.draft.answer == Some(0);
        } else if let [packed] = &options[..] {
            options = unpack(packed);
        }
        if !self.is_plain {
            let is_answered =
                self.layout.column(Role::Answer).is_some() || found.draft.answer.is_some();
            if self.stars_answers && !is_answered {
                found.draft.answer = take_star(&mut options);
            }
            label::strip_labels(&mut options);
            found.draft.options = options;
            found.loosen();
        } else {
            found.draft.options = options;
        }
        found.answer = cell(Role::Answer).to_owned();
        found.level = words::level(cell(Role::Level));
        found.draft.subject = Some(cell(Role::Subject).to_owned());
        found.draft.explanation = Some(cell(Role::Explanation).to_owned());
        found.picture_url = !cell(Role::Picture).is_empty();
        found.fault = if has_error {
            Some(Reason::CellError)
        } else {
            words::unplayable_kind(cell(Role::Kind)).or_else(|| self.fault(line, &found))
        };
        if self.layout.column(Role::RightOption).is_some() {
            lone_right_option(&mut found, cell(Role::RightOption));
        }
        Some(found)
    }

    fn has_error(&self, line: &Line) -> bool {
        let others = [Role::Question, Role::Answer].map(|role| self.layout.column(role));
        let mut columns = self.options.iter().copied().chain(others).flatten();
        if !self.is_text || self.is_plain {
            return columns.any(|column| line.has_error(column));
        }
        let mut errors =
            columns.map(|column| line.cell(column)).filter(|cell| formula::is_error(cell));
        // Different errors side by side are the options of a question about spreadsheets.
        errors.next().is_some_and(|first| errors.all(|error| error == first))
    }

    fn fault(&self, line: &Line, found: &Found) -> Option<Reason> {
        // A question cut at an unquoted comma leaves its end in the first option.
        let is_cut = self.layout.most_cells.is_some_and(|most| line.fields > most)
            && !found.draft.text.ends_with('?')
            && found.draft.options.first().is_some_and(|first| first.ends_with('?'));
        if is_cut || self.layout.most_cells.is_some_and(|most| line.cells.len() > most) {
            Some(Reason::ExtraCells)
        } else if self.layout.is_notes() && line.filled().count() == 2 && found.filled_options() < 2
        {
            // A flash card.
            Some(Reason::ShortAnswer)
        } else {
            self.further_answers
                .iter()
                .any(|&column| !line.cell(column).is_empty())
                .then_some(Reason::SeveralAnswers)
        }
    }
}

/// The options' columns in the order of their labels, so that "C" means the column headed C wherever that stands.
fn option_columns(layout: &Layout) -> Vec<Option<usize>> {
    let is_option =
        |&column: &usize| matches!(layout.roles[column], Role::Option | Role::RightOption);
    let columns: Vec<usize> = (0..layout.roles.len()).filter(is_option).collect();
    let by_label = || {
        let header = layout.header.as_ref()?;
        let alphabets =
            label::Alphabets::of(columns.iter().filter_map(|&column| header.label(column)));
        let mut slots = Vec::new();
        for &column in &columns {
            let slot = match header.label(column)? {
                label::Label::Letter(letter) => alphabets.index(letter)?,
                number => number.index()?,
            };
            slots.resize(slots.len().max(slot + 1), None);
            if slots[slot].replace(column).is_some() {
                return None;
            }
        }
        Some(slots)
    };
    by_label().unwrap_or_else(|| columns.iter().copied().map(Some).collect())
}

/// Splits a cell that holds several options.
fn unpack(cell: &str) -> Vec<String> {
    let labelled = label::split_row(cell);
    if labelled.len() > 1 && !cell.contains(['\n', '|', ';']) {
        return labelled.into_iter().map(str::to_owned).collect();
    }
    let separator =
        ['\n', '|', ';'].into_iter().find(|&separator| cell.contains(separator)).unwrap_or('\n');
    cell.split(separator).map(|option| option.trim().to_owned()).take(MOST_KEPT_OPTIONS).collect()
}

fn unpack_wrong_options(options: &mut Vec<String>, right: Option<usize>) {
    if right == Some(0) && options.len() == 2 {
        let wrong = unpack(&options[1]);
        options.splice(1.., wrong);
    }
}

/// Settles a row whose right option has no wrong ones beside it: it answers a statement, or is to be typed.
fn lone_right_option(found: &mut Found, right: &str) {
    if right.is_empty() {
        found.fault.get_or_insert(Reason::NoAnswer);
    } else if found.filled_options() == 1 {
        found.draft.set_truth(words::truth(right));
    }
}

/// Finds the one option that is marked with an asterisk, and removes the mark.
fn take_star(options: &mut [String]) -> Option<usize> {
    let is_starred =
        |option: &String| option.len() > 1 && option.starts_with('*') != option.ends_with('*');
    let starred = options
        .iter()
        .position(is_starred)
        .filter(|&first| Some(first) == options.iter().rposition(is_starred))?;
    options[starred] = options[starred].trim_matches('*').trim().to_owned();
    Some(starred)
}
