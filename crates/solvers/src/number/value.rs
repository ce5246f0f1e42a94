//! The exact value of a player's expression.

use std::fmt;

use num_rational::{ParseRatioError, Ratio, Rational64};
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Zero};
use serde::{Deserialize, Serialize};

use super::{ExpressionError, Operator};

/// A fraction in lowest terms. Prints and serialises as `"318"` or `"-7/2"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Value(Rational64);

impl Value {
    /// The number above the line, which carries the sign.
    pub fn numerator(self) -> i64 {
        *self.0.numer()
    }

    /// The number below the line, at least 1.
    pub fn denominator(self) -> i64 {
        *self.0.denom()
    }

    /// The value, if it is a whole number.
    pub fn whole(self) -> Option<i64> {
        self.0.is_integer().then(|| self.numerator())
    }

    /// Whether the value is at most `margin` from `target`. A margin of 0 asks for a hit.
    pub fn is_within(self, margin: u32, target: u32) -> bool {
        let margin = i64::from(margin);
        let target = i64::from(target);
        (Rational64::from(target - margin)..=Rational64::from(target + margin)).contains(&self.0)
    }

    /// Whether the value is nearer to `target` than `other` is.
    pub fn is_nearer(self, other: Self, target: u32) -> bool {
        let distance = |value: Self| {
            let below = i128::from(value.denominator());
            Ratio::new((i128::from(value.numerator()) - i128::from(target) * below).abs(), below)
        };
        distance(self) < distance(other)
    }

    pub(super) fn apply(self, operator: Operator, right: Self) -> Result<Self, ExpressionError> {
        let result = match operator {
            Operator::Add => self.0.checked_add(&right.0),
            Operator::Subtract => self.0.checked_sub(&right.0),
            Operator::Multiply => self.0.checked_mul(&right.0),
            Operator::Divide if right.0.is_zero() => return Err(ExpressionError::DivisionByZero),
            Operator::Divide => self.0.checked_div(&right.0),
        };
        // `i64::MIN` has no absolute value, which reducing a later fraction may need.
        result.filter(|r| *r.numer() != i64::MIN).map(Self).ok_or(ExpressionError::Overflow)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self(i64::from(number).into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Value> for String {
    fn from(value: Value) -> Self {
        value.to_string()
    }
}

impl TryFrom<String> for Value {
    type Error = ParseRatioError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}
