//! The hot seat: one contestant climbs, and the room is their audience.

mod chair;
mod climb;
mod deal;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::chair::{Chair, Poll};
pub use self::{
    chair::{ChairMove, MOST_CHOICES},
    climb::Ending,
    deal::{Deal, Prize, spares},
    view::{Friend, Ladder, Topic, View},
};
use super::{
    Count, Part, Progress, Round, Sent,
    asking::{self, Asking, Pick},
};
pub use crate::games::millionaire::Round as Rung;
use crate::{
    Question, QuestionId, Refusal, Response,
    games::millionaire::Lifeline,
    shows::{
        Command, Ignored, Millis, Seat, Viewer,
        floor::{Floor, Phase},
    },
};

/// How long the final answer is on show before its verdict.
const SUSPENSE: Millis = 3_000;
/// How long a show that moves on by itself stays on the contestant's prize.
const FAREWELL: Millis = 8_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Answer(Value),
    Chair(ChairMove),
}

pub(in crate::shows) enum Judged {
    Opening(Pick),
    /// From the room: a vote, and the player's own answer if they had none yet.
    Vote(usize, Option<Pick>),
    Chair(ChairMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Showing {
    Question,
    /// The contestant's final answer, and not yet its verdict.
    FinalAnswer,
    Reveal,
    Farewell,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::shows) struct HotSeat {
    deal: Arc<Deal>,
    /// The rung being played for, from 1. The opening question is 0.
    rung: usize,
    /// The place among the spares of the question on show, if it is one, and of all that have been asked.
    spare: Option<usize>,
    spent_spares: Vec<usize>,
    showing: Showing,
    /// The contestant's seat, or `None` for one with no phone.
    contestant: Option<Seat>,
    used: Vec<Lifeline>,
    asking: Asking,
    chair: Chair,
}

impl HotSeat {
    /// The rung on show, or `None` in the opening.
    fn current_rung(&self) -> Option<&Rung> {
        let own = &self.deal.rungs[self.rung.checked_sub(1)?];
        Some(self.spare.map_or(own, |spare| &self.deal.spares[spare]))
    }

    fn question(&self) -> &Question {
        match (self.current_rung(), self.spare) {
            (Some(rung), _) => &rung.question,
            (None, Some(spare)) => &self.deal.spares[spare].question,
            (None, None) => &self.deal.opening,
        }
    }

    fn is_opening(&self) -> bool {
        self.rung == 0
    }

    /// Whether the host may still pick the contestant.
    fn is_chair_free(&self, floor: &Floor) -> bool {
        self.is_opening() && (floor.phase == Phase::Intro || floor.is_in_round())
    }

    fn open(&mut self, floor: &mut Floor, at: Millis) {
        self.showing = Showing::Question;
        self.asking = Asking::open(floor, self.question(), self.is_opening(), at);
        self.chair = Chair::new(floor.turn, self.used.len());
    }

    fn go_up(&mut self, floor: &mut Floor, at: Millis) -> Progress {
        if self.steps_left() == 0 {
            return Progress::Over;
        }
        self.rung += 1;
        self.spare = None;
        floor.step.0 += 1;
        self.open(floor, at);
        Progress::GoesOn
    }

    /// The unused spare whose level is nearest to the question's.
    fn next_spare(&self) -> Option<usize> {
        let level = self.question().level.index();
        let unused = (0..self.deal.spares.len()).filter(|spare| !self.spent_spares.contains(spare));
        unused.min_by_key(|&spare| self.deal.spares[spare].question.level.index().abs_diff(level))
    }

    /// Opens a spare in the question's place. The lifelines that were spent on that come back.
    fn ask_again(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        let spare = self.next_spare().ok_or(Ignored::NoSpareQuestion)?;
        self.spare = Some(spare);
        self.spent_spares.push(spare);
        self.used.truncate(self.chair.used_before);
        floor.step.0 += 1;
        floor.steps += 1;
        self.open(floor, at);
        Ok(Progress::GoesOn)
    }

    fn show_final_answer(&mut self, floor: &mut Floor, at: Millis) {
        self.showing = Showing::FinalAnswer;
        floor.enter(Phase::Closed, Some(SUSPENSE), at);
    }

    fn close(&mut self, floor: &mut Floor, at: Millis) {
        if let Some((seat, option)) = self.contestant.zip(self.chair.choice) {
            self.asking.picks.set(seat, Pick { response: Response::Choice(option), took: 0 });
        }
        let question = self.question();
        let mut scorecard = self.asking.scorecard(floor, question);
        scorecard.excused = self.contestant.filter(|_| self.chair.walked);
        let spoken = self.chair.choice.filter(|_| self.contestant.is_none()).map(Response::Choice);
        let grade = question.grade(spoken.as_ref());
        scorecard.spoken = spoken.map(|response| asking::answer(response, grade));
        floor.results.record(scorecard);
        if self.is_opening() {
            self.contestant = self.contestant.or(self.quickest(floor, true));
        }
        self.reveal(floor, at);
    }

    fn reveal(&mut self, floor: &mut Floor, at: Millis) {
        self.showing = Showing::Reveal;
        asking::reveal(floor, at);
    }

    /// The quickest to answer. Whoever has had a turn in the chair gives way to those who have not.
    fn quickest(&self, floor: &Floor, must_be_right: bool) -> Option<Seat> {
        let has_sat = |seat| floor.results.prizes().any(|(sitter, _)| sitter == Some(seat));
        let entrants = self
            .asking
            .picks
            .iter()
            .filter(|&(seat, _)| !must_be_right || floor.results.is_right(floor.step, seat));
        entrants.min_by_key(|&(seat, pick)| (has_sat(seat), pick.took)).map(|(seat, _)| seat)
    }
}

impl Round for HotSeat {
    type Deal = Deal;
    type Topic = Topic;
    type Move = Judged;
    type View = View;

    fn start(deal: Arc<Deal>) -> Self {
        Self {
            deal,
            rung: 0,
            spare: None,
            spent_spares: Vec::new(),
            showing: Showing::Question,
            contestant: None,
            used: Vec::new(),
            asking: Asking::default(),
            chair: Chair::new(0, 0),
        }
    }

    fn question_ids(deal: &Deal) -> Vec<QuestionId> {
        deal.rungs.iter().map(|rung| rung.question.id).chain([deal.opening.id]).collect()
    }

    fn steps_left(&self) -> usize {
        self.deal.rungs.len() - self.rung
    }

    /// Begins the round. With nobody to compete for the chair, or the host's pick in it, no opening is needed.
    fn begin(&mut self, floor: &mut Floor, at: Millis) {
        if floor.players() >= 2 && self.contestant.is_none() {
            return self.open(floor, at);
        }
        self.contestant =
            self.contestant.or(floor.results.standings().next().map(|(seat, _)| seat));
        self.go_up(floor, at);
    }

    fn judge(&self, floor: &Floor, sent: &Sent) -> Result<Judged, Ignored> {
        match Move::deserialize(sent.action).map_err(|_| Refusal::UnknownMove)? {
            Move::Answer(answer) if self.is_opening() => {
                let response = asking::read(self.question(), &answer)?;
                self.asking
                    .judge(floor, self.question(), sent.seat, response, sent.at)
                    .map(Judged::Opening)
            }
            Move::Answer(answer) => {
                let option = asking::read(self.question(), &answer)?.option();
                self.judge_vote(floor, sent, option.ok_or(Refusal::UnknownMove)?)
            }
            Move::Chair(_) if self.contestant != Some(sent.seat) => {
                Err(Refusal::UnknownMove.into())
            }
            Move::Chair(_) if sent.seq != floor.turn => Err(Ignored::Stale),
            Move::Chair(action) => {
                self.judge_in_chair(floor, action).map(|()| Judged::Chair(action))
            }
        }
    }

    fn play(&mut self, floor: &mut Floor, seat: Seat, action: Judged, at: Millis) {
        match action {
            Judged::Opening(pick) => self.asking.picks.set(seat, pick),
            Judged::Vote(option, pick) => {
                if let Some(pick) = pick {
                    self.asking.picks.set(seat, pick);
                }
                self.vote(floor, seat, option, at);
            }
            Judged::Chair(action) => self.move_in_chair(floor, action, at),
        }
    }

    fn settle(&mut self, floor: &mut Floor, at: Millis) {
        match self.showing {
            Showing::Question if !self.is_opening() => self.settle_chair(floor, at),
            Showing::Question if self.count(floor).is_complete() => self.close(floor, at),
            // The question has been voided, and the contestant is still there to be asked another.
            Showing::Farewell if floor.is_void() && self.next_spare().is_some() => {
                self.reveal(floor, at)
            }
            _ => {}
        }
    }

    fn advance(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        match self.showing {
            Showing::Question if !self.is_opening() => self.hurry_chair(floor, at)?,
            Showing::Question | Showing::FinalAnswer => self.close(floor, at),
            Showing::Reveal if self.is_opening() => {
                // Nobody was right, and the host has picked nobody.
                self.contestant = self.contestant.or(self.quickest(floor, false));
                return Ok(self.go_up(floor, at));
            }
            Showing::Reveal if self.ending(floor).is_some() => {
                self.showing = Showing::Farewell;
                floor.linger(Phase::Closed, FAREWELL, at);
            }
            Showing::Reveal if floor.is_void() && floor.asks_rungs_again() => {
                return self.ask_again(floor, at);
            }
            Showing::Reveal => return Ok(self.go_up(floor, at)),
            Showing::Farewell => {
                self.record_climb(floor);
                return Ok(Progress::Over);
            }
        }
        Ok(Progress::GoesOn)
    }

    fn skip(&mut self, floor: &mut Floor, at: Millis) -> Result<Progress, Ignored> {
        let asks_again = match self.is_opening() {
            // Or the chair would stay empty.
            true => self.contestant.is_none() && self.next_spare().is_some(),
            false => floor.asks_rungs_again(),
        };
        if asks_again { self.ask_again(floor, at) } else { Ok(self.go_up(floor, at)) }
    }

    fn end(&mut self, floor: &mut Floor, at: Millis) {
        let is_unrevealed = matches!(self.showing, Showing::Question | Showing::FinalAnswer);
        if floor.settles_at_the_end() && is_unrevealed {
            let is_decided = self.showing == Showing::FinalAnswer || self.chair.is_final;
            if !self.is_opening() && !is_decided {
                self.chair.walk_away();
            }
            if is_decided || self.asking.picks.len() > 0 {
                self.close(floor, at);
            }
        }
        if self.is_opening() {
            return;
        }
        let has_ended =
            self.showing == Showing::Farewell || (!is_unrevealed && self.ending(floor).is_some());
        if has_ended || floor.settles_at_the_end() {
            self.record_climb(floor);
        }
    }

    fn obey(&mut self, floor: &mut Floor, command: Command, at: Millis) -> Result<(), Ignored> {
        match command {
            Command::Seat(seat)
                if self.is_chair_free(floor) && floor.results.seats.is_present(seat) =>
            {
                self.contestant = Some(seat);
            }
            Command::Chair(action) => {
                self.judge_in_chair(floor, action)?;
                self.move_in_chair(floor, action, at);
            }
            _ => return Err(Ignored::Stale),
        }
        Ok(())
    }

    fn forget(&mut self, floor: &Floor, seat: Seat) {
        self.asking.picks.remove(seat);
        self.chair.votes.remove(seat);
        self.contestant.take_if(|contestant| *contestant == seat);
        if self.is_opening() && self.showing == Showing::Reveal {
            self.contestant = self.contestant.or(self.quickest(floor, true));
        }
    }

    fn count(&self, floor: &Floor) -> Count {
        let is_polling = self.chair.poll == Some(Poll::Taking);
        Count {
            done: if is_polling { self.chair.votes.len() } else { self.asking.picks.len() },
            of: if self.is_opening() { floor.players() } else { self.audience(floor) },
        }
    }

    fn part(&self, floor: &Floor, seat: Seat) -> Part {
        let own = self.asking.part(seat);
        if self.is_opening() {
            return own;
        }
        // The contestant has no clock to miss.
        if self.contestant == Some(seat) {
            return Part {
                chosen: self.chair.choice,
                may_answer: false,
                has_answered: true,
                is_alike: false,
            };
        }
        let may_answer = self.is_asked(floor, seat);
        let chosen = match floor.is_open() {
            true => self.chair.votes.get(seat).copied().or(own.chosen).filter(|_| !may_answer),
            false => own.chosen,
        };
        let is_alike = !self.chair.is_ringing(seat) && self.other_vote(seat).is_none();
        Part { chosen, may_answer, is_alike, ..own }
    }

    fn topic(&self, floor: &Floor) -> Topic {
        Topic { is_chair_free: self.is_chair_free(floor), contestant: self.contestant_name(floor) }
    }

    fn view(&self, floor: &Floor, viewer: Viewer, _: Millis) -> View {
        self.view_for(floor, viewer)
    }
}
