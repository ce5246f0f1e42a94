//! One question of a typed test, gathered line by line.

use super::line::{
    answer, answer_heading, explanation, headed, numbered, option, question_text, unplayable_kind,
    without_sign,
};
use crate::{
    AnswerStyle, Place, Reason,
    collect::{Found, MOST_KEPT_OPTIONS, answer_cell::Readings},
    text::{
        label::{self, Alphabets, Label},
        pattern, words,
    },
};

pub struct Question<'a> {
    found: Found,
    pub number: Option<usize>,
    /// Whether the question's text has numbered lines.
    has_list: bool,
    labels: Vec<Label>,
    marked: Vec<usize>,
    answer: Option<&'a str>,
}

impl<'a> Question<'a> {
    pub fn new(number: usize, line: &str) -> Self {
        let mut found = Found::new(Place::Line(number), question_text(line));
        found.may_be_statement = true;
        let number = numbered(line).map(|(number, _)| number);
        Self {
            found,
            number,
            has_list: false,
            labels: Vec::new(),
            marked: Vec::new(),
            answer: None,
        }
    }

    /// The text's first line, if nothing about it is like a question.
    pub fn as_title(&self) -> Option<&str> {
        let is_bare = self.labels.is_empty() && self.answer.is_none() && self.number.is_none();
        let line = self.found.draft.text.lines().next().filter(|_| is_bare)?;
        Some(pattern!("(?i)^(quiz )?title: ").find(line).map_or(line, |label| &line[label.end()..]))
    }

    pub fn has_options(&self) -> bool {
        !self.labels.is_empty()
    }

    /// Whether nothing but a sign at the end of an option could give the answer.
    pub fn has_only_a_sign(&self) -> bool {
        self.answer.is_none()
            && self.marked.is_empty()
            && self.found.draft.options.iter().any(|option| without_sign(option).is_some())
    }

    pub fn mark_by_sign(&mut self) {
        if !self.has_only_a_sign() {
            return;
        }
        for (index, option) in self.found.draft.options.iter_mut().enumerate() {
            if let Some(length) = without_sign(option).map(str::len) {
                option.truncate(length);
                self.marked.push(index);
            }
        }
    }

    /// Takes the line if it is feedback. In a test that stars its right options, as text2qti does, "..." starts the
    /// feedback on a question or an option, "+" that on a right answer, and "-" that on a wrong one.
    pub fn take_feedback(&mut self, line: &str) -> bool {
        let Some((sign, feedback)) = line.split_once([' ', '\t']) else { return false };
        let is_on_question = self.labels.is_empty();
        let explains = match sign {
            "..." => is_on_question || self.marked.last() == Some(&(self.labels.len() - 1)),
            "+" if is_on_question && option(line).is_none() => true,
            // Otherwise it may be a list in the question.
            "-" if is_on_question && self.found.draft.explanation.is_some() => false,
            _ => return false,
        };
        if explains {
            self.found.explain(feedback.to_owned());
        }
        true
    }

    /// Adds a line to the question. Returns false if the line starts another question.
    pub fn take(&mut self, line: &'a str, next: &str, after_gap: bool) -> bool {
        let under_options = || (self.has_options() && answer_heading(line)).then_some("");
        if let Some(answer) = answer(line).or_else(under_options) {
            if self.answer.replace(answer).is_some() {
                self.found.fault = Some(Reason::SeveralAnswers);
            }
        } else if let Some(explanation) = explanation(line) {
            self.found.draft.explanation = Some(explanation.to_owned());
        } else if self.answer == Some("") && self.may_be_answered_by(line) {
            self.answer = Some(line);
        } else if self.answer.is_some() {
            return false;
        } else if let Some(option) = option(line).filter(|option| self.expects(option.label, next))
        {
            self.marked.extend(option.is_marked_right.then_some(self.labels.len()));
            self.labels.push(option.label);
            self.found.add_option(option.text);
        } else if let Some(last) = self.found.draft.options.last_mut() {
            let goes_on = answer(next).is_some()
                || option(next).is_some_and(|next| next.label.index() == Some(self.labels.len()));
            if after_gap || !goes_on || numbered(line).is_some() || headed(line).is_some() {
                return false;
            }
            last.extend([" ", line]);
        } else if self.ends_before(line, after_gap) {
            return false;
        } else {
            self.has_list |= numbered(line).is_some();
            let text = &mut self.found.draft.text;
            let line = headed(line).filter(|_| text.is_empty()).unwrap_or(line);
            text.extend(["\n", line]);
        }
        true
    }

