//! The hot seat's questions, and how they are chosen.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Rung;
use crate::{Level, Materials, Question, TooFewQuestions, deck::Deck, ladder::RUNGS};

const SPARES_A_LEVEL: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// Lowest first.
    pub prizes: Vec<Prize>,
    /// The opening question. The fastest right answer to it wins the chair.
    pub opening: Question,
    /// The rungs, one for each prize. Their advice stands in where there are too few people.
    pub rungs: Vec<Rung>,
    /// The spare rungs, which take the place of skipped or voided questions.
    pub spares: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub text: String,
    pub safe: bool,
}

impl Deal {
    /// Deals a ladder of two prizes or more, with no spares yet. A pack of just fifteen has no
    /// question left for the opening, and takes one from `lender`.
    pub fn new(
        prizes: Vec<Prize>,
        from: Materials<'_>,
        lender: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Result<Self, TooFewQuestions> {
        let ladder = Rung::ladder(from, rng)?;
        // A shorter ladder still runs from the easiest to the hardest.
        let rung = |index: usize| ladder[index * (RUNGS - 1) / (prizes.len() - 1)].clone();
        let rungs = Vec::from_iter((0..prizes.len()).map(rung));
        let can_open = |(_, question): &(usize, &Question)| {
            question.level != Level::Hard
                && rungs.iter().all(|rung| rung.question.id != question.id)
        };
        let mut offers = [from, lender]
            .into_iter()
            .flat_map(|from| from.history.freshest_first(from.questions, rng));
        let (_, opening) = offers.find(can_open).ok_or(TooFewQuestions)?;
        Ok(Self { prizes, opening: opening.dealt(rng), rungs, spares: Vec::new() })
    }
}

/// A few questions of each level, as far as there are any.
pub fn spares(from: Materials<'_>, rng: &mut impl Rng) -> Vec<Rung> {
    let mut deck = Deck::new(from.questions, Rung::takes, from.history, rng);
    let levels = Level::ALL.into_iter().flat_map(|level| [level; SPARES_A_LEVEL]);
    levels.filter_map(|level| Rung::draw(&mut deck, level, rng).ok()).collect()
}
