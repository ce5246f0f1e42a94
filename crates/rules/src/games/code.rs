//! Code breaker: find a hidden row of symbols by the pegs that guesses earn. With two sides, the
//! follower gets one try at a code that the leader has not found.

use std::time::Duration;

use hotseat_solvers::code::{self as solver, Code, GuessReview, Pegs};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{
    Alone, HandIn, Materials, Needs, Refusal, Side, Sides, TooFewQuestions, Turn, TwoSided,
    dealer::Dealer,
};

pub const TIME: Duration = Duration::from_secs(90);
/// The score for finding the code on each try.
pub const SCORES: [u32; 6] = [FULL_MARKS, FULL_MARKS, FULL_MARKS, FULL_MARKS, 80, 60];
pub const TRIES: usize = SCORES.len();

/// With two sides: the leader's time and points, and the follower's.
const LEADERS_TIME: Duration = Duration::from_secs(60);
const LEADERS_POINTS: [i32; TRIES] = [20, 20, 20, 20, 15, 10];
const STEAL_TIME: Duration = Duration::from_secs(15);
const STEAL_POINTS: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub secret: Code,
}

impl Dealer for Alone<CodeBreaker> {
    type Variant = ();

    const NEEDS: Needs = Needs::NOTHING;

    fn deal((): (), _: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        Ok(Deal { secret: Code::random(rng) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CodeMove)]
pub enum Move {
    Guess(Vec<u8>),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CodeView)]
pub struct View {
    pub guesses: Vec<Guess>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Guess {
    #[schema(value_type = Vec<u32>)]
    pub symbols: Code,
    #[serde(flatten)]
    #[schema(value_type = Object)]
    pub pegs: Pegs,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CodeEnding)]
pub struct Ending {
    #[schema(value_type = Vec<u32>)]
    pub secret: Code,
    #[schema(value_type = Vec<Object>)]
    pub review: Vec<GuessReview>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeBreaker {
    secret: Code,
    sides: Sides,
    /// Each side's.
    guesses: [Vec<Code>; 2],
    /// `None` once the game is over.
    mover: Option<Side>,
}

impl TwoSided for CodeBreaker {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(Deal { secret }: Deal, sides: Sides) -> Self {
        Self { secret, sides, guesses: Default::default(), mover: Some(Side::Leader) }
    }

    fn turn(&self) -> Option<Turn> {
        let mover = self.mover?;
        let time = match (self.sides, mover) {
            (Sides::One, _) => TIME,
            (Sides::Two, Side::Leader) => LEADERS_TIME,
            (Sides::Two, Side::Follower) => STEAL_TIME,
        };
        Some(Turn { number: mover.index(), time })
    }

    fn has_turn(&self, side: Side) -> bool {
        self.mover == Some(side)
    }

    fn play(&mut self, side: Side, action: Move, _: Duration) -> Result<(), Refusal> {
        let Move::Guess(symbols) = action else {
            self.time_out();
            return Ok(());
        };
        let guess = Code::new(&symbols).map_err(|_| Refusal::NotACode)?;
        let guesses = &mut self.guesses[side.index()];
        guesses.push(guess);
        if guess == self.secret {
            self.mover = None;
        } else if side == Side::Follower || guesses.len() == TRIES {
            self.time_out();
        }
        Ok(())
    }

    fn time_out(&mut self) {
        let may_steal = self.sides == Sides::Two && self.has_turn(Side::Leader);
        self.mover = may_steal.then_some(Side::Follower);
    }

    fn view(&self, _: Option<Side>, _: Duration) -> View {
        let secret = self.secret;
        let guesses = self.guesses.concat();
        let is_over = self.mover.is_none();
        View {
            ending: is_over.then(|| Ending { secret, review: solver::review(secret, &guesses) }),
            guesses: guesses
                .into_iter()
                .map(|symbols| Guess { symbols, pegs: secret.pegs(symbols) })
                .collect(),
        }
    }

    fn points(&self, side: Side) -> i32 {
        let found_on = self.guesses[side.index()].iter().position(|&guess| guess == self.secret);
        found_on.map_or(0, |index| match (self.sides, side) {
            (Sides::One, _) => SCORES[index] as i32,
            (Sides::Two, Side::Leader) => LEADERS_POINTS[index],
            (Sides::Two, Side::Follower) => STEAL_POINTS,
        })
    }

    fn hand_in(&self, side: Side) -> Option<HandIn> {
        let tries = self.guesses[side.index()].len();
        (tries > 0).then_some(HandIn::Tries(tries))
    }
}
