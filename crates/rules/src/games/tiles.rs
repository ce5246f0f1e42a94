//! Sliding tiles: put the numbers in order.

use std::time::Duration;

use hotseat_solvers::tiles::{self as solver, Board, Size};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{
    Deadline, Game, HandIn, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer,
};

/// The most slides in one game: more than the fastest thumbs make on the largest board.
pub const MOST_SLIDES: usize = 5_000;

pub const fn time(size: Size) -> Duration {
    Duration::from_secs(match size {
        Size::Three => 180,
        Size::Four => 360,
        Size::Five => 720,
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub board: Board,
    /// The tiles to slide: the fewest on 3x3, and a short way on larger boards.
    pub solution: Vec<u8>,
}

impl Dealer for SlidingTiles {
    type Variant = Size;

    const NEEDS: Needs = Needs::NOTHING;

    fn deal(size: Size, _: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let board = solver::deal(rng, size);
        Ok(Deal { board, solution: solver::solution(&board).expect("a dealt board can be solved") })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TilesMove)]
pub enum Move {
    /// Several at once, since the page doesn't wait for the server between taps. All are made or
    /// none, except that the one that solves the board is the last.
    Slide(Vec<u8>),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TilesView)]
pub struct View {
    #[schema(value_type = Vec<u32>)]
    pub board: Board,
    /// How many tiles have been slid.
    pub moves: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TilesEnding)]
pub struct Ending {
    #[schema(value_type = Vec<u32>)]
    pub start: Board,
    pub yours: Vec<u8>,
    pub solution: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlidingTiles {
    deal: Deal,
    board: Board,
    slides: Vec<u8>,
    ended: Option<Duration>,
}

impl SlidingTiles {
    fn time(&self) -> Duration {
        time(self.board.size())
    }

    fn slide(&mut self, tiles: &[u8]) -> Result<(), Refusal> {
        if tiles.is_empty() {
            return Err(Refusal::ImpossibleSlide);
        }
        if self.slides.len() + tiles.len() > MOST_SLIDES {
            return Err(Refusal::TooManySlides);
        }
        let mut board = self.board;
        let mut made = 0;
        while made < tiles.len() && !board.is_solved() {
            board.slide(tiles[made]).map_err(|_| Refusal::ImpossibleSlide)?;
            made += 1;
        }
        self.board = board;
        self.slides.extend(&tiles[..made]);
        Ok(())
    }
}

impl Game for SlidingTiles {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self { board: deal.board, deal, slides: Vec::new(), ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        if let Move::Slide(tiles) = action {
            self.slide(&tiles)?;
            if !self.board.is_solved() {
                return Ok(());
            }
        }
        self.ended = Some(at.min(self.time()));
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        self.ended.is_none().then_some(Deadline::Lenient { ends: self.time() })
    }

    fn expire(&mut self) {
        self.ended = Some(self.time());
    }

    fn view(&self, _now: Duration) -> View {
        let ending = self.ended.map(|_| Ending {
            start: self.deal.board,
            yours: self.slides.clone(),
            solution: self.deal.solution.clone(),
        });
        View { board: self.board, moves: self.slides.len(), ending }
    }

    fn hand_in(&self) -> Option<HandIn> {
        (!self.slides.is_empty()).then_some(HandIn::Moves(self.slides.len()))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::new(if self.board.is_solved() { FULL_MARKS } else { 0 }, self.ended?))
    }
}
