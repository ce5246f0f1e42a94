//! What the answers so far have shown, and Knuth's rule for the next guess.

use super::guesses::Guesses;
use super::{CODES, Code, Pegs};

pub(super) struct Knowledge {
    /// The codes that fit every answer, in ascending order.
    possible: Vec<Code>,
    /// The highest symbol in any guess so far.
    highest_played: u8,
}

impl Knowledge {
    /// What is known before the first guess.
    pub fn none() -> Self {
        Self { possible: Code::all().collect(), highest_played: 0 }
    }

    /// How many codes fit every answer.
    pub fn possible(&self) -> usize {
        self.possible.len()
    }

    /// Each answer that `guess` could get, with what would then be known.
    pub fn outcomes(&self, guess: Code) -> impl Iterator<Item = (Pegs, Self)> + use<> {
        let highest_played = guess.symbols().into_iter().fold(self.highest_played, u8::max);
        let mut classes = [const { Vec::new() }; Pegs::CLASSES];
        for &code in &self.possible {
            classes[usize::from(code.pegs(guess).class())].push(code);
        }
        classes.into_iter().filter_map(move |possible| {
            Some((possible.first()?.pegs(guess), Self { possible, highest_played }))
        })
    }

    /// The most codes that could be left after `guess`.
    pub fn worst_case(&self, guess: Code) -> usize {
        let mut sizes = [0; Pegs::CLASSES];
        for code in &self.possible {
            sizes[usize::from(code.pegs(guess).class())] += 1;
        }
        sizes.into_iter().fold(0, usize::max)
    }

    /// The guess with the smallest worst case; of those, a possible code; of those, the lowest.
    pub fn best_guess(&self) -> Code {
        // Only here is the best worst case, 256, too much for the bytes that count it below.
        if self.possible() == CODES {
            return Code::OPENING;
        }
        // Most positions are nearly won, and nothing beats a possible code that tells all apart.
        if self.possible() < Pegs::CLASSES
            && let Some(&guess) = self.possible.iter().find(|&&guess| self.worst_case(guess) == 1)
        {
            return guess;
        }
        let guesses = Guesses::after(self.highest_played);
        let worst = guesses.worst_cases(&self.possible);
        let least = worst.iter().copied().fold(u8::MAX, u8::min);
        let is_best = |guess| guesses.codes.binary_search(guess).is_ok_and(|i| worst[i] == least);
        let best_possible = self.possible.iter().find(|&guess| is_best(guess)).copied();
        best_possible
            .or_else(|| worst.iter().position(|&worst| worst == least).map(|i| guesses.codes[i]))
            .expect("some guess has the least worst case")
    }
}
