//! A player who answers every question that reaches their phone.

use std::time::Duration;

use hotseat::locale::Locale;
use serde_json::json;
use tokio::{sync::watch, time::sleep_until};

use super::{
    ledger::Ledger,
    line::{self, Line},
};

/// The time over which players answer, so that a fault finds some answers in, some on their way and some to come.
const SPREAD: Duration = Duration::from_secs(4);
/// A wait added before answering. The server's clock counts whole milliseconds, so it may open a little after ours.
const MARGIN: Duration = Duration::from_millis(5);

/// What the phones of one room have seen.
#[derive(Default)]
pub struct Hall {
    pub ledger: Ledger,
    /// How many answers to each question have been acknowledged.
    pub answers: Vec<usize>,
    /// How many questions some phone has seen closed.
    pub closed: u64,
    pub refusals: Vec<(Locale, String)>,
}

pub struct Phone {
    pub line: Line,
    pub name: String,
    pub number: usize,
    /// How far into the spread this player answers, as a share of it.
    pub slowness: f64,
    pub hall: watch::Sender<Hall>,
    /// How many players are held back: those with a number below this wait.
    pub held: watch::Receiver<usize>,
}

/// What an answer is called in the ledger.
pub fn entry(player: &str, question: u64) -> String {
    format!("{player}, question {question}")
}

/// An option without the apostrophes with which a file guards a would-be formula.
pub fn bare(option: &str) -> String {
    option.trim_start_matches('\'').to_owned()
}

impl Phone {
    /// Answers each question, and returns at the podium.
    pub async fn play(mut self) {
        let mut answered = None;
        let mut moment = None;
        while !self.line.shows("podium") {
            let shown = self.line.socket.shown;
            let options = self.line.options();
            if self.line.shows(&format!("reveal-{}", shown.step)) {
                self.hall.send_modify(|hall| hall.closed = hall.closed.max(shown.step + 1));
            }
            // Answering again would hide a loss.
            if options.is_empty() || answered >= Some(shown.step) {
                self.line.read().await;
                continue;
            }
            moment.take_if(|(step, _)| *step != shown.step);
            let (_, due) =
                *moment.get_or_insert((shown.step, shown.opens + SPREAD.mul_f64(self.slowness)));
            let ready = async {
                sleep_until(due.max(shown.opens) + MARGIN).await;
                _ = self.held.wait_for(|&held| held <= self.number).await;
            };
            tokio::select! {
                () = self.line.read() => continue,
                () = ready => {}
            }
            if self.answer(shown.step, &options).await {
                answered = Some(shown.step);
            }
        }
    }

    /// Sends a random answer, and says whether it was acknowledged.
    async fn answer(&mut self, question: u64, options: &[String]) -> bool {
        let name = entry(&self.name, question);
        let option = rand::random_range(..options.len());
        self.hall.send_modify(|hall| hall.ledger.send(name.clone()));
        if let Some(refusal) = self.line.press(&json!({ "answer": option })).await {
            let locale = self.line.guest.site.locale;
            self.hall.send_modify(|hall| hall.refusals.push((locale, refusal)));
            line::pause().await;
            return false;
        }
        // The frame of a later question says nothing of this one.
        let is_in = self.line.socket.shown.step == question && !self.line.shows("podium");
        if is_in {
            self.hall.send_modify(|hall| {
                hall.ledger.acknowledge(name, bare(&options[option]));
                hall.answers[question as usize] += 1;
            });
        }
        is_in
    }
}
