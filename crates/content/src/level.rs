use serde::{Deserialize, Serialize};

/// How hard a question is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level with this number, or else the nearest.
    pub fn nearest(number: u8) -> Self {
        Self::ALL[usize::from(number.clamp(1, 3)) - 1]
    }

    /// The level's place in tables that have one entry a level.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as u8 + 1
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&level| number == u8::from(level)).ok_or("a level is 1, 2 or 3")
    }
}
