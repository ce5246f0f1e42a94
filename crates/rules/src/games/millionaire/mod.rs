//! Fifteen questions up a ladder of prizes.

mod deal;
mod lifelines;

use std::time::Duration;

pub use deal::{Deal, Mode, Round};
pub use lifelines::{
    AUDIENCE_SURE_SHARE, AUDIENCE_WRONG_ONE_IN, Advice, FRIEND_ODDS, FRIEND_WORDINGS, Lifeline,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use crate::ladder::{Ladder, RUNGS, RUNGS_A_LEVEL};
use crate::{
    Deadline, Game, Mark, Outcome, Prompt, Question, QuestionId, Refusal, Response, Reveal,
    Reviewed,
};

pub const OPTIONS: usize = 4;
pub const QUESTION_TIME: Duration = Duration::from_secs(30);
/// What a right answer adds, besides the seconds left.
pub const BASE_POINTS: u32 = 10;

/// The points for a right answer given this long after its question appeared. The seconds left
/// are rounded up, as the player's clock shows them.
///
/// ```
/// use hotseat_rules::games::millionaire::points_after;
/// assert_eq!(points_after(std::time::Duration::from_secs(12)), 28);
/// ```
pub fn points_after(thinking: Duration) -> u32 {
    BASE_POINTS + QUESTION_TIME.saturating_sub(thinking).as_millis().div_ceil(1000) as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MillionaireMove)]
pub enum Move {
    Answer(usize),
    /// Leaves a right answer's reveal, and starts the next question's clock.
    Next,
    Lifeline(Lifeline),
    WalkAway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MillionaireEnding)]
pub enum Ending {
    Won,
    Missed,
    TimedOut,
    WalkedAway,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MillionaireView)]
pub struct View {
    pub mode: Mode,
    pub ladder: Ladder,
    /// The question's number, from 1.
    pub number: usize,
    /// How many questions have been answered rightly.
    pub rung: usize,
    pub question: Prompt,
    pub points: u32,
    /// What the answer on show added.
    pub points_added: u32,
    /// The lifelines not used yet.
    pub lifelines: Vec<Lifeline>,
    pub removed: Vec<usize>,
    pub friend: Option<usize>,
    pub friend_wording: Option<u8>,
    pub audience: Option<[u8; OPTIONS]>,
    pub reveal: Option<Reveal>,
    pub ending: Option<Ending>,
    /// Every question that was reached, once the game is over.
    pub review: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Millionaire {
    deal: Deal,
    /// The index of the question on show.
    current: usize,
    chosen: Option<usize>,
    /// When the question appeared or, once it is answered, when that was.
    since: Duration,
    /// Each lifeline used, in order, with the index of its question.
    used: Vec<(Lifeline, usize)>,
    points: u32,
    points_added: u32,
    thinking: Duration,
    ending: Option<Ending>,
}

impl Millionaire {
    fn round(&self) -> &Round {
        &self.deal.rounds[self.current]
    }

    fn is_open(&self) -> bool {
        self.chosen.is_none()
    }

    fn rung(&self) -> usize {
        self.current + usize::from(self.chosen == Some(self.round().question.right_option()))
    }

    /// Each question so far, with the player's answer. Only a right one leads past a question.
    fn reached(&self) -> impl Iterator<Item = (&Question, Option<Response>)> {
        let passed = self.deal.rounds[..self.current].iter().map(|round| &round.question);
        passed.map(|q| (q, Some(q.key.right()))).chain([(&self.round().question, self.response())])
    }

    fn response(&self) -> Option<Response> {
        self.chosen.map(Response::Choice)
    }

    fn is_unused(&self, lifeline: Lifeline) -> bool {
        self.used.iter().all(|&(used, _)| used != lifeline)
    }

    /// The lifeline's place in the order of use, if it was used on this question.
    fn used_here(&self, lifeline: Lifeline) -> Option<usize> {
        self.used.iter().position(|&used| used == (lifeline, self.current))
    }

    fn removed(&self) -> Vec<usize> {
        let Round { question, advice } = self.round();
        self.used_here(Lifeline::Fifty)
            .map_or_else(Vec::new, |_| advice.removed(question.right_option()))
    }

