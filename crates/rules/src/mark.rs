use crate::{Level, Question, QuestionId, Response};

/// How one question went, for the player's progress and practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub question: QuestionId,
    pub level: Level,
    pub subject: String,
    pub right: bool,
    /// The question's new count of right answers in practice. `None` leaves its schedule alone.
    pub recalled: Option<u8>,
}

impl Mark {
    /// A mark outside practice, where only a miss changes the schedule: it starts again.
    pub(crate) fn new(question: &Question, given: Option<&Response>) -> Self {
        let right = question.grade(given).is_right();
        Self {
            question: question.id,
            level: question.level,
            subject: question.subject.clone(),
            right,
            recalled: (!right).then_some(0),
        }
    }
}
