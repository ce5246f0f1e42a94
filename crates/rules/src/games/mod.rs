//! One module a game, and the table that makes the closed enums of them.

pub mod code;
mod dispatch;
pub mod millionaire;
pub mod number;
pub mod practice;
mod schemas;
pub mod set;
pub mod sixty;
pub mod tiles;
pub mod word;
pub mod yes_no;

use std::time::Duration;

use hotseat_solvers::{number::Variant, tiles::Size};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, schema::Schema},
};

pub use self::schemas::AnyMove;
use self::{
    dispatch::{games, two_sided},
    millionaire::Mode,
};
use crate::{
    Alone, Deadline, Game, Mark, Materials, Needs, Order, Outcome, QuestionId, Refusal, RoundForm,
    Side, Sides, TooFewQuestions, Turn, TwoSided, dealer::Dealer,
};

/// The most that a puzzle scores.
pub const FULL_MARKS: u32 = 100;
/// How often one puzzle's answer can be kept. Far above any game: it bounds the log.
pub const MOST_KEEPS: usize = 200;

// A row is a game, then its kinds: each with its variant, if there are several, and its name. The
// first kind is called as the game is. Both the game and the names are stored, so they never change.
// `of` lists the puzzles of a set, and `as` makes a kind a round of rooms, in that `RoundForm`.
games! {
    Millionaire(millionaire::Millionaire) {
        Millionaire(Mode::Classic) = "millionaire",
        MillionairePure(Mode::Pure) = "millionaire-pure"
    }
    Sixty(sixty::Sixty) { Sixty = "sixty" }
    Five(set::Set) { Five = "five" of [Word, Number, Code, Tiles, YesNo] }
    Word(word::LongestWord) { Word = "word" as Puzzle }
    Number(number::TargetNumber) {
        Number(Variant::Standard) = "number" as Puzzle,
        NumberTv(Variant::Tv) = "number-tv"
    }
    Code(Alone<code::CodeBreaker>) { Code = "code" as Puzzle }
    Tiles(tiles::SlidingTiles) {
        Tiles(Size::Three) = "tiles" as Puzzle,
        Tiles4(Size::Four) = "tiles-4x4",
        Tiles5(Size::Five) = "tiles-5x5"
    }
    YesNo(yes_no::YesOrNo) { YesNo = "yes-no" as Puzzle }
    Practice(practice::Practice) { Practice = "practice" }
}

// The games above that two sides can play.
two_sided! {
    Code(code::CodeBreaker)
}

impl View {
    /// The view without its verdicts, for a room, where a neighbour who is slower must not learn the answers.
    pub(crate) fn without_verdicts(self) -> Self {
        match self {
            Self::YesNo(view) => Self::YesNo(Box::new(view.without_verdicts())),
            view => view,
        }
    }
}
