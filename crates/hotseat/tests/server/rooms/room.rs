//! A room with its host, its screens and its phones.

use hotseat_rules::{
    Deal, Question,
    shows::{
        Script,
        rounds::{RoundDeal, asking::reading_time},
    },
};
use serde_json::{Value, json};
use uuid::Uuid;

use super::socket::{Frame, Socket};
use crate::support::{Browser, Page, Server};

pub type Fields<'a> = &'a [(&'a str, &'a str)];

/// The planner's form. Each round is a game and a pack, and a round of questions has three.
pub fn plan<'a>(rounds: Fields<'a>, options: Fields<'a>) -> Vec<(&'a str, &'a str)> {
    let round = |&(game, from)| {
        [
            ("game", game),
            ("from", from),
            ("level", "0"),
            ("count", "3"),
            ("prizes", "tea\ncake*\na day off"),
        ]
    };
    rounds
        .iter()
        .flat_map(round)
        .chain([("title", "Friday")])
        .chain(options.iter().copied())
        .collect()
}

/// The planner's form, with a field changed in every round.
pub fn changed<'a>(rounds: Fields<'a>, name: &'a str, value: &'a str) -> Vec<(&'a str, &'a str)> {
    let change = |field: (&'a str, _)| if field.0 == name { (name, value) } else { field };
    plan(rounds, &[]).into_iter().map(change).collect()
}

/// Of the newest room.
pub async fn script(server: &Server) -> Script {
    let newest = "SELECT script FROM room_scripts JOIN rooms ON id = room
                  ORDER BY created_at DESC, owner DESC";
    Script::from_json(&server.database.query::<String>(newest).await[0]).unwrap()
}

/// What a step sets the players.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Question(Question),
    Rung(Question),
    Puzzle(Deal),
}

/// Each step's, if no spare question is asked.
pub fn tasks(script: &Script) -> Vec<Task> {
    let of_round = script.rounds.iter().flat_map(|round| match &round.deal {
        RoundDeal::Questions(deal) => deal.questions.iter().cloned().map(Task::Question).collect(),
        RoundDeal::Puzzle(deal) => vec![Task::Puzzle(deal.deal.clone())],
        RoundDeal::Turns(deal) => vec![Task::Puzzle(deal.deal.clone().into())],
        RoundDeal::HotSeat(deal) => {
            let rungs = deal.rungs.iter().map(|rung| Task::Rung(rung.question.clone()));
            [Task::Question(deal.opening.clone())].into_iter().chain(rungs).collect()
        }
    });
    of_round.collect()
}

pub async fn state_on(server: &Server, path: &str) -> Value {
    serde_json::from_str(&server.browser().get(&format!("/api{path}")).await.source).unwrap()
}

pub struct Room {
    pub server: Server,
    pub path: String,
    pub script: Script,
    pub tasks: Vec<Task>,
    pub host: Browser,
    pub remote: Socket,
    pub stage: Socket,
    pub screen: Socket,
    pub phones: Vec<Socket>,
}

impl Room {
    /// Three questions, with these players in the lobby.
    pub async fn quiz(options: Fields<'_>, names: &[&str]) -> Self {
        Self::planned(&[("questions", "en")], options, names).await
    }

    pub async fn planned(rounds: Fields<'_>, options: Fields<'_>, names: &[&str]) -> Self {
        let server = Server::start().await;
        let (host, path) = (server.browser(), format!("/host/plans/{}", Uuid::now_v7()));
        let mut room = Self::open(server, host, &path, &plan(rounds, options)).await;
        for name in names {
            room.join(name).await;
        }
        room
    }

    /// Sends a form that opens a room.
    pub async fn open(server: Server, mut host: Browser, path: &str, form: Fields<'_>) -> Self {
        let id = Uuid::new_v4().to_string();
        host.get("/host").await;
        let page = host.post(path, &[form, &[("room", &id)]].concat()).await;
        let path = format!("/rooms/{id}");
        assert_eq!(page.path, format!("{path}/screen"), "{}", page.text("#notice, #problem"));
        let mut onlooker = server.browser();
        onlooker.language = host.language;
        let script = script(&server).await;
        Self {
            tasks: tasks(&script),
            script,
            remote: Socket::open(&host, &path, "remote").await,
            stage: Socket::open(&host, &path, "stage").await,
            screen: Socket::open(&onlooker, &path, "screen").await,
            phones: Vec::new(),
            server,
            path,
            host,
        }
    }

