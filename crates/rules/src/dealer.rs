use std::collections::BTreeSet;

use hotseat_words::Dictionary;
use rand::Rng;

use crate::{Game, History, Order, Question, TooFewQuestions, ladder::Ladder};

/// What comes before and after a game's play: what it is dealt from, and how its results rank.
pub(crate) trait Dealer: Game {
    /// What sets apart the kinds in the game's row of `games!`, or `()` if it has only one.
    type Variant;

    const NEEDS: Needs;

    /// Settles everything that is left to chance.
    fn deal(
        variant: Self::Variant,
        from: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Result<Self::Deal, TooFewQuestions>;

    /// The orders in which its boards come. The first is the usual one.
    fn orders(_: Self::Variant) -> &'static [Order] {
        &[Order::Quickest]
    }
}

/// What games and a show's rounds are dealt from. A game can count only on the parts that its [`Needs`] name.
#[derive(Clone, Copy)]
pub struct Materials<'a> {
    pub questions: &'a [&'a Question],
    pub statements: &'a [&'a Question],
    pub ladder: Ladder,
    pub dictionary: &'a Dictionary,
    pub amendments: &'a Amendments,
    pub history: &'a History,
}

/// The administrator's changes to a dictionary. All are folded.
#[derive(Clone, Debug, Default)]
pub struct Amendments {
    pub added: BTreeSet<String>,
    pub blocked: BTreeSet<String>,
}

/// What must be gathered before a game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The cards that it takes, if any. With these comes the player's history.
    pub cards: Option<Cards>,
    /// Whether the player may narrow the cards to some subjects.
    pub subjects: bool,
    /// Whether it needs the dictionary, with the administrator's amendments.
    pub words: bool,
}

impl Needs {
    pub(crate) const NOTHING: Self = Self { cards: None, subjects: false, words: false };

    /// What a round takes that puts questions to a room.
    pub const ALL_CARDS: Self = Self::cards(Cards::All);

    /// These cards, of the subjects that the player picks.
    pub(crate) const fn cards(cards: Cards) -> Self {
        Self { cards: Some(cards), subjects: true, words: false }
    }
}

/// What a game takes from a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cards {
    /// Questions with four options, this many of each level.
    FourOptions(usize),
    /// Choices with any number of options, of which one is enough.
    Questions,
    /// This many statements.
    Statements(usize),
    /// The player's missed questions that are due: those nearest to being learnt first, and then the most overdue.
    Missed,
    /// Every question, in the pack's order, for a host to choose among.
    All,
}

impl Cards {
    /// The most statements, or questions of one level, that a deal may take.
    pub const MOST: usize = 60;
}
