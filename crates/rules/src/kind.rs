//! What follows from the table of games, which makes [`Kind`] itself.

use crate::Kind;

/// How a game is played as a round of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundForm {
    /// Everyone at once, each on a board of their own.
    Puzzle,
    /// Two sides, on one board. The game needs a row in `two_sided!`.
    Turns,
}

impl Kind {
    /// The contests.
    pub const ALL: [Self; Kind::WITH_PRACTICE.len() - 1] = match Self::WITH_PRACTICE {
        [contests @ .., Self::Practice] => contests,
        _ => panic!("Practice must be the last row of `games!`"),
    };

    pub fn from_name(name: &str) -> Option<Self> {
        Self::WITH_PRACTICE.into_iter().find(|kind| kind.name() == name)
    }

    /// The contests, without their variants.
    pub fn families() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&kind| kind.family() == kind)
    }

    /// Whether it is a contest. Practice is not one: it has no boards, and each player's is different.
    pub fn is_contest(self) -> bool {
        self != Self::Practice
    }

    /// Whether its deals take questions or statements, and so need the player's history.
    pub fn asks_questions(self) -> bool {
        self.needs().cards.is_some()
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.name()
    }
}

impl TryFrom<String> for Kind {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::from_name(&name).ok_or("no such game")
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}
