use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{Level, Question, QuestionId};

/// What one player has met of one pack.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// When each question was last shown, in any unit that grows with time.
    pub shown: HashMap<QuestionId, i64>,
    /// Questions that wait in the player's unfinished games.
    pub reserved: HashSet<QuestionId>,
    /// How often each missed question has been answered rightly in practice since.
    pub recalled: HashMap<QuestionId, u8>,
}

impl History {
    /// A question's sort key. Lower comes first: the never shown, then the longest ago. Among equals a reserved
    /// question comes last, since its own game may yet show it.
    pub fn staleness(&self, id: QuestionId) -> (Option<i64>, bool) {
        (self.shown.get(&id).copied(), self.reserved.contains(&id))
    }

    /// The questions, each with its place among them, in the order in which the player should get them.
    pub fn freshest_first<'a>(
        &self,
        questions: &[&'a Question],
        rng: &mut impl Rng,
    ) -> Vec<(usize, &'a Question)> {
        let mut placed = Vec::from_iter(questions.iter().copied().enumerate());
        placed.shuffle(rng);
        placed.sort_by_cached_key(|(_, question)| self.staleness(question.id));
        placed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pack has too few questions for this game")]
pub struct TooFewQuestions;

type Priority = Reverse<((Option<i64>, bool), u32, usize)>;

/// The questions of each level, in the order in which one player should get them.
pub(crate) struct Deck<'a> {
    questions: &'a [&'a Question],
    levels: [BinaryHeap<Priority>; 3],
}

impl<'a> Deck<'a> {
    pub(crate) fn new(
        questions: &'a [&'a Question],
        playable: impl Fn(&Question) -> bool,
        history: &History,
        rng: &mut impl Rng,
    ) -> Self {
        let mut levels: [Vec<Priority>; 3] = Default::default();
        for (place, question) in questions.iter().enumerate().filter(|(_, q)| playable(q)) {
            let priority = (history.staleness(question.id), rng.random(), place);
            levels[question.level.index()].push(Reverse(priority));
        }
        Self { questions, levels: levels.map(BinaryHeap::from) }
    }

    pub(crate) fn has(&self, level: Level) -> bool {
        !self.levels[level.index()].is_empty()
    }

    pub(crate) fn draw(&mut self, level: Level) -> Result<&'a Question, TooFewQuestions> {
        let Reverse((_, _, place)) = self.levels[level.index()].pop().ok_or(TooFewQuestions)?;
        Ok(self.questions[place])
    }
}
