//! A viewer's socket, which keeps every frame that it is sent.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::support::{Browser, Page};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Socket {
    pub browser: Browser,
    pub frames: Vec<Page>,
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    sent: u32,
}

/// What a frame, or a room's page, says of itself.
pub trait Frame {
    fn field(&self, name: &str) -> u64;
    fn data(&self, name: &str) -> Option<String>;
    /// Without the marks that isolate a message's arguments.
    fn text(&self, selector: &str) -> String;
}

impl Frame for Page {
    fn field(&self, name: &str) -> u64 {
        let value = self.attributes(&format!("#moves [name={name}]"), "value").pop();
        value.unwrap_or_else(|| panic!("not a room: {}", self.source)).parse().unwrap()
    }

    fn data(&self, name: &str) -> Option<String> {
        self.attributes("#room", &format!("data-{name}")).pop()
    }

    fn text(&self, selector: &str) -> String {
        self.texts(selector).join("|").replace(['\u{2068}', '\u{2069}'], "").trim().to_owned()
    }
}

impl Socket {
    /// `role` may go on with more of the query.
    pub async fn open(browser: &Browser, room: &str, role: &str) -> Self {
        Self::from_origin(browser, room, role, &browser.url).await.unwrap()
    }

    /// The status with which the upgrade is refused, if it is.
    pub async fn refusal(browser: &Browser, room: &str, role: &str) -> Option<u16> {
        Self::from_origin(browser, room, role, &browser.url).await.err()
    }

    pub async fn from_origin(
        browser: &Browser,
        room: &str,
        role: &str,
        origin: &str,
    ) -> Result<Self, u16> {
        let url = format!("{}{room}/socket?role={role}", browser.url.replacen("http", "ws", 1));
        let mut request = url.into_client_request().unwrap();
        let cookies = browser.cookie_header();
        for (name, value) in
            [("cookie", &*cookies), ("origin", origin), ("accept-language", browser.language)]
        {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = match connect_async(request).await {
            Err(Error::Http(response)) => return Err(response.status().as_u16()),
            connected => connected.unwrap().0,
        };
        let mut socket = Self { browser: browser.clone(), frames: Vec::new(), stream, sent: 0 };
        assert!(socket.read().await, "no first frame");
        Ok(socket)
    }

    pub fn frame(&self) -> &Page {
        self.frames.last().unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.frame().text(selector)
    }

    pub fn has(&self, selector: &str) -> bool {
        self.frame().has(selector)
    }

    /// A phone's own score.
    pub fn score(&self) -> u32 {
        let standing = self.text("#standing");
        standing.split(' ').find_map(|word| word.parse().ok()).unwrap()
    }

    /// Says whether there was another frame, or else the socket has closed.
    async fn read(&mut self) -> bool {
        let (known, mut awaits_pong) = (self.frames.len(), false);
        while self.frames.len() == known || awaits_pong {
            let Ok(message) = timeout(PATIENCE, self.stream.next()).await else {
                panic!("nothing came after {:?}", self.frames.last().map(|frame| &frame.source))
            };
            match message {
                Some(Ok(Message::Text(text))) if !text.is_empty() => {
                    self.frames.push(Page { source: text.to_string(), ..Page::default() });
                }
                // The server times its ping. Ours shows when it has our answer, so that time which a
                // test passes next doesn't count as the network's.
                Some(Ok(Message::Ping(_))) => {
                    _ = self.stream.flush().await;
                    awaits_pong = self.stream.send(Message::Ping(Default::default())).await.is_ok();
                }
                Some(Ok(Message::Pong(_))) => awaits_pong = false,
                Some(Ok(_)) => {}
                _ => break,
            }
        }
        self.frames.len() > known
    }

    /// Until the server has sent something, which stays unread.
    pub async fn wait_for_unread(&mut self) {
        let MaybeTlsStream::Plain(stream) = self.stream.get_ref() else { panic!("TLS") };
        timeout(PATIENCE, stream.peek(&mut [0])).await.unwrap().unwrap();
    }

    pub async fn until(&mut self, is_awaited: impl Fn(&Page) -> bool) -> &Page {
        while !is_awaited(self.frame()) {
            assert!(self.read().await, "closed after {}", self.frame().source);
        }
        self.frame()
    }

    /// Says whether there was another heartbeat, or else the socket has closed.
    pub async fn heartbeat(&mut self) -> bool {
        loop {
            match timeout(PATIENCE, self.stream.next()).await.unwrap() {
                Some(Ok(Message::Text(text))) if text.is_empty() => return true,
                Some(Ok(_)) => {}
                _ => return false,
            }
        }
    }

    /// Reads on to the close frame, and gives its code.
    pub async fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(frame) =
                timeout(PATIENCE, self.stream.next()).await.ok()??.ok()?
            {
                return frame.map(|frame| frame.code.into());
            }
        }
    }

    /// Fails unless the server hangs up.
    pub async fn expect_drop(&mut self) {
        while self.read().await {}
    }

    /// The server may have hung up already, which the next read finds.
    pub async fn write(&mut self, text: &str) {
        _ = self.stream.send(Message::text(text)).await;
    }

    /// Makes a move on the last frame read, and doesn't wait.
    pub async fn tap(&mut self, action: Value) {
        self.sent += 1;
        let (step, seq) = (self.frame().field("step"), self.frame().field("seq"));
        self.write(&json!({"id": self.sent, "step": step, "seq": seq, "move": action}).to_string())
            .await;
    }

    /// Says, as the script does, for how long the phone had had the question.
    pub async fn answer_after(&mut self, option: usize, shown_for: u64) -> String {
        self.sent += 1;
        let (step, seq) = (self.frame().field("step"), self.frame().field("seq"));
        let sent = json!({"id": self.sent, "step": step, "seq": seq, "shown_for": shown_for, "move": {"answer": option}});
        self.write(&sent.to_string()).await;
        self.acknowledged().await.text("#notice")
    }

    pub async fn acknowledged(&mut self) -> &Page {
        let id = Some(self.sent.to_string());
        self.until(|frame| frame.data("ack") == id).await
    }

    /// Returns the refusal, which is empty if there is none.
    pub async fn attempt(&mut self, action: Value) -> String {
        self.tap(action).await;
        self.acknowledged().await.text("#notice")
    }

    pub async fn send(&mut self, action: Value) {
        assert_eq!(self.attempt(action.clone()).await, "", "{action}");
    }

    pub async fn answer(&mut self, option: usize) {
        self.send(json!({"answer": option})).await;
    }
}
