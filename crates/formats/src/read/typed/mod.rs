//! Aiken, and the tests that teachers type in much the same way: a question, labelled options, the answer.

mod answer_key;
mod line;
mod markdown;
mod question;

use std::collections::HashMap;

use answer_key::AnswerKey;
use line::{answer, is_setting, option};
pub use line::{headed, numbered, question_text};
use question::Question;

use super::numbered_lines;
use crate::{
    Limits, ReadError,
    collect::Collector,
    text::label::{self, Label},
};

/// About how many questions the text has in this layout.
pub fn marks(text: &str) -> usize {
    let second_options = text
        .lines()
        .flat_map(label::split_row)
        .filter_map(option)
        .filter(|option| matches!(option.label, Label::Letter('b' | 'б')));
    second_options
        .count()
        .max(text.lines().filter(|line| line.contains(':')).filter_map(answer).count())
}

pub fn read(text: &str, limits: &Limits, out: &mut Collector) -> Result<(), ReadError> {
    let text = markdown::undress(&text.replace('\u{A0}', " "));
    let (text, key) = answer_key::split(&text).unwrap_or((&text, AnswerKey::new()));
    let mut questions = questions(text, limits)?;
    if let [first, _, ..] = &questions[..]
        && let Some(title) = first.as_title()
    {
        out.name(Some(title));
        questions.remove(0);
    }
    let choices = questions.iter().filter(|question| question.has_options()).count();
    let signed = questions.iter().filter(|question| question.has_only_a_sign()).count();
    if signed * 2 > choices {
        questions.iter_mut().for_each(Question::mark_by_sign);
    }
    let mut uses = HashMap::new();
    for question in &questions {
        *uses.entry(question.number).or_insert(0) += 1;
    }
    questions.into_iter().try_for_each(|mut question| {
        // Where the numbering starts over, the key could mean either question.
        let number = question.number.filter(|_| uses[&question.number] == 1);
        if let Some(keyed) = number.and_then(|number| key.get(&number)) {
            question.take_from_key(keyed);
        }
        out.push(question.finish())
    })
}

fn questions<'a>(text: &'a str, limits: &Limits) -> Result<Vec<Question<'a>>, ReadError> {
    let is_starred = |line: &str| line.starts_with('*') && option(line).is_some();
    let has_feedback = text.lines().map(str::trim).any(is_starred);
    let mut lines = lines(text).peekable();
    let mut questions: Vec<Question<'_>> = Vec::new();
    let mut last_number = 0;
    while let Some((number, line)) = lines.next() {
        let next = lines.peek().map_or("", |(_, next)| next);
        if is_setting(line) && (is_setting(next) || numbered(next).is_some()) && number > 1 {
            continue;
        }
        let after_gap = number > std::mem::replace(&mut last_number, number) + 1;
        let is_taken = questions.last_mut().is_some_and(|question| {
            (has_feedback && question.take_feedback(line)) || question.take(line, next, after_gap)
        });
        if !is_taken {
            if questions.len() > limits.most_rows() {
                return Err(ReadError::TooManyQuestions);
            }
            questions.push(Question::new(number, line));
        }
    }
    Ok(questions)
}

/// The lines that have text, with options that share a line set apart.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let filled = numbered_lines(text).filter(|(_, line)| !line.is_empty());
    let following = filled.clone().skip(1).map(|(_, line)| line).chain([""]);
    filled.zip(following).flat_map(|((number, line), next)| {
        let mut parts = label::split_row(line);
        // In "A. Adams and  B. Franklin" above an option B, the letter is only an initial.
        let label = |line: &str| option(line).map(|option| option.label);
        if parts[1..].iter().any(|part| label(part) == label(next)) && numbered(next).is_none() {
            parts = vec![line];
        }
        parts.into_iter().map(move |part| (number, part))
    })
}
