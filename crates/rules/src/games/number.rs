//! Target number: make a three-digit number from six tiles.

use std::time::Duration;

use hotseat_solvers::number::{self as solver, Evaluation, ExpressionError, Solution, Variant};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{Deadline, Game, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer};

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
    /// Final, if it has a value.
    Expression(String),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = NumberView)]
pub struct View {
    pub target: u32,
    pub tiles: Vec<u32>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = NumberEnding)]
pub struct Ending {
    #[schema(value_type = Option<Object>)]
    pub yours: Option<Evaluation>,
    #[schema(value_type = Object)]
    pub solution: Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetNumber {
    deal: Deal,
    handed_in: Option<Evaluation>,
    ended: Option<Duration>,
}

impl Game for TargetNumber {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self { deal, handed_in: None, ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        if let Move::Expression(text) = action {
            self.handed_in = Some(solver::evaluate(&text, &self.deal.puzzle.tiles)?);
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
        let ending = self
            .ended
            .map(|_| Ending { yours: self.handed_in.clone(), solution: solution.clone() });
        View { target: *target, tiles: tiles.to_vec(), ending }
    }

    fn is_attempted(&self) -> bool {
        self.handed_in.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let near_misses = TV_MARGINS.into_iter().filter(|_| self.deal.variant == Variant::Tv);
        let reached = |&(margin, _): &(u32, u32)| {
            let value = self.handed_in.as_ref().map(|handed_in| handed_in.value);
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
