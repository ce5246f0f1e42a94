//! The hot seat: one contestant climbs, and the room is their audience.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Clock, Ignored, Millis, Phase, RIGHT_POINTS, SPEED_POINTS, Show, Task,
    moves::Allowed,
    sheet::{Mark, slot},
};
use crate::{
    Refusal,
    games::millionaire::{Lifeline, OPTIONS},
};

/// How often a contestant may choose in one question. It bounds the log.
pub const MOST_CHOICES: u32 = 200;
/// With fewer, the solo game's audience stands in.
const LEAST_AUDIENCE: usize = 2;
const VOTING: Millis = 15_000;
const RINGING: Millis = 30_000;
/// The room has at least this long to answer, however quick the contestant is.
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
    Friend(Option<usize>),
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Chair {
    /// `None` for a contestant with no phone.
    pub seat: Option<usize>,
    pub used: Vec<Lifeline>,
    pub now: Asked,
}

/// How things stand with the question on show.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Asked {
    pub choice: Option<usize>,
    pub choices_made: u32,
    pub is_final: bool,
    pub walked: bool,
    pub fifty: bool,
    pub poll: Option<Poll>,
    pub call: Option<Call>,
    /// By seat. They begin as the room's own answers, and 50:50 clears them.
    pub votes: Vec<Option<usize>>,
    pub voted: usize,
    /// The turn from which votes count, so that an old answer sent again is not taken for one.
    pub since: u32,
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
    Ringing(usize),
    Advised {
        seat: usize,
        option: usize,
    },
    /// With the friend who was rung and did not pick up, if one was.
    StandIn {
        after_fifty: bool,
        unanswered: Option<usize>,
    },
}

impl Chair {
    pub(super) fn begin_question(&mut self, turn: u32) {
        self.now = Asked { since: turn, used_before: self.used.len(), ..Asked::default() };
    }

    pub(super) fn forget(&mut self, seat: usize) {
        self.seat = self.seat.filter(|&own| own != seat);
        self.now.voted -= usize::from(slot(&mut self.now.votes, seat).take().is_some());
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.now.poll == Some(Poll::Taking) || matches!(self.now.call, Some(Call::Ringing(_)))
    }
}

impl Show {
    pub(super) fn is_rung(&self) -> bool {
        matches!(self.task(), Task::Rung(..))
    }

    pub(super) fn removed(&self) -> Vec<usize> {
        match self.task() {
            Task::Rung(question, advice) if self.chair.now.fifty => advice.removed(question.answer),
            _ => Vec::new(),
        }
    }

    /// Whoever has had a turn in the chair gives way to those who have not.
    pub(super) fn quickest(&self, must_be_right: bool) -> Option<usize> {
        let entry = |&seat: &usize| {
            let mark = self.sheet().mark(seat).filter(|mark| mark.points > 0 || !must_be_right)?;
            Some((self.has_sat(seat) && self.script.shares_the_chair(), mark.took, seat))
        };
        self.seats.order.iter().filter_map(entry).min().map(|(_, _, seat)| seat)
    }

    /// Whether the opening question's result is on show.
    pub(super) fn is_chair_being_won(&self) -> bool {
        self.script.shares_the_chair() && self.phase == Phase::Reveal && self.is_chair_free()
    }

    /// Whether the host may still pick the contestant.
    pub fn is_chair_free(&self) -> bool {
        matches!(self.task(), Task::Opening(_))
            && !matches!(self.phase, Phase::Lobby | Phase::Podium)
    }

    pub(super) fn give_chair(&mut self, seat: usize) -> Result<(), Ignored> {
        if !self.is_chair_free() || !self.seats.is_present(seat) {
            return Err(Ignored::Stale);
        }
        self.chair.seat = Some(seat);
        Ok(())
    }

    /// Whether this player, who is not the contestant, is asked for an answer, a vote or advice.
    pub(super) fn is_asked(&self, seat: usize) -> bool {
        let Asked { poll, call, votes, .. } = &self.chair.now;
        let has_voted = votes.get(seat).is_some_and(Option::is_some);
        match poll {
            _ if self.chair.seat == Some(seat) => false,
            _ if *call == Some(Call::Ringing(seat)) => true,
            Some(Poll::Taking) => !has_voted,
            // With the chart on show, an answer would only be copied from it.
            Some(Poll::Counted(_)) => false,
            Some(Poll::StandIn) if self.audience() >= LEAST_AUDIENCE => false,
            // Too few to be polled have had no warning that the chart was coming.
            Some(Poll::StandIn) | None => self.sheet().mark(seat).is_none(),
        }
    }

    /// One tap is a player's own answer, if they have none yet, their vote, and their advice.
    pub(super) fn allow_vote(
        &self,
        seat: usize,
        option: usize,
        turn: u32,
        at: Millis,
    ) -> Result<Allowed, Ignored> {
        let has_answered = self.sheet().mark(seat).is_some();
        if !self.is_asked(seat) || (has_answered && turn < self.chair.now.since) {
            return Err(if has_answered { Ignored::Stale } else { Ignored::TooLate });
        }
        self.check_option(option)?;
        let mark = (!has_answered).then(|| self.mark_for(seat, option, at)).transpose()?;
        Ok(Allowed::Vote { seat, option, mark })
    }

    pub(super) fn vote(&mut self, seat: usize, option: usize, at: Millis) {
        let now = &mut self.chair.now;
        now.voted += usize::from(slot(&mut now.votes, seat).replace(option).is_none());
        if now.call == Some(Call::Ringing(seat)) {
            now.call = Some(Call::Advised { seat, option });
            self.wait(None, at);
        }
    }

