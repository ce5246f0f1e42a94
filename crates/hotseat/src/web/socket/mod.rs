//! One window's WebSocket. Every frame is a whole screen, so reconnecting is just connecting.

mod link;
mod message;
pub(super) mod wire;

use std::{pin::pin, sync::Arc, time::Duration};

use axum::response::Response;
use hotseat_rules::shows::{Act, Ignored, Millis, SeatKey};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use self::{
    link::Link,
    message::Sent,
    wire::{Upgrade, Wire},
};
use super::{
    pages::rooms::{Reply, Role, Window},
    server::traffic::Stopping,
};
use crate::{
    allowance::Storing,
    app::{Error, play_in_room},
    error_code::ErrorCode,
    live::Room,
    metrics::METRICS,
    store::StoreError,
};

/// The time between heartbeats. They keep proxies from closing the socket, and tell each end if the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// The most heartbeats that may go unanswered. Counted, not timed: a window that is sent frames gets no heartbeats, and
/// has nothing to answer.
const MOST_UNANSWERED: u8 = 3;
const STALLED: Duration = Duration::from_secs(10);
const FAREWELL: Duration = Duration::from_secs(1);
/// The least time between redraws of the screens that count the answers.
const COUNTS_EVERY: Duration = Duration::from_millis(250);
/// The time that each message uses up of an allowance, which holds `BURST` of them.
const A_MESSAGE_EVERY: Duration = Duration::from_millis(50);
const BURST: u32 = 100;

pub(super) fn accept(upgrade: Upgrade, room: Arc<Room>, window: Window) -> Response {
    let (response, mut stopping, opening) = upgrade.accept();
    tokio::spawn(async move {
        let mut socket = opening.await?;
        if serve(&mut socket, &room, &window, &mut stopping).await.is_none() {
            drop(socket);
            Box::pin(room.submit(Act::Away(duellist(&room, &window)?))).await.ok();
            return None;
        }
        Box::pin(timeout(FAREWELL, socket.close_for_restart())).await.ok()
    });
    response
}

/// Serves a window's socket. Returns `None` if it closes, stalls, floods or sends nonsense. When the server stops, a
/// move that has been read is still committed and acknowledged.
async fn serve(
    socket: &mut Wire,
    room: &Room,
    window: &Window,
    stopping: &mut Stopping,
) -> Option<()> {
    let mut revisions = room.revisions();
    let mut batches = room.batches();
    let mut addresses = window.asker.as_ref().map(|asker| asker.changes());
    // Only the big screen and the remote count the answers.
    let counts = !window.is_phone();
    let mut reply = Reply::default();
    let mut link = Link::default();
    let mut stopped = pin!(stopping.begun());
    let mut unanswered = 0;
    let mut allowance = Instant::now();
    loop {
        still_welcome(window).await?;
        // Also when it was another tab of theirs that closed.
        if let Some(key) = duellist(room, window).filter(|&key| is_away(room, key)) {
            Box::pin(room.submit(Act::Back(key))).await.ok();
        }
        // Before drawing, so that no change can fall between a frame and the wait for the next.
        revisions.mark_unchanged();
        batches.mark_unchanged();
        // The script reconnects, and finds the room loaded anew.
        (!room.is_outdated()).then_some(())?;
        let with_ping =
            window.is_phone() && link.starts_timing(room.show().open_step(), room.now());
        let frame = window.frame(room, &reply).into_string();
        send(socket, frame, with_ping).await.filter(|()| !room.is_closed())?;
        reply.sent();
        let drawn_at = Instant::now();
        loop {
            let message = tokio::select! {
                () = &mut stopped => return Some(()),
                _ = revisions.changed() => break,
                Some(()) = async { Box::pin(addresses.as_mut()?.changed()).await.ok() } => break,
                _ = async { sleep_until(drawn_at + COUNTS_EVERY).await; batches.changed().await }, if counts => break,
                message = timeout(HEARTBEAT, socket.receive()) => message,
            };
            let Ok(message) = message else {
                unanswered += 1;
                // The others in a duel are waiting to know.
                let is_gone = link.is_unanswered() && duellist(room, window).is_some();
                if is_gone || unanswered > MOST_UNANSWERED {
                    return None;
                }
                send(socket, String::new(), false).await?;
                continue;
            };
            let heard_at = Instant::now();
            unanswered = 0;
            allowance = allowance.max(heard_at) + A_MESSAGE_EVERY;
            if allowance > heard_at + A_MESSAGE_EVERY * BURST {
                return None;
            }
            let message = message?;
            if message.is_pong()
                && let Some((step, round_trip)) = link.hear_pong(room.now())
            {
                room.note_round_trip(step, round_trip);
            }
            let Message::Text(text) = message else { continue };
            if !text.is_empty() {
                let sent = Sent::parse(&text)?;
                let made_at = link.made_at(sent.step, sent.shown_for, room.now());
                reply = match socket.allowance.check(Storing::Move) {
                    Ok(()) => {
                        Box::pin(socket.allowance.clone().paying(obey(room, window, sent, made_at)))
                            .await?
                    }
                    Err(_) => {
                        Reply { id: sent.id, refusal: Some((sent.step, ErrorCode::StoredTooMuch)) }
                    }
                };
                break;
            }
        }
    }
}

/// Checks that the window may go on. A remote whose key has been replaced sees and does nothing more.
async fn still_welcome(window: &Window) -> Option<()> {
    let Role::Remote(hosted) = &window.role else { return Some(()) };
    // Boxed, or the query would add to the size of every phone's task.
    (!Box::pin(hosted.is_revoked()).await).then_some(())
}

fn duellist(room: &Room, window: &Window) -> Option<SeatKey> {
    let Role::Phone(key) = window.role else { return None };
    (!room.show().options().has_host()).then_some(key)
}

fn is_away(room: &Room, key: SeatKey) -> bool {
    let show = room.show();
    show.seat_of(key).is_ok_and(|seat| show.is_away(seat))
}

async fn send(socket: &mut Wire, text: String, with_ping: bool) -> Option<()> {
    timeout(STALLED, socket.send(text, with_ping)).await.ok()?.ok()
}

/// Acts on a message. Who is speaking comes from the socket, never from the message, so a player can't give a command.
async fn obey(room: &Room, window: &Window, sent: Sent, made_at: Millis) -> Option<Reply> {
    let Sent { id, step, seq, action, .. } = sent;
    still_welcome(window).await?;
    let began = Instant::now();
    let done = match &window.role {
        Role::Phone(key) => play_in_room(room, *key, (step, seq), action, made_at).await,
        Role::Stage(hosted) | Role::Remote(hosted) => {
            hosted.send(seq, serde_json::from_value(action).ok()?).await
        }
        Role::Screen => return None,
    };
    let refusal = match done {
        Ok(()) | Err(Error::Stale) => None,
        // The script sends the move again on its next socket.
        Err(Error::Store(cause)) if !matches!(cause, StoreError::Full) => return None,
        Err(Error::Refused(ErrorCode::Show(Ignored::TooLate))) if room.show().step() != step => {
            Some(Error::Refused(ErrorCode::MissedQuestion))
        }
        Err(refusal) => Some(refusal),
    };
    METRICS.room_moves.observe(began.elapsed().as_secs_f64());
    Some(Reply { id, refusal: refusal.map(|refusal| (step, refusal.code())) })
}
