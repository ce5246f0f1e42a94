use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Advice, Ladder, Millionaire, OPTIONS, RUNGS, RUNGS_A_LEVEL};
use crate::{
    Cards, Level, Materials, Needs, Order, Question, TooFewQuestions, dealer::Dealer, shelf::Shelf,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    /// No clock and no lifelines, and the score is the winnings.
    Pure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub mode: Mode,
    pub ladder: Ladder,
    /// One for each rung, lowest first.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub question: Question,
    pub advice: Advice,
}

impl Round {
    /// Deals a question of four options.
    pub fn new(question: &Question, rng: &mut impl Rng) -> Self {
        let question = question.dealt(rng);
        Self { advice: Advice::roll(&question, rng), question }
    }
}

impl Dealer for Millionaire {
    type Variant = Mode;

    const NEEDS: Needs = Needs::cards(Cards::FourOptions(RUNGS_A_LEVEL));

    fn deal(mode: Mode, from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let mut shelf =
            Shelf::new(from.questions, |q| q.options.len() == OPTIONS, from.history, rng);
        let rounds = (0..RUNGS)
            .map(|index| {
                let question = shelf.draw(Level::ALL[index / RUNGS_A_LEVEL], rng)?;
                Ok(Round { advice: Advice::roll(&question, rng), question })
            })
            .collect::<Result<_, _>>()?;
        Ok(Deal { mode, ladder: from.ladder, rounds })
    }

    fn orders(mode: Mode) -> &'static [Order] {
        match mode {
            Mode::Classic => &[Order::Winnings, Order::Points],
            Mode::Pure => &[Order::Quickest],
        }
    }
}
