//! One room's host and phones, playing in step.

use std::{collections::HashMap, time::Duration};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use crate::{
    site::{Guest, Site},
    socket::Socket,
};

/// How many options the players choose among. Every question has at least this many.
const OPTIONS: usize = 2;
/// How many guesses a phone makes before it gives the code up.
const GUESSES: usize = 4;

pub struct Room {
    pub id: Uuid,
    pub phones: Vec<Socket>,
    host: Guest,
    stage: Socket,
}

/// How long one question kept its players waiting.
pub struct Waits {
    pub reach: Duration,
    pub acks: Vec<Duration>,
}

pub fn name(player: usize) -> String {
    format!("Player {player}")
}

impl Room {
    pub async fn open(site: &Site, round: (&str, u32)) -> Result<Self> {
        let id = Uuid::new_v4();
        let host = site.open_room(id, round, "normal").await?;
        Ok(Self { id, phones: Vec::new(), stage: host.connect(id, "stage").await?, host })
    }

    /// Has the host press Next, and waits until every phone follows.
    pub async fn next(&mut self) -> Result<()> {
        self.stage.press(json!("next")).await?;
        let turn = self.stage.shown.turn;
        try_join_all(self.phones.iter_mut().map(|phone| phone.reach(turn))).await?;
        Ok(())
    }

    /// Plays a question: everyone answers, evenly over `spread`, which closes the question.
    pub async fn play_question(&mut self, spread: Duration) -> Result<Waits> {
        let asked_at = Instant::now();
        self.next().await?;
        let reach = asked_at.elapsed();

        let opens = self.stage.shown.opens;
        let reveal = self.stage.shown.turn + 1;
        let gap = spread.div_f64(self.phones.len() as f64);
        let answers = self.phones.iter_mut().enumerate().map(async |(player, phone)| {
            // The server's clock counts whole milliseconds, so it may open a little after ours.
            sleep_until(opens + Duration::from_millis(5) + gap * player as u32).await;
            let sent_at = Instant::now();
            phone.press(json!({ "answer": player % OPTIONS })).await?;
            let ack = sent_at.elapsed();
            phone.reach(reveal).await.map(|()| ack)
        });
        let (acks, ()) = tokio::try_join!(try_join_all(answers), self.stage.reach(reveal))?;
        Ok(Waits { reach, acks })
    }

    /// Plays a puzzle: everyone guesses, each move evenly over `spread`, and then gives up, which closes the round.
    pub async fn play_puzzle(&mut self, spread: Duration) -> Result<Waits> {
        let is_playing = |phone: &Socket| phone.html.contains("id=\"guesses\"");
        let asked_at = Instant::now();
        self.stage.press(json!("next")).await?;
        let dealt = self.phones.iter_mut().map(async |phone| {
            while !is_playing(phone) {
                phone.read().await?;
            }
            anyhow::Ok(())
        });
        try_join_all(dealt).await?;
        let reach = asked_at.elapsed();

        let opens = self.stage.shown.opens.max(Instant::now());
        let reveal = self.stage.shown.turn + 1;
        let gap = spread.div_f64(self.phones.len() as f64);
        let games = self.phones.iter_mut().enumerate().map(async |(player, phone)| {
            let mut acks = Vec::new();
            while is_playing(phone) {
                let made = acks.len();
                let slot = spread * made as u32 + gap * player as u32;
                sleep_until(opens + Duration::from_millis(5) + slot).await;
                let guess = [player % 6, player / 6 % 6, made, 5].map(|symbol| symbol + 1);
                let sent_at = Instant::now();
                phone
                    .press(if made < GUESSES {
                        json!({ "guess": guess })
                    } else {
                        json!("give_up")
                    })
                    .await?;
                acks.push(sent_at.elapsed());
                // In a puzzle, a frame carries the number of the phone's own next move.
                ensure!(
                    !is_playing(phone) || phone.shown.turn == made as u64 + 1,
                    "a move was lost"
                );
            }
            phone.reach(reveal).await.map(|()| acks)
        });
        let (acks, ()) = tokio::try_join!(try_join_all(games), self.stage.reach(reveal))?;
        Ok(Waits { reach, acks: acks.concat() })
    }

    /// How many of the answers are not in the host's results as they were given.
    pub async fn answers_lost(&self, questions: usize) -> Result<usize> {
        let results = self.host.results(self.id).await?;
        let rows: HashMap<_, _> = results.iter().map(|row| (&row.name, &row.answers)).collect();
        let answer = |player, question: usize| {
            let (text, _) = rows.get(&name(player))?.get(question)?;
            Some(text).filter(|text| !text.is_empty())
        };
        // The file has an option's text, which must be the same for all who chose it.
        let is_lost = |player, question| {
            let given = answer(player, question);
            given.is_none() || given != answer(player % OPTIONS, question)
        };
        let lost_of = |player| (0..questions).filter(|&question| is_lost(player, question)).count();
        Ok((0..self.phones.len()).map(lost_of).sum())
    }
}
