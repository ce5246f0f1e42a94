//! A program that plays Crack the code, whose view lists every move that was made.

use anyhow::{Context, Result};
use rand::seq::index;
use reqwest::Method;
use serde_json::{Value, json};

use super::ledger::{Audit, Ledger};
use crate::site::{Reply, Site};

const SYMBOLS: usize = 6;
const PEGS: u32 = 4;

pub struct Bot {
    pub site: Site,
    token: String,
    ledger: Ledger,
    plays: Vec<String>,
    /// The play under way, and the guesses still to try in it, no two alike.
    current: Option<(Value, index::IndexVecIntoIter)>,
}

fn entry(play: &str, what: &Value) -> String {
    format!("{play} {what}")
}

impl Bot {
    pub async fn new(site: &Site) -> Result<Self> {
        let request = site.request(Method::POST, "/api/players").json(&json!({"name": "Bot"}));
        let player = site.send(request).await?.expect(201)?.json()?;
        let token = player["token"].as_str().context("no token")?.to_owned();
        let (ledger, plays, current) = Default::default();
        Ok(Self { site: site.clone(), token, ledger, plays, current })
    }

    /// Starts a play or makes a guess. Returns the reply if that was refused.
    pub async fn step(&mut self) -> Result<Option<Reply>> {
        let Some((play, guesses)) =
            self.current.as_mut().filter(|(play, _)| play["outcome"].is_null())
        else {
            return self.start().await;
        };
        let code = guesses.next().context("a play that never ends")?;
        let guess = Value::from_iter((0..PEGS).map(|peg| code / SYMBOLS.pow(peg) % SYMBOLS + 1));
        let id = self.plays.last().context("no play")?.clone();
        let seq = play["seq"].clone();

        self.ledger.send(entry(&id, &guess));
        let action = json!({"seq": seq, "move": {"guess": guess}});
        let reply = self.post(&format!("/api/plays/{id}/moves"), &action).await?;
        let play = match reply.status {
            200 => {
                self.ledger.acknowledge(entry(&id, &guess), seq.to_string());
                reply.json()?
            }
            // It was stored though its answer was lost, or the clock has run out.
            409 => self.load(&id).await?.context("a play is gone")?,
            _ => {
                self.ledger.withdraw(&entry(&id, &guess));
                return Ok(Some(reply));
            }
        };
        if !play["outcome"].is_null() {
            self.ledger.acknowledge(entry(&id, &json!("outcome")), play["outcome"].to_string());
        }
        if let Some((current, _)) = &mut self.current {
            *current = play;
        }
        Ok(None)
    }

    /// Holds the guesses and outcomes against the plays as the server has them.
    pub async fn audit(&self) -> Result<Audit> {
        let mut stored = Vec::new();
        for id in &self.plays {
            let Some(play) = self.load(id).await? else { continue };
            let guesses = play["view"]["guesses"].as_array().context("no guesses")?.iter();
            stored.extend(
                guesses
                    .zip(0..)
                    .map(|(guess, seq)| (entry(id, &guess["symbols"]), format!("{seq}"))),
            );
            stored.push((entry(id, &json!("outcome")), play["outcome"].to_string()));
            stored.push((id.clone(), String::new()));
        }
        Ok(self.ledger.audit(stored))
    }

    async fn start(&mut self) -> Result<Option<Reply>> {
        let reply = self.post("/api/plays", &json!({"game": "code"})).await?;
        if reply.status != 201 {
            return Ok(Some(reply));
        }
        let play = reply.json()?;
        let id = play["id"].as_str().context("no id")?.to_owned();
        self.ledger.acknowledge(id.clone(), String::new());
        self.ledger.send(entry(&id, &json!("outcome")));
        self.plays.push(id);
        let codes = SYMBOLS.pow(PEGS);
        self.current = Some((play, index::sample(&mut rand::rng(), codes, codes).into_iter()));
        Ok(None)
    }

    async fn post(&self, path: &str, body: &Value) -> Result<Reply> {
        self.site
            .send(self.site.request(Method::POST, path).bearer_auth(&self.token).json(body))
            .await
    }

    async fn load(&self, id: &str) -> Result<Option<Value>> {
        let request = self.site.request(Method::GET, &format!("/api/plays/{id}"));
        let reply = self.site.send(request.bearer_auth(&self.token)).await?;
        if reply.status == 404 { Ok(None) } else { reply.expect(200)?.json().map(Some) }
    }
}
