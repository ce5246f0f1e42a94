//! The games that are dealt once a day, for everyone.

use hotseat_rules::Kind;
use jiff::civil::Date;
use serde::Deserialize;

use crate::locale::{Locale, t};

/// A game that has a deal for each day and language, with a board and a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Kind")]
pub struct Daily(Kind);

impl Daily {
    /// The one that is meant where none is named.
    pub const MAIN: Self = Self(Kind::Five);
    pub const ALL: &[Self] = &[Self::MAIN];

    /// The daily that deals this game: its own, or else that of a set which holds it.
    pub fn of(kind: Kind) -> Option<Self> {
        let holds_it = |daily: &Self| daily.0.puzzles().contains(&kind);
        Self::try_from(kind).ok().or_else(|| Self::ALL.iter().copied().find(holds_it))
    }

    pub fn game(self) -> Kind {
        self.0
    }

    /// One of its messages, such as its `title`.
    pub fn message(self, locale: Locale, part: &str) -> String {
        t!(locale, format!("daily-{}-{part}", self.0.name()))
    }

    pub fn title_of(self, locale: Locale, day: Date) -> String {
        t!(locale, format!("daily-{}-of", self.0.name()), day = locale.day(day))
    }
}

impl TryFrom<Kind> for Daily {
    type Error = &'static str;

    fn try_from(kind: Kind) -> Result<Self, Self::Error> {
        Self::ALL.iter().copied().find(|daily| daily.0 == kind).ok_or("no such daily")
    }
}
