//! A viewer's socket that comes back by itself, with the patience of the pages' script.

use std::time::Duration;

use serde_json::Value;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::{site::Guest, socket::Socket};

const CONNECTS_WITHIN: Duration = Duration::from_secs(8);
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_secs(5);
pub const SILENCE: Duration = Duration::from_secs(50);

pub struct Line {
    pub guest: Guest,
    pub socket: Socket,
    room: Uuid,
    role: &'static str,
}

impl Line {
    pub async fn open(guest: Guest, room: Uuid, role: &'static str) -> Self {
        Self { socket: connect(&guest, room, role).await, guest, room, role }
    }

    /// Waits for the next frame, on this socket or a new one.
    pub async fn read(&mut self) {
        if !matches!(timeout(SILENCE, self.socket.read()).await, Ok(Ok(()))) {
            self.reconnect().await;
        }
    }

    /// Presses a button of the frame on show, and sends that on each new socket until it is answered.
    /// Returns the refusal, if there is one.
    pub async fn press(&mut self, action: &Value) -> Option<String> {
        let on = self.socket.shown;
        while !matches!(
            timeout(ACKNOWLEDGED_WITHIN, self.socket.press_on(on, action)).await,
            Ok(Ok(()))
        ) {
            self.guest.site.count_resending();
            self.reconnect().await;
        }
        let (_, notice) = self.socket.html.split_once(r#"id="notice""#)?;
        Some(unescape(notice.split("</p>").next()?.rsplit('>').next()?))
    }

    pub fn shows(&self, id: &str) -> bool {
        self.socket.html.contains(&format!(r#"id="{id}""#))
    }

    /// On the big screen: whether a question takes answers.
    pub fn is_open(&self) -> bool {
        self.socket.html.contains(r#"data-cue="question""#)
    }

    /// The texts of the options, if they can be pressed.
    pub fn options(&self) -> Vec<String> {
        let text = |button: &str| {
            let (tag, content) = button.split_once('>')?;
            let text = content.split_once(r#"class="text""#)?.1.split(['>', '<']).nth(1)?;
            (!tag.contains(" disabled")).then(|| unescape(text))
        };
        self.socket.html.split(r#"id="option-"#).skip(1).filter_map(text).collect()
    }

    async fn reconnect(&mut self) {
        pause().await;
        self.socket = connect(&self.guest, self.room, self.role).await;
    }
}

async fn connect(guest: &Guest, room: Uuid, role: &str) -> Socket {
    loop {
        if let Ok(Ok(socket)) = timeout(CONNECTS_WITHIN, guest.connect(room, role)).await {
            return socket;
        }
        pause().await;
    }
}

pub async fn pause() {
    sleep(Duration::from_millis(rand::random_range(300..1000))).await;
}

/// Decodes the four characters that the server escapes.
fn unescape(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
