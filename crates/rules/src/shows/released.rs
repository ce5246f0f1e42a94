//! Version 1 of the script: how it was stored, and where its rules differ from today's.

use serde::{Deserialize, de::Error as _};

use super::{
    DealtRound, Options, Script,
    floor::Floor,
    rounds::{RoundDeal, hot_seat, puzzle, questions},
};
use crate::{
    Deal, Kind, Question,
    games::millionaire::{Advice, Round as Rung},
};

impl Floor {
    /// Whether a skipped or voided rung pays nothing, and is asked again.
    pub(super) fn asks_rungs_again(&self) -> bool {
        self.version > 1
    }

    /// Whether ending the show counts the answers that are in, and pays a contestant as for walking away.
    pub(super) fn settles_at_the_end(&self) -> bool {
        self.version > 1
    }

    /// Whether only the host ends a pause, and an answer that arrives during one counts.
    pub(super) fn holds_pauses(&self) -> bool {
        self.version > 1
    }

    /// Whether a latecomer who leaves a puzzle untouched stays out of their team's mean for it.
    pub(super) fn overlooks_untouched_puzzles(&self) -> bool {
        self.version > 1
    }
}

#[derive(Deserialize)]
struct Stored {
    options: Options,
    rounds: Vec<Heading>,
    /// The steps of all the rounds, in order.
    steps: Vec<StoredStep>,
}

#[derive(Deserialize)]
struct Heading {
    language: String,
    topic: Topic,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Questions(questions::Topic),
    Puzzle(Kind),
    HotSeat(Vec<hot_seat::Prize>),
}

#[derive(Deserialize)]
struct StoredStep {
    round: usize,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Question(Question),
    Puzzle(Kind, Deal),
    Opening(Question),
    Rung(Question, Advice),
}

pub(super) fn script(json: &str) -> serde_json::Result<Script> {
    let Stored { options, rounds, steps } = serde_json::from_str(json)?;
    let mut steps = steps.into_iter().peekable();
    let rounds = rounds.into_iter().enumerate().map(|(index, Heading { language, topic })| {
        let own_steps = std::iter::from_fn(|| steps.next_if(|step| step.round == index));
        let deal = deal(topic, own_steps.map(|step| step.task));
        let deal = deal.ok_or_else(|| serde_json::Error::custom("a round lacks its steps"))?;
        Ok(DealtRound { language, deal })
    });
    Ok(Script { version: 1, options, rounds: rounds.collect::<Result<_, serde_json::Error>>()? })
}

fn deal(topic: Topic, tasks: impl Iterator<Item = Task>) -> Option<RoundDeal> {
    let mut asked = Vec::new();
    let mut rungs = Vec::new();
    let mut puzzle = None;
    for task in tasks {
        match task {
            Task::Question(question) | Task::Opening(question) => asked.push(question),
            Task::Rung(question, advice) => rungs.push(Rung { question, advice }),
            Task::Puzzle(kind, deal) => puzzle = Some((kind, deal)),
        }
    }
    Some(match topic {
        Topic::Questions(topic) => questions::Deal { topic, questions: asked }.into(),
        Topic::Puzzle(kind) => {
            puzzle::Deal { kind, deal: puzzle.filter(|(of, _)| *of == kind)?.1 }.into()
        }
        Topic::HotSeat(prizes) => {
            hot_seat::Deal { prizes, opening: asked.pop()?, rungs, spares: Vec::new() }.into()
        }
    })
}
