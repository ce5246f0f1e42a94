use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Grader, Key, Response, Unfit, count_each};
use crate::{Grade, Question};

/// One right option among a few. A response is an option's index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub options: Vec<String>,
    /// The index of the right option.
    pub answer: usize,
    /// Whether the options refer to one another ("all of the above"), so they keep their order.
    pub pinned: bool,
}

impl Grader for Choice {
    type Response = usize;

    fn options(&self) -> &[String] {
        &self.options
    }

    fn shuffle(&mut self, rng: &mut impl Rng) {
        if self.pinned {
            return;
        }
        let mut options = Vec::from_iter(self.options.drain(..).enumerate());
        options.shuffle(rng);
        self.answer = options.iter().take_while(|(index, _)| *index != self.answer).count();
        self.options.extend(options.into_iter().map(|(_, option)| option));
    }

    fn right(&self) -> usize {
        self.answer
    }

    fn grade(&self, &option: &usize) -> Result<Grade, Unfit> {
        self.options.get(option).ok_or(Unfit::NoSuchOption)?;
        Ok(Grade::all_or_nothing(option == self.answer))
    }

    fn summarise(&self, given: &[(&usize, usize)]) -> Vec<(usize, usize)> {
        count_each(0..self.options.len(), given)
    }
}

impl Response {
    /// The option chosen, if this answers a choice.
    pub fn option(&self) -> Option<usize> {
        if let Self::Choice(option) = *self { Some(option) } else { None }
    }
}

impl<Picture> Question<Picture> {
    pub fn choice(&self) -> Option<&Choice> {
        if let Key::Choice(choice) = &self.key { Some(choice) } else { None }
    }

    /// The index of the right option, for games that are dealt only choices.
    ///
    /// # Panics
    /// If it is of another kind.
    pub fn right_option(&self) -> usize {
        self.choice().expect("a question with options").answer
    }

    pub fn is_pinned(&self) -> bool {
        self.choice().is_some_and(|choice| choice.pinned)
    }

    /// Makes a choice keep the order of its options.
    pub fn pin(&mut self) {
        if let Key::Choice(choice) = &mut self.key {
            choice.pinned = true;
        }
    }
}
