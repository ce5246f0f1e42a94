//! A solution, as it is stored and shown.

use serde::{Deserialize, Serialize};

use super::Operator;

/// A way to make a value in positive whole steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// What it makes: the target, or else the nearest value.
    pub value: u32,
    /// The working in ASCII, with no needless brackets, such as `(100 + 6) * 3`.
    pub expression: String,
    /// The working, one step at a time. Empty when the value is a tile.
    pub steps: Vec<Step>,
}

impl Solution {
    /// How many tiles it takes.
    pub fn tiles_used(&self) -> usize {
        self.steps.len() + 1
    }
}

/// One line of working, whose operands are tiles or the results of earlier steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The number before the sign.
    pub left: u64,
    /// The sign.
    pub operator: Operator,
    /// The number after the sign.
    pub right: u64,
    /// What they make.
    pub result: u64,
}
