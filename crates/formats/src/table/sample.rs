//! What a table's columns hold, judged by some of its rows.

use std::collections::HashSet;

use super::totals::is_totals;
use crate::{
    MOST_OPTION_CHARS,
    sheet::Line,
    text::{label::Label, tidy, words},
};

const SAMPLED_ROWS: usize = 300;

/// Rows from all through a table.
pub struct Sample<'a> {
    lines: Vec<&'a Line>,
    pub width: usize,
}

impl<'a> Sample<'a> {
    pub fn of(lines: &'a [Line], width: usize) -> Self {
        let full: Vec<_> = lines
            .iter()
            .filter(|line| line.filled().nth(1).is_some() && !is_totals(line))
            .collect();
        let step = full.len().div_ceil(SAMPLED_ROWS).max(1);
        Self { lines: full.into_iter().step_by(step).collect(), width }
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.lines.iter().map(move |line| line.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn count(&self, column: usize, test: impl Fn(&Line, &str) -> bool) -> usize {
        self.lines
            .iter()
            .filter(|line| !line.cell(column).is_empty() && test(line, line.cell(column)))
            .count()
    }

    /// Whether the test holds for all values but a few, which may be mistakes or an unknown header.
    pub fn mostly(&self, column: usize, test: impl Fn(&Line, &str) -> bool) -> bool {
        let all = self.values(column).count();
        let hits = self.count(column, test);
        hits * 2 > all && all - hits <= (all / 4).max(1)
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        self.mostly(column, |_, cell| words::whole_number(cell).is_some())
    }

    pub fn mean_length(&self, column: usize) -> usize {
        self.values(column).map(|cell| cell.chars().take(200).count()).sum::<usize>()
            / self.values(column).count().max(1)
    }

    pub fn repeats_itself(&self, column: usize) -> bool {
        self.lines.len() > 5
            && self.values(column).collect::<HashSet<_>>().len() * 3 <= self.values(column).count()
    }

    pub fn highest(&self, column: usize) -> usize {
        self.values(column).filter_map(words::whole_number).max().unwrap_or(0)
    }

    /// How many of the column's cells have a question mark.
    pub fn asking(&self, column: usize) -> usize {
        self.count(column, |_, cell| cell.contains('?') && !cell.contains("://"))
    }

    /// The column that asks; or else the first with sentences in it; or else the wordiest.
    pub fn question(&self, candidates: &[usize]) -> Option<usize> {
        let wordy = || {
            candidates.iter().copied().filter(|&column| {
                self.values(column).count() * 2 > self.lines.len() && !self.is_numeric(column)
            })
        };
        let asks = |&column: &usize| self.asking(column) * 3 > self.lines.len();
        let longest = wordy().map(|column| self.mean_length(column)).max()?;
        let is_long = |&column: &usize| self.mean_length(column) >= (longest / 2).min(20);
        wordy()
            .find(asks)
            .or_else(|| wordy().filter(is_long).find(|&column| !self.repeats_itself(column)))
            .or_else(|| wordy().find(is_long))
    }

    /// Whether the column picks one of `options` by its letter or its text.
    pub fn names_an_option(&self, column: usize, options: &[usize]) -> bool {
        self.mostly(column, |line, cell| {
            let is_letter = matches!(Label::parse(cell), Some(label @ Label::Letter(_)) if label.index() < Some(options.len()));
            let is_a_letter = |&option: &usize| matches!(Label::parse(line.cell(option)), Some(Label::Letter(_)));
            (is_letter && !options.iter().all(is_a_letter)) || repeats_an_option(line, cell, options)
        })
    }

    pub fn numbers(&self, column: usize) -> Vec<usize> {
        self.values(column).filter_map(words::whole_number).collect()
    }
}

pub fn repeats_an_option(line: &Line, cell: &str, options: &[usize]) -> bool {
    let folded = |cell| tidy::folded(tidy::start(cell, MOST_OPTION_CHARS));
    let cell = folded(cell);
    options.iter().any(|&option| folded(line.cell(option)) == cell)
}
