//! The hot seat as one viewer may know it.

use super::{
    Ending, HotSeat, Prize, Rung, Showing,
    chair::{Call, Poll},
};
use crate::{
    Response,
    games::millionaire::{Lifeline, OPTIONS},
    shows::{
        Seat, Viewer,
        floor::Floor,
        percent,
        rounds::asking::{self, Asked},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// Whether the host may still pick the contestant.
    pub is_chair_free: bool,
    pub contestant: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    /// The opening question, with the name of whoever has won the chair, or been given it.
    Opening(Asked, Option<String>),
    /// A rung's question. Its reveal's `chosen` is the contestant's.
    Rung(Asked, Box<Ladder>),
    Farewell {
        contestant: Option<String>,
        ending: Ending,
        prize: Option<String>,
    },
}

/// All that surrounds a rung's question.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub contestant: Option<(Seat, String)>,
    pub prizes: Vec<Prize>,
    /// The lifelines that are still unused.
    pub lifelines: Vec<Lifeline>,
    /// The contestant's choice, for whoever may know it before it is shown.
    pub choice: Option<usize>,
    /// The contestant's final answer, once the room's own answers are in.
    pub final_choice: Option<usize>,
    pub is_final: bool,
    /// Whether the contestant is free to use a lifeline, or to make their answer final.
    pub is_deciding: bool,
    pub is_voting: bool,
    /// The audience's vote, in percent. Equal votes get equal shares, so the sum may miss 100 by a point or two.
    pub audience: Option<[u8; OPTIONS]>,
    /// Whether the vote is the solo game's, since too few of the room gave one.
    pub audience_stands_in: bool,
    pub friend: Option<Friend>,
    /// Whether the question could be asked again with another.
    pub has_spare: bool,
    /// Whether this viewer makes the contestant's moves.
    pub is_in_charge: bool,
    pub is_rung_up: bool,
    /// A later vote of this player's, if it was not their answer. Only the answer scores.
    pub other_vote: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Friend {
    Ringing(String),
    Says {
        name: String,
        option: usize,
    },
    /// The solo game's friend, in place of the one who did not pick up, if one was rung.
    StandIn {
        option: usize,
        wording: u8,
        unanswered: Option<String>,
    },
}

impl HotSeat {
    pub(super) fn contestant_name(&self, floor: &Floor) -> Option<String> {
        self.contestant.map(|seat| floor.results.player(seat).name.clone())
    }

    pub(super) fn view_for(&self, floor: &Floor, viewer: Viewer) -> View {
        let rungs = self.deal.rungs.len();
        let Some(rung) = self.current_rung() else {
            let asked = asking::view(floor, self.question(), (1, rungs + 1), viewer);
            return View::Opening(asked, self.contestant_name(floor));
        };
        if self.showing == Showing::Farewell {
            let (ending, prize) = self.parting(floor);
            return View::Farewell { contestant: self.contestant_name(floor), ending, prize };
        }
        let mut asked = asking::view(floor, &rung.question, (self.rung, rungs), viewer);
        asked.removed = self.removed();
        if let Some((reveal, _)) = &mut asked.reveal {
            *reveal = rung.question.reveal(self.chair.choice.map(Response::Choice).as_ref());
        }
        View::Rung(asked, Box::new(self.ladder(floor, rung, viewer)))
    }

    fn ladder(&self, floor: &Floor, Rung { advice, .. }: &Rung, viewer: Viewer) -> Ladder {
        let chair = &self.chair;
        let name = |seat| floor.results.player(seat).name.clone();
        let own_seat = match viewer {
            Viewer::Player(seat) => Some(seat),
            _ => None,
        };
        let is_in_charge = match viewer {
            Viewer::Player(_) => own_seat == self.contestant,
            // A contestant with no phone says their answer aloud, and the host enters it.
            Viewer::Stage => self.contestant.is_none(),
            Viewer::Host => true,
            Viewer::Audience => false,
        };
        let is_rival =
            viewer == Viewer::Host && floor.options.host_plays && self.contestant.is_some();
        Ladder {
            contestant: self.contestant.map(|seat| (seat, name(seat))),
            prizes: self.deal.prizes.clone(),
            lifelines: Lifeline::ALL
                .into_iter()
                .filter(|lifeline| !self.used.contains(lifeline))
                .collect(),
            choice: chair.choice.filter(|_| is_in_charge && !is_rival),
            final_choice: chair.choice.filter(|_| !floor.is_open()),
            is_final: chair.is_final,
            is_deciding: floor.is_open() && !chair.is_final && !chair.is_waiting(),
            is_voting: chair.poll == Some(Poll::Taking),
            audience: chair.poll.and_then(|poll| match poll {
                Poll::Taking => None,
                Poll::Counted(counts) => {
                    Some(counts.map(|count| percent(count, counts.iter().sum()) as u8))
                }
                Poll::StandIn => Some(advice.votes(&self.removed())),
            }),
            audience_stands_in: chair.poll == Some(Poll::StandIn),
            friend: chair.call.map(|call| match call {
                Call::Ringing(seat) => Friend::Ringing(name(seat)),
                Call::Advised { seat, option } => Friend::Says { name: name(seat), option },
                Call::StandIn { after_fifty, unanswered } => {
                    let (option, wording) = advice.friend(after_fifty);
                    Friend::StandIn { option, wording, unanswered: unanswered.map(name) }
                }
            }),
            has_spare: self.next_spare().is_some(),
            is_in_charge,
            is_rung_up: own_seat.is_some_and(|seat| chair.is_ringing(seat)),
            other_vote: own_seat.and_then(|seat| self.other_vote(seat)),
        }
    }
}
