// The fuzz target includes this file by its path, and would look for the module beside it.
#[path = "support/examples.rs"]
mod examples;

use std::time::Duration;

use hotseat_content::{Choice, Key, Statement};
use hotseat_rules::{
    Deal, History, Kind, Level, Materials, Play, Question, QuestionId, Rejection, TooFewQuestions,
    View,
    games::{
        millionaire::{self, Ladder},
        word::{self, Amendments},
    },
};
use hotseat_words::Dictionary;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

pub use self::examples::{perfect_game, with_other_secrets};

pub const LADDER: Ladder = Ladder([
    100, 200, 300, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 125_000, 250_000,
    500_000, 1_000_000,
]);

/// This many questions of each level. The right option always reads "right".
pub fn bank(counts: [usize; 3]) -> Vec<Question> {
    let levels = Level::ALL.into_iter().zip(counts).flat_map(|(level, n)| vec![level; n]);
    (1..)
        .zip(levels)
        .map(|(id, level)| Question {
            id: QuestionId(id),
            level,
            subject: format!("subject {}", id % 12),
            text: format!("Question {id}?"),
            key: choice(&["right", "wrong 1", "wrong 2", "wrong 3"]),
            explanation: Some(format!("Because {id}.")),
            picture: None,
        })
        .collect()
}

pub fn deal_from(
    kind: Kind,
    questions: &[Question],
    history: &History,
    seed: u64,
) -> Result<Deal, TooFewQuestions> {
    deal_with(kind, questions, history, &Amendments::default(), seed)
}

/// A rack, from a dictionary that the administrator has changed.
pub fn deal_amended(amendments: &Amendments, seed: u64) -> word::Deal {
    let deal = deal_with(Kind::Word, &[], &History::default(), amendments, seed);
    let Ok(Deal::Word(deal)) = deal else { panic!("{deal:?}") };
    deal
}

fn deal_with(
    kind: Kind,
    questions: &[Question],
    history: &History,
    amendments: &Amendments,
    seed: u64,
) -> Result<Deal, TooFewQuestions> {
    let dictionaries = Dictionary::all();
    let dictionary = &dictionaries[seed as usize % dictionaries.len()];
    let statements: Vec<_> = questions.iter().map(as_statement).collect();
    let (questions, statements) = (Vec::from_iter(questions), Vec::from_iter(&statements));
    let materials = Materials {
        questions: &questions,
        statements: &statements,
        ladder: LADDER,
        dictionary,
        amendments,
        history,
    };
    kind.deal(materials, &mut StdRng::seed_from_u64(seed))
}

/// True where the id is even.
fn as_statement(question: &Question) -> Question {
    let QuestionId(id) = question.id;
    Question {
        text: format!("Statement {id}."),
        key: Key::Statement(Statement(id % 2 == 0)),
        ..question.clone()
    }
}

/// The first option is right.
pub fn choice(options: &[&str]) -> Key {
    let options = options.iter().map(|&option| option.to_owned()).collect();
    Key::Choice(Choice { options, answer: 0, pinned: false })
}

pub fn deal(kind: Kind, seed: u64) -> Deal {
    deal_from(kind, &bank([25; 3]), &History::default(), seed).unwrap()
}

pub fn questions(deal: &Deal) -> Vec<&Question> {
    match deal {
        Deal::Millionaire(deal) => deal.rounds.iter().map(|round| &round.question).collect(),
        Deal::Sixty(deal) => deal.questions.iter().collect(),
        Deal::Practice(deal) => deal.lessons.iter().map(|lesson| &lesson.question).collect(),
        _ => Vec::new(),
    }
}

/// A play and its clock.
#[derive(Clone)]
pub struct Table {
    pub play: Play,
    pub now: Duration,
}

impl Table {
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self::of(deal(kind, seed))
    }

    pub fn of(deal: Deal) -> Self {
        Self { play: Play::start(deal), now: Duration::ZERO }
    }

    pub fn wait_ms(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        while self.play.expire(self.now).is_some() {}
    }

    pub fn attempt(&mut self, action: Value) -> Result<(), Rejection> {
        self.play.play(self.play.seq(), action, self.now).map(drop)
    }

    pub fn make(&mut self, action: Value) {
        self.attempt(action).unwrap();
    }

    pub fn score(&self) -> Option<u32> {
        self.play.outcome().map(|outcome| outcome.score)
    }

    pub fn json(&self) -> Value {
        serde_json::to_value(self.play.view(self.now)).unwrap()
    }

    pub fn millionaire(&self) -> millionaire::View {
        let View::Millionaire(view) = self.play.view(self.now) else { panic!("another game") };
        *view
    }

    pub fn right_option(&self) -> usize {
        let view = self.json();
        view["question"]["options"].as_array().unwrap().iter().position(|o| o == "right").unwrap()
    }

    pub fn answer_rightly(&mut self) {
        self.make(json!({"answer": self.right_option()}));
    }

    pub fn answer_wrongly(&mut self) {
        self.make(json!({"answer": (self.right_option() + 1) % 4}));
    }

    /// Answers rightly until Millionaire's question `number` is open.
    pub fn climb_to(&mut self, number: usize) {
        while self.millionaire().number < number {
            self.answer_rightly();
            self.make(json!("next"));
        }
    }
}
