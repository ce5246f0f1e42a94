//! The four operations, and the ways they are written.

use serde::{Deserialize, Serialize};

/// An arithmetic operation. Serialises as its ASCII sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    /// `+`
    #[serde(rename = "+")]
    Add,
    /// `-`
    #[serde(rename = "-")]
    Subtract,
    /// `*`
    #[serde(rename = "*")]
    Multiply,
    /// `/`
    #[serde(rename = "/")]
    Divide,
}

impl Operator {
    /// All four, in the usual order.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign for programs: one of `+ - * /`.
    pub fn ascii(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    /// The sign for people: one of `+ − × ÷`.
    pub fn typeset(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }

    pub(super) fn from_sign(sign: char) -> Option<Self> {
        match sign {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            // The last two are the Cyrillic letter, which looks the same as the Latin one.
            '*' | '×' | '·' | 'x' | 'X' | 'х' | 'Х' => Some(Self::Multiply),
            '/' | '÷' | ':' => Some(Self::Divide),
            _ => None,
        }
    }

    /// The operator's precedence. The higher binds the tighter.
    pub(super) fn precedence(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 0,
            Self::Multiply | Self::Divide => 1,
        }
    }

    pub(super) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// The result for two positive numbers, if it is positive and whole, and fits.
    #[inline]
    pub(super) fn apply(self, left: u64, right: u64) -> Option<u64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => (left > right).then(|| left - right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.is_multiple_of(right).then(|| left / right),
        }
    }
}
