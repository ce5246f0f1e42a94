//! How hard some steps are for a person.

use std::ops::Add;

use super::{Operator, Step};

/// How hard some working is: the lower the easier. Efforts add up, so the easiest way to a value is made of the easiest
/// ways to its operands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    /// Roughly the work on paper.
    digit_work: u32,
    /// The sum of the steps' results, which settles ties in favour of small numbers.
    bulk: u64,
}

impl Effort {
    pub const NONE: Self = Self { digit_work: 0, bulk: 0 };

    pub fn of(step: &Step) -> Self {
        let digits = significant_digits;
        // A pair of digits is harder to multiply than to add, and to divide is to multiply back.
        let digit_work = match step.operator {
            Operator::Add | Operator::Subtract => digits(step.left).min(digits(step.right)),
            Operator::Multiply => 2 * digits(step.left) * digits(step.right),
            Operator::Divide => 3 * digits(step.right) * digits(step.result),
        };
        Self { digit_work, bulk: step.result }
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let bulk = self.bulk.saturating_add(other.bulk);
        Self { digit_work: self.digit_work + other.digit_work, bulk }
    }
}

/// How many digits a positive number has. Trailing zeros cost nothing: 7 × 300 is as easy as 7 × 3.
fn significant_digits(mut number: u64) -> u32 {
    while number.is_multiple_of(10) {
        number /= 10;
    }
    number.ilog10() + 1
}
