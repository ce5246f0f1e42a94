//! The connections that are open: how many there may be, how long each may stay, and which give way.

use std::{
    cmp::Reverse,
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::http::StatusCode;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, sleep_until},
};

use crate::{limits, limits::network, metrics::METRICS};

/// The open files that are set aside for the database and the listeners.
const OTHER_FILES: usize = 64;
/// The most open files kept for pages. Sockets leave them an eighth of the files, up to this many.
const KEPT_FOR_PAGES: usize = 1000;
/// How many sockets count as few. An address with fewer may have some of the last tenth.
const FEW_SOCKETS: usize = 100;
/// How long a connection is safe from giving way: between requests, and during one.
const SAFE_WHILE_IDLE: Duration = Duration::from_secs(1);
const SAFE_WHILE_ASKING: Duration = Duration::from_secs(5);
const LOOK_AGAIN: Duration = Duration::from_millis(20);

pub struct Traffic {
    files: usize,
    is_full: AtomicBool,
    open: Mutex<Open>,
    /// Whether the server is stopping. Whatever must finish before it stops holds a receiver.
    stopping: watch::Sender<bool>,
}

#[derive(Default)]
struct Open {
    connections: HashMap<u64, Arc<Activity>>,
    accepted: u64,
    sockets: usize,
    sockets_from: HashMap<IpAddr, usize>,
}

impl Traffic {
    pub fn new() -> Arc<Self> {
        // Each phone is an open file, and the usual limit is 1,024, or 256 on macOS.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
        let files = usize::try_from(files).unwrap_or(usize::MAX).saturating_sub(OTHER_FILES);
        let stopping = watch::Sender::new(false);
        Arc::new(Self {
            files: files.max(8),
            is_full: false.into(),
            open: Mutex::default(),
            stopping,
        })
    }

    pub fn connections(&self) -> usize {
        self.open.lock().connections.len()
    }

    /// Waits until there is room for another connection. Newcomers wait in the listener's backlog.
    pub async fn make_room(&self) {
        while self.close_some_if_full() {
            self.is_full.store(true, Ordering::Relaxed);
            sleep(LOOK_AGAIN).await;
        }
        self.is_full.store(false, Ordering::Relaxed);
    }

    /// Whether connections are at their limit. None is then kept for another request, or busy ones would never go.
    pub fn is_full(&self) -> bool {
        self.is_full.load(Ordering::Relaxed)
    }

