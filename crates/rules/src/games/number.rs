//! Target number: make a three-digit number from six tiles.

use std::time::Duration;

use hotseat_solvers::number::{self as solver, Evaluation, ExpressionError, Solution, Variant};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{FULL_MARKS, MOST_KEEPS};
use crate::{
    Deadline, Game, HandIn, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer,
};

pub const TIME: Duration = Duration::from_secs(120);
/// What the TV variant gives for a near miss: how near, and the score.
pub const TV_MARGINS: [(u32, u32); 2] = [(5, 70), (10, 50)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub variant: Variant,
    pub puzzle: solver::Deal,
}

impl Dealer for TargetNumber {
    type Variant = Variant;

    const NEEDS: Needs = Needs::NOTHING;

    fn deal(
        variant: Variant,
        _: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Result<Deal, TooFewQuestions> {
        Ok(Deal { variant, puzzle: solver::deal(rng, variant) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = NumberMove)]
pub enum Move {
    /// Final, if it has a value. A kept one that is nearer counts instead.
    Expression(String),
    /// Holds the expression until the end, if it has a value.
    Keep(String),
    /// Gives up what was kept too.
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = NumberView)]
pub struct View {
    pub target: u32,
    pub tiles: Vec<u32>,
    /// The expression that was kept last.
    #[schema(value_type = Option<Object>)]
    pub kept: Option<Evaluation>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = NumberEnding)]
pub struct Ending {
    /// The nearest of what the player kept or handed in.
    #[schema(value_type = Option<Object>)]
    pub yours: Option<Evaluation>,
    #[schema(value_type = Object)]
    pub solution: Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetNumber {
    deal: Deal,
    kept: Option<Evaluation>,
    keeps: usize,
    nearest: Option<Evaluation>,
    ended: Option<Duration>,
}

impl TargetNumber {
    /// Values an expression, which counts from now on unless an earlier one is nearer.
    fn take(&mut self, text: &str) -> Result<Evaluation, Refusal> {
        let solver::Deal { target, tiles, .. } = &self.deal.puzzle;
        let new = solver::evaluate(text, tiles)?;
        if !self.nearest.as_ref().is_some_and(|old| old.value.is_nearer(new.value, *target)) {
            self.nearest = Some(new.clone());
        }
        Ok(new)
    }
}

impl Game for TargetNumber {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self { deal, kept: None, keeps: 0, nearest: None, ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        match action {
            Move::Keep(_) if self.keeps == MOST_KEEPS => return Err(Refusal::TooManyKeeps),
            Move::Keep(text) => {
                self.kept = Some(self.take(&text)?);
                self.keeps += 1;
                return Ok(());
            }
            Move::Expression(text) => _ = self.take(&text)?,
            Move::GiveUp => self.nearest = None,
        }
        self.ended = Some(at.min(TIME));
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        self.ended.is_none().then_some(Deadline::Lenient { ends: TIME })
    }

    fn expire(&mut self) {
        self.ended = Some(TIME);
    }

    fn view(&self, _now: Duration) -> View {
        let solver::Deal { target, tiles, solution } = &self.deal.puzzle;
        let ending =
            self.ended.map(|_| Ending { yours: self.nearest.clone(), solution: solution.clone() });
        View { target: *target, tiles: tiles.to_vec(), kept: self.kept.clone(), ending }
    }

    fn hand_in(&self) -> Option<HandIn> {
        self.nearest.as_ref().map(|nearest| HandIn::Expression(nearest.expression.to_string()))
    }

    fn outcome(&self) -> Option<Outcome> {
        let near_misses = TV_MARGINS.into_iter().filter(|_| self.deal.variant == Variant::Tv);
        let reached = |&(margin, _): &(u32, u32)| {
            let value = self.nearest.as_ref().map(|nearest| nearest.value);
            value.is_some_and(|value| value.is_within(margin, self.deal.puzzle.target))
        };
        let best = [(0, FULL_MARKS)].into_iter().chain(near_misses).find(reached);
        Some(Outcome::new(best.map_or(0, |(_, score)| score), self.ended?))
    }
}

impl From<ExpressionError> for Refusal {
    fn from(error: ExpressionError) -> Self {
        match error {
            ExpressionError::Empty => Self::ExpressionEmpty,
            ExpressionError::TooLong => Self::ExpressionTooLong,
            ExpressionError::TooDeep => Self::ExpressionTooDeep,
            ExpressionError::Malformed => Self::ExpressionMalformed,
            ExpressionError::UnbalancedBrackets => Self::UnbalancedBrackets,
            ExpressionError::NotATile(_) => Self::NotATile,
            ExpressionError::TileReused(_) => Self::TileReused,
            ExpressionError::Overflow => Self::Overflow,
            ExpressionError::DivisionByZero => Self::DivisionByZero,
        }
    }
}
