//! Code breaker: find a hidden row of symbols by the pegs that guesses earn.

use std::time::Duration;

use hotseat_solvers::code::{self as solver, Code, GuessReview, Pegs};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{
    Deadline, Game, HandIn, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer,
};

pub const TIME: Duration = Duration::from_secs(90);
/// The score for finding the code on each try.
pub const SCORES: [u32; 6] = [FULL_MARKS, FULL_MARKS, FULL_MARKS, FULL_MARKS, 80, 60];
pub const TRIES: usize = SCORES.len();

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub secret: Code,
}

impl Dealer for CodeBreaker {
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
    guesses: Vec<Code>,
    ended: Option<Duration>,
}

impl Game for CodeBreaker {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(Deal { secret }: Deal) -> Self {
        Self { secret, guesses: Vec::new(), ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        if let Move::Guess(symbols) = action {
            let guess = Code::new(&symbols).map_err(|_| Refusal::NotACode)?;
            self.guesses.push(guess);
            if guess != self.secret && self.guesses.len() < TRIES {
                return Ok(());
            }
        }
        self.ended = Some(at);
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        self.ended.is_none().then_some(Deadline::Clock { ends: TIME })
    }

    fn expire(&mut self) {
        self.ended = Some(TIME);
    }

    fn view(&self, _now: Duration) -> View {
        let Self { secret, ref guesses, ended } = *self;
        View {
            guesses: guesses
                .iter()
                .map(|&symbols| Guess { symbols, pegs: secret.pegs(symbols) })
                .collect(),
            ending: ended.map(|_| Ending { secret, review: solver::review(secret, guesses) }),
        }
    }

    fn hand_in(&self) -> Option<HandIn> {
        (!self.guesses.is_empty()).then_some(HandIn::Tries(self.guesses.len()))
    }

    fn outcome(&self) -> Option<Outcome> {
        let found_on = self.guesses.iter().position(|&guess| guess == self.secret);
        Some(Outcome::new(found_on.map_or(0, |index| SCORES[index]), self.ended?))
    }
}
