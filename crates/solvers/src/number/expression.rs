//! Expression trees, and their one printed form.

use std::fmt;

use super::Operator;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Tile(u32),
    Operation(Box<Expression>, Operator, Box<Expression>),
}

impl Expression {
    pub fn join(left: Self, operator: Operator, right: Self) -> Self {
        Self::Operation(Box::new(left), operator, Box::new(right))
    }

    /// Writes `self` as an operand, in brackets if it binds more loosely than `precedence`.
    fn write_operand(&self, f: &mut fmt::Formatter, precedence: u8) -> fmt::Result {
        match self {
            Self::Operation(_, operator, _) if operator.precedence() < precedence => {
                write!(f, "({self})")
            }
            _ => write!(f, "{self}"),
        }
    }
}

/// Writes ASCII, with spaces around the signs, and only the brackets that the value depends on.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tile(tile) => write!(f, "{tile}"),
            Self::Operation(left, operator, right) => {
                left.write_operand(f, operator.precedence())?;
                write!(f, " {} ", operator.ascii())?;
                // `a + (b - c)` can lose its brackets, and `a - (b - c)` cannot.
                right.write_operand(f, operator.precedence() + u8::from(!operator.commutes()))
            }
        }
    }
}

/// The same expression with the signs for people: `+ − × ÷`.
pub fn typeset(expression: &str) -> String {
    expression.chars().map(|c| Operator::from_sign(c).map_or(c, Operator::typeset)).collect()
}