    fn answer(&mut self, option: usize, at: Duration) -> Result<(), Refusal> {
        if option >= OPTIONS {
            return Err(Refusal::NoSuchOption);
        }
        if self.removed().contains(&option) {
            return Err(Refusal::OptionRemoved);
        }
        let thinking = at - self.since;
        self.thinking += thinking;
        self.chosen = Some(option);
        self.since = at;
        if option != self.round().question.right_option() {
            self.ending = Some(Ending::Missed);
            return Ok(());
        }
        if self.deal.mode == Mode::Classic {
            self.points_added = points_after(thinking);
            self.points += self.points_added;
        }
        if self.rung() == RUNGS {
            self.ending = Some(Ending::Won);
        }
        Ok(())
    }

    fn stop(&mut self, ending: Ending, at: Duration) {
        if self.is_open() {
            self.thinking += at - self.since;
        }
        self.ending = Some(ending);
    }
}

impl Game for Millionaire {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self {
            deal,
            current: 0,
            chosen: None,
            since: Duration::ZERO,
            used: Vec::new(),
            points: 0,
            points_added: 0,
            thinking: Duration::ZERO,
            ending: None,
        }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        match action {
            Move::WalkAway => self.stop(Ending::WalkedAway, at),
            Move::Next if self.is_open() => return Err(Refusal::AnswerFirst),
            Move::Next => {
                self.current += 1;
                self.chosen = None;
                self.points_added = 0;
                self.since = at;
            }
            Move::Lifeline(_) if self.deal.mode == Mode::Pure => return Err(Refusal::NoLifelines),
            _ if !self.is_open() => return Err(Refusal::NoOpenQuestion),
            Move::Answer(option) => self.answer(option, at)?,
            Move::Lifeline(lifeline) if self.is_unused(lifeline) => {
                self.used.push((lifeline, self.current));
            }
            Move::Lifeline(_) => return Err(Refusal::LifelineUsed),
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        match self.ending {
            Some(_) => None,
            None if self.deal.mode == Mode::Classic && self.is_open() => {
                Some(Deadline::Clock { ends: self.since + QUESTION_TIME })
            }
            None => Some(Deadline::Idle { since: self.since }),
        }
    }

    fn expire(&mut self) {
        match self.deadline() {
            Some(Deadline::Clock { ends }) => self.stop(Ending::TimedOut, ends),
            Some(idle) => self.stop(Ending::Abandoned, idle.due()),
            None => {}
        }
    }

    fn view(&self, _now: Duration) -> View {
        let Round { question, advice } = self.round();
        let removed = self.removed();
        let fifty = self.used_here(Lifeline::Fifty);
        let friend = self
            .used_here(Lifeline::Friend)
            .map(|called| advice.friend(fifty.is_some_and(|fifty| fifty < called)));
        let closed = !self.is_open() || self.ending.is_some();
        View {
            mode: self.deal.mode,
            ladder: self.deal.ladder,
            number: self.current + 1,
            rung: self.rung(),
            question: question.prompt(),
            points: self.points,
            points_added: self.points_added,
            lifelines: Lifeline::ALL
                .into_iter()
                .filter(|&lifeline| self.deal.mode == Mode::Classic && self.is_unused(lifeline))
                .collect(),
            friend: friend.map(|(option, _)| option),
            friend_wording: friend.map(|(_, wording)| wording),
            audience: self.used_here(Lifeline::Audience).map(|_| advice.votes(&removed)),
            removed,
            reveal: closed.then(|| question.reveal(self.response().as_ref())),
            ending: self.ending,
            review: (self.reached().filter(|_| self.ending.is_some()))
                .map(|(question, chosen)| question.reviewed(chosen.as_ref()))
                .collect(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winnings = match self.ending? {
            Ending::Missed | Ending::TimedOut => self.deal.ladder.safe_prize(self.rung()),
            Ending::Won | Ending::WalkedAway | Ending::Abandoned => {
                self.deal.ladder.prize(self.rung())
            }
        };
        let score = match self.deal.mode {
            Mode::Classic => self.points,
            Mode::Pure => winnings,
        };
        Some(Outcome { winnings: Some(winnings), ..Outcome::new(score, self.thinking) })
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (self.deal.rounds.iter().map(|round| round.question.id).collect(), self.current + 1)
    }

    fn marks(&self) -> Vec<Mark> {
        let timed_out = self.ending == Some(Ending::TimedOut);
        let settled = self.reached().filter(|(_, chosen)| chosen.is_some() || timed_out);
        settled.map(|(question, chosen)| Mark::new(question, chosen.as_ref())).collect()
    }
}
