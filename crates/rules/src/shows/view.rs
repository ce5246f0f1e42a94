//! What may be known of a show: by everyone, by one player, and by the host. Each is built field by
//! field, and nothing of a step's answers, verdicts or points is in the first two until it closes.

use super::{
    Ending, Millis, Phase, Prize, Round, Show, Task,
    chair::{Call, Poll},
    percent,
};
use crate::{
    Kind, Prompt, Reveal, View,
    games::millionaire::{Lifeline, OPTIONS},
};

/// What everyone may see.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Lobby,
    Intro,
    Question(Box<QuestionScene>),
    /// With the solution, once the step is closed.
    Puzzle(Kind, Option<View>),
    Farewell {
        contestant: Option<String>,
        ending: Ending,
        prize: Option<String>,
    },
    Standings,
    Podium,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionScene {
    /// Within its round, from 1, and of how many.
    pub number: (usize, usize),
    pub prompt: Prompt,
    pub removed: Vec<usize>,
    /// Its `chosen` is the contestant's. With it, how many chose each option.
    pub reveal: Option<(Reveal, Vec<usize>)>,
    pub void: bool,
    pub is_opening: bool,
    /// In the chair, or just now the winner of it.
    pub contestant: Option<String>,
    pub chair: Option<ChairScene>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChairScene {
    pub prizes: Vec<Prize>,
    pub lifelines: Vec<Lifeline>,
    /// Once the room's own answers are in.
    pub final_choice: Option<usize>,
    pub is_final: bool,
    pub is_voting: bool,
    /// In percent.
    pub audience: Option<[u8; OPTIONS]>,
    /// The vote is the solo game's, since too few of the room gave one.
    pub audience_stands_in: bool,
    pub friend: Option<Friend>,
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

/// Where the show stands, which everyone may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub step: usize,
    /// From 1, and of how many.
    pub round: (usize, usize),
    pub is_open: bool,
    pub is_paused: bool,
    /// How long until answers are taken.
    pub reading_left: Millis,
    /// What is left on the clock, and of how much.
    pub clock: Option<(Millis, Millis)>,
    pub players: usize,
    /// How many have answered or voted, of how many that may.
    pub handed_in: (usize, usize),
    pub rematch: bool,
}

/// What one player may know besides the scene. Players for whom it is equal see the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own {
    /// Their answer or, for the contestant, their choice so far.
    pub chosen: Option<usize>,
    /// Once the step is closed: a later vote, if it was not their answer. Only the answer scores.
    pub other_vote: Option<usize>,
    pub may_answer: bool,
    pub in_chair: bool,
    pub is_rung_up: bool,
    /// They joined after this step began, and have had no part in it.
    pub is_late: bool,
    /// Once the step is closed.
    pub points: Option<u32>,
}

/// What only the host may know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompter {
    /// Of the open question, unless the host plays too.
    pub answer: Option<Reveal>,
    /// The contestant's, before it is shown.
    pub choice: Option<usize>,
    /// Those that the dictionary refused, longest first.
    pub refused_words: Vec<String>,
    /// Those of them that the host has let count.
    pub accepted_words: Vec<String>,
}

impl Show {
    pub fn round(&self) -> &Round {
        &self.script.rounds[self.script.steps[self.step].round]
    }

    pub fn next_round(&self) -> Option<&Round> {
        self.script.rounds.get(self.script.steps[self.step].round + 1)
    }

    pub fn status(&self, now: Millis) -> Status {
        let clock = &self.clock;
        Status {
            step: self.step,
            round: (self.script.steps[self.step].round + 1, self.script.rounds.len()),
            is_open: self.phase == Phase::Open,
            is_paused: clock.paused_at.is_some(),
            reading_left: clock.until(clock.opens, now),
            clock: clock.ends.map(|ends| (clock.until(ends, now), clock.whole)),
            players: self.seats.present(),
            handed_in: match self.chair.now.poll {
                _ if !self.is_rung() => (self.sheet().handed_in, self.seats.present()),
                Some(Poll::Taking) => (self.chair.now.voted, self.audience()),
                _ => (self.sheet().handed_in, self.audience()),
            },
            rematch: self.rematch,
        }
    }

