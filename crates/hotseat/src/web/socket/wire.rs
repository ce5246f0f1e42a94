//! A WebSocket that holds no memory for sending between messages. axum's keeps a buffer of up to
//! twice its largest frame, which was half of what a phone cost.

use std::{io, sync::Arc};

use axum::{
    body::{Body, Bytes},
    extract::FromRequestParts,
    http::{Request, StatusCode, header, request::Parts},
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::server::create_response,
        protocol::{
            CloseFrame, Role, WebSocketConfig,
            frame::{
                Frame,
                coding::{CloseCode, Data, OpCode},
            },
        },
    },
};

use crate::{
    allowance::Allowance,
    error_code::ErrorCode,
    web::{
        Site,
        extract::client::Client,
        problem::Problem,
        server::traffic::{Connection, SocketPlace, Stopping},
    },
};

/// The read buffer's size. It holds a move, and grows for a longer message. The default is 128 KiB.
const READ_BUFFER: usize = 256;
const LARGEST_MESSAGE: usize = 4096;

/// A request for a WebSocket.
pub struct Upgrade {
    response: Response<()>,
    upgraded: OnUpgrade,
    place: SocketPlace,
    stopping: Stopping,
    allowance: Allowance,
}

impl FromRequestParts<Site> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        // The CSRF layer lets every GET pass, and an upgrade is one.
        let text = |name| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let is_ours = |origin: &str| {
            origin.split_once("://").map(|(_, host)| host) == text(header::HOST)
                || site.reach.public_url.as_ref().is_some_and(|url| url.origin() == origin)
        };
        if !text(header::ORIGIN).is_none_or(is_ours) {
            return Err(Problem::new(StatusCode::FORBIDDEN, ErrorCode::CrossSite));
        }
        let upgraded = parts.extensions.remove().ok_or(Problem::BAD_REQUEST)?;
        let Client(client) = Client::from_request_parts(parts, site).await?;
        let connection: Arc<Connection> = parts.extensions.remove().ok_or(Problem::BAD_REQUEST)?;
        let full = Problem::new(StatusCode::SERVICE_UNAVAILABLE, ErrorCode::TooManySockets);
        let request = Request::from_parts(parts.clone(), ());
        Ok(Self {
            response: create_response(&request).map_err(|_| Problem::BAD_REQUEST)?,
            upgraded,
            place: connection.traffic.admit_socket(client).ok_or(full)?,
            stopping: connection.traffic.stopping(),
            allowance: site.app.allowances.of(client),
        })
    }
}

impl Upgrade {
    /// Accepts the request. The socket opens once the response has been sent.
    pub fn accept(self) -> (Response, Stopping, impl Future<Output = Option<Wire>>) {
        let Self { response, upgraded, place, stopping, allowance } = self;
        let opening = async {
            let stream = TokioIo::new(upgraded.await.ok()?);
            let config = WebSocketConfig::default()
                .read_buffer_size(READ_BUFFER)
                .max_message_size(Some(LARGEST_MESSAGE))
                .max_frame_size(Some(LARGEST_MESSAGE));
            let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
            Some(Wire { socket: Box::new(socket), allowance, _place: place })
        };
        // Boxed, or its size would stay in the socket's task for good.
        (response.map(|()| Body::empty()), stopping, Box::pin(opening))
    }
}

pub struct Wire {
    socket: Box<WebSocketStream<TokioIo<Upgraded>>>,
    /// The allowance that pays for its moves.
    pub allowance: Allowance,
    _place: SocketPlace,
}

impl Wire {
    /// The next message, or `None` once the socket has closed or failed.
    pub async fn receive(&mut self) -> Option<Message> {
        self.socket.next().await?.ok()
    }

    /// Sends a text. If this is given up halfway, the socket is of no more use. A ping costs no write of its own.
    pub async fn send(&mut self, text: String, with_ping: bool) -> io::Result<()> {
        // A pong may be half written.
        self.socket.flush().await.map_err(io::Error::other)?;
        let bytes = framed(text, with_ping)?;
        self.socket.get_mut().write_all(&bytes).await
    }

    /// Tells the other end to come back, and waits for its reply. Hanging up with its messages
    /// unread would reset the connection, and it might lose our last frames.
    pub async fn close_for_restart(&mut self) {
        let frame = CloseFrame { code: CloseCode::Restart, reason: "".into() };
        if self.socket.send(Message::Close(Some(frame))).await.is_ok() {
            while self.receive().await.is_some() {}
        }
    }
}

fn framed(text: String, with_ping: bool) -> io::Result<Vec<u8>> {
    let ping = Frame::ping(Bytes::new());
    let frame = Frame::message(Bytes::from(text), OpCode::Data(Data::Text), true);
    let mut bytes = Vec::with_capacity(ping.len() + frame.len());
    for frame in with_ping.then_some(ping).into_iter().chain([frame]) {
        frame.format(&mut bytes).map_err(io::Error::other)?;
    }
    Ok(bytes)
}
