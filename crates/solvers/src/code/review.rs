//! Looks back over a played game.

use serde::{Deserialize, Serialize};

use super::knowledge::Knowledge;
use super::{Code, Pegs};

/// What one guess achieved, beside the best guess at that point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuessReview {
    /// The player's guess.
    pub guess: Code,
    /// The pegs it earned.
    pub pegs: Pegs,
    /// How many codes fitted the earlier answers.
    pub possible_before: usize,
    /// How many of those fit this answer too. 1 after the winning guess.
    pub possible_after: usize,
    /// The most that any answer to this guess could have left.
    pub worst_case: usize,
    /// The guess that Knuth's rule picks, given the player's earlier guesses.
    pub best_guess: Code,
    /// The worst case of `best_guess`. A guess that matches it is as good, by that measure.
    pub best_worst_case: usize,
}

/// Reviews each of `guesses`, played in that order against `secret`.
pub fn review(secret: Code, guesses: &[Code]) -> Vec<GuessReview> {
    let mut known = Knowledge::none();
    let review_guess = |&guess: &Code| {
        let outcome = known.outcomes(guess).find(|&(pegs, _)| pegs == secret.pegs(guess));
        let (pegs, after) = outcome.expect("the secret is always possible");
        let before = std::mem::replace(&mut known, after);
        let best_guess = before.best_guess();
        GuessReview {
            guess,
            pegs,
            possible_before: before.possible(),
            possible_after: known.possible(),
            worst_case: before.worst_case(guess),
            best_guess,
            best_worst_case: before.worst_case(best_guess),
        }
    };
    guesses.iter().map(review_guess).collect()
}
