//! What is told from a question's text, where its layout doesn't say.

use super::Found;
use crate::{
    Draft, Reason,
    text::{
        html,
        label::{self, Label},
        pinning, words,
    },
};

impl Found {
    /// Does what had to wait until the answer was settled.
    pub(super) fn interpret(&mut self) {
        if self.may_be_html {
            self.strip_texts();
            self.strip_options();
        }
        if self.may_be_labelled {
            self.order_by_labels();
        }
        if self.may_be_statement
            && let Some(truth) = self.as_statement()
        {
            self.draft.set_truth(Some(truth));
        }
        if self.is_unordered {
            self.order_if_pinned();
        }
    }

    /// Strips the options' labels, since options are shuffled, but keeps their order, for an option such as "a and b".
    fn order_by_labels(&mut self) {
        label::strip_labels(&mut self.draft.options);
        let Some(mut labelled) = label::labelled_places(&self.draft.options) else { return };
        let place = self.draft.answer.and_then(|answer| Some(labelled.get(answer)?.0));
        // The answer "b" could mean the second option, or the one labelled so.
        if place != self.draft.answer && Label::parse(&self.answer).is_some() {
            self.fault.get_or_insert(Reason::AmbiguousAnswer);
            self.draft.answer = None;
            return;
        }
        labelled.sort();
        self.draft.options = labelled.into_iter().map(|(_, text)| text).collect();
        self.draft.answer = place;
        self.is_unordered = false;
    }

    fn as_statement(&self) -> Option<bool> {
        let options = &self.draft.options;
        let mut filled = options.iter().filter(|option| !option.is_empty());
        let first = filled.next()?;
        let second = filled.next()?;
        let are_opposites = filled.next().is_none()
            && words::true_or_false(first)? != words::true_or_false(second)?;
        words::true_or_false(options.get(self.draft.answer?)?).filter(|_| are_opposites)
    }

    /// Orders pinned options, as no shuffle will: "all of the above" last, and the right one not always first.
    fn order_if_pinned(&mut self) {
        let options = &mut self.draft.options;
        let referring = || options.iter().filter(|option| pinning::refers_to_others(option));
        if referring().next().is_some()
            && referring().all(|option| pinning::refers_only_by_place(option))
            && let Some(right) = self.draft.answer.and_then(|answer| options.get(answer)).cloned()
        {
            options
                .sort_by_cached_key(|option| (pinning::refers_to_others(option), option.clone()));
            self.draft.answer = options.iter().position(|option| *option == right);
        }
    }

    fn strip_texts(&mut self) {
        let Draft { text, explanation, subject, .. } = &mut self.draft;
        for text in [text].into_iter().chain(explanation).chain(subject) {
            if let Some(plain) = html::to_plain_if_marked_up(text) {
                *text = plain.text;
                self.picture_url |= !plain.media.is_empty();
            }
        }
    }

    fn strip_options(&mut self) {
        let stripped: Vec<_> =
            self.draft.options.iter().map(|option| html::to_plain_if_marked_up(option)).collect();
        let options = &self.draft.options;
        let text = |index: usize| {
            stripped[index].as_ref().map_or(&*options[index], |plain| plain.text.trim())
        };
        // Options that differ only in their tags belong to a question about HTML.
        let collide = |a: usize| {
            (0..a).any(|b| options[a] != options[b] && text(a) == text(b) && !text(a).is_empty())
        };
        if stripped.iter().all(Option::is_none) || (0..options.len()).any(collide) {
            return;
        }
        for (index, plain) in stripped.into_iter().enumerate() {
            if let Some(plain) = plain {
                self.draft.options[index] = self.option_text(plain);
            }
        }
    }
}
