use serde::{Deserialize, Serialize};

use super::{Choice, Grader, Key, Unfit, count_each};
use crate::{Grade, Question};

/// Something that is true or false. A response says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement(pub bool);

impl Grader for Statement {
    type Response = bool;

    fn right(&self) -> bool {
        self.0
    }

    fn grade(&self, &said: &bool) -> Result<Grade, Unfit> {
        Ok(Grade::all_or_nothing(said == self.0))
    }

    fn summarise(&self, given: &[(&bool, usize)]) -> Vec<(bool, usize)> {
        count_each([true, false], given)
    }
}

impl Key {
    /// Whether a statement is true. Other kinds give `None`.
    pub fn truth(&self) -> Option<bool> {
        if let Self::Statement(Statement(truth)) = *self { Some(truth) } else { None }
    }
}

impl Question {
    /// Whether it is a statement, and a true one.
    pub fn is_true(&self) -> bool {
        self.key.truth() == Some(true)
    }

    /// Makes a statement a choice between the words for yes and for no. Other kinds stay as they are.
    pub fn with_options(mut self, yes_and_no: &[String; 2]) -> Self {
        if let Some(truth) = self.key.truth() {
            let options = yes_and_no.to_vec();
            self.key = Key::Choice(Choice { options, answer: usize::from(!truth), pinned: true });
        }
        self
    }
}
