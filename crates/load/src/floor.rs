//! The least that a server could do for the same traffic: it acknowledges each message, and tells
//! everyone when the host moves on or all have answered.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::Result;
use axum::{
    Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::header,
    response::{Redirect, Response},
    routing::get,
    serve::ListenerExt,
};
use serde::Deserialize;
use serde_json::Value;
use tokio::{net::TcpSocket, sync::watch};

// As Hotseat has them.
const BACKLOG: u32 = 4096;
const READ_BUFFER: usize = 256;

struct BareServer {
    players: usize,
    padding: String,
    rooms: Mutex<HashMap<String, watch::Sender<Room>>>,
}

#[derive(Default)]
struct Room {
    turn: u32,
    answers: usize,
}

#[derive(Deserialize)]
struct Sent {
    id: u32,
    #[serde(rename = "move")]
    action: Value,
}

#[tokio::main]
pub async fn serve(players: usize, frame_bytes: usize) -> Result<()> {
    let padding = " ".repeat(frame_bytes.saturating_sub(frame(0, 0, "").len()));
    let page = get(async || [(header::SET_COOKIE, "hotseat_guest=floor")]);
    let router = Router::new()
        .route("/rooms/{id}/socket", get(accept))
        .route("/rooms/{id}", page.clone().post(async |_form: String| ()))
        .fallback(page.post(async |_form: String| Redirect::to("/")))
        .with_state(Arc::new(BareServer { players, padding, rooms: Mutex::default() }));
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(BACKLOG)?;
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).await?)
}

async fn accept(
    State(floor): State<Arc<BareServer>>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let room =
        floor.rooms.lock().unwrap_or_else(PoisonError::into_inner).entry(id).or_default().clone();
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| _ = echo(socket, &floor, &room).await)
}

async fn echo(mut socket: WebSocket, floor: &BareServer, room: &watch::Sender<Room>) -> Option<()> {
    let mut turns = room.subscribe();
    let mut ack = 0;
    loop {
        let turn = turns.borrow_and_update().turn;
        socket.send(Message::text(frame(ack, turn, &floor.padding))).await.ok()?;
        tokio::select! {
            _ = turns.changed() => {}
            message = socket.recv() => {
                let sent: Sent = serde_json::from_slice(&message?.ok()?.into_data()).ok()?;
                ack = sent.id;
                room.send_if_modified(|room| {
                    room.answers += 1;
                    let moves_on = sent.action == "next" || room.answers == floor.players;
                    if moves_on {
                        *room = Room { turn: room.turn + 1, answers: 0 };
                    }
                    moves_on
                });
            }
        }
    }
}

fn frame(ack: u32, turn: u32, padding: &str) -> String {
    format!(r#"data-ack="{ack}" name="step" value="0" name="seq" value="{turn}"{padding}"#)
}
