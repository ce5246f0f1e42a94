//! A set, such as Train Your Brain: several puzzles in any order, once each. The set is itself a
//! game, so it is stored, resumed and scored like any other.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::AnyGame;
use crate::{
    Deadline, Game, Kind, Mark, Materials, Needs, Outcome, QuestionId, Refusal, TooFewQuestions,
    dealer::Dealer,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// Its own list, so that a stored set stays as it is when the table of games changes.
    #[serde(default = "first_five")]
    pub games: Vec<Kind>,
    /// The deal of each of those.
    pub puzzles: Vec<crate::Deal>,
}

/// The games of a set that was stored without their names.
fn first_five() -> Vec<Kind> {
    vec![Kind::Word, Kind::Number, Kind::Code, Kind::Tiles, Kind::YesNo]
}

impl Deal {
    /// The deal of one of its games.
    pub fn puzzle(&self, kind: Kind) -> Option<&crate::Deal> {
        self.puzzles.get(self.place_of(kind)?)
    }

    fn place_of(&self, kind: Kind) -> Option<usize> {
        self.games.iter().position(|&game| game == kind)
    }
}

impl Dealer for Set {
    /// Its puzzles.
    type Variant = &'static [Kind];

    /// Apart from what its puzzles need.
    const NEEDS: Needs = Needs::NOTHING;

    fn deal(
        games: &[Kind],
        from: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Result<Deal, TooFewQuestions> {
        let puzzles = games.iter().map(|kind| kind.deal(from, rng)).collect::<Result<_, _>>()?;
        Ok(Deal { games: games.to_vec(), puzzles })
    }
}

/// What a set needs with one more puzzle. Only one of its puzzles can take from a pack.
pub(super) fn add_needs(needs: Needs, puzzle: &Kind) -> Needs {
    let more = puzzle.needs();
    Needs { cards: needs.cards.or(more.cards), words: needs.words || more.words, ..needs }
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
pub struct Set {
    deal: Deal,
    puzzles: Vec<AnyGame>,
    /// The places of the puzzles that have been opened, the current one last.
    opened: Vec<usize>,
    /// When the current puzzle was opened or, if it is over, when it ended.
    since: Duration,
    abandoned: bool,
}

impl Set {
    fn current(&self) -> Option<usize> {
        self.opened.last().copied()
    }

    /// The place of the puzzle whose clock is running.
    fn running(&self) -> Option<usize> {
        self.current().filter(|&place| self.puzzles[place].deadline().is_some())
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.puzzles.iter().filter_map(Game::outcome)
    }

    fn is_over(&self) -> bool {
        self.abandoned || self.puzzles.iter().all(|puzzle| puzzle.deadline().is_none())
    }

    /// Starts the wait for the next puzzle, if the current one has just ended.
    fn note_an_end(&mut self, at: Duration) {
        if self.running().is_none() {
            self.since = at;
        }
    }
}

impl Game for Set {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        let puzzles = deal.puzzles.iter().cloned().map(AnyGame::start).collect();
        Self { deal, puzzles, opened: Vec::new(), since: Duration::ZERO, abandoned: false }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        match (action, self.running()) {
            (Move::Abandon, _) => self.abandoned = true,
            (Move::Open(_), Some(_)) => return Err(Refusal::PuzzleUnderWay),
            (Move::Open(kind), None) => {
                let place = self.deal.place_of(kind).ok_or(Refusal::UnknownMove)?;
                if self.opened.contains(&place) {
                    return Err(Refusal::PuzzlePlayed);
                }
                self.opened.push(place);
                self.since = at;
            }
            (Move::Puzzle(_), None) => return Err(Refusal::NoPuzzleOpen),
            (Move::Puzzle(action), Some(place)) => {
                self.puzzles[place].play(action, at - self.since)?;
                self.note_an_end(at);
            }
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        let clock = self.running().and_then(|place| self.puzzles[place].deadline());
        let idle = Deadline::Idle { since: self.since };
        (!self.is_over()).then(|| clock.map_or(idle, |clock| clock.delayed(self.since)))
    }

    fn expire(&mut self) {
        match self.running().zip(self.deadline()) {
            Some((place, deadline)) => {
                self.puzzles[place].expire();
                self.note_an_end(deadline.due());
            }
            None => self.abandoned = true,
        }
    }

    fn view(&self, now: Duration) -> View {
        let puzzles = self.puzzles.iter().enumerate().map(|(place, puzzle)| {
            let is_shown =
                self.current() == Some(place) || (self.is_over() && self.opened.contains(&place));
            Puzzle {
                game: self.deal.games[place],
                view: is_shown.then(|| puzzle.view(now - self.since)),
                outcome: puzzle.outcome(),
                hand_in: puzzle.hand_in(),
            }
        });
        View {
            puzzles: puzzles.collect(),
            current: self.current().map(|place| self.deal.games[place]),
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

    /// Those that were shown, in the order of opening, and then the rest.
    fn questions(&self) -> (Vec<QuestionId>, usize) {
        let mut asked: Vec<_> = self.puzzles.iter().map(Game::questions).collect();
        let mut ids = Vec::new();
        for &place in &self.opened {
            let (dealt, shown) = &mut asked[place];
            ids.extend(dealt.drain(..*shown));
        }
        let shown = ids.len();
        ids.extend(asked.into_iter().flat_map(|(rest, _)| rest));
        (ids, shown)
    }

    fn marks(&self) -> Vec<Mark> {
        self.puzzles.iter().flat_map(Game::marks).collect()
    }

    fn opened_by(&self, action: &Move) -> Option<(Kind, &crate::Deal)> {
        let Move::Open(kind) = *action else { return None };
        Some((kind, self.deal.puzzle(kind)?))
    }

    fn redeal_opened(&mut self, deal: crate::Deal) {
        if let Some(place) = self.current() {
            self.puzzles[place] = AnyGame::start(deal.clone());
            self.deal.puzzles[place] = deal;
        }
    }
}