    /// Sends the door's form from a new browser.
    pub async fn knock(&self, form: Fields<'_>) -> (Browser, Page) {
        let mut browser = self.server.browser();
        browser.language = self.host.language;
        let page = browser.post(&self.path, form).await;
        (browser, page)
    }

    pub async fn join(&mut self, name: &str) {
        self.join_with(&[("name", name)]).await;
    }

    pub async fn join_with(&mut self, form: Fields<'_>) {
        let (browser, page) = self.knock(form).await;
        assert!(page.has("#room"), "{}", page.text("#door"));
        self.phones.push(Socket::open(&browser, &self.path, "phone").await);
    }

    /// One of the host's pages.
    pub async fn page(&mut self, name: &str) -> Page {
        self.host.get(&format!("{}/{name}", self.path)).await
    }

    pub async fn post(&mut self, name: &str, form: Fields<'_>) -> Page {
        let page = self.host.post(&format!("{}/{name}", self.path), form).await;
        self.settle().await;
        page
    }

    /// Reads every socket up to the turn that the room is in.
    pub async fn settle(&mut self) {
        let now = self.page("screen").await;
        let (step, turn) = (now.field("step"), now.field("seq"));
        let is_open = now.data("cue").unwrap() == "question";
        // A puzzle's board carries its own number in place of the turn.
        let is_current = |frame: &Page| match frame.has("#room.puzzle") {
            true => is_open && frame.field("step") == step,
            false => frame.field("seq") >= turn,
        };
        for socket in
            self.phones.iter_mut().chain([&mut self.remote, &mut self.stage, &mut self.screen])
        {
            socket.until(is_current).await;
        }
    }

    pub async fn command(&mut self, command: Value) {
        self.settle().await;
        self.remote.send(command).await;
        self.settle().await;
    }

    pub async fn next(&mut self) {
        self.command(json!("next")).await;
    }

    /// Moves on to a question, and lets it be read. Returns its right option and a wrong one.
    pub async fn ask(&mut self) -> (usize, usize) {
        self.next().await;
        self.server.pass_ms(reading_time(self.question()) as i64);
        let right = self.question().right_option();
        (right, (right + 1) % self.question().options().len())
    }

    /// From the lobby to the first question.
    pub async fn begin(&mut self) -> (usize, usize) {
        self.next().await;
        self.ask().await
    }

    /// Each phone in turn gives its answer.
    pub async fn answer(&mut self, options: &[usize]) {
        for (phone, &option) in self.phones.iter_mut().zip(options) {
            phone.answer(option).await;
        }
        self.settle().await;
    }

    pub async fn pass_ms(&mut self, millis: i64) {
        self.server.pass_ms(millis);
        self.server.app.rooms.poll().await;
        self.settle().await;
    }

    /// Closes the open step by its clock. A slow database reopens it, so that may take another go.
    pub async fn run_out(&mut self) {
        for _ in 0..5 {
            self.pass_ms(600_000).await;
            if !self.is_open() {
                return;
            }
        }
        panic!("the step stays open");
    }

    pub fn is_open(&self) -> bool {
        self.screen.frame().data("cue").unwrap() == "question"
    }

    pub fn task(&self) -> &Task {
        &self.tasks[self.screen.frame().field("step") as usize]
    }

    pub fn question(&self) -> &Question {
        match self.task() {
            Task::Question(question) | Task::Rung(question) => question,
            Task::Puzzle(..) => panic!("a puzzle is on"),
        }
    }

    pub fn scores(&self) -> Vec<u32> {
        self.phones.iter().map(Socket::score).collect()
    }

    pub async fn commits(&self) -> i64 {
        self.server.database.query("SELECT COUNT(*) FROM room_log").await[0]
    }

    /// As the API has it.
    pub async fn state(&self) -> Value {
        state_on(&self.server, &self.path).await
    }

    pub async fn code(&self) -> String {
        self.server.database.query("SELECT code FROM rooms WHERE owner <> ''").await.remove(0)
    }
}
