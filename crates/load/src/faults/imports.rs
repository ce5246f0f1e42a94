//! A teacher who imports one file after another.

use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::sleep;

use super::ledger::{Audit, Ledger};
use crate::site::{Guest, Site};

/// How many questions a file has: enough for several commits.
const QUESTIONS: usize = 1_000;
/// How many packs one player imports: well within a player's quota.
const PACKS_A_PLAYER: usize = 20;
const LOOKS_EVERY: Duration = Duration::from_millis(200);
/// How often the teacher looks at the progress before turning to the next file.
const LOOKS: usize = 5;

#[derive(Default)]
pub struct Importer {
    ledger: Ledger,
    packs: Vec<Pack>,
}

struct Pack {
    owner: Guest,
    path: String,
    was_ready: bool,
}

#[derive(PartialEq)]
enum State {
    AwaitsConfirming,
    Importing,
    Ready,
    Missing,
}

fn question(number: usize) -> String {
    format!("Question {number}?")
}

impl Importer {
    pub async fn import(&mut self, site: &Site) -> Result<()> {
        let owner = match self.packs.last() {
            Some(last) if !self.packs.len().is_multiple_of(PACKS_A_PLAYER) => last.owner.clone(),
            _ => site.named("Teacher").await?,
        };
        let rows = (0..QUESTIONS).map(|number| format!("{},w,x,y,z,B\n", question(number)));
        let preview = owner
            .upload("Question,A,B,C,D,Correct\n".to_owned() + &String::from_iter(rows))
            .await?;
        let path = preview.strip_suffix("/preview").context("no preview")?.to_owned();
        self.ledger.acknowledge(path.clone(), String::new());

        let mut pack = Pack { owner, path, was_ready: false };
        pack.confirm().await?;
        for _ in 0..LOOKS {
            sleep(LOOKS_EVERY).await;
            if pack.state().await? == State::Ready {
                pack.acknowledge(&mut self.ledger);
                break;
            }
        }
        self.packs.push(pack);
        Ok(())
    }

    /// Confirms again each import that a fault cut off, once the server offers that. Returns how many.
    pub async fn resume(&mut self) -> Result<usize> {
        let mut resumed = 0;
        for pack in self.packs.iter_mut().filter(|pack| !pack.was_ready) {
            loop {
                match pack.state().await? {
                    State::AwaitsConfirming => {
                        pack.confirm().await?;
                        resumed += 1;
                    }
                    State::Importing => sleep(LOOKS_EVERY).await,
                    State::Ready => break pack.acknowledge(&mut self.ledger),
                    State::Missing => break,
                }
            }
        }
        Ok(resumed)
    }

    /// Holds the files, and the questions of each pack that was shown as ready, against its export.
    pub async fn audit(&self) -> Result<Audit> {
        let mut stored = Vec::new();
        for pack in &self.packs {
            if pack.state().await? != State::Ready {
                continue;
            }
            let export = pack.owner.get(&format!("{}/export/json", pack.path)).await?;
            let export = export.expect(200)?.json()?;
            for (place, question) in
                export["questions"].as_array().context("no questions")?.iter().enumerate()
            {
                stored.push(pack.entry(question["text"].as_str().context("no text")?, place));
            }
            stored.push((pack.path.clone(), String::new()));
        }
        Ok(self.ledger.audit(stored))
    }
}

impl Pack {
    async fn confirm(&self) -> Result<()> {
        let form = [("title", "Quiz"), ("language", "en")];
        self.owner.post(&format!("{}/preview", self.path), &form).await.map(drop)
    }

    async fn state(&self) -> Result<State> {
        let page = self.owner.get(&self.path).await?;
        Ok(match page.status {
            303 => State::AwaitsConfirming,
            404 => State::Missing,
            _ if page.expect(200)?.text().contains("data-wake") => State::Importing,
            _ => State::Ready,
        })
    }

    fn acknowledge(&mut self, ledger: &mut Ledger) {
        self.was_ready = true;
        for (name, place) in (0..QUESTIONS).map(|number| self.entry(&question(number), number)) {
            ledger.acknowledge(name, place);
        }
    }

    fn entry(&self, text: &str, place: usize) -> (String, String) {
        (format!("{} {text}", self.path), place.to_string())
    }
}
