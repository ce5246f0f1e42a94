//! What a run found.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

/// What a run measured. CPU and memory are the server's, and for all rooms together.
#[derive(Serialize)]
pub struct Report {
    pub rooms: u32,
    pub players: u32,
    pub join_cpu_ms: u64,
    /// The CPU time of asking, answering and revealing: the mean over the questions.
    pub question_cpu_ms: u64,
    pub idle_rss_mb: f64,
    /// The most memory used until the last reveal.
    pub peak_rss_mb: f64,
    /// The time from the host's click until the last phone has the question: the median.
    pub question_reach_ms: f64,
    pub ack_p99_ms: f64,
    /// How many answers were sent, but not in the results. The floor has no results to check, and a puzzle fails the
    /// run instead.
    pub answers_lost: usize,
    /// The frames for each phone and question. The last answers' acknowledgement may be the reveal itself.
    pub frames: f64,
    pub frame_bytes: usize,
}

impl Report {
    pub fn print(&self, as_json: bool) -> Result<()> {
        let json = serde_json::to_string(self)?;
        if as_json {
            println!("{json}");
        } else {
            for (name, value) in serde_json::from_str::<Map<String, Value>>(&json)? {
                println!("{name:<18} {value}");
            }
        }
        Ok(())
    }
}
