//! A show as it is dealt.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Millis;
use crate::{Deal, Kind, Play, Question, QuestionId, games::millionaire::Advice};

pub const QUESTION_MS: Millis = 20_000;
/// What a right answer adds, and the most that speed adds to it.
pub const RIGHT_POINTS: u32 = 10;
pub const SPEED_POINTS: u32 = 10;
pub const MOST_TEAMS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// Results are folded from the log, so a show keeps the rules that it began under.
    #[serde(default)]
    pub version: u32,
    pub options: Options,
    pub rounds: Vec<Round>,
    /// Those of all the rounds, in order.
    pub steps: Vec<Step>,
    /// Rungs that take the place of a hot seat's skipped or voided questions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spares: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// No host: any player starts it, and it moves on by itself.
    pub duel: bool,
    pub automatic: bool,
    pub pace: Pace,
    /// Every right answer gets the full points for speed.
    pub flat_scoring: bool,
    /// 0, or 2 and more.
    pub teams: u8,
    pub generated_names: bool,
    /// The host sees no answers.
    pub host_plays: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    Normal,
    /// Twice the time.
    Long,
    NoClock,
}

impl Pace {
    pub fn stretch(self, time: Millis) -> Option<Millis> {
        match self {
            Self::Normal => Some(time),
            Self::Long => Some(2 * time),
            Self::NoClock => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The language that it is written in.
    pub language: String,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// With the pack's title, unless it is built in, and the subject, if one was picked.
    Questions {
        pack: Option<String>,
        subject: Option<String>,
    },
    Puzzle(Kind),
    /// Lowest first.
    HotSeat(Vec<Prize>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub text: String,
    pub safe: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub round: usize,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Question(Question),
    Puzzle(Kind, Deal),
    /// The fastest right answer wins the chair.
    Opening(Question),
    /// One for each of its round's prizes. The advice stands in where there are too few people.
    Rung(Question, Advice),
}

impl Task {
    /// Deals a question of four options as a rung.
    pub fn rung(question: &Question, rng: &mut impl Rng) -> Self {
        let question = question.dealt(rng);
        let advice = Advice::roll(&question, rng);
        Self::Rung(question, advice)
    }

    /// The questions or statements that it asks.
    pub fn question_ids(&self) -> Vec<QuestionId> {
        match self {
            Self::Puzzle(_, deal) => Play::start(deal.clone()).questions().0,
            _ => self.question().map(|question| question.id).into_iter().collect(),
        }
    }

    pub(super) fn question(&self) -> Option<&Question> {
        match self {
            Self::Question(question) | Self::Opening(question) | Self::Rung(question, _) => {
                Some(question)
            }
            Self::Puzzle(..) => None,
        }
    }
}

impl Script {
    /// With no rounds yet, under today's rules.
    pub fn new(options: Options) -> Self {
        Self { version: 2, options, rounds: Vec::new(), steps: Vec::new(), spares: Vec::new() }
    }

    pub(super) fn spares_a_lone_onlooker(&self) -> bool {
        self.version >= 1
    }

    /// The chair is not left empty, and passes over those who have had it.
    pub(super) fn shares_the_chair(&self) -> bool {
        self.version >= 1
    }

    /// A skipped or voided rung pays nothing, and is asked again.
    pub(super) fn asks_rungs_again(&self) -> bool {
        self.version >= 2
    }

    /// Ending the show counts the answers that are in, and pays a contestant as for walking away.
    pub(super) fn settles_at_the_end(&self) -> bool {
        self.version >= 2
    }

    /// Only the host ends a pause, and an answer that arrives during one counts.
    pub(super) fn holds_pauses(&self) -> bool {
        self.version >= 2
    }

    /// A latecomer who leaves a puzzle untouched is not in their team's mean for it.
    pub(super) fn overlooks_untouched_puzzles(&self) -> bool {
        self.version >= 2
    }

    /// The steps of the round that this step is in.
    pub(super) fn round_of(&self, step: usize) -> std::ops::Range<usize> {
        let round = self.steps[step].round;
        self.steps.partition_point(|s| s.round < round)
            ..self.steps.partition_point(|s| s.round <= round)
    }
}

/// How long answers stay locked while a question is read.
pub fn reading_time(question: &Question) -> Millis {
    (2_000 + 25 * question.text.chars().count() as Millis).clamp(3_000, 10_000)
}
