//! A two-sided game: the room is parted into two sides, which take turns on one board.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Count, Part, Progress, Round, Sent, puzzle::REVEAL};
use crate::{
    Kind, QuestionId, Refusal, Side, Sides, TwoSided,
    games::{AnyTwoSided, TwoSidedDeal},
    shows::{
        Given, Ignored, Millis, Points, Posed, Seat, Viewer,
        clock::Clock,
        floor::{Floor, Phase},
        scorecard::{Answer, Scorecard},
        seats::BySeat,
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub kind: Kind,
    pub deal: TwoSidedDeal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub Kind);

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub kind: Kind,
    /// As the viewer's side may know it.
    pub board: crate::View,
    /// The leader's, then the follower's.
    pub sides: [SideView; 2],
    /// The number of the viewer's next move, if their side has the turn.
    pub seq: Option<u32>,
}

/// What everyone may know of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideView {
    /// The member who joined first.
    pub captain: Option<Seat>,
    pub members: usize,
    pub points: Points,
    pub has_turn: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::shows) struct Turns {
    deal: Arc<Deal>,
    game: AnyTwoSided,
    /// Each side's players. Any of them may move for it, and one who joins in mid-game watches.
    members: [BySeat<()>; 2],
    /// The number of each side's next move. A new turn raises both, so no move outlives its turn.
    seqs: [u32; 2],
    has_moves: bool,
}

impl Turns {
    fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.members[side.index()].has(seat))
    }

    fn has_turn(&self, side: Side) -> bool {
        self.game.turn().is_some() && self.game.has_turn(side)
    }

    /// How many players may move.
    fn movers(&self) -> usize {
        let sides = Side::BOTH.into_iter().filter(|&side| self.has_turn(side));
        sides.map(|side| self.members[side.index()].len()).sum()
    }

    fn turn_time(&self, floor: &Floor, elapsed: Millis) -> Duration {
        floor.game_time(elapsed, self.game.turn().map(|turn| turn.time))
    }

    /// Starts the clock of the turn that the game has come to, or closes a game that is over.
    fn follow_the_game(&mut self, floor: &mut Floor, at: Millis) {
        let Some(turn) = self.game.turn() else { return self.close(floor, at) };
        self.seqs = self.seqs.map(|seq| seq + 1);
        floor.open(Clock::new(at, 0, floor.options.pace.stretch(turn.time.as_millis() as Millis)));
    }

    fn time_out(&mut self, floor: &mut Floor, at: Millis) {
        self.game.time_out();
        self.follow_the_game(floor, at);
    }

    /// Each member gets the side's points, and those of the side with more count as right.
    fn close(&self, floor: &mut Floor, at: Millis) {
        let points = Side::BOTH.map(|side| self.game.points(side));
        let marks = Side::BOTH.into_iter().flat_map(|side| {
            let own = points[side.index()];
            let is_right = points.iter().any(|&other| other < own);
            let given = self.game.hand_in(side).map(Given::HandIn);
            let answer = given.map(|given| Answer { given, is_right });
            self.members[side.index()].iter().map(move |(seat, ())| (seat, answer.clone(), own))
        });
        let subject = Posed::Puzzle(self.deal.kind, self.deal.deal.clone().into());
        floor.results.record(Scorecard::new(floor.step, subject, marks));
        floor.linger(Phase::Closed, REVEAL, at);
    }
}

impl Round for Turns {
    type Deal = Deal;
    type Topic = Topic;
    /// The side that moves, and the game as its move leaves it.
    type Move = (Side, AnyTwoSided);
    type View = View;

    fn start(deal: Arc<Deal>) -> Self {
        Self {
            game: AnyTwoSided::start(deal.deal.clone(), Sides::Two),
            deal,
            members: Default::default(),
            seqs: [0; 2],
            has_moves: false,
        }
    }

    fn question_ids(deal: &Deal) -> Vec<QuestionId> {
        crate::Deal::from(deal.deal.clone()).question_ids()
    }

    /// Teams stay together, and other players go to the sides by turns, in the order of joining.
    /// The lead passes with each step, so in two such rounds in a row each side leads once.
    fn begin(&mut self, floor: &mut Floor, at: Millis) {
        let players = floor.results.players().iter().enumerate();
        for (place, (seat, player)) in players.filter(|(_, player)| !player.removed).enumerate() {
            let group = player.team.map_or(place, usize::from);
            self.members[(group + floor.step.0) % 2].set(Seat(seat), ());
        }
        self.follow_the_game(floor, at);
        self.settle(floor, at);
    }

    fn judge(&self, floor: &Floor, sent: &Sent) -> Result<Self::Move, Ignored> {
        let side = self.side_of(sent.seat).ok_or(Refusal::NotYourTurn)?;
        if sent.seq != self.seqs[side.index()] {
            return Err(Ignored::Stale);
        }
        if !self.has_turn(side) {
            return Err(Refusal::NotYourTurn.into());
        }
        let elapsed = self.turn_time(floor, floor.time_taken(sent.at)?);
        let mut game = self.game.clone();
        game.play(side, sent.action.clone(), elapsed)?;
        Ok((side, game))
    }

    fn play(&mut self, floor: &mut Floor, _: Seat, (side, game): Self::Move, at: Millis) {
        let turn = self.game.turn();
        self.game = game;
        self.seqs[side.index()] += 1;
        self.has_moves = true;
        if self.game.turn() == turn {
            floor.redraw();
        } else {
            self.follow_the_game(floor, at);
        }
    }

    /// A side with nobody in it loses its turns at once. An empty room waits for its clock or host.
    fn settle(&mut self, floor: &mut Floor, at: Millis) {
        let has_players = self.members.iter().any(|members| members.len() > 0);
        while has_players && floor.is_open() && self.movers() == 0 {
            self.time_out(floor, at);
        }
    }

    fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        if !floor.is_open() {
            return Ok(Progress::Over);
        }
        self.time_out(floor, at);
        self.settle(floor, at);
        Ok(Progress::GoesOn)
    }

    fn end(&mut self, floor: &mut Floor, at: Millis) {
        while self.has_moves && floor.is_open() {
            self.time_out(floor, at);
        }
    }

    fn forget(&mut self, _: &Floor, seat: Seat) {
        for members in &mut self.members {
            members.remove(seat);
        }
    }

    fn count(&self, floor: &Floor) -> Count {
        Count { done: floor.players() - self.movers(), of: floor.players() }
    }

    fn part(&self, floor: &Floor, seat: Seat) -> Part {
        let side = self.side_of(seat);
        Part {
            chosen: None,
            may_answer: side.is_some_and(|side| self.has_turn(side)),
            has_answered: side.is_some_and(|side| self.game.hand_in(side).is_some()),
            is_alike: !floor.is_in_round(),
        }
    }

    fn topic(&self, _: &Floor) -> Topic {
        Topic(self.deal.kind)
    }

    fn view(&self, floor: &Floor, viewer: Viewer, now: Millis) -> View {
        let own = if let Viewer::Player(seat) = viewer { self.side_of(seat) } else { None };
        let side_view = |side: Side| SideView {
            captain: self.members[side.index()].iter().next().map(|(seat, ())| seat),
            members: self.members[side.index()].len(),
            points: self.game.points(side),
            has_turn: self.has_turn(side),
        };
        View {
            kind: self.deal.kind,
            board: self.game.view(own, self.turn_time(floor, floor.clock.elapsed(now))),
            sides: Side::BOTH.map(side_view),
            seq: own.filter(|&side| self.has_turn(side)).map(|side| self.seqs[side.index()]),
        }
    }
}
