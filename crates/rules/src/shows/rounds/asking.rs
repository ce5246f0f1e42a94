//! Putting one question to a room, as more than one kind of round does.

use hotseat_content::{Grade, Summary};
use serde_json::Value;

use super::Part;
use crate::{
    Prompt, Question, Refusal, Response, Reveal,
    shows::{
        Given, Ignored, Millis, Points, Posed, Seat, Viewer,
        clock::Clock,
        floor::{Floor, Phase},
        scorecard::{Answer, Scorecard},
        seats::BySeat,
    },
};

pub const QUESTION_MS: Millis = 20_000;
/// What a right answer adds, and the most that speed adds to it.
pub const RIGHT_POINTS: Points = 10;
pub const SPEED_POINTS: Points = 10;
/// How long a show that moves on by itself stays on a reveal.
const REVEAL: Millis = 8_000;

/// How long answers stay locked while a question is read.
pub fn reading_time(question: &Question) -> Millis {
    (2_000 + 25 * question.text.chars().count() as Millis).clamp(3_000, 10_000)
}

/// A question as one viewer may know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    /// The question's number within its round, from 1, and of how many.
    pub number: (usize, usize),
    pub prompt: Prompt,
    /// The options removed by 50:50.
    pub removed: Vec<usize>,
    /// Once it is closed, with how the room answered.
    pub reveal: Option<(Reveal, Summary)>,
    pub void: bool,
    /// The right answer while it is open, for a host who doesn't play.
    pub key: Option<Reveal>,
}

/// A player's response, and how long they took over it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::shows) struct Pick {
    pub response: Response,
    pub took: Millis,
}

/// The answers to the current question. They get their points when it closes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Asking {
    pub picks: BySeat<Pick>,
    /// The time over which the points for speed run out, if speed counts.
    speed_time: Option<Millis>,
}

impl Asking {
    /// Opens a question for answers. With no clock, a right answer gets the full points for speed.
    pub(super) fn open(
        floor: &mut Floor,
        question: &Question,
        has_clock: bool,
        at: Millis,
    ) -> Self {
        let time = floor.options.pace.stretch(QUESTION_MS).filter(|_| has_clock);
        floor.open(Clock::new(at, reading_time(question), time));
        Self { picks: BySeat::default(), speed_time: time.filter(|_| !floor.options.flat_scoring) }
    }

    pub(super) fn judge(
        &self,
        floor: &Floor,
        question: &Question,
        seat: Seat,
        response: Response,
        at: Millis,
    ) -> Result<Pick, Ignored> {
        if self.picks.has(seat) {
            return Err(Ignored::Stale);
        }
        question.key.grade(&response).map_err(Refusal::from)?;
        Ok(Pick { response, took: floor.time_taken(at)? })
    }

    /// Grades all the responses together, since one's credit may depend on the others.
    pub(super) fn scorecard(&self, floor: &Floor, question: &Question) -> Scorecard {
        let responses = Vec::from_iter(self.picks.iter().map(|(_, pick)| &pick.response));
        let grades = question.key.grade_together(&responses);
        let awards = self.picks.iter().zip(grades).map(|((seat, pick), grade)| {
            let points = grade.of((RIGHT_POINTS + self.for_speed(pick.took)) as u32);
            (seat, Some(answer(pick.response.clone(), grade)), points as Points)
        });
        Scorecard::new(floor.step, Posed::Question(question.clone()), awards)
    }

    pub(super) fn part(&self, seat: Seat) -> Part {
        let pick = self.picks.get(seat);
        Part {
            chosen: pick.and_then(|pick| pick.response.option()),
            may_answer: pick.is_none(),
            has_answered: pick.is_some(),
            is_alike: true,
        }
    }

    fn for_speed(&self, took: Millis) -> Points {
        self.speed_time.map_or(SPEED_POINTS, |time| {
            ((time.saturating_sub(took) * SPEED_POINTS as Millis + time / 2) / time) as Points
        })
    }
}

pub(super) fn read(question: &Question, sent: &Value) -> Result<Response, Refusal> {
    Ok(question.key.read(sent)?)
}

pub(super) fn answer(response: Response, grade: Grade) -> Answer {
    Answer { given: Given::Response(response), is_right: grade.is_right() }
}

pub(super) fn reveal(floor: &mut Floor, at: Millis) {
    floor.linger(Phase::Closed, REVEAL, at);
}

pub(super) fn view(
    floor: &Floor,
    question: &Question,
    number: (usize, usize),
    viewer: Viewer,
) -> Asked {
    let may_see_key = viewer == Viewer::Host && floor.is_open() && !floor.options.host_plays;
    Asked {
        number,
        prompt: question.prompt(),
        removed: Vec::new(),
        reveal: floor
            .results
            .step(floor.step)
            .map(|result| (question.reveal(None), result.summary())),
        void: floor.is_void(),
        key: may_see_key.then(|| question.reveal(None)),
    }
}
