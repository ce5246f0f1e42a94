//! Six lines a question: its text, four options, and the right one's number.

use super::{numbered_lines, typed::headed};
use crate::{
    AnswerStyle, Place, ReadError, ReadOptions, Reason,
    collect::{
        Collector, Found,
        answers::{self, Hints},
    },
    text::label::{self, Label},
};

type Line<'a> = (usize, &'a str);

/// How many questions the text has in this layout, if that is a fair share of it.
pub fn marks(text: &str) -> usize {
    let lines: Vec<Line<'_>> = filled_lines(text).collect();
    let whole = groups(&lines).filter(|(_, is_whole)| *is_whole).count();
    if whole * 18 >= lines.len() { whole } else { 0 }
}

pub fn read(text: &str, options: &ReadOptions, out: &mut Collector) -> Result<(), ReadError> {
    let most_lines = options.limits.most_rows().saturating_mul(6);
    let lines: Vec<Line<'_>> = filled_lines(text).take(most_lines).collect();
    if lines.len() == most_lines {
        return Err(ReadError::TooManyQuestions);
    }
    let mut questions = Vec::new();
    for (group, is_whole) in groups(&lines) {
        let (number, text) = group[0];
        if number == lines[0].0 && group.len() < 3 {
            out.name(Some(text));
            continue;
        }
        let mut found = Found::new(Place::Line(number), headed(text).unwrap_or(text));
        group[1..group.len() - usize::from(is_whole)]
            .iter()
            .for_each(|(_, option)| found.add_option(option));
        label::strip_labels(&mut found.draft.options);
        found.loosen();
        if is_whole {
            found.answer = group[5].1.to_owned();
        } else {
            found.fault = Some(Reason::Malformed);
        }
        questions.push(found);
    }
    let hints = Hints { presumed: Some(AnswerStyle::Number), ..Hints::default() };
    out.ask(&answers::settle(&mut questions, &hints, options.answer));
    questions.into_iter().try_for_each(|found| out.push(found))
}

fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered_lines(text).filter(|(_, line)| !line.is_empty())
}

/// Whole questions, and the broken stretches between them: a lost line must not shift all that follows.
fn groups<'a>(mut rest: &'a [Line<'a>]) -> impl Iterator<Item = (&'a [Line<'a>], bool)> {
    std::iter::from_fn(move || {
        let is_whole = starts_whole(rest);
        let resumes = |&at: &usize| {
            let (before, previous) = rest[at - 1];
            let (number, text) = rest[at];
            let is_title = at < 3 && !rest[0].1.ends_with('?') && rest[0].0 == 1;
            starts_whole(&rest[at..])
                && (is_title
                    || text.ends_with('?')
                    || number > before + 1
                    || Label::parse(previous).is_some())
        };
        let length = if is_whole { 6 } else { (1..rest.len()).find(resumes).unwrap_or(rest.len()) };
        let group = rest.split_off(..length)?;
        (!group.is_empty()).then_some((group, is_whole))
    })
}

fn starts_whole(lines: &[Line<'_>]) -> bool {
    let is_label = |index: usize| {
        lines
            .get(index)
            .and_then(|(_, line)| Label::parse(line))
            .is_some_and(|label| label.index() < Some(9))
    };
    // A title above a question whose options are numbers also ends in a number.
    is_label(5)
        && !is_label(0)
        && !is_label(6)
        && (lines[0].1.ends_with('?') || !lines[1].1.ends_with('?'))
}
