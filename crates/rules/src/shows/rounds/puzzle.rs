//! A puzzle: everyone has a play of their own, on one deal and the room's clock.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Count, Part, Progress, Round, Sent};
use crate::{
    HandIn, Kind, Outcome, Play, QuestionId, Rejection,
    games::{FULL_MARKS, word},
    shows::{
        Command, Given, Ignored, Millis, Points, Posed, Seat, Viewer,
        clock::Clock,
        floor::{Floor, Phase},
        scorecard::{Answer, Scorecard},
        seats::BySeat,
    },
};

/// How long a show that moves on by itself stays on the solution.
pub(super) const REVEAL: Millis = 14_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub kind: Kind,
    pub deal: crate::Deal,
}

pub type Topic = Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub kind: Kind,
    pub board: Board,
    /// For the host, once it is closed: the words that the dictionary refused, longest first.
    pub refused_words: Vec<String>,
    /// Those of them that the host has let count.
    pub accepted_words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    /// The puzzle for those who only watch: untouched and, once closed, with its solution.
    Watched(crate::View),
    /// The player's next move's number, and their puzzle, with no verdicts, or a slower neighbour would learn them.
    Playing(u32, crate::View),
    HandedIn,
    Closed(crate::View, Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::shows) struct Puzzle {
    deal: Arc<Deal>,
    /// The plays of those who have moved.
    plays: BySeat<Box<Play>>,
    /// Those who finished before the close.
    handed_in: BySeat<()>,
    /// The words that the dictionary refused, and the host has let count.
    accepted: BTreeSet<String>,
}

impl Puzzle {
    fn untouched(&self) -> Play {
        Play::start(self.deal.deal.clone())
    }

    fn play_of(&self, seat: Seat) -> Play {
        self.plays.get(seat).map_or_else(|| self.untouched(), |play| Play::clone(play))
    }

    /// Ends the puzzles that are half done. A kept answer counts, and Yes or no keeps its points.
    fn close(&mut self, floor: &mut Floor, at: Millis) {
        for play in self.plays.values_mut() {
            play.run_out();
        }
        self.record(floor);
        floor.linger(Phase::Closed, REVEAL, at);
    }

    fn record(&self, floor: &mut Floor) {
        let awards = self.plays.iter().map(|(seat, play)| {
            let (hand_in, score) = match self.accepted_word(play) {
                Some((word, score)) => (Some(HandIn::Word(word)), score),
                None => (play.hand_in(), play.outcome().map_or(0, |outcome| outcome.score)),
            };
            let answer = hand_in.map(|hand_in| Answer {
                given: Given::HandIn(hand_in),
                is_right: score >= FULL_MARKS,
            });
            (seat, answer, score as Points)
        });
        let awards = awards
            .filter(|(_, answer, _)| answer.is_some() || !floor.overlooks_untouched_puzzles());
        let scorecard = Scorecard::new(
            floor.step,
            Posed::Puzzle(self.deal.kind, self.deal.deal.clone()),
            awards,
        );
        floor.results.record(scorecard);
    }

    /// The best of a player's refused words that the host has accepted, and its score.
    fn accepted_word(&self, play: &Play) -> Option<(String, u32)> {
        if self.accepted.is_empty() {
            return None;
        }
        let word::Ending { refused, best, .. } = self.word_ending(play)?;
        let accepted = refused.into_iter().filter(|word| self.accepted.contains(word));
        accepted
            .map(|word| (word.clone(), word::score(&word, &best[0])))
            .max_by_key(|&(_, score)| score)
    }

    fn word_ending(&self, play: &Play) -> Option<word::Ending> {
        let crate::Deal::Word(_) = self.deal.deal else { return None };
        let crate::View::Word(view) = play.view(Duration::ZERO) else { return None };
        view.ending
    }

    /// The words that the dictionary refused, longest first, once the step is closed.
    fn refused_words(&self, floor: &Floor) -> Vec<String> {
        if !floor.results.is_closed(floor.step) {
            return Vec::new();
        }
        let endings = self.plays.iter().filter_map(|(_, play)| self.word_ending(play));
        let mut words: Vec<_> = endings.flat_map(|ending| ending.refused).collect();
        words.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        words.dedup();
        words
    }

