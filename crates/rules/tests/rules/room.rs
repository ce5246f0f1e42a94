//! A show with a clock and a log, for the tests of shows.

use hotseat_rules::{
    Deal, Kind, Outcome, Question, View,
    shows::{
        Act, Command, DealtRound, Event, Ignored, Options, Own, Points, Results, Scene, Script,
        Seat, Show, ShowView, Status, StepResult, Viewer,
        rounds::{
            RoundDeal, RoundView, Topic,
            asking::Asked,
            hot_seat::{self, Ladder, Prize},
            puzzle::{self, Board},
            questions,
        },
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

pub fn questions(count: usize) -> RoundDeal {
    round_of(bank([count, 0, 0]))
}

pub fn round_of(questions: Vec<Question>) -> RoundDeal {
    questions::Deal { topic: questions::Topic::default(), questions }.into()
}

pub fn puzzle(kind: Kind) -> RoundDeal {
    puzzle::Deal { kind, deal: deal(kind, 3) }.into()
}

/// Four rungs, of which the second is safe.
pub fn hot_seat() -> RoundDeal {
    let Deal::Millionaire(deal) = deal(Kind::Millionaire, 1) else { panic!("another game") };
    let prizes = ["a pen", "a book", "a cake", "a day off"]
        .map(|text| Prize { text: text.into(), safe: text == "a book" });
    let (rungs, spares) = deal.rounds[..4 + SPARES].split_at(4);
    let opening = bank([1, 0, 0]).remove(0);
    hot_seat::Deal {
        prizes: prizes.to_vec(),
        opening,
        rungs: rungs.to_vec(),
        spares: spares.to_vec(),
    }
    .into()
}

pub fn script(options: Options, rounds: Vec<RoundDeal>) -> Script {
    Script::new(
        options,
        rounds.into_iter().map(|deal| DealtRound { language: "en".into(), deal }).collect(),
    )
}

/// A player's key is their seat's number.
pub struct Room {
    pub show: Show,
    pub now: u64,
}

impl Room {
    pub fn in_lobby(options: Options, rounds: Vec<RoundDeal>, players: usize) -> Self {
        let mut room = Self { show: Show::new(script(options, rounds)), now: 0 };
        (0..players).for_each(|seat| room.join(seat, &format!("p{seat}")).unwrap());
        room
    }

    /// With its first step open.
    pub fn playing(options: Options, rounds: Vec<RoundDeal>, players: usize) -> Self {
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
        let seq = self.puzzle(seat).map_or(self.show.turn(), |(seq, ..)| seq);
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
        if let Some(asked) = self.asked_of(Viewer::Audience) {
            let stage = if asked.reveal.is_some() { "reveal" } else { "question" };
            return format!("{stage} {} of {}", asked.number.0, asked.number.1);
        }
        match self.scene() {
            Scene::Round(RoundView::Puzzle(view)) if self.status().is_open => {
                view.kind.name().into()
            }
            Scene::Round(RoundView::Puzzle(view)) => format!("{} solved", view.kind.name()),
            Scene::Round(_) => "farewell".into(),
            scene => format!("{scene:?}").to_lowercase(),
        }
    }

    pub fn view(&self, viewer: Viewer) -> ShowView<'_> {
        self.show.view(viewer, self.now)
    }

    pub fn scene(&self) -> Scene {
        self.view(Viewer::Audience).scene()
    }

    pub fn status(&self) -> Status {
        self.view(Viewer::Audience).status()
    }

    /// How many have answered, and of how many.
    pub fn answered(&self) -> (usize, usize) {
        (self.status().answered.done, self.status().answered.of)
    }

    pub fn own(&self, seat: usize) -> Own {
        self.view(Viewer::Player(Seat(seat))).own().unwrap()
    }

    pub fn asked_of(&self, viewer: Viewer) -> Option<Asked> {
        if let Scene::Round(RoundView::Questions(asked)) = self.view(viewer).scene() {
            return Some(*asked);
        }
        match self.hot_seat(viewer)? {
            hot_seat::View::Opening(asked, _) | hot_seat::View::Rung(asked, _) => Some(asked),
            hot_seat::View::Farewell { .. } => None,
        }
    }

    /// How many chose each option, as the reveal shows it.
    pub fn chart(&self) -> Vec<usize> {
        self.question().reveal.unwrap().1.into_iter().map(|(_, count)| count).collect()
    }

    pub fn question(&self) -> Asked {
        self.asked_of(Viewer::Audience).unwrap()
    }

    pub fn hot_seat(&self, viewer: Viewer) -> Option<hot_seat::View> {
        let Scene::Round(RoundView::HotSeat(view)) = self.view(viewer).scene() else { return None };
        Some(*view)
    }

    pub fn ladder(&self, viewer: Viewer) -> Option<Ladder> {
        let hot_seat::View::Rung(_, ladder) = self.hot_seat(viewer)? else { return None };
        Some(*ladder)
    }

    pub fn chair_topic(&self) -> hot_seat::Topic {
        let Topic::HotSeat(topic) = self.view(Viewer::Audience).topic() else {
            panic!("another round")
        };
        topic
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.hot_seat(Viewer::Audience), Some(hot_seat::View::Opening(..)))
    }

    pub fn in_chair(&self, seat: usize) -> bool {
        self.ladder(Viewer::Player(Seat(seat))).is_some_and(|ladder| ladder.is_in_charge)
    }

    pub fn puzzle_view(&self, viewer: Viewer) -> Option<puzzle::View> {
        let Scene::Round(RoundView::Puzzle(view)) = self.view(viewer).scene() else { return None };
        Some(*view)
    }

    /// A player's board, unless they have handed it in and wait: its number, its view and any outcome.
    pub fn puzzle(&self, seat: usize) -> Option<(u32, View, Option<Outcome>)> {
        match self.puzzle_view(Viewer::Player(Seat(seat)))?.board {
            Board::Playing(seq, view) => Some((seq, view, None)),
            Board::Closed(view, outcome) => Some((0, view, Some(outcome))),
            Board::HandedIn | Board::Watched(_) => None,
        }
    }

    pub fn results(&self) -> &Results {
        self.show.results()
    }

    pub fn steps(&self) -> Vec<StepResult<'_>> {
        self.results().steps().collect()
    }

    pub fn prizes(&self) -> Vec<(Option<usize>, Option<&str>)> {
        self.results().prizes().map(|(seat, prize)| (seat.map(|seat| seat.0), prize)).collect()
    }

    pub fn scores(&self) -> Vec<Points> {
        self.results().players().iter().map(|player| player.score).collect()
    }
}

/// How many chose each option.
pub fn counts(result: &StepResult) -> Vec<usize> {
    result.summary().into_iter().map(|(_, count)| count).collect()
}
