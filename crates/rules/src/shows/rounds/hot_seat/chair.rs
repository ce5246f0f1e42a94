//! One rung's question: the contestant's moves, and the lifelines that the room plays.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{HotSeat, Judged};
use crate::{
    Refusal, Response,
    games::millionaire::{Lifeline, OPTIONS},
    shows::{Ignored, Millis, Seat, clock::Clock, floor::Floor, rounds::Sent, seats::BySeat},
};

/// How often a contestant may choose in one question. It bounds the log.
pub const MOST_CHOICES: u32 = 200;
/// The fewest people who make an audience. With fewer, the solo game's audience stands in.
const LEAST_AUDIENCE: usize = 2;
const VOTING: Millis = 15_000;
const RINGING: Millis = 30_000;
/// The least time that the room has to answer, however quick the contestant is.
const FOR_THE_ROOM: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChairMove {
    /// Not final yet, and shown to nobody in the room.
    Choose(usize),
    Final,
    Fifty,
    Audience,
    /// The seat to ring. With none, the solo game's friend stands in.
    Friend(Option<Seat>),
    WalkAway,
}

impl ChairMove {
    fn lifeline(self) -> Option<Lifeline> {
        match self {
            Self::Fifty => Some(Lifeline::Fifty),
            Self::Audience => Some(Lifeline::Audience),
            Self::Friend(_) => Some(Lifeline::Friend),
            Self::Choose(_) | Self::Final | Self::WalkAway => None,
        }
    }
}

