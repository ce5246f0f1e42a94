//! A show with a clock and a log, for the tests of shows.

use hotseat_rules::{
    Deal, Kind,
    shows::{
        Act, Command, Event, Ignored, Options, Prize, QuestionScene, Round, Scene, Script, Show,
        Status, Step, Task, Topic,
    },
};
use serde_json::{Value, json};

use crate::support::{bank, deal};

/// The test bank's right option is the first, and its questions take this long to read.
pub const RIGHT: usize = 0;
pub const READING: u64 = 3_000;
/// Of each hot seat.
pub const SPARES: usize = 3;
/// So that a show that never stops fails its test instead of hanging it.
const MOST_SCREENS: usize = 100;

pub fn questions(count: usize) -> (Topic, Vec<Task>) {
    (
        Topic::Questions { pack: None, subject: None },
        bank([count, 0, 0]).into_iter().map(Task::Question).collect(),
    )
}

pub fn puzzle(kind: Kind) -> (Topic, Vec<Task>) {
    (Topic::Puzzle(kind), vec![Task::Puzzle(kind, deal(kind, 3))])
}

fn rungs() -> impl Iterator<Item = Task> {
    let Deal::Millionaire(deal) = deal(Kind::Millionaire, 1) else { panic!("another game") };
    deal.rounds.into_iter().map(|round| Task::Rung(round.question, round.advice))
}

/// Four rungs, of which the second is safe.
pub fn hot_seat() -> (Topic, Vec<Task>) {
    let prizes = ["a pen", "a book", "a cake", "a day off"]
        .map(|text| Prize { text: text.into(), safe: text == "a book" });
    (
        Topic::HotSeat(prizes.to_vec()),
        bank([1, 0, 0]).into_iter().map(Task::Opening).chain(rungs().take(4)).collect(),
    )
}

pub fn script(options: Options, rounds: Vec<(Topic, Vec<Task>)>) -> Script {
    let mut script = Script::new(options);
    for (round, (topic, tasks)) in rounds.into_iter().enumerate() {
        if let Topic::HotSeat(_) = topic {
            script.spares.extend(rungs().skip(4).take(SPARES).map(|task| Step { round, task }));
        }
        script.rounds.push(Round { language: "en".into(), topic });
        script.steps.extend(tasks.into_iter().map(|task| Step { round, task }));
    }
    script
}

/// A player's key is their seat's number.
pub struct Room {
    pub show: Show,
    pub now: u64,
}

impl Room {
    pub fn in_lobby(options: Options, rounds: Vec<(Topic, Vec<Task>)>, players: usize) -> Self {
        let mut room = Self { show: Show::new(script(options, rounds)), now: 0 };
        (0..players).for_each(|seat| room.join(seat, &format!("p{seat}")).unwrap());
        room
    }

    /// With its first step open.
    pub fn playing(options: Options, rounds: Vec<(Topic, Vec<Task>)>, players: usize) -> Self {
        let mut room = Self::in_lobby(options, rounds, players);
        room.next();
        room.next();
        room
    }

    pub fn act(&mut self, act: Act) -> Result<(), Ignored> {
        self.show.apply(Event(self.now, act))
    }

    pub fn join(&mut self, key: usize, name: &str) -> Result<(), Ignored> {
        self.act(Act::Join { key: key as u64, name: name.into(), team: None })
    }

    pub fn attempt(&mut self, command: Command) -> Result<(), Ignored> {
        self.act(Act::Host { turn: self.show.turn(), command })
    }

    pub fn command(&mut self, command: Command) {
        self.attempt(command).unwrap();
    }

    pub fn next(&mut self) {
        self.command(Command::Next);
    }

    pub fn send(&mut self, seat: usize, action: Value) -> Result<(), Ignored> {
        let seq = self.show.puzzle(seat).map_or(self.show.turn(), |(seq, ..)| seq);
        self.act(Act::Play(seat as u64, self.status().step, seq, action))
    }

    pub fn answer(&mut self, seat: usize, option: usize) {
        self.send(seat, json!({"answer": option})).unwrap();
    }

    /// Passes time, as a server would.
    pub fn wait(&mut self, millis: u64) {
        let until = self.now + millis;
        for _ in 0..MOST_SCREENS {
            let Some(due) = self.show.due().filter(|&due| due <= until) else { break };
            self.now = self.now.max(due);
            self.act(Act::Due { turn: self.show.turn() }).unwrap();
        }
        self.now = until;
    }

    /// Passes time until the show waits for someone. Returns each screen, with how long it stayed.
    pub fn run_by_itself(&mut self) -> Vec<(String, u64)> {
        let stay = || {
            let (screen, stay) = (self.screen(), self.show.due()? - self.now);
            self.wait(stay);
            Some((screen, stay))
        };
        std::iter::from_fn(stay).take(MOST_SCREENS).collect()
    }

    pub fn screen(&self) -> String {
        match self.show.scene() {
            Scene::Question(asked) => {
                let stage = if asked.reveal.is_some() { "reveal" } else { "question" };
                format!("{stage} {} of {}", asked.number.0, asked.number.1)
            }
            Scene::Puzzle(kind, None) => kind.name().into(),
            Scene::Puzzle(kind, Some(_)) => format!("{} solved", kind.name()),
            Scene::Farewell { .. } => "farewell".into(),
            scene => format!("{scene:?}").to_lowercase(),
        }
    }

    pub fn status(&self) -> Status {
        self.show.status(self.now)
    }

    pub fn question(&self) -> QuestionScene {
        let Scene::Question(scene) = self.show.scene() else { panic!("{:?}", self.show.scene()) };
        *scene
    }

    pub fn scores(&self) -> Vec<u32> {
        self.show.seats().iter().map(|seat| seat.score).collect()
    }
}
