//! What the players did in one step, once it is closed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Seat, seats::BySeat};
use crate::{Deal, HandIn, Kind, Question, Response};

/// A number of points. Signed, since a round may take points away.
pub type Points = i32;

/// A question or a puzzle of a show, counted from 0 through all its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Step(pub usize);

/// What a step set the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Posed {
    Question(Question),
    Puzzle(Kind, Deal),
}

impl Posed {
    pub fn question(&self) -> Option<&Question> {
        match self {
            Self::Question(question) => Some(question),
            Self::Puzzle(..) => None,
        }
    }
}

/// What a player answered or handed in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    Response(Response),
    HandIn(HandIn),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Answer {
    pub given: Given,
    /// Whether the answer is right. In a puzzle, that takes full marks.
    pub is_right: bool,
}

/// A place in the scorecard's answers, and the points. Unnamed, since awards are nearly all of a stored show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Score(Option<u32>, Points);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Scorecard {
    pub step: Step,
    pub posed: Posed,
    /// The answers given, each once, however many gave it.
    answers: Vec<Answer>,
    awards: BySeat<Score>,
    /// The contestant who walked away from it.
    pub excused: Option<Seat>,
    /// The answer of a contestant with no phone.
    pub spoken: Option<Answer>,
}

impl Scorecard {
    /// Records a step's awards. An award with no answer is of a player who took part, and tried nothing.
    pub(super) fn new(
        step: Step,
        posed: Posed,
        awards: impl IntoIterator<Item = (Seat, Option<Answer>, Points)>,
    ) -> Self {
        let mut scorecard = Self {
            step,
            posed,
            answers: Vec::new(),
            awards: BySeat::default(),
            excused: None,
            spoken: None,
        };
        let mut places = HashMap::new();
        for (seat, answer, points) in awards {
            let place = answer.map(|answer| {
                *places.entry(answer).or_insert_with_key(|answer| {
                    scorecard.answers.push(answer.clone());
                    scorecard.answers.len() as u32 - 1
                })
            });
            scorecard.awards.set(seat, Score(place, points));
        }
        scorecard
    }

    pub(super) fn has_award(&self, seat: Seat) -> bool {
        self.awards.has(seat)
    }

    pub(super) fn answer(&self, seat: Seat) -> Option<&Answer> {
        Some(&self.answers[self.awards.get(seat)?.0? as usize])
    }

    pub(super) fn is_right(&self, seat: Seat) -> bool {
        self.answer(seat).is_some_and(|answer| answer.is_right)
    }

    /// A seat's points in the step, whether or not it is void.
    pub(super) fn points(&self, seat: Seat) -> Points {
        self.awards.get(seat).map_or(0, |award| award.1)
    }

    /// The answers of these seats and the spoken one, each with how many gave it.
    pub(super) fn count(&self, seats: &[Seat]) -> Vec<(&Answer, usize)> {
        let mut counts: Vec<_> = self.answers.iter().map(|answer| (answer, 0)).collect();
        for place in seats.iter().filter_map(|&seat| self.awards.get(seat)?.0) {
            counts[place as usize].1 += 1;
        }
        counts.retain(|&(_, count)| count > 0);
        counts.extend(self.spoken.iter().map(|answer| (answer, 1)));
        counts
    }
}