/// How things stand with the question on show.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Chair {
    pub choice: Option<usize>,
    choices_made: u32,
    pub is_final: bool,
    pub walked: bool,
    fifty: bool,
    pub poll: Option<Poll>,
    pub call: Option<Call>,
    /// The audience's votes. They begin as the room's own answers, and 50:50 clears them.
    pub votes: BySeat<usize>,
    /// The turn from which votes count, so that an old answer sent again is not taken for one.
    since: u32,
    /// How many lifelines were spent on earlier questions.
    pub used_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Poll {
    Taking,
    Counted([usize; OPTIONS]),
    StandIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Call {
    Ringing(Seat),
    Advised {
        seat: Seat,
        option: usize,
    },
    /// The solo game's friend, with the friend who was rung and did not pick up, if one was.
    StandIn {
        after_fifty: bool,
        unanswered: Option<Seat>,
    },
}

impl Chair {
    pub(super) fn new(turn: u32, used_before: usize) -> Self {
        Self { since: turn, used_before, ..Self::default() }
    }

    pub(super) fn is_ringing(&self, seat: Seat) -> bool {
        self.call == Some(Call::Ringing(seat))
    }

    /// Whether the chair is waiting for the audience or the friend.
    pub(super) fn is_waiting(&self) -> bool {
        self.poll == Some(Poll::Taking) || matches!(self.call, Some(Call::Ringing(_)))
    }

    pub(super) fn walk_away(&mut self) {
        self.walked = true;
        self.choice = None;
    }

    /// Shows everyone what has changed and, if anything is being waited for, runs a clock for it.
    fn wait(&self, floor: &mut Floor, longest: Millis, at: Millis) {
        let clock = Clock::new(at, 0, (self.is_waiting() || self.is_final).then_some(longest));
        floor.open(Clock { opens: floor.clock.opens.min(at), ..clock });
    }
}

impl HotSeat {
    pub(super) fn audience(&self, floor: &Floor) -> usize {
        floor.players() - usize::from(self.contestant.is_some())
    }

    pub(super) fn removed(&self) -> Vec<usize> {
        let rung = self.current_rung().filter(|_| self.chair.fifty);
        rung.map(|rung| rung.advice.removed(rung.question.right_option())).unwrap_or_default()
    }

    /// A later vote, if it was not the player's answer. Only the answer scores.
    pub(super) fn other_vote(&self, seat: Seat) -> Option<usize> {
        let answer = self.asking.picks.get(seat)?.response.option()?;
        self.chair.votes.get(seat).copied().filter(|&vote| vote != answer)
    }

    /// Whether this player is asked for an answer, a vote or advice.
    pub(super) fn is_asked(&self, floor: &Floor, seat: Seat) -> bool {
        match self.chair.poll {
            _ if self.contestant == Some(seat) => false,
            _ if self.chair.is_ringing(seat) => true,
            Some(Poll::Taking) => !self.chair.votes.has(seat),
            // With the chart on show, an answer would only be copied from it.
            Some(Poll::Counted(_)) => false,
            Some(Poll::StandIn) if self.audience(floor) >= LEAST_AUDIENCE => false,
            // Too few to be polled have had no warning that the chart was coming.
            Some(Poll::StandIn) | None => !self.asking.picks.has(seat),
        }
    }

    /// Judges one tap, which is a player's own answer, if they have none yet, their vote, and their advice.
    pub(super) fn judge_vote(
        &self,
        floor: &Floor,
        sent: &Sent,
        option: usize,
    ) -> Result<Judged, Ignored> {
        let has_answered = self.asking.picks.has(sent.seat);
        if !self.is_asked(floor, sent.seat) || (has_answered && sent.seq < self.chair.since) {
            return Err(if has_answered { Ignored::Stale } else { Ignored::TooLate });
        }
        self.check_option(option)?;
        if has_answered {
            return Ok(Judged::Vote(option, None));
        }
        let pick = self.asking.judge(
            floor,
            self.question(),
            sent.seat,
            Response::Choice(option),
            sent.at,
        )?;
        Ok(Judged::Vote(option, Some(pick)))
    }

    pub(super) fn vote(&mut self, floor: &mut Floor, seat: Seat, option: usize, at: Millis) {
        self.chair.votes.set(seat, option);
        if self.chair.is_ringing(seat) {
            self.chair.call = Some(Call::Advised { seat, option });
            self.chair.wait(floor, VOTING, at);
        }
    }

    pub(super) fn judge_in_chair(&self, floor: &Floor, action: ChairMove) -> Result<(), Ignored> {
        let Chair { choice, choices_made, is_final, .. } = self.chair;
        if !floor.is_open() || self.is_opening() || is_final {
            return Err(Ignored::Stale);
        }
        match action {
            ChairMove::Choose(option) if choice == Some(option) => Err(Ignored::Stale),
            ChairMove::Choose(_) if choice.is_some() && choices_made >= MOST_CHOICES => {
                Err(Ignored::TooManyChanges)
            }
            ChairMove::Choose(option) => Ok(self.check_option(option)?),
            _ if self.chair.is_waiting() => Err(Ignored::TooEarly),
            ChairMove::Final if choice.is_none() => Err(Refusal::AnswerFirst.into()),
            _ if action.lifeline().is_some_and(|lifeline| self.used.contains(&lifeline)) => {
                Err(Refusal::LifelineUsed.into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn move_in_chair(&mut self, floor: &mut Floor, action: ChairMove, at: Millis) {
        self.used.extend(action.lifeline());
        match action {
            ChairMove::Choose(option) => {
                self.chair.choice = Some(option);
                self.chair.choices_made += 1;
            }
            ChairMove::Final => {
                self.chair.is_final = true;
                self.chair.wait(floor, (floor.clock.opens + FOR_THE_ROOM).saturating_sub(at), at);
            }
            ChairMove::WalkAway => {
                self.chair.walk_away();
                self.close(floor, at);
            }
            ChairMove::Fifty => self.halve(floor, at),
            ChairMove::Audience => self.take_poll(floor, at),
            ChairMove::Friend(seat) => self.ring(floor, seat, at),
        }
    }

    pub(super) fn settle_chair(&mut self, floor: &mut Floor, at: Millis) {
        let audience = self.audience(floor);
        // A chart closes the room's answers, but for one who was too few to be polled.
        let is_closed = self.chair.poll.is_some() && audience >= LEAST_AUDIENCE;
        if self.chair.poll == Some(Poll::Taking) && self.chair.votes.len() >= audience {
            self.count_poll(floor, at);
        } else if self.chair.is_final && (is_closed || self.asking.picks.len() >= audience) {
            self.show_final_answer(floor, at);
        }
    }

    /// Ends a wait, for the host or the clock. With no wait, it makes the choice final.
    pub(super) fn hurry_chair(&mut self, floor: &mut Floor, at: Millis) -> Result<(), Ignored> {
        match self.chair {
            Chair { poll: Some(Poll::Taking), .. } => self.count_poll(floor, at),
            Chair { call: Some(Call::Ringing(_)), .. } => self.ring(floor, None, at),
            Chair { choice: Some(_), .. } => self.show_final_answer(floor, at),
            _ => return Err(Refusal::AnswerFirst.into()),
        }
        Ok(())
    }

    fn check_option(&self, option: usize) -> Result<(), Refusal> {
        match option {
            OPTIONS.. => Err(Refusal::NoSuchOption),
            _ if self.removed().contains(&option) => Err(Refusal::OptionRemoved),
            _ => Ok(()),
        }
    }

    /// Uses 50:50. Whatever was said of the removed options is asked again.
    fn halve(&mut self, floor: &mut Floor, at: Millis) {
        self.chair.fifty = true;
        let removed = self.removed();
        self.chair.votes = BySeat::default();
        self.chair.choice.take_if(|choice| removed.contains(choice));
        self.chair.wait(floor, VOTING, at);
        self.chair.since = floor.turn;
        if let Some(Call::Advised { seat, option }) = self.chair.call
            && removed.contains(&option)
        {
            self.ring(floor, Some(seat), at);
        }
        if matches!(self.chair.poll, Some(Poll::Counted(_))) {
            self.take_poll(floor, at);
        }
    }

    fn take_poll(&mut self, floor: &mut Floor, at: Millis) {
        let is_real = self.audience(floor) >= LEAST_AUDIENCE;
        self.chair.poll = Some(if is_real { Poll::Taking } else { Poll::StandIn });
        self.chair.wait(floor, VOTING, at);
    }

    fn count_poll(&mut self, floor: &mut Floor, at: Millis) {
        let mut counts = [0; OPTIONS];
        for (_, &option) in self.chair.votes.iter() {
            counts[option] += 1;
        }
        self.chair.poll =
            Some(if self.chair.votes.len() > 0 { Poll::Counted(counts) } else { Poll::StandIn });
        self.chair.wait(floor, RINGING, at);
    }

    fn ring(&mut self, floor: &mut Floor, seat: Option<Seat>, at: Millis) {
        let friend = seat
            .filter(|&seat| floor.results.seats.is_present(seat) && self.contestant != Some(seat));
        let unanswered = match self.chair.call {
            Some(Call::Ringing(seat)) => Some(seat),
            _ => None,
        };
        let stand_in = Call::StandIn { after_fifty: self.chair.fifty, unanswered };
        self.chair.call = Some(friend.map_or(stand_in, Call::Ringing));
        self.chair.wait(floor, RINGING, at);
    }
}
