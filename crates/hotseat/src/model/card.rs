//! A question or a statement in somebody's own pack, as it is stored.

use hotseat_formats::{Body, Draft, Item, Picture};
use hotseat_rules::{Level, Question, QuestionId, Statement};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{language::Language, locale::t};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub text: String,
    pub answers: Answers,
    pub level: Level,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub subject: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answers {
    Choice { options: Vec<String>, answer: usize, pinned: bool },
    Statement(bool),
}

/// A card as the rules take it.
pub enum Playable {
    Question(Question),
    Statement(Statement),
}

impl Playable {
    /// A statement is asked with the options yes and no.
    pub fn into_question(self, language: Language) -> Question {
        match self {
            Self::Question(question) => question,
            Self::Statement(claim) => {
                claim.into_question(["yes", "no"].map(|word| t!(language.locale(), word)))
            }
        }
    }
}

impl Card {
    /// The item's own picture is left out: pictures are stored apart, under an id.
    pub fn new(item: Item, picture: Option<Uuid>) -> Self {
        Self {
            text: item.text,
            answers: match item.body {
                Body::Choice { options, answer, pinned } => {
                    Answers::Choice { options, answer, pinned }
                }
                Body::Statement { answer } => Answers::Statement(answer),
            },
            level: item.level.try_into().unwrap_or(Level::Easy),
            subject: item.subject.unwrap_or_default(),
            explanation: item.explanation,
            picture,
        }
    }

    pub fn options(&self) -> &[String] {
        match &self.answers {
            Answers::Choice { options, .. } => options,
            Answers::Statement(_) => &[],
        }
    }

    /// All its words, in the form that [`searchable`] gives to what is looked for.
    pub fn search_text(&self) -> String {
        let pieces = [&self.text, &self.subject].into_iter().chain(self.options());
        searchable(
            &pieces.chain(&self.explanation).map(String::as_str).collect::<Vec<_>>().join("\n"),
        )
    }

    pub fn into_item(self, picture: Option<Picture>) -> Item {
        Item {
            text: self.text,
            body: match self.answers {
                Answers::Choice { options, answer, pinned } => {
                    Body::Choice { options, answer, pinned }
                }
                Answers::Statement(answer) => Body::Statement { answer },
            },
            level: self.level.into(),
            subject: Some(self.subject).filter(|subject| !subject.is_empty()),
            explanation: self.explanation,
            picture,
        }
    }

    pub fn into_draft(self) -> Draft {
        let (options, answer, statement) = match self.answers {
            Answers::Choice { options, answer, .. } => (options, Some(answer), None),
            Answers::Statement(answer) => (Vec::new(), None, Some(answer)),
        };
        let (level, subject) = (Some(self.level.into()), Some(self.subject));
        Draft {
            text: self.text,
            options,
            answer,
            statement,
            level,
            subject,
            explanation: self.explanation,
        }
    }

    pub fn into_playable(self, id: QuestionId) -> Playable {
        let Self { text, answers, level, subject, explanation, picture } = self;
        let picture = picture.map(|picture| picture.to_string());
        match answers {
            Answers::Choice { options, answer, pinned } => Playable::Question(Question {
                id,
                level,
                subject,
                text,
                options,
                answer,
                explanation,
                picture,
                pinned,
            }),
            Answers::Statement(answer) => Playable::Statement(Statement {
                id,
                level,
                subject,
                text,
                answer,
                explanation,
                picture,
            }),
        }
    }
}

/// SQLite ignores letter case only in ASCII, so text is folded before it gets there.
pub fn searchable(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('\0', "")
}
