//! A question as a reader leaves it.

use crate::{
    Draft, MOST_OPTIONS, Picture, Place, Reason,
    text::{html, pinning, words},
};

/// The most options that a question keeps, even for mending.
pub const MOST_KEPT_OPTIONS: usize = 30;
/// The weight that counts as full marks, in per cent, allowing for rounding.
pub const FULL_MARKS: f64 = 99.9;

pub struct Found {
    pub place: Place,
    pub draft: Draft,
    /// The right answer as written, where its meaning depends on the other rows.
    pub answer: String,
    pub level: Option<words::Level>,
    /// Why the question can't be played. It comes before whatever the draft's own check would say.
    pub fault: Option<Reason>,
    pub picture: Option<Picture>,
    pub picture_url: bool,
    pub pinned: bool,
    pub options_dropped: bool,
    /// Whether the texts may be HTML, because the layout doesn't say.
    pub may_be_html: bool,
    /// Whether the options may have been typed with their labels.
    pub may_be_labelled: bool,
    /// Whether the layout gives a statement as the two options True and False.
    pub may_be_statement: bool,
    /// Whether the right option stands first only because it is right.
    pub is_unordered: bool,
}

impl Found {
    pub fn new(place: Place, text: &str) -> Self {
        let draft = Draft { text: text.to_owned(), ..Draft::default() };
        Self {
            place,
            draft,
            answer: String::new(),
            level: None,
            fault: None,
            picture: None,
            picture_url: false,
            pinned: false,
            options_dropped: false,
            may_be_html: false,
            may_be_labelled: false,
            may_be_statement: false,
            is_unordered: false,
        }
    }

    pub fn faulty(place: Place, text: &str, fault: Reason) -> Self {
        Self { fault: Some(fault), ..Self::new(place, text) }
    }

    pub fn add_option(&mut self, option: &str) {
        if self.draft.options.len() < MOST_KEPT_OPTIONS {
            self.draft.options.push(option.to_owned());
        }
    }

    /// Offers an explanation. The first one that says anything is kept.
    pub fn explain(&mut self, explanation: String) {
        if self.draft.explanation.is_none() && !explanation.trim().is_empty() {
            self.draft.explanation = Some(explanation);
        }
    }

    pub fn filled_options(&self) -> usize {
        self.draft.options.iter().filter(|option| !option.is_empty()).count()
    }

    pub fn awaits_answer(&self) -> bool {
        self.fault.is_none()
            && self.draft.answer.is_none()
            && self.draft.key.is_none()
            && self.filled_options() > 1
    }

    /// Takes the options that a file marks as right.
    pub fn mark_right(&mut self, mut right: impl Iterator<Item = usize>) {
        match (right.next(), right.next()) {
            (answer, None) => self.draft.answer = answer,
            _ => self.fault = self.fault.or(Some(Reason::SeveralAnswers)),
        }
    }

    /// Takes Moodle's percentages. The option with full marks is right, though others may earn some.
    /// With none, the marks are shared.
    pub fn mark_by_weight(&mut self, weights: &[f64]) {
        const SOME: f64 = 0.1;
        let from = |lowest: f64| (0..weights.len()).filter(move |&index| weights[index] >= lowest);
        let is_shared = from(FULL_MARKS).next().is_none() && from(SOME).count() > 1;
        self.mark_right(from(if is_shared { SOME } else { FULL_MARKS }));
        self.drop_surplus_options();
    }

    /// Drops the wrong options past our limit, since Moodle allows any number. The question is still fair with fewer,
    /// unless they refer to one another.
    fn drop_surplus_options(&mut self) {
        if self.fault.is_some() || self.filled_options() <= MOST_OPTIONS {
            return;
        }
        let options = &mut self.draft.options;
        let Some(answer) = self.draft.answer else { return };
        let is_needed = |(index, option): (usize, &String)| {
            pinning::refers_to_others(option.trim())
                || (index != answer && option.trim() == options[answer].trim())
        };
        if !options.iter().enumerate().any(is_needed) {
            let place = answer.min(MOST_OPTIONS - 1);
            options.swap(answer, place);
            options.truncate(MOST_OPTIONS);
            (self.draft.answer, self.options_dropped) = (Some(place), true);
        }
    }

    /// Says that the layout declares no markup, labels or kinds, so all are to be told from the text.
    pub fn loosen(&mut self) {
        self.may_be_html = true;
        self.may_be_labelled = true;
        self.may_be_statement = true;
    }

    /// Notes an option's pictures, and gives its text.
    pub fn option_text(&mut self, plain: html::Plain) -> String {
        if !plain.media.is_empty() {
            self.picture_url = true;
            if plain.text.trim().is_empty() {
                self.fault.get_or_insert(Reason::PictureOptions);
            }
        }
        plain.text
    }
}