    /// Whether the line under an empty "Answer:" is that answer. A pupil's copy leaves it empty.
    fn may_be_answered_by(&self, line: &str) -> bool {
        let readings = Readings::of(line, &self.found.draft.options, Alphabets::default());
        readings.position_style().is_some()
            || readings.by(AnswerStyle::Text).is_some()
            || words::truth(line).is_some()
    }

    /// Whether text with no options yet is over. A numbered question may have paragraphs, or a list.
    fn ends_before(&self, line: &str, after_gap: bool) -> bool {
        let is_numbered = numbered(line).is_some() || headed(line).is_some();
        // "Question 1" may stand over its text, and a gap.
        if self.found.draft.text.is_empty() {
            return numbered(line).is_some();
        }
        let Some(own) = self.number else { return after_gap || is_numbered };
        let is_next = numbered(line).is_some_and(|(number, _)| number == own + 1);
        (after_gap && is_numbered) || (is_next && !self.has_list)
    }

    /// Whether this label can be the next option's. A number may as well start a question, so those must come in order.
    fn expects(&self, label: Label, next: &str) -> bool {
        let next = option(next).map(|next| next.label);
        match (label, self.labels.last()) {
            _ if self.labels.len() >= MOST_KEPT_OPTIONS => false,
            (Label::Letter(_), None) => label.index() == Some(0),
            (Label::Letter(_), Some(last)) => {
                matches!(last, Label::Letter(_)) && label.index() != Some(0)
            }
            (Label::Number(number), None) => number == 1 && next == Some(Label::Number(2)),
            (Label::Number(number), Some(last)) => {
                *last == Label::Number(number.wrapping_sub(1)) && next != Some(Label::Number(1))
            }
        }
    }

    pub fn take_from_key(&mut self, keyed: &'a str) {
        self.answer.take_if(|own| own.is_empty());
        let own = *self.answer.get_or_insert(keyed);
        if Label::parse(own).is_some_and(|own| Some(own) != Label::parse(keyed)) {
            self.found.fault = Some(Reason::SeveralAnswers);
        }
    }

    pub fn finish(mut self) -> Found {
        label::strip_list_punctuation(&mut self.found.draft.options);
        let Some(answer) = self.answer else {
            if self.labels.is_empty() {
                self.found.fault = self.found.draft.text.lines().skip(1).find_map(unplayable_kind);
            }
            self.found.mark_right(self.marked.into_iter());
            return self.found;
        };
        if self.labels.is_empty() {
            self.found.draft.set_truth(words::truth(answer));
            let is_to_be_typed = !answer.is_empty() && Label::parse(answer).is_none();
            if self.found.draft.key.is_none() && is_to_be_typed {
                self.found.fault.get_or_insert(Reason::ShortAnswer);
            }
            return self.found;
        }
        // The answer's letter is looked for among the options' own, whatever alphabet those are in.
        let label = Label::parse(answer);
        let mut same = (0..self.labels.len()).filter(|&index| Some(self.labels[index]) == label);
        let alphabets = Alphabets::of(self.labels.iter().copied());
        let readings = Readings::of(answer, &self.found.draft.options, alphabets);
        let in_order = (0..).zip(&self.labels).all(|(index, label)| label.index() == Some(index));
        let by_position =
            readings.position_style().and_then(|style| readings.by(style)).filter(|_| in_order);
        let answer = match (same.next(), same.next()) {
            (Some(index), None) => Ok(index),
            (Some(_), Some(_)) => Err(Reason::Malformed),
            _ if readings.conflict() => Err(Reason::Malformed),
            _ => by_position.or(readings.by(AnswerStyle::Text)).ok_or(readings.failure),
        };
        let answer =
            answer.and_then(|answer| match self.marked.iter().all(|&marked| marked == answer) {
                true => Ok(answer),
                false => Err(Reason::SeveralAnswers),
            });
        self.found.draft.answer = answer.ok();
        self.found.fault = self.found.fault.or(answer.err());
        self.found
    }
}
