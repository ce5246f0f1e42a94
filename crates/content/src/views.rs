//! What a player may know of a question, before and after it closes.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Grade, Level, Question, QuestionKind, Response};

/// A question as it is put to the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Prompt {
    #[serde(skip)]
    pub kind: QuestionKind,
    pub text: String,
    pub options: Vec<String>,
    #[schema(value_type = u8, minimum = 1, maximum = 3)]
    pub level: Level,
    pub subject: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// What the player learns once a question is closed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Reveal {
    #[serde(serialize_with = "Response::serialize_as_sent")]
    #[schema(value_type = usize)]
    pub right: Response,
    /// `None` if the player gave no answer.
    #[serde(serialize_with = "as_sent_or_null")]
    #[schema(value_type = Option<usize>)]
    pub chosen: Option<Response>,
    #[serde(skip)]
    pub grade: Grade,
    pub explanation: Option<String>,
}

impl Reveal {
    pub fn is_right(&self) -> bool {
        self.grade.is_right()
    }
}

fn as_sent_or_null<S: serde::Serializer>(
    given: &Option<Response>,
    out: S,
) -> Result<S::Ok, S::Error> {
    match given {
        Some(response) => response.serialize_as_sent(out),
        None => out.serialize_none(),
    }
}

/// A closed question, to look back on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Reviewed {
    pub question: Prompt,
    #[serde(flatten)]
    pub reveal: Reveal,
}

impl Question {
    pub fn prompt(&self) -> Prompt {
        Prompt {
            kind: self.key.kind(),
            text: self.text.clone(),
            options: self.options().to_vec(),
            level: self.level,
            subject: self.subject.clone(),
            picture: self.picture.map(|id| id.to_string()),
        }
    }

    /// The grade of what a lone player gave. Giving nothing earns nothing.
    pub fn grade(&self, given: Option<&Response>) -> Grade {
        given.and_then(|response| self.key.grade(response).ok()).unwrap_or(Grade::NONE)
    }

    pub fn reveal(&self, given: Option<&Response>) -> Reveal {
        Reveal {
            right: self.key.right(),
            chosen: given.cloned(),
            grade: self.grade(given),
            explanation: self.explanation.clone(),
        }
    }

    pub fn reviewed(&self, given: Option<&Response>) -> Reviewed {
        Reviewed { question: self.prompt(), reveal: self.reveal(given) }
    }
}
