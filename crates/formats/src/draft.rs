use hotseat_content::{Key, Level, Question, QuestionId, Statement};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Picture, Reason, kinds, limits::*, text::tidy};

/// A question as found or typed, not yet checked.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub text: String,
    pub options: Vec<String>,
    pub answer: Option<usize>,
    /// The key of any kind but a choice. With one, the options don't count.
    #[serde(alias = "statement", deserialize_with = "key_or_truth")]
    pub key: Option<Key>,
    pub level: Option<u8>,
    pub subject: Option<String>,
    pub explanation: Option<String>,
}

impl Draft {
    /// Tidies the text, drops empty options and pins those that refer to one another. Markup is left as it is.
    /// A missing level becomes 2.
    ///
    /// # Errors
    /// The first reason why the question cannot be played.
    pub fn check(&self) -> Result<Question<Picture>, Reason> {
        let text = within(tidy::lines(&self.text), MOST_TEXT_CHARS, Reason::TextTooLong)?
            .ok_or(Reason::NoText)?;
        let key = match &self.key {
            Some(key) => key.clone(),
            None => Key::Choice(kinds::choice::check(self)?),
        };
        let subject = tidy::line(self.subject.as_deref().unwrap_or_default());
        let explanation = tidy::lines(self.explanation.as_deref().unwrap_or_default());
        Ok(Question {
            id: QuestionId::UNFILED,
            text,
            key,
            level: self.level.map_or(Level::Medium, Level::nearest),
            subject: within(subject, MOST_SUBJECT_CHARS, Reason::SubjectTooLong)?
                .unwrap_or_default(),
            explanation: within(explanation, MOST_EXPLANATION_CHARS, Reason::ExplanationTooLong)?,
            picture: None,
        })
    }

    /// Makes it a statement with this answer or, given `None`, a choice.
    pub fn set_truth(&mut self, truth: Option<bool>) {
        self.key = truth.map(|truth| Key::Statement(Statement(truth)));
    }
}

/// The first release stored a mended statement's truth by itself.
fn key_or_truth<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Key>, D::Error> {
    match serde_json::Value::deserialize(input)? {
        serde_json::Value::Bool(truth) => Ok(Some(Key::Statement(Statement(truth)))),
        key => Deserialize::deserialize(key).map_err(serde::de::Error::custom),
    }
}

pub(crate) fn within(
    text: String,
    most_chars: usize,
    too_long: Reason,
) -> Result<Option<String>, Reason> {
    if text.chars().count() > most_chars {
        Err(too_long)
    } else {
        Ok(Some(text).filter(|text| !text.is_empty()))
    }
}

impl<P> From<&Question<P>> for Draft {
    fn from(question: &Question<P>) -> Self {
        let mut draft = Self {
            text: question.text.clone(),
            level: Some(question.level.into()),
            subject: Some(question.subject.clone()).filter(|subject| !subject.is_empty()),
            explanation: question.explanation.clone(),
            ..Self::default()
        };
        kinds::written(&question.key).fill(&mut draft);
        draft
    }
}
