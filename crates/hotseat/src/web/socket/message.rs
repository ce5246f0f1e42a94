//! What a viewer sends on a socket.

use hotseat_rules::shows::Step;
use serde::Deserialize;
use serde_json::Value;

/// How deeply a move may nest. One nearly as deep as the parser allows could not be read back from the log.
const DEEPEST_MOVE: usize = 16;

/// A form's fields, and a number that the frame which answers it carries back.
#[derive(Deserialize)]
pub struct Sent {
    pub id: u32,
    pub step: Step,
    pub seq: u32,
    /// How many milliseconds the phone had had the step's first frame when the move was made.
    #[serde(default)]
    pub shown_for: Option<u64>,
    #[serde(rename = "move")]
    pub action: Value,
}

impl Sent {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|sent: &Self| depth(&sent.action) <= DEEPEST_MOVE)
    }
}

fn depth(value: &Value) -> usize {
    let deepest = match value {
        Value::Array(items) => items.iter().map(depth).max(),
        Value::Object(fields) => fields.values().map(depth).max(),
        _ => None,
    };
    1 + deepest.unwrap_or(0)
}
