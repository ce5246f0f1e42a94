//! A round of questions, which everyone answers at once.

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Count, Part, Progress, Round, Sent,
    asking::{self, Asked, Asking, Pick},
};
use crate::{
    Level, Materials, Question, QuestionId, Refusal,
    shows::{Ignored, Millis, Seat, Viewer, floor::Floor},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub topic: Topic,
    /// A show needs at least one.
    pub questions: Vec<Question>,
}

impl Deal {
    /// Takes the questions that the host has had least lately, and no more than there are. A stored
    /// pack's come in its maker's order, and the built-in one's get harder.
    pub fn new(
        topic: Topic,
        count: usize,
        level: Option<Level>,
        from: Materials<'_>,
        rng: &mut impl Rng,
    ) -> Self {
        let mut taken = from.history.freshest_first(from.questions, rng);
        taken.retain(|(_, question)| level.is_none_or(|level| level == question.level));
        taken.truncate(count);
        match topic.pack {
            Some(_) => taken.sort_by_key(|&(place, _)| place),
            None => taken.sort_by_key(|(_, question)| question.level),
        }
        Self { topic, questions: taken.iter().map(|(_, question)| question.dealt(rng)).collect() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    /// The pack's title, unless it is built in.
    pub pack: Option<String>,
    pub subject: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Answer(Value),
}

pub type View = Asked;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::shows) struct Questions {
    deal: Arc<Deal>,
    index: usize,
    asking: Asking,
}

impl Questions {
    fn question(&self) -> &Question {
        &self.deal.questions[self.index]
    }

    fn close(&self, floor: &mut Floor, at: Millis) {
        floor.results.record(self.asking.scorecard(floor, self.question()));
        asking::reveal(floor, at);
    }

    fn go_on(&mut self, floor: &mut Floor, at: Millis) -> Progress {
        if self.steps_left() == 0 {
            return Progress::Over;
        }
        self.index += 1;
        floor.step.0 += 1;
        self.begin(floor, at);
        Progress::GoesOn
    }
}

impl Round for Questions {
    type Deal = Deal;
    type Topic = Topic;
    type Move = Pick;
    type View = View;

    fn start(deal: Arc<Deal>) -> Self {
        Self { deal, index: 0, asking: Asking::default() }
    }

    fn question_ids(deal: &Deal) -> Vec<QuestionId> {
        deal.questions.iter().map(|question| question.id).collect()
    }

    fn steps_left(&self) -> usize {
        self.deal.questions.len() - 1 - self.index
    }

    fn begin(&mut self, floor: &mut Floor, at: Millis) {
        self.asking = Asking::open(floor, self.question(), true, at);
    }

    fn judge(&self, floor: &Floor, sent: &Sent) -> Result<Pick, Ignored> {
        let Move::Answer(answer) =
            Move::deserialize(sent.action).map_err(|_| Refusal::UnknownMove)?;
        let response = asking::read(self.question(), &answer)?;
        self.asking.judge(floor, self.question(), sent.seat, response, sent.at)
    }

    fn play(&mut self, _: &mut Floor, seat: Seat, pick: Pick, _: Millis) {
        self.asking.picks.set(seat, pick);
    }

    fn settle(&mut self, floor: &mut Floor, at: Millis) {
        if floor.is_open() && self.count(floor).is_complete() {
            self.close(floor, at);
        }
    }

    fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        if !floor.is_open() {
            return Ok(self.go_on(floor, at));
        }
        self.close(floor, at);
        Ok(Progress::GoesOn)
    }

    fn skip(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        Ok(self.go_on(floor, at))
    }

    /// Closes the open question, if it counts. One that nobody has answered is left out, and not held against anyone.
    fn end(&mut self, floor: &mut Floor, at: Millis) {
        if floor.is_open() && floor.settles_at_the_end() && self.asking.picks.len() > 0 {
            self.close(floor, at);
        }
    }

    fn forget(&mut self, _: &Floor, seat: Seat) {
        self.asking.picks.remove(seat);
    }

    fn count(&self, floor: &Floor) -> Count {
        Count { done: self.asking.picks.len(), of: floor.players() }
    }

    fn part(&self, _: &Floor, seat: Seat) -> Part {
        self.asking.part(seat)
    }

    fn topic(&self, _: &Floor) -> Topic {
        self.deal.topic.clone()
    }

    fn view(&self, floor: &Floor, viewer: Viewer, _: Millis) -> View {
        asking::view(floor, self.question(), (self.index + 1, self.deal.questions.len()), viewer)
    }
}
