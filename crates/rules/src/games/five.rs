//! Train Your Brain: the five puzzles in any order, once each. The set is itself a game, so it is
//! stored, resumed and scored like any other.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{AnyGame, yes_no::YesOrNo};
use crate::{
    Deadline, Game, Kind, Mark, Materials, Needs, Outcome, QuestionId, Refusal, TooFewQuestions,
    dealer::Dealer,
};

pub const PUZZLES: [Kind; 5] = [Kind::Word, Kind::Number, Kind::Code, Kind::Tiles, Kind::YesNo];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// In the order of [`PUZZLES`].
    pub puzzles: Vec<crate::Deal>,
}

impl Dealer for Five {
    type Variant = ();

    const NEEDS: Needs = Needs { cards: YesOrNo::NEEDS.cards, subjects: false, words: true };

    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        Ok(Deal {
            puzzles: PUZZLES.iter().map(|kind| kind.deal(from, rng)).collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Shows a puzzle, and starts its clock.
    Open(Kind),
    /// Drops the whole set, with no result.
    Abandon,
    /// A move in the open puzzle.
    #[serde(untagged)]
    Puzzle(Value),
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = FiveView)]
pub struct View {
    pub puzzles: Vec<Puzzle>,
    /// The puzzle that is open, or that was played last.
    pub current: Option<Kind>,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Puzzle {
    pub game: Kind,
    /// Of the current puzzle and, once the set is over, of all that were played.
    #[schema(no_recursion)]
    pub view: Option<crate::View>,
    pub outcome: Option<Outcome>,
    #[serde(skip)]
    pub hand_in: Option<crate::HandIn>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Five {
    puzzles: Vec<AnyGame>,
    current: Option<usize>,
    /// When the current puzzle was opened or, if it is over, when it ended.
    since: Duration,
    abandoned: bool,
}

impl Five {
    /// The puzzle that this move would open and its deal, if that is made of words or statements.
    pub(crate) fn opened_by(&self, action: &Value) -> Option<(Kind, crate::Deal)> {
        let Ok(Move::Open(kind)) = Move::deserialize(action) else { return None };
        match &self.puzzles[PUZZLES.iter().position(|&puzzle| puzzle == kind)?] {
            AnyGame::Word(puzzle) => Some((kind, crate::Deal::Word(puzzle.dealt()))),
            AnyGame::YesNo(puzzle) => Some((kind, crate::Deal::YesNo(puzzle.dealt()))),
            _ => None,
        }
    }

    /// Gives the puzzle that has just been opened another deal.
    pub(crate) fn redeal(&mut self, deal: crate::Deal) {
        if let Some(index) = self.current {
            self.puzzles[index] = AnyGame::start(deal);
        }
    }

    /// The index of the puzzle whose clock is running.
    fn running(&self) -> Option<usize> {
        self.current.filter(|&index| self.puzzles[index].deadline().is_some())
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.puzzles.iter().filter_map(Game::outcome)
    }

    fn is_over(&self) -> bool {
        self.abandoned || self.puzzles.iter().all(|puzzle| puzzle.deadline().is_none())
    }

    fn was_opened(&self, index: usize) -> bool {
        self.current == Some(index) || self.puzzles[index].deadline().is_none()
    }
}

impl Game for Five {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        let puzzles = deal.puzzles.into_iter().map(AnyGame::start).collect();
        Self { puzzles, current: None, since: Duration::ZERO, abandoned: false }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        match (action, self.running()) {
            (Move::Abandon, _) => self.abandoned = true,
            (Move::Open(_), Some(_)) => return Err(Refusal::PuzzleUnderWay),
            (Move::Open(kind), None) => {
                let index = PUZZLES.iter().position(|&k| k == kind).ok_or(Refusal::UnknownMove)?;
                if self.was_opened(index) {
                    return Err(Refusal::PuzzlePlayed);
                }
                (self.current, self.since) = (Some(index), at);
            }
            (Move::Puzzle(_), None) => return Err(Refusal::NoPuzzleOpen),
            (Move::Puzzle(action), Some(index)) => {
                self.puzzles[index].play(action, at - self.since)?;
                if self.running().is_none() {
                    self.since = at;
                }
            }
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        let clock = self.running().and_then(|index| self.puzzles[index].deadline());
        let idle = Deadline::Idle { since: self.since };
        (!self.is_over()).then(|| clock.map_or(idle, |clock| clock.delayed(self.since)))
    }

    fn expire(&mut self) {
        match self.running().zip(self.deadline()) {
            Some((index, deadline)) => {
                self.puzzles[index].expire();
                self.since = deadline.due();
            }
            None => self.abandoned = true,
        }
    }

    fn view(&self, now: Duration) -> View {
        let puzzles =
            PUZZLES.into_iter().zip(&self.puzzles).enumerate().map(|(index, (game, puzzle))| {
                let shown =
                    self.current == Some(index) || (self.is_over() && self.was_opened(index));
                Puzzle {
                    game,
                    view: shown.then(|| puzzle.view(now - self.since)),
                    outcome: puzzle.outcome(),
                    hand_in: puzzle.hand_in(),
                }
            });
        View {
            puzzles: puzzles.collect(),
            current: self.current.map(|index| PUZZLES[index]),
            total: self.outcomes().map(|outcome| outcome.score).sum(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            score: self.outcomes().map(|outcome| outcome.score).sum(),
            winnings: None,
            seconds: self.outcomes().map(|outcome| outcome.seconds).sum(),
            dropped: self.abandoned,
        })
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        // Only one of the five asks anything.
        let asked = self.puzzles.iter().map(Game::questions).enumerate();
        let mut asked = asked.filter(|(_, (dealt, _))| !dealt.is_empty());
        let Some((index, (dealt, shown))) = asked.next() else { return (Vec::new(), 0) };
        (dealt, if self.was_opened(index) { shown } else { 0 })
    }

    fn marks(&self) -> Vec<Mark> {
        self.puzzles.iter().flat_map(Game::marks).collect()
    }
}
