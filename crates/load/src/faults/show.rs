//! A quiz, seen from its host's chair, whose phones play by themselves.

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use hotseat::locale::Locale;
use serde_json::json;
use tokio::{sync::watch, task::JoinSet, time::Instant};
use uuid::Uuid;

use super::{
    ledger::Audit,
    line::{self, Line},
    phone::{Hall, Phone, bare, entry},
};
use crate::{room::name, site::Site};

const JOINS_IN_FLIGHT: usize = 25;
/// The size from which a hall gets the long clock, which leaves a slow computer the time to reconnect it.
const LARGE: usize = 500;

pub struct Show {
    pub hall: watch::Sender<Hall>,
    players: usize,
    id: Uuid,
    stage: Line,
    phones: JoinSet<()>,
    held: watch::Sender<usize>,
    asked: usize,
}

impl Show {
    /// Opens a room, and returns with everyone in the lobby. The phones speak each language in turn.
    pub async fn open(site: &Site, players: usize, questions: usize) -> Result<Self> {
        let id = Uuid::new_v4();
        let pace = if players < LARGE { "normal" } else { "long" };
        let stage = Line::open(
            site.open_room(id, ("questions", questions as u32), pace).await?,
            id,
            "stage",
        )
        .await;
        let hall = watch::Sender::new(Hall { answers: vec![0; questions], ..Hall::default() });
        let held = watch::Sender::new(0);
        let mut phones = JoinSet::new();

        let languages: Vec<_> = Locale::all().collect();
        let join = |number: usize| {
            let mut site = site.clone();
            let hall = hall.clone();
            let held = held.subscribe();
            site.locale = languages[number % languages.len()];
            async move {
                let name = name(number);
                let slowness = number as f64 / players as f64;
                let line = Line::open(site.join(id, &name).await?, id, "phone").await;
                hall.send_modify(|hall| hall.ledger.acknowledge(name.clone(), String::new()));
                anyhow::Ok(Phone { line, name, number, slowness, hall, held })
            }
        };
        let mut joining = stream::iter(0..players).map(join).buffer_unordered(JOINS_IN_FLIGHT);
        while let Some(phone) = joining.try_next().await? {
            phones.spawn(phone.play());
        }
        drop(joining);
        Ok(Self { hall, players, id, stage, phones, held, asked: 0 })
    }

    /// Keeps this many players from answering.
    pub fn hold(&self, players: usize) {
        self.held.send_replace(players);
    }

    /// Moves on to the next question, and returns its deadline.
    pub async fn ask(&mut self) -> Result<Instant> {
        while !self.stage.shows(&format!("question-{}", self.asked)) {
            let is_past = self.stage.socket.shown.step > self.asked as u64;
            ensure!(!is_past && !self.stage.shows("podium"), "question {} was skipped", self.asked);
            self.next().await;
        }
        self.asked += 1;
        Ok(self.stage.socket.shown.ends)
    }

    /// Asks, and returns when a third have answered. One player waits for `close`, so it stays open.
    pub async fn reach_mid_question(&mut self) -> Result<Instant> {
        self.hold(1);
        let deadline = self.ask().await?;
        let question = self.asked - 1;
        let third = self.players / 3;
        self.until(|hall| hall.answers[question] >= third).await;
        Ok(deadline)
    }

    /// Lets everyone answer, and waits until the question closes, because all have answered or by its clock.
    pub async fn close(&mut self) {
        self.hold(0);
        while self.stage.is_open() {
            self.stage.read().await;
        }
    }

    /// Like `close`, but fails unless every player's answer is acknowledged.
    pub async fn close_with_all_in(&mut self) -> Result<()> {
        self.close().await;
        let question = self.asked - 1;
        let players = self.players;
        let all_in = self.until(|hall| hall.answers[question] == players);
        _ = tokio::time::timeout(line::SILENCE, all_in).await;
        let answers = self.hall.borrow().answers[question];
        ensure!(answers == players, "only {answers} of {players} answered question {question}");
        Ok(())
    }

    /// Waits until a phone has seen the question closed, though the host's screen may not have.
    pub async fn closed_for_some(&self) {
        let asked = self.asked as u64;
        self.until(|hall| hall.closed == asked).await;
    }

    pub async fn until(&self, is_so: impl Fn(&Hall) -> bool) {
        _ = self.hall.subscribe().wait_for(is_so).await;
    }

    /// Plays the remaining questions, until the host and every phone have the podium.
    pub async fn finish(&mut self) -> Result<()> {
        while self.asked < self.questions() {
            self.ask().await?;
            self.close().await;
        }
        while !self.stage.shows("podium") {
            self.next().await;
        }
        while self.phones.join_next().await.transpose()?.is_some() {}
        Ok(())
    }

    /// Holds the joins and the answers against the host's results.
    pub async fn audit(&self) -> Result<Audit> {
        let mut stored = Vec::new();
        for row in self.stage.guest.results(self.id).await? {
            let earned: u32 = row.answers.iter().map(|(_, points)| points).sum();
            ensure!(row.points == earned, "{} has {} points for {earned}", row.name, row.points);
            ensure!(row.answers.len() == self.questions(), "a question is not in the results");
            let answers = (0..).zip(row.answers).filter(|(_, (text, _))| !text.is_empty());
            stored.extend(
                answers.map(|(question, (text, _))| (entry(&row.name, question), bare(&text))),
            );
            stored.push((row.name, String::new()));
        }
        Ok(self.hall.borrow().ledger.audit(stored))
    }

    /// How many answers were never acknowledged.
    pub fn missed(&self) -> usize {
        self.hall.borrow().answers.iter().map(|answers| self.players - answers).sum()
    }

    fn questions(&self) -> usize {
        self.hall.borrow().answers.len()
    }

    async fn next(&mut self) {
        if self.stage.press(&json!("next")).await.is_some() {
            line::pause().await;
        }
    }
}