    pub fn scene(&self) -> Scene {
        match (self.phase, self.task()) {
            (Phase::Lobby, _) => Scene::Lobby,
            (Phase::Intro, _) => Scene::Intro,
            (Phase::Standings, _) => Scene::Standings,
            (Phase::Podium, _) => Scene::Podium,
            (Phase::Farewell, _) => {
                let (ending, prize) = self.parting();
                Scene::Farewell { contestant: self.contestant(), ending, prize }
            }
            (_, Task::Puzzle(kind, _)) => {
                Scene::Puzzle(*kind, self.onlookers_puzzle().filter(|_| self.sheet().closed))
            }
            (_, Task::Question(question) | Task::Opening(question) | Task::Rung(question, _)) => {
                let (round, is_opening) =
                    (self.script.round_of(self.step), matches!(self.task(), Task::Opening(_)));
                let chair = self.chair_scene();
                let chosen = chair.as_ref().and_then(|chair| chair.final_choice);
                Scene::Question(Box::new(QuestionScene {
                    number: match self.task() {
                        Task::Rung(..) => (self.rung(), self.prizes().len()),
                        Task::Opening(_) => (1, self.prizes().len() + 1),
                        _ => (self.step - round.start + 1, round.len()),
                    },
                    prompt: question.prompt(),
                    removed: self.removed(),
                    reveal: self
                        .sheet()
                        .closed
                        .then(|| (question.reveal(chosen), self.choices(self.step))),
                    void: self.sheet().void,
                    is_opening,
                    contestant: self.contestant(),
                    chair,
                }))
            }
        }
    }

    pub fn own(&self, seat: usize) -> Own {
        let (is_open, in_chair) =
            (self.phase == Phase::Open, self.is_rung() && self.chair.seat == Some(seat));
        let mark = self.sheet().mark(seat);
        let may_answer =
            is_open && if self.is_rung() { self.is_asked(seat) } else { mark.is_none() };
        let vote = self.chair.now.votes.get(seat).copied().flatten();
        let answer = mark.and_then(|mark| mark.choice).map(usize::from);
        let shown = vote.filter(|_| is_open).or(answer).filter(|_| !may_answer);
        Own {
            chosen: if in_chair { self.chair.now.choice } else { shown },
            other_vote: vote.filter(|_| self.sheet().closed && vote != answer),
            may_answer,
            in_chair,
            is_rung_up: is_open && self.chair.now.call == Some(Call::Ringing(seat)),
            is_late: !self.was_there(self.step, seat),
            points: self.sheet().closed.then(|| self.sheet().points(seat)),
        }
    }

    pub fn is_void(&self) -> bool {
        self.sheet().void
    }

    pub fn has_handed_in(&self, seat: usize) -> bool {
        self.sheet().mark(seat).is_some()
    }

    pub fn prompter(&self) -> Prompter {
        let words = |count: bool| {
            let words = self.refused_words().filter(|refused| refused.counts == count);
            let mut words: Vec<_> = words.map(|refused| refused.word).collect();
            words.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
            words.dedup();
            words
        };
        let plays = self.options().host_plays;
        Prompter {
            answer: self
                .task()
                .question()
                .filter(|_| self.phase == Phase::Open && !plays)
                .map(|q| q.reveal(None)),
            choice: self.chair.now.choice.filter(|_| !plays || self.chair.seat.is_none()),
            refused_words: words(false),
            accepted_words: words(true),
        }
    }

    /// The name of whoever has the chair.
    pub fn contestant(&self) -> Option<String> {
        self.chair.seat.map(|seat| self.seats.all[seat].name.clone())
    }

    fn chair_scene(&self) -> Option<ChairScene> {
        let Task::Rung(_, advice) = self.task() else { return None };
        let (now, name) = (&self.chair.now, |seat: usize| self.seats.all[seat].name.clone());
        Some(ChairScene {
            prizes: self.prizes().to_vec(),
            lifelines: Lifeline::ALL
                .into_iter()
                .filter(|lifeline| !self.chair.used.contains(lifeline))
                .collect(),
            final_choice: now.choice.filter(|_| self.phase != Phase::Open),
            is_final: now.is_final,
            is_voting: now.poll == Some(Poll::Taking),
            audience: now.poll.and_then(|poll| match poll {
                Poll::Taking => None,
                Poll::Counted(counts) => Some(percentages(counts)),
                Poll::StandIn => Some(advice.votes(&self.removed())),
            }),
            audience_stands_in: now.poll == Some(Poll::StandIn),
            friend: now.call.map(|call| match call {
                Call::Ringing(seat) => Friend::Ringing(name(seat)),
                Call::Advised { seat, option } => Friend::Says { name: name(seat), option },
                Call::StandIn { after_fifty, unanswered } => {
                    let (option, wording) = advice.friend(after_fifty);
                    Friend::StandIn { option, wording, unanswered: unanswered.map(name) }
                }
            }),
        })
    }
}

/// Equal votes get equal shares, so the sum may miss 100 by a point or two.
fn percentages(counts: [usize; OPTIONS]) -> [u8; OPTIONS] {
    counts.map(|count| percent(count, counts.iter().sum()) as u8)
}
