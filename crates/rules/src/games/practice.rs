//! Practice: an untimed round of questions that the player has missed.

use std::time::Duration;

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    Cards, Deadline, Game, Mark, Materials, Needs, Order, Outcome, Prompt, Question, QuestionId,
    Refusal, Response, Reveal, Reviewed, TooFewQuestions, dealer::Dealer,
};

pub const MOST_QUESTIONS: usize = 10;
/// How many days a question stays away after a miss, and after each right answer since.
pub const WAITS: [u8; 4] = [0, 1, 3, 7];

/// When a question with this many right answers since its last miss comes back, in days, or `None`
/// once it is learnt.
///
/// ```
/// use hotseat_rules::games::practice::wait;
/// assert_eq!([0, 1, 2, 3, 4].map(wait), [Some(0), Some(1), Some(3), Some(7), None]);
/// ```
pub fn wait(recalled: u8) -> Option<u8> {
    WAITS.get(usize::from(recalled)).copied()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub question: Question,
    /// Right answers since its last miss.
    pub recalled: u8,
}

impl Dealer for Practice {
    type Variant = ();

    const NEEDS: Needs = Needs { cards: Some(Cards::Missed), ..Needs::NOTHING };

    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let lesson = |question: &&Question| Lesson {
            question: question.dealt(rng),
            recalled: from.history.recalled.get(&question.id).copied().unwrap_or(0),
        };
        let mut lessons: Vec<_> = from.questions.iter().take(MOST_QUESTIONS).map(lesson).collect();
        lessons.shuffle(rng);
        if lessons.is_empty() { Err(TooFewQuestions) } else { Ok(Deal { lessons }) }
    }

    fn orders((): ()) -> &'static [Order] {
        &[Order::Points]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PracticeMove)]
pub enum Move {
    #[schema(value_type = usize)]
    Answer(Value),
    /// Leaves a reveal.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = PracticeView)]
pub struct View {
    /// The question's number, from 1.
    pub number: usize,
    pub count: usize,
    pub question: Prompt,
    pub reveal: Option<Reveal>,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
    /// For each answer so far, the days until its question comes back: see [`wait`].
    pub waits: Vec<Option<u8>>,
    /// Every answer, once the round is over.
    pub review: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    lessons: Vec<Lesson>,
    answers: Vec<Response>,
    current: usize,
    /// The time of the last move.
    since: Duration,
    over: bool,
}

impl Practice {
    fn answered(&self) -> impl Iterator<Item = (&Lesson, &Response)> {
        self.lessons.iter().zip(&self.answers)
    }
}

impl Game for Practice {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(Deal { lessons }: Deal) -> Self {
        Self { lessons, answers: Vec::new(), current: 0, since: Duration::ZERO, over: false }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        let is_open = self.answers.len() == self.current;
        match action {
            Move::Next if is_open => return Err(Refusal::AnswerFirst),
            Move::Next => self.current += 1,
            Move::Answer(sent) => {
                let key = &self.lessons[self.current].question.key;
                let response = key.read(&sent)?;
                if !is_open {
                    return Err(Refusal::NoOpenQuestion);
                }
                key.grade(&response)?;
                self.answers.push(response);
            }
        }
        self.since = at;
        self.over = self.answers.len() == self.lessons.len();
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        (!self.over).then_some(Deadline::Idle { since: self.since })
    }

    fn expire(&mut self) {
        self.over = true;
    }

    fn view(&self, _now: Duration) -> View {
        let question = &self.lessons[self.current].question;
        let marks = self.marks();
        let review = self.answered().filter(|_| self.over);
        View {
            number: self.current + 1,
            count: self.lessons.len(),
            question: question.prompt(),
            reveal: self.answers.get(self.current).map(|chosen| question.reveal(Some(chosen))),
            marks: marks.iter().map(|mark| mark.right).collect(),
            waits: marks.iter().map(|mark| mark.recalled.and_then(wait)).collect(),
            review: review.map(|(lesson, chosen)| lesson.question.reviewed(Some(chosen))).collect(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let right = self
            .answered()
            .filter(|(lesson, chosen)| lesson.question.grade(Some(chosen)).is_right());
        self.over.then(|| Outcome {
            dropped: self.answers.len() < self.lessons.len(),
            ..Outcome::new(right.count() as u32, self.since)
        })
    }

    fn questions(&self) -> (Vec<QuestionId>, usize) {
        (self.lessons.iter().map(|lesson| lesson.question.id).collect(), self.current + 1)
    }

    fn marks(&self) -> Vec<Mark> {
        let mark = |(lesson, chosen): (&Lesson, &Response)| {
            let mark = Mark::new(&lesson.question, Some(chosen));
            Mark { recalled: mark.recalled.or(Some(lesson.recalled + 1)), ..mark }
        };
        self.answered().map(mark).collect()
    }
}
