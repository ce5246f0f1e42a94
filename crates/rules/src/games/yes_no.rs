//! Yes or no: ten statements to judge.

use std::{cmp::Reverse, collections::HashMap, sync::Arc, time::Duration};

use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{
    Cards, Deadline, Game, HandIn, Mark, Materials, Needs, Outcome, Question, QuestionId, Refusal,
    Response, TooFewQuestions, dealer::Dealer,
};

pub const TIME: Duration = Duration::from_secs(70);
pub const STATEMENTS: usize = 10;
pub const POINTS: u32 = FULL_MARKS / STATEMENTS as u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The statements, shared by a room's players.
    pub statements: Arc<[Question]>,
}

impl Dealer for YesOrNo {
    type Variant = ();

    const NEEDS: Needs = Needs::cards(Cards::Statements(STATEMENTS));

    /// Takes the statements that were shown longest ago and, among equals, from subjects not yet in the
    /// deal. The subjects with most left go first, or the last games before a repeat would have few.
    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let mut subjects: HashMap<&str, Vec<_>> = HashMap::new();
        for (place, statement) in from.statements.iter().enumerate() {
            let priority = (from.history.staleness(statement.id), rng.random::<u32>(), place);
            subjects.entry(&statement.subject).or_default().push(priority);
        }
        let mut piles: Vec<_> = subjects.into_values().map(|pile| (pile, 0)).collect();
        for (pile, _) in &mut piles {
            pile.sort_unstable_by_key(|&priority| Reverse(priority));
        }

        let mut statements = Vec::new();
        for _ in 0..STATEMENTS {
            let offers = piles.iter_mut().filter_map(|(pile, taken)| {
                let &(staleness, luck, place) = pile.last()?;
                let as_stale = pile.len() - pile.partition_point(|other| other.0 > staleness);
                Some(((staleness, *taken, Reverse(as_stale), luck, place), pile, taken))
            });
            let ((.., place), pile, taken) =
                offers.min_by_key(|offer| offer.0).ok_or(TooFewQuestions)?;
            pile.pop();
            *taken += 1;
            statements.push(from.statements[place].clone());
        }
        statements.shuffle(rng);
        // A deal that spans the end of a round shows the fresh ones before any repeat.
        statements.sort_by_key(|statement| from.history.shown.contains_key(&statement.id));
        Ok(Deal { statements: statements.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = YesNoMove)]
pub enum Move {
    Answer(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = YesNoView)]
pub struct View {
    /// `None` at the end.
    pub statement: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    pub answered: usize,
    pub score: u32,
    /// Of the last answer.
    pub reveal: Option<Judged>,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
    /// Every statement that was shown, once the game is over.
    pub review: Vec<Judged>,
}

impl View {
    /// The view without its verdicts, for a room, where a neighbour who is slower must not learn the answers.
    pub(crate) fn without_verdicts(self) -> Self {
        let Self { statement, picture, answered, .. } = self;
        Self {
            statement,
            picture,
            answered,
            score: 0,
            reveal: None,
            marks: Vec::new(),
            review: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Judged {
    pub statement: String,
    pub right: bool,
    /// `None` if the time ran out first.
    pub chosen: Option<bool>,
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

impl Judged {
    pub fn is_right(&self) -> bool {
        self.chosen == Some(self.right)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YesOrNo {
    statements: Arc<[Question]>,
    answers: Vec<bool>,
    ended: Option<Duration>,
}

impl YesOrNo {
    fn verdicts(&self) -> impl Iterator<Item = bool> {
        self.statements
            .iter()
            .zip(&self.answers)
            .map(|(statement, &said)| statement.grade(Some(&Response::Statement(said))).is_right())
    }

    fn score(&self) -> u32 {
        POINTS * self.verdicts().filter(|&right| right).count() as u32
    }

    fn shown(&self) -> usize {
        self.statements.len().min(self.answers.len() + 1)
    }

    fn judged(&self, index: usize) -> Judged {
        let statement = &self.statements[index];
        Judged {
            statement: statement.text.clone(),
            right: statement.is_true(),
            chosen: self.answers.get(index).copied(),
            explanation: statement.explanation.clone(),
            picture: statement.picture.map(|id| id.to_string()),
        }
    }
}

impl Game for YesOrNo {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(Deal { statements }: Deal) -> Self {
        Self { statements, answers: Vec::new(), ended: None }
    }

    fn play(&mut self, Move::Answer(said): Move, at: Duration) -> Result<(), Refusal> {
        self.answers.push(said);
        if self.answers.len() == self.statements.len() {
            self.ended = Some(at);
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        self.ended.is_none().then_some(Deadline::Clock { ends: TIME })
    }

    fn expire(&mut self) {
        self.ended = Some(TIME);
    }

    fn view(&self, _now: Duration) -> View {
        let answered = self.answers.len();
        let running = self.ended.is_none();
        View {
            statement: running.then(|| self.statements[answered].text.clone()),
            picture: running
                .then(|| self.statements[answered].picture)
                .flatten()
                .map(|id| id.to_string()),
            answered,
            score: self.score(),
            reveal: answered.checked_sub(1).map(|last| self.judged(last)),
            marks: self.verdicts().collect(),
            review: (0..self.shown())
                .filter(|_| !running)
                .map(|index| self.judged(index))
                .collect(),
        }
    }

    fn hand_in(&self) -> Option<HandIn> {
        let count = self.verdicts().filter(|&right| right).count();
        (!self.answers.is_empty()).then_some(HandIn::Right { count, of: self.statements.len() })
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::new(self.score(), self.ended?))
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (self.statements.iter().map(|statement| statement.id).collect(), self.shown())
    }

    fn marks(&self) -> Vec<Mark> {
        let mark = |(statement, &said)| Mark::new(statement, Some(&Response::Statement(said)));
        self.statements.iter().zip(&self.answers).map(mark).collect()
    }
}
