use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Advice, Ladder, Millionaire, OPTIONS, RUNGS, RUNGS_A_LEVEL};
use crate::{
    Cards, Level, Materials, Needs, Order, Question, TooFewQuestions, dealer::Dealer, deck::Deck,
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
    /// The rounds, one for each rung, lowest first.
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

    /// Whether a question can stand on a ladder.
    pub(crate) fn takes(question: &Question) -> bool {
        question.choice().is_some_and(|choice| choice.options.len() == OPTIONS)
    }

    pub(crate) fn draw(
        deck: &mut Deck,
        level: Level,
        rng: &mut impl Rng,
    ) -> Result<Self, TooFewQuestions> {
        Ok(Self::new(deck.draw(level)?, rng))
    }

    /// Deals one for each rung, lowest first.
    pub(crate) fn ladder(
        from: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Result<Vec<Self>, TooFewQuestions> {
        let mut deck = Deck::new(from.questions, Self::takes, from.history, rng);
        (0..RUNGS)
            .map(|index| Self::draw(&mut deck, Level::ALL[index / RUNGS_A_LEVEL], rng))
            .collect()
    }
}

impl Dealer for Millionaire {
    type Variant = Mode;

    const NEEDS: Needs = Needs::cards(Cards::FourOptions(RUNGS_A_LEVEL));

    fn deal(mode: Mode, from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        Ok(Deal { mode, ladder: from.ladder, rounds: Round::ladder(from, rng)? })
    }

    fn orders(mode: Mode) -> &'static [Order] {
        match mode {
            Mode::Classic => &[Order::Winnings, Order::Points],
            Mode::Pure => &[Order::Quickest],
        }
    }
}
