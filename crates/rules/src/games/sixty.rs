//! As many questions as the player can answer in a minute.

use std::time::Duration;

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    Cards, Deadline, Game, Level, Mark, Materials, Needs, Order, Outcome, Prompt, Question,
    QuestionId, Refusal, Response, Reveal, Reviewed, TooFewQuestions, dealer::Dealer, deck::Deck,
};

pub const TIME: Duration = Duration::from_secs(60);
pub const MOST_QUESTIONS: usize = Cards::MOST;
/// What a right answer adds at each level.
pub const POINTS: [u32; 3] = [1, 3, 5];
/// How long a missed question stays up, counted from when it appeared, so that blind tapping doesn't pay.
pub const MISS_COSTS: Duration = Duration::from_secs(6);
/// The least time for which the right answer is shown, however long the player thought.
pub const LEAST_PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub questions: Vec<Question>,
}

impl Dealer for Sixty {
    type Variant = ();

    const NEEDS: Needs = Needs::cards(Cards::Questions);

    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let mut deck =
            Deck::new(from.questions, |question| question.choice().is_some(), from.history, rng);
        let mut questions = Vec::new();
        while questions.len() < MOST_QUESTIONS
            && let Some(level) = Level::ALL.into_iter().filter(|&level| deck.has(level)).choose(rng)
        {
            questions.push(deck.draw(level)?.dealt(rng));
        }
        if questions.is_empty() { Err(TooFewQuestions) } else { Ok(Deal { questions }) }
    }

    fn orders((): ()) -> &'static [Order] {
        &[Order::Points]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SixtyMove)]
pub enum Move {
    #[schema(value_type = usize)]
    Answer(Value),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = SixtyView)]
pub struct View {
    /// `None` during the pause after a miss, and at the end.
    pub question: Option<Prompt>,
    pub score: u32,
    pub answered: usize,
    pub answered_rightly: usize,
    /// Of the last answer.
    pub reveal: Option<Answered>,
    /// How much longer the pause lasts.
    pub pause_ms: Option<u64>,
    /// Every question that was shown, once the game is over.
    pub review: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Answered {
    pub question: Prompt,
    #[serde(flatten)]
    pub reveal: Reveal,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sixty {
    questions: Vec<Question>,
    answers: Vec<Response>,
    /// When the next unanswered question appeared, or will.
    appears: Duration,
    ended: Option<Duration>,
}

impl Sixty {
    fn points_for(&self, index: usize) -> u32 {
        let question = &self.questions[index];
        question.grade(self.answers.get(index)).of(POINTS[question.level.index()])
    }

    fn points(&self) -> impl Iterator<Item = u32> {
        (0..self.answers.len()).map(|index| self.points_for(index))
    }

    fn shown(&self) -> usize {
        self.questions.len().min(self.answers.len() + usize::from(self.appears < TIME))
    }

    fn answered(&self, index: usize) -> Answered {
        let question = &self.questions[index];
        Answered {
            question: question.prompt(),
            reveal: question.reveal(self.answers.get(index)),
            points: self.points_for(index),
        }
    }
}

impl Game for Sixty {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(Deal { questions }: Deal) -> Self {
        Self { questions, answers: Vec::new(), appears: Duration::ZERO, ended: None }
    }

    fn play(&mut self, Move::Answer(sent): Move, at: Duration) -> Result<(), Refusal> {
        let question = &self.questions[self.answers.len()];
        let response = question.key.read(&sent)?;
        if at < self.appears {
            return Err(Refusal::NoOpenQuestion);
        }
        self.appears = if question.key.grade(&response)?.is_right() {
            at
        } else {
            (self.appears + MISS_COSTS).max(at + LEAST_PAUSE)
        };
        self.answers.push(response);
        if self.answers.len() == self.questions.len() {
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

    fn view(&self, now: Duration) -> View {
        let answered = self.answers.len();
        let running = self.ended.is_none();
        let pause = (running && now < self.appears).then(|| self.appears - now);
        View {
            question: (running && pause.is_none()).then(|| self.questions[answered].prompt()),
            score: self.points().sum(),
            answered,
            answered_rightly: self.points().filter(|&points| points > 0).count(),
            reveal: answered.checked_sub(1).map(|last| self.answered(last)),
            pause_ms: pause.map(|pause| pause.as_millis() as u64),
            review: (0..self.shown())
                .filter(|_| !running)
                .map(|index| self.questions[index].reviewed(self.answers.get(index)))
                .collect(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::new(self.points().sum(), self.ended?))
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (self.questions.iter().map(|q| q.id).collect(), self.shown())
    }

    fn marks(&self) -> Vec<Mark> {
        self.questions
            .iter()
            .zip(&self.answers)
            .map(|(q, given)| Mark::new(q, Some(given)))
            .collect()
    }
}