    pub(super) fn allow_in_chair(&self, turn: u32, action: ChairMove) -> Result<Allowed, Ignored> {
        let Asked { choice, choices_made, is_final, .. } = self.chair.now;
        if turn != self.turn || self.phase != Phase::Open || !self.is_rung() || is_final {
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
            _ if action.lifeline().is_some_and(|lifeline| self.chair.used.contains(&lifeline)) => {
                Err(Refusal::LifelineUsed.into())
            }
            _ => Ok(()),
        }
        .map(|()| Allowed::Chair(action))
    }

    pub(super) fn move_in_chair(&mut self, action: ChairMove, at: Millis) {
        self.chair.used.extend(action.lifeline());
        match action {
            ChairMove::Choose(option) => {
                self.chair.now.choice = Some(option);
                self.chair.now.choices_made += 1;
            }
            ChairMove::Final => {
                self.chair.now.is_final = true;
                self.wait(Some((self.clock.opens + FOR_THE_ROOM).saturating_sub(at)), at);
            }
            ChairMove::WalkAway => {
                self.walk_away();
                self.close(at);
            }
            ChairMove::Fifty => self.halve(at),
            ChairMove::Audience => self.take_poll(at),
            ChairMove::Friend(seat) => self.ring(seat, at),
        }
    }

    pub(super) fn walk_away(&mut self) {
        self.chair.now.walked = true;
        self.chair.now.choice = None;
        self.sheet_mut().excused = self.chair.seat;
    }

    /// Moves on from whatever no longer needs waiting for.
    pub(super) fn settle_chair(&mut self, at: Millis) {
        let Asked { poll, voted, is_final, .. } = self.chair.now;
        // A chart closes the room's answers, but for one who was too few to be polled.
        let is_spared = self.audience() < LEAST_AUDIENCE && self.script.spares_a_lone_onlooker();
        let is_closed = poll.is_some() && !is_spared;
        if poll == Some(Poll::Taking) && voted >= self.audience() {
            self.count_poll(at);
        } else if is_final && (is_closed || self.sheet().handed_in >= self.audience()) {
            self.enter(Phase::Locked, at);
        }
    }

    /// The host, or the clock, ends a wait. With no wait, it makes the choice final.
    pub(super) fn hurry_chair(&mut self, at: Millis) -> Result<(), Ignored> {
        match self.chair.now {
            Asked { poll: Some(Poll::Taking), .. } => self.count_poll(at),
            Asked { call: Some(Call::Ringing(_)), .. } => self.ring(None, at),
            Asked { choice: Some(_), .. } => self.enter(Phase::Locked, at),
            _ => return Err(Refusal::AnswerFirst.into()),
        }
        Ok(())
    }

    pub(super) fn score_contestant(&mut self) {
        let Some(choice) = self.chair.now.choice else { return };
        let points = if self.is_choice_right() { RIGHT_POINTS + SPEED_POINTS } else { 0 };
        match self.chair.seat {
            Some(seat) => {
                self.sheet_mut().set(seat, Mark { choice: Some(choice as u8), points, took: 0 })
            }
            None => self.sheet_mut().spoken_choice = Some(choice),
        }
    }

    pub(super) fn audience(&self) -> usize {
        self.seats.present() - usize::from(self.chair.seat.is_some())
    }

    fn check_option(&self, option: usize) -> Result<(), Refusal> {
        match option {
            OPTIONS.. => Err(Refusal::NoSuchOption),
            _ if self.removed().contains(&option) => Err(Refusal::OptionRemoved),
            _ => Ok(()),
        }
    }

    /// Whatever was said of the removed options is asked again.
    fn halve(&mut self, at: Millis) {
        self.chair.now.fifty = true;
        let removed = self.removed();
        let now = &mut self.chair.now;
        (now.votes, now.voted) = (Vec::new(), 0);
        now.choice = now.choice.filter(|choice| !removed.contains(choice));
        self.wait(None, at);
        self.chair.now.since = self.turn;
        if let Some(Call::Advised { seat, option }) = self.chair.now.call
            && removed.contains(&option)
        {
            self.ring(Some(seat), at);
        }
        if matches!(self.chair.now.poll, Some(Poll::Counted(_))) {
            self.take_poll(at);
        }
    }

    fn take_poll(&mut self, at: Millis) {
        let is_real = self.audience() >= LEAST_AUDIENCE;
        self.chair.now.poll = Some(if is_real { Poll::Taking } else { Poll::StandIn });
        self.wait(Some(VOTING), at);
    }

    fn count_poll(&mut self, at: Millis) {
        let mut counts = [0; OPTIONS];
        self.chair.now.votes.iter().flatten().for_each(|&option| counts[option] += 1);
        self.chair.now.poll =
            Some(if self.chair.now.voted > 0 { Poll::Counted(counts) } else { Poll::StandIn });
        self.wait(Some(RINGING), at);
    }

    fn ring(&mut self, seat: Option<usize>, at: Millis) {
        let friend =
            seat.filter(|&seat| self.seats.is_present(seat) && self.chair.seat != Some(seat));
        let unanswered = match self.chair.now.call {
            Some(Call::Ringing(seat)) => Some(seat),
            _ => None,
        };
        let stand_in = Call::StandIn { after_fifty: self.chair.now.fifty, unanswered };
        self.chair.now.call = Some(friend.map_or(stand_in, Call::Ringing));
        self.wait(Some(RINGING), at);
    }

    /// Shows everyone what has changed and, if anything is being waited for, runs a clock for it.
    fn wait(&mut self, longest: Option<Millis>, at: Millis) {
        let is_waiting = self.chair.is_waiting() || self.chair.now.is_final;
        let clock = Clock::new(at, 0, is_waiting.then(|| longest.unwrap_or(VOTING)));
        self.clock =
            Clock { opens: self.clock.opens.min(at), settling: self.clock.settling, ..clock };
        self.turn += 1;
    }
}