    fn board(&self, floor: &Floor, viewer: Viewer, now: Millis) -> Board {
        let mut play = match viewer {
            // A finished game's view has its solution, which takes time to find.
            Viewer::Player(seat) if floor.is_open() && self.handed_in.has(seat) => {
                return Board::HandedIn;
            }
            Viewer::Player(seat) => self.play_of(seat),
            _ => self.untouched(),
        };
        if !floor.is_open() {
            play.run_out();
        }
        let mut view = play.view(floor.game_time(floor.clock.elapsed(now), play.due()));
        let Viewer::Player(seat) = viewer else { return Board::Watched(view) };
        let Some(outcome) = play.outcome() else {
            return Board::Playing(play.seq(), view.without_verdicts());
        };
        if let crate::View::Word(view) = &mut view
            && let Some((ending, (word, _))) = view.ending.as_mut().zip(self.accepted_word(&play))
        {
            ending.word = word;
            ending.in_dictionary = false;
        }
        Board::Closed(
            view,
            Outcome { score: floor.results.points(floor.step, seat) as u32, ..outcome },
        )
    }
}

impl Round for Puzzle {
    type Deal = Deal;
    type Topic = Topic;
    /// The player's puzzle as the move leaves it.
    type Move = Box<Play>;
    type View = View;

    fn start(deal: Arc<Deal>) -> Self {
        Self {
            deal,
            plays: BySeat::default(),
            handed_in: BySeat::default(),
            accepted: BTreeSet::new(),
        }
    }

    fn question_ids(deal: &Deal) -> Vec<QuestionId> {
        Play::start(deal.deal.clone()).questions().0
    }

    fn begin(&mut self, floor: &mut Floor, at: Millis) {
        let play = self.untouched();
        let time = play.time_left(Duration::ZERO).unwrap_or_default().as_millis() as Millis;
        let due = play.due().unwrap_or_default().as_millis() as Millis;
        floor.open(Clock {
            lenience: due - time,
            ..Clock::new(at, 0, floor.options.pace.stretch(time))
        });
    }

    fn judge(&self, floor: &Floor, sent: &Sent) -> Result<Box<Play>, Ignored> {
        let took = floor.time_taken(sent.at)?;
        let mut play = Box::new(self.play_of(sent.seat));
        match play.play(sent.seq, sent.action.clone(), floor.game_time(took, play.due())) {
            Ok(_) => Ok(play),
            Err(Rejection::Stale) => Err(Ignored::Stale),
            Err(Rejection::Refused(refusal)) => Err(refusal.into()),
        }
    }

    fn play(&mut self, _: &mut Floor, seat: Seat, play: Box<Play>, _: Millis) {
        if play.outcome().is_some() {
            self.handed_in.set(seat, ());
        }
        self.plays.set(seat, play);
    }

    fn settle(&mut self, floor: &mut Floor, at: Millis) {
        if floor.is_open() && self.count(floor).is_complete() {
            self.close(floor, at);
        }
    }

    fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        if !floor.is_open() {
            return Ok(Progress::Over);
        }
        self.close(floor, at);
        Ok(Progress::GoesOn)
    }

    fn end(&mut self, floor: &mut Floor, at: Millis) {
        if floor.is_open() && floor.settles_at_the_end() && self.plays.len() > 0 {
            self.close(floor, at);
        }
    }

    fn obey(&mut self, floor: &mut Floor, command: Command, _: Millis) -> Result<(), Ignored> {
        let is_changed = match command {
            Command::Accept(word) => {
                self.refused_words(floor).contains(&word) && self.accepted.insert(word)
            }
            Command::Reject(word) => self.accepted.remove(&word),
            _ => false,
        };
        if !is_changed {
            return Err(Ignored::Stale);
        }
        self.record(floor);
        Ok(())
    }

    fn forget(&mut self, _: &Floor, seat: Seat) {
        self.plays.remove(seat);
        self.handed_in.remove(seat);
    }

    fn count(&self, floor: &Floor) -> Count {
        Count { done: self.handed_in.len(), of: floor.players() }
    }

    fn part(&self, floor: &Floor, seat: Seat) -> Part {
        let has_answered = self.handed_in.has(seat);
        Part {
            chosen: None,
            may_answer: !has_answered,
            has_answered,
            is_alike: !floor.is_in_round(),
        }
    }

    fn topic(&self, _: &Floor) -> Topic {
        self.deal.kind
    }

    fn view(&self, floor: &Floor, viewer: Viewer, now: Millis) -> View {
        let words = if viewer == Viewer::Host { self.refused_words(floor) } else { Vec::new() };
        let (accepted_words, refused_words) =
            words.into_iter().partition(|word| self.accepted.contains(word));
        View {
            kind: self.deal.kind,
            board: self.board(floor, viewer, now),
            refused_words,
            accepted_words,
        }
    }
}
