//! Where a game's deal comes from.

use hotseat_rules::Kind;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    language::Language,
    model::id::{ChallengeKey, PackId, PackKey},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The language of the questions and the words.
    pub language: Language,
    /// The pack, or `None` for the language's built-in pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<MadePack>,
    /// The subjects picked, sorted. Empty for all of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subjects: Vec<String>,
    /// The deal that many share, or `None` for a deal of the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    #[serde(default, skip_serializing_if = "Attempt::is_first")]
    pub attempt: Attempt,
}

/// A deal that many play, once each. Its games are ranked among themselves, and stay off the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Daily(Date),
    Challenge(ChallengeKey),
}

/// Which attempt at its deal a play is. Only a first attempt ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    #[default]
    First,
    /// Another name on the same device had begun the day's deal.
    Another,
    /// The deal was a past day's.
    Late,
}

impl Attempt {
    fn is_first(&self) -> bool {
        *self == Self::First
    }
}

/// A pack that somebody made, and how this player came by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadePack {
    pub id: PackId,
    /// What stands in addresses: the id, or the link that was shared.
    pub key: PackKey,
}

impl Source {
    /// All the built-in questions of a language.
    pub fn built_in(language: Language) -> Self {
        Self { language, pack: None, subjects: Vec::new(), occasion: None, attempt: Attempt::First }
    }

    pub fn daily(language: Language, day: Date) -> Self {
        Self { occasion: Some(Occasion::Daily(day)), ..Self::built_in(language) }
    }

    /// The day of a daily deal.
    pub fn day(&self) -> Option<Date> {
        match self.occasion? {
            Occasion::Daily(day) => Some(day),
            Occasion::Challenge(_) => None,
        }
    }

    /// The stored name of the occasion. Those of one game's days sort by date.
    pub fn occasion_name(&self, kind: Kind) -> Option<String> {
        Some(match self.occasion? {
            Occasion::Daily(day) => format!("daily/{}/{}/{day}", self.language.code(), kind.name()),
            Occasion::Challenge(key) => format!("challenge/{key}"),
        })
    }

    /// The name under which the pack's questions are remembered, reported and ranked.
    pub fn pack_name(&self) -> String {
        self.pack.map_or_else(|| self.language.code().to_owned(), |pack| pack.id.to_string())
    }

    /// What to add to a game's address to play it from this pack, or in this language.
    pub fn query(&self) -> String {
        let key = self.pack.map_or_else(|| self.pack_name(), |pack| pack.key.to_string());
        format!("?pack={key}")
    }

    pub fn has_subject(&self, subject: &str) -> bool {
        self.subjects.is_empty() || self.subjects.iter().any(|chosen| chosen == subject)
    }

    /// Whether its results may go on a board. Picking one's best subjects is no fair way onto a board.
    pub fn is_ranked(&self) -> bool {
        self.attempt.is_first() && self.subjects.is_empty()
    }
}
