//! One viewer's WebSocket, and the little that is read from its frames.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::Instant};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, Utf8Bytes, protocol::WebSocketConfig},
};

const READ_BUFFER: usize = 8 * 1024;

#[derive(Clone, Copy)]
pub struct Frame {
    /// The last message that the server has answered.
    pub ack: u64,
    pub step: u64,
    pub turn: u64,
    /// When answers are first taken.
    pub opens: Instant,
    /// When the clock runs out: now, if none runs.
    pub ends: Instant,
}

impl Frame {
    fn parse(html: &str) -> Option<Self> {
        let after = |mark: &str| html.split_once(mark)?.1.split('"').next()?.parse().ok();
        let from_now = |mark| Instant::now() + Duration::from_millis(after(mark).unwrap_or(0));
        Some(Self {
            ack: after("data-ack=\"")?,
            step: after("name=\"step\" value=\"")?,
            turn: after("name=\"seq\" value=\"")?,
            opens: from_now("data-opens-in=\""),
            ends: from_now("data-time-left=\""),
        })
    }
}

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    sent: u64,
    pub shown: Frame,
    pub html: Utf8Bytes,
    /// How many frames have come since the first, and their size in all.
    pub frames: usize,
    pub bytes: usize,
}

impl Socket {
    /// Connects, and returns once the first frame has come.
    pub async fn connect(url: &str, cookie: &str, locale: &str) -> Result<Self> {
        let request = ClientRequestBuilder::new(url.parse()?)
            .with_header("cookie", cookie)
            .with_header("accept-language", locale);
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let (stream, _) = connect_async_with_config(request, Some(config), true).await?;
        let shown = Frame { ack: 0, step: 0, turn: 0, opens: Instant::now(), ends: Instant::now() };
        let mut socket = Self { stream, sent: 0, shown, html: "".into(), frames: 0, bytes: 0 };
        socket.read().await?;
        Ok(Self { frames: 0, bytes: 0, ..socket })
    }

    /// Presses a button of the frame on show, and waits until the server has answered.
    pub async fn press(&mut self, action: Value) -> Result<()> {
        self.press_on(self.shown, &action).await
    }

    pub async fn press_on(
        &mut self,
        Frame { step, turn, .. }: Frame,
        action: &Value,
    ) -> Result<()> {
        self.sent += 1;
        let id = self.sent;
        let message = json!({ "id": id, "step": step, "seq": turn, "move": action });
        self.stream.send(Message::text(message.to_string())).await?;
        while self.shown.ack != id {
            self.read().await?;
        }
        Ok(())
    }

    pub async fn reach(&mut self, turn: u64) -> Result<()> {
        while self.shown.turn < turn {
            self.read().await?;
        }
        Ok(())
    }

    pub async fn read(&mut self) -> Result<()> {
        loop {
            match self.stream.next().await.context("the server closed a socket")?? {
                Message::Text(heartbeat) if heartbeat.is_empty() => {
                    self.stream.send(Message::Text(heartbeat)).await?;
                }
                Message::Text(html) => {
                    self.shown =
                        Frame::parse(&html).with_context(|| format!("no frame: {html}"))?;
                    self.frames += 1;
                    self.bytes += html.len();
                    self.html = html;
                    return Ok(());
                }
                _ => {}
            }
        }
    }
}