    /// Closes some connections if they are at their limit, and says whether they were. The address with the most
    /// connections gives way first, beginning with those longest idle.
    fn close_some_if_full(&self) -> bool {
        let open = self.open.lock();
        let most = limits::CONNECTIONS.min(self.files - open.sockets);
        if open.connections.len() < most {
            return false;
        }
        let mut held = HashMap::<IpAddr, usize>::new();
        for activity in open.connections.values() {
            *held.entry(network(activity.peer)).or_default() += 1;
        }
        let mut ranked: Vec<_> = (open.connections.values())
            .map(|activity| (held[&network(activity.peer)], *activity.phase.lock(), activity))
            .collect();
        ranked.sort_unstable_by_key(|&(held, phase, _)| {
            (Reverse(held), phase.until.is_none(), phase.since)
        });
        // Many at once, so that this isn't done for every newcomer.
        for (_, phase, activity) in ranked.into_iter().take(most.div_ceil(16)) {
            let safe = if phase.until.is_some() { SAFE_WHILE_IDLE } else { SAFE_WHILE_ASKING };
            if phase.since.elapsed() >= safe {
                activity.unwanted.notify_one();
            }
        }
        true
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Arc<Connection> {
        let phase = Mutex::new(Phase::waiting(0));
        let activity = Arc::new(Activity { peer, phase, unwanted: Notify::new() });
        let mut open = self.open.lock();
        METRICS.connections.inc();
        open.accepted += 1;
        let number = open.accepted;
        open.connections.insert(number, activity.clone());
        Arc::new(Connection { traffic: self.clone(), number, activity })
    }

    /// A place for a socket, or `None` if there are too many. A hall shares one address, so one may hold nearly all.
    pub fn admit_socket(self: &Arc<Self>, client: IpAddr) -> Option<SocketPlace> {
        let most = limits::SOCKETS.min(self.files - KEPT_FOR_PAGES.min(self.files / 8));
        let mut open = self.open.lock();
        let from = network(client);
        let has_few = open.sockets_from.get(&from).is_none_or(|&held| held < FEW_SOCKETS);
        if open.sockets >= if has_few { most } else { most - most / 10 } {
            return None;
        }
        METRICS.sockets.inc();
        open.sockets += 1;
        *open.sockets_from.entry(from).or_default() += 1;
        Some(SocketPlace { traffic: self.clone(), from })
    }

    pub fn stopping(&self) -> Stopping {
        Stopping(self.stopping.subscribe())
    }

    /// Tells every connection and socket to finish, and waits until they have.
    pub async fn drain(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
    }
}

/// A hold on the server's stopping. The server waits, for a while, until each of these has been dropped.
pub struct Stopping(watch::Receiver<bool>);

impl Stopping {
    pub async fn begun(&mut self) {
        _ = self.0.wait_for(|&is_stopping| is_stopping).await;
    }
}

struct Activity {
    peer: IpAddr,
    phase: Mutex<Phase>,
    unwanted: Notify,
}

#[derive(Clone, Copy)]
struct Phase {
    since: Instant,
    /// When the next request's headers must be in. `None` during a request, which has its own limit.
    until: Option<Instant>,
    was_refused: bool,
}

impl Phase {
    fn waiting(bytes_to_read: u64) -> Self {
        let since = Instant::now();
        Self {
            since,
            until: Some(since + limits::time_to_transfer(bytes_to_read)),
            was_refused: false,
        }
    }
}

/// An open connection. Every request carries the one that it came on.
pub struct Connection {
    pub traffic: Arc<Traffic>,
    number: u64,
    activity: Arc<Activity>,
}

impl Connection {
    pub fn peer(&self) -> IpAddr {
        self.activity.peer
    }

    pub fn note_request(&self) {
        *self.activity.phase.lock() =
            Phase { since: Instant::now(), until: None, was_refused: false };
    }

    pub fn note_response(&self, status: StatusCode, bytes: u64) {
        let was_refused = status.as_u16() >= 400;
        *self.activity.phase.lock() = Phase { was_refused, ..Phase::waiting(bytes) };
    }

    /// Whether its last request was refused, and so may not have been read to the end.
    pub fn was_refused(&self) -> bool {
        self.activity.phase.lock().was_refused
    }

    /// Resolves when it has been idle or slow for too long, or must give way.
    pub async fn unwanted(&self) {
        loop {
            // No deadline that is set while we sleep can be sooner than this.
            let now = Instant::now();
            let soonest = limits::time_to_transfer(0);
            let until = self.activity.phase.lock().until.unwrap_or(now + soonest);
            if until <= now {
                return;
            }
            tokio::select! {
                () = sleep_until(until.min(now + soonest)) => {}
                () = self.activity.unwanted.notified() => {
                    METRICS.connections_shed.inc();
                    return;
                }
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        METRICS.connections.dec();
        self.traffic.open.lock().connections.remove(&self.number);
    }
}

pub struct SocketPlace {
    traffic: Arc<Traffic>,
    from: IpAddr,
}

impl Drop for SocketPlace {
    fn drop(&mut self) {
        let mut open = self.traffic.open.lock();
        METRICS.sockets.dec();
        open.sockets -= 1;
        let held = open.sockets_from.entry(self.from).or_insert(1);
        *held -= 1;
        if *held == 0 {
            open.sockets_from.remove(&self.from);
        }
    }
}
