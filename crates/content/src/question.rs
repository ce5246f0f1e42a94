use std::{fmt, num::ParseIntError, str::FromStr};

use rand::Rng;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Key, Level};

/// A question's number within its pack. It outlives corrections to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
#[serde(transparent)]
pub struct QuestionId(pub i64);

impl QuestionId {
    /// The id of a question that is in no pack yet.
    pub const UNFILED: Self = Self(0);
}

impl fmt::Display for QuestionId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for QuestionId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// A stored picture's id. It is random, since it is also all that it takes to see the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureId(pub Uuid);

impl PictureId {
    pub fn fresh() -> Self {
        Self(Uuid::new_v4())
    }
}

impl fmt::Display for PictureId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A question of any kind. Its picture is the id of a stored one or, in a file, the picture itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<Picture = PictureId> {
    pub id: QuestionId,
    pub level: Level,
    /// Empty if it has none.
    pub subject: String,
    pub text: String,
    pub key: Key,
    pub explanation: Option<String>,
    pub picture: Option<Picture>,
}

impl<Picture> Question<Picture> {
    pub fn options(&self) -> &[String] {
        self.key.options()
    }

    pub fn with_picture<Other>(self, picture: Option<Other>) -> Question<Other> {
        let Self { id, level, subject, text, key, explanation, .. } = self;
        Question { id, level, subject, text, key, explanation, picture }
    }
}

impl Question {
    /// A copy for one deal, in which the order of the options gives nothing away.
    pub fn dealt(&self, rng: &mut impl Rng) -> Self {
        let mut dealt = self.clone();
        dealt.key.shuffle(rng);
        dealt
    }
}
