//! What each lifeline will say is rolled with the deal.
//!
//! Every question has one *decoy*: the wrong option that 50:50 keeps, that a mistaken friend names
//! and that a mistaken audience prefers. So in whatever order the lifelines are used, none points
//! at a removed option.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::OPTIONS;
use crate::{Level, Question};

/// How often the friend is right at each level, in percent.
pub const FRIEND_ODDS: [u8; 3] = [90, 70, 50];
const FRIEND_ODDS_AFTER_FIFTY: [u8; 3] = [95, 85, 75];
/// How many ways the friend has of putting it.
pub const FRIEND_WORDINGS: u8 = 6;
/// The least share of the vote that the right option gets at level 1.
pub const AUDIENCE_SURE_SHARE: u8 = 75;
/// The odds of a misled audience: at level 3 a wrong option leads the vote one time in this many.
pub const AUDIENCE_WRONG_ONE_IN: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lifeline {
    Fifty,
    Friend,
    Audience,
}

impl Lifeline {
    pub const ALL: [Self; 3] = [Self::Fifty, Self::Friend, Self::Audience];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    decoy: usize,
    /// The friend's pick among four options, and among two.
    friend: [usize; 2],
    /// How the friend puts it. It is rolled apart from the pick, so that it gives nothing away.
    wording: u8,
    votes: [u8; OPTIONS],
}

impl Advice {
    pub(crate) fn roll(question: &Question, rng: &mut impl Rng) -> Self {
        let answer = question.right_option();
        let level = question.level;
        let decoy = (answer + rng.random_range(1..OPTIONS)) % OPTIONS;
        let luck = rng.random_range(0..100);
        let friend = [FRIEND_ODDS, FRIEND_ODDS_AFTER_FIFTY]
            .map(|odds| if luck < odds[level.index()] { answer } else { decoy });
        let misled = level == Level::Hard && rng.random_ratio(1, AUDIENCE_WRONG_ONE_IN);
        let votes = roll_votes(level, if misled { decoy } else { answer }, rng);
        Self { decoy, friend, wording: rng.random_range(0..FRIEND_WORDINGS), votes }
    }

    pub(crate) fn removed(&self, answer: usize) -> Vec<usize> {
        (0..OPTIONS).filter(|&option| option != answer && option != self.decoy).collect()
    }

    pub(crate) fn friend(&self, after_fifty: bool) -> (usize, u8) {
        (self.friend[usize::from(after_fifty)], self.wording)
    }

    /// The audience's vote. Those who voted for a removed option split evenly between the two that stay, which keeps
    /// the leader and its margin.
    pub(crate) fn votes(&self, removed: &[usize]) -> [u8; OPTIONS] {
        let mut votes = self.votes;
        let freed: u8 = removed.iter().map(|&option| std::mem::take(&mut votes[option])).sum();
        let kept = (0..OPTIONS).filter(|option| !removed.contains(option));
        for (option, extra) in kept.zip([freed / 2, freed - freed / 2]) {
            votes[option] += extra;
        }
        votes
    }
}

fn roll_votes(level: Level, leader: usize, rng: &mut impl Rng) -> [u8; OPTIONS] {
    // The leader's share, the least that another option gets, and the least margin between them.
    // A margin of 2 survives the odd vote after 50:50.
    let (lead, floor, margin) = match level {
        Level::Easy => (rng.random_range(AUDIENCE_SURE_SHARE..=94), 1, 2),
        Level::Medium => (rng.random_range(42..=66), 4, 8),
        Level::Hard => (rng.random_range(28..=33), 19, 2),
    };
    let mut votes = [floor; OPTIONS];
    votes[leader] = lead;
    let mut others: Vec<usize> = (0..OPTIONS).filter(|&option| option != leader).collect();
    others.shuffle(rng);
    // Some wrong options tempt more than others.
    let pull = [0, 0, 0, 1, 1, 2].map(|place| others[place]);
    while votes.iter().sum::<u8>() < 100 {
        if let Some(&option) = pull.choose(rng).filter(|&&option| votes[option] + margin < lead) {
            votes[option] += 1;
        }
    }
    votes
}
