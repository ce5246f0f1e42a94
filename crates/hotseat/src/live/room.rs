use std::sync::{Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use hotseat_rules::shows::{Act, Event, Ignored, Millis, Show, Step};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot, watch};

use super::{memo::Memo, time::RoomTime};
use crate::{
    allowance,
    clock::Clock,
    store::{StoreError, StoredRoom},
};

/// How many jobs may wait for a room: more than the largest hall, all answering at once.
const QUEUE: usize = 1 << 17;

/// What the rules made of an event.
pub(super) type Verdict = Result<(), Ignored>;

pub(super) enum Job {
    Submit(Submitted),
    /// A wish to be told when the room's task has caught up.
    Poll(oneshot::Sender<()>),
    /// This server has lost the database, however briefly.
    Disturb,
}

pub(super) struct Submitted {
    pub event: Event,
    pub done: oneshot::Sender<Result<Verdict, StoreError>>,
}

/// Why a room is leaving memory.
#[derive(PartialEq)]
pub(super) enum End {
    /// It has been deleted, or nobody is looking at it.
    Closed,
    /// Its log has gone back in time, as to a replica, and the show here is ahead of it.
    Outdated,
}

pub struct Room {
    pub stored: StoredRoom,
    /// The markup that phones see alike in one revision, so that it is rendered once.
    pub rendered: Memo,
    pub(super) time: RoomTime,
    /// A step, and the longest round trip that a phone has had in it.
    slowest_link: Mutex<(Step, Millis)>,
    show: RwLock<Show>,
    jobs: mpsc::Sender<Job>,
    revisions: watch::Sender<u32>,
    batches: watch::Sender<i64>,
    end: OnceLock<End>,
}

impl Room {
    /// Makes a room and its queue of jobs. The show is as the batch numbered `seq` left it.
    pub(super) fn new(
        stored: StoredRoom,
        show: Show,
        seq: i64,
        clock: Clock,
    ) -> (Arc<Self>, mpsc::Receiver<Job>) {
        let (jobs, waiting) = mpsc::channel(QUEUE);
        let room = Self {
            time: RoomTime::new(clock, stored.created_at),
            stored,
            rendered: Memo::default(),
            slowest_link: Mutex::new((Step(0), 0)),
            show: RwLock::new(show),
            jobs,
            revisions: watch::Sender::new(0),
            batches: watch::Sender::new(seq),
            end: OnceLock::new(),
        };
        (Arc::new(room), waiting)
    }

    /// The show, as far as it has been committed.
    pub fn show(&self) -> RwLockReadGuard<'_, Show> {
        self.show.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    /// Has the step stay open for answers that take this long to come back.
    pub fn note_round_trip(&self, step: Step, round_trip: Millis) {
        let mut slowest = self.slowest_link.lock();
        *slowest = (step, round_trip).max(*slowest);
    }

    pub(super) fn longest_round_trip(&self, step: Step) -> Millis {
        let (of_step, round_trip) = *self.slowest_link.lock();
        if of_step == step { round_trip } else { 0 }
    }

    /// Dates an act now, and returns once it is committed and folded, or else refused.
    pub async fn submit(&self, act: Act) -> Result<Verdict, StoreError> {
        self.submit_made_at(self.now(), act).await
    }

    pub async fn submit_made_at(&self, at: Millis, act: Act) -> Result<Verdict, StoreError> {
        let (done, settled) = oneshot::channel();
        let length = serde_json::to_vec(&act)?.len();
        self.jobs
            .try_send(Job::Submit(Submitted { event: Event(at, act), done }))
            .map_err(|_| StoreError::Busy)?;
        let verdict = settled.await.map_err(|_| StoreError::Busy)??;
        if verdict.is_ok() {
            allowance::note_move(length);
        }
        Ok(verdict)
    }

    /// Wakes the room's task, whether or not the result is awaited. It resolves once the room has caught up.
    pub fn poll(&self) -> impl Future<Output = ()> + use<> {
        let (done, caught_up) = oneshot::channel();
        _ = self.jobs.try_send(Job::Poll(done));
        async { _ = caught_up.await }
    }

    pub(super) fn disturb(&self) {
        _ = self.jobs.try_send(Job::Disturb);
    }

    /// A watch that changes whenever everyone's screen does.
    pub fn revisions(&self) -> watch::Receiver<u32> {
        self.revisions.subscribe()
    }

    /// A watch that changes with every batch of events.
    pub fn batches(&self) -> watch::Receiver<i64> {
        self.batches.subscribe()
    }

    /// Whether the room has been deleted.
    pub fn is_closed(&self) -> bool {
        self.end.get() == Some(&End::Closed)
    }

    /// Whether its viewers must ask for the room again, to have it loaded from its log.
    pub fn is_outdated(&self) -> bool {
        self.end.get() == Some(&End::Outdated)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.end.get().is_some()
    }

    pub(super) fn end(&self, reason: End) {
        _ = self.end.set(reason);
        self.revisions.send_modify(|_| {});
        self.batches.send_modify(|_| {});
    }

    pub(super) fn seq(&self) -> i64 {
        *self.batches.borrow()
    }

    /// Applies a committed batch and tells the viewers. Returns what the rules made of each event.
    pub(super) fn fold(&self, seq: i64, events: impl IntoIterator<Item = Event>) -> Vec<Verdict> {
        let mut show = self.show.write().unwrap_or_else(PoisonError::into_inner);
        let verdicts = events.into_iter().map(|event| show.apply(event)).collect();
        let revision = show.revision();
        drop(show);
        self.batches.send_replace(seq);
        self.revisions.send_if_modified(|shown| std::mem::replace(shown, revision) != revision);
        verdicts
    }
}
