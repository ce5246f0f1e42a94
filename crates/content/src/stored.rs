//! The two shapes in which a question is stored: in a deal, and as a card of a pack.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use serde_json::Value;

use crate::{Choice, Key, Level, PictureId, Question, QuestionId, Statement};

/// A question in a deal. Choices and statements are spread over `options`, `answer` and `pinned`, as
/// they were released. Any other kind has a `key`.
#[derive(Serialize, Deserialize)]
struct Dealt<'a> {
    id: QuestionId,
    level: Level,
    subject: Cow<'a, str>,
    text: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Cow<'a, [String]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Cow<'a, Key>>,
    explanation: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let choice = self.choice();
        let answer =
            choice.map(|choice| choice.answer.into()).or(self.key.truth().map(Value::Bool));
        let dealt = Dealt {
            id: self.id,
            level: self.level,
            subject: Cow::from(&self.subject),
            text: Cow::from(&self.text),
            options: choice.map(|choice| Cow::from(&choice.options)),
            key: answer.is_none().then_some(Cow::Borrowed(&self.key)),
            answer,
            explanation: self.explanation.as_ref().map(Cow::from),
            picture: self.picture,
            pinned: self.is_pinned(),
        };
        dealt.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let dealt = Dealt::deserialize(input)?;
        let key = match (dealt.key, dealt.options, dealt.answer) {
            (Some(key), ..) => key.into_owned(),
            (_, None, Some(Value::Bool(truth))) => Key::Statement(Statement(truth)),
            (_, Some(options), Some(answer)) => Key::Choice(Choice {
                options: options.into_owned(),
                answer: usize::deserialize(answer).map_err(D::Error::custom)?,
                pinned: dealt.pinned,
            }),
            _ => return Err(D::Error::missing_field("key")),
        };
        Ok(Self {
            id: dealt.id,
            level: dealt.level,
            subject: dealt.subject.into_owned(),
            text: dealt.text.into_owned(),
            key,
            explanation: dealt.explanation.map(Cow::into_owned),
            picture: dealt.picture,
        })
    }
}

/// A question in a pack. Its id is in a column beside it.
#[derive(Serialize, Deserialize)]
struct Card<'a> {
    text: Cow<'a, str>,
    answers: Cow<'a, Key>,
    level: Level,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    subject: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureId>,
}

impl Question {
    /// The JSON that a pack stores for it.
    pub fn to_card(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Card {
            text: Cow::from(&self.text),
            answers: Cow::Borrowed(&self.key),
            level: self.level,
            subject: Cow::from(&self.subject),
            explanation: self.explanation.as_ref().map(Cow::from),
            picture: self.picture,
        })
    }

    pub fn from_card(id: QuestionId, json: &str) -> serde_json::Result<Self> {
        let card: Card = serde_json::from_str(json)?;
        Ok(Self {
            id,
            level: card.level,
            subject: card.subject.into_owned(),
            text: card.text.into_owned(),
            key: card.answers.into_owned(),
            explanation: card.explanation.map(Cow::into_owned),
            picture: card.picture,
        })
    }
}
