//! Settles how a whole column of answers is to be read, or finds that the user must be asked.

use super::{answer_cell::Readings, found::Found};
use crate::{
    AnswerStyle::{self, First, Letter, Number, NumberFromZero, Text},
    Reason,
    text::{
        label::{Alphabets, Label},
        words,
    },
};

/// What the layout says about its answers.
#[derive(Default)]
pub struct Hints {
    /// The style that the layout suggests. It holds unless the rows speak against it.
    pub presumed: Option<AnswerStyle>,
    pub may_start_at_zero: bool,
    /// The options' labels.
    pub labels: Vec<Label>,
}

/// Gives each question its answer or its fault. Returns the styles to choose from, if any row needs that.
pub fn settle(found: &mut [Found], hints: &Hints, chosen: Option<AnswerStyle>) -> Vec<AnswerStyle> {
    settle_statements(found);
    let mut open: Vec<&mut Found> =
        found.iter_mut().filter(|found| found.awaits_answer()).collect();
    let alphabets = Alphabets::of(
        open.iter()
            .filter_map(|found| Label::parse(&found.answer))
            .chain(hints.labels.iter().copied()),
    );
    let readings: Vec<_> = open
        .iter()
        .map(|found| Readings::of(&found.answer, &found.draft.options, alphabets))
        .collect();
    // "First" is for tables with no answers; it must not override those that have them.
    let chosen = chosen.filter(|style| *style != First);
    let style = chosen.or_else(|| prevailing(&readings, hints.presumed));
    let doubts_zero =
        chosen.is_none() && style != Some(Text) && may_start_at_zero(&open, &readings, hints);
    let mut ask = Vec::new();
    for (found, readings) in open.iter_mut().zip(&readings) {
        let position = readings.position_style();
        let doubt = if doubts_zero && position == Some(Number) {
            [Some(Number), Some(NumberFromZero), readings.by(Text).map(|_| Text)]
        } else if style
            .is_none_or(|style| style != Text && Some(style) != position && style != NumberFromZero)
            && readings.conflict()
        {
            [position, Some(Text), None]
        } else {
            found.draft.answer = pick(readings, style, chosen.is_some());
            found.fault = found.draft.answer.is_none().then_some(readings.failure);
            continue;
        };
        found.fault = Some(Reason::AmbiguousAnswer);
        for style in doubt.into_iter().flatten() {
            if !ask.contains(&style) {
                ask.push(style);
            }
        }
    }
    ask
}

/// The option that a row names. A row that strays from the column's style is read if it can mean only one thing.
fn pick(readings: &Readings, style: Option<AnswerStyle>, is_chosen: bool) -> Option<usize> {
    match (style, readings.position_style()) {
        (Some(style), None) if style != Text && readings.failure == Reason::SeveralAnswers => None,
        (_, None) => readings.by(Text),
        // "3" beside "Three", "Four" and "Five" is not a position.
        (Some(Text), Some(Number)) => readings.by(Text),
        (Some(Text), Some(_)) => readings.by(Text).or(readings.by(Letter).filter(|_| !is_chosen)),
        (Some(NumberFromZero), Some(Number)) => readings.by(NumberFromZero),
        (Some(style), Some(position)) if style == position => readings.by(position),
        (_, Some(position)) => readings.by(position).or(readings.by(Text)),
    }
}

/// The answer style that prevails among the rows, if one does. A row votes for a style if no other can read it.
fn prevailing(readings: &[Readings], presumed: Option<AnswerStyle>) -> Option<AnswerStyle> {
    const STYLES: [AnswerStyle; 3] = [Number, Letter, Text];
    let only_by = |row: &Readings, style| {
        STYLES.iter().all(|&other| row.by(other).is_some() == (other == style))
    };
    let votes = |style| readings.iter().filter(|row| only_by(row, style)).count();
    let cast: usize = STYLES.map(votes).iter().sum();
    if let Some(presumed) = presumed.filter(|&presumed| votes(presumed) * 2 >= cast) {
        return Some(presumed);
    }
    let leader = STYLES.into_iter().max_by_key(|&style| votes(style))?;
    // One vote may be a typing mistake, and must not decide many rows that could go either way.
    let conflicts = readings.iter().filter(|row| row.conflict()).count();
    let is_enough =
        votes(leader) >= conflicts.max(1) || (votes(leader) > 1 && votes(leader) * 4 >= conflicts);
    (is_enough && votes(leader) * 4 >= cast * 3).then_some(leader)
}

/// Whether the answers may count from 0, which shows as zeros, and as a last option that is never right.
fn may_start_at_zero(open: &[&mut Found], readings: &[Readings], hints: &Hints) -> bool {
    let zeros = readings.iter().filter(|row| row.is_zero()).count();
    let lasts = readings
        .iter()
        .filter(|row| row.by(Number).is_some() && row.by(NumberFromZero).is_none())
        .count();
    let is_a_slip = zeros * 10 < open.len() || (hints.presumed == Some(Number) && zeros < 2);
    (hints.may_start_at_zero && lasts == 0) || (zeros > lasts && !is_a_slip)
}

/// Settles the rows with an answer and no options: each is a statement, or asks for a typed answer.
fn settle_statements(found: &mut [Found]) {
    let is_binary = found.iter().all(|found| {
        found.filled_options() == 0 && matches!(found.answer.as_str(), "0" | "1" | "")
    });
    // "В" is short for "верно" beside "Н", and otherwise the letter of an option that is missing.
    let has_initials = found
        .iter()
        .any(|found| found.filled_options() == 0 && words::is_false_initial(&found.answer));
    for found in
        found.iter_mut().filter(|found| found.fault.is_none() && found.filled_options() == 0)
    {
        if found.draft.key.is_none() && !found.answer.is_empty() {
            found.draft.set_truth(
                words::truth(&found.answer)
                    .or(is_binary.then(|| found.answer == "1"))
                    .or((has_initials && words::is_true_initial(&found.answer)).then_some(true)),
            );
            found.fault = found.draft.key.is_none().then_some(Reason::ShortAnswer);
        }
    }
}
