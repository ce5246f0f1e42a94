use serde::{Deserialize, Serialize};

/// What a player made of a puzzle, in short.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandIn {
    Word(String),
    Expression(String),
    Tries(usize),
    Moves(usize),
    Right { count: usize, of: usize },
}
