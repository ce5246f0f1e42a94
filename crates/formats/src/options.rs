use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Limits, coded::coded};

/// What the user has told us about a file.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// The style of the answers. Layouts that mark the right answer in their own way, such as GIFT, ignore this.
    pub answer: Option<AnswerStyle>,
    /// Corrected roles: the key indexes [`Reading::tables`](crate::Reading::tables), and the roles follow
    /// that table's columns. Columns past the end of the list keep the role they were given.
    pub columns: BTreeMap<usize, Vec<Role>>,
    pub limits: Limits,
}

coded! {
    /// How a table names the right answer.
    AnswerStyle {
        First = "first", "the first option";
        Number = "number", "the option's number, from 1";
        Letter = "letter", "the option's letter";
        Text = "text", "the option's text";
        NumberFromZero = "number_from_zero", "the option's number, from 0";
    }
}

coded! {
    /// What a table's column holds.
    Role {
        Question = "question", "question";
        Option = "option", "option";
        /// The right answer's text, which is not among the other columns.
        RightOption = "right_option", "right option";
        /// Says which of the options is right.
        Answer = "answer", "answer";
        Level = "level", "level";
        Subject = "subject", "subject";
        Explanation = "explanation", "explanation";
        Kind = "kind", "kind";
        Picture = "picture", "picture";
        Ignore = "ignore", "ignored";
    }
}
