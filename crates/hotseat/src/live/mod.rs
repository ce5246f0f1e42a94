//! Rooms in memory.
//!
//! A room has no owner: it is a log in the database, and every server with viewers folds that log
//! through the rules. So a restart, a second server and a single SQLite file are one code path.

mod beat;
mod intake;
mod log;
mod memo;
mod outage;
mod room;
mod room_task;
mod time;

use std::{
    collections::HashMap,
    sync::{Arc, Once},
};

pub use self::{memo::Memo, room::Room};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;

use self::{beat::Beat, room::End, room_task::RoomTask};
use crate::{
    clock::Clock,
    model::id::RoomId,
    store::{Store, StoreError},
};

type Registry = Arc<Mutex<HashMap<RoomId, Arc<Room>>>>;
type Loaded = Result<Option<Arc<Room>>, StoreError>;
type Loads = Arc<Mutex<HashMap<RoomId, Shared<BoxFuture<'static, Loaded>>>>>;

/// The rooms that somebody is looking at on this server.
pub struct Rooms {
    store: Store,
    clock: Clock,
    registry: Registry,
    beat: Beat,
    /// The loads under way. A whole hall reconnects at once after a restart, and must load its room once.
    loading: Loads,
    listening: Once,
}

impl Rooms {
    pub(crate) fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            registry: Registry::default(),
            beat: Beat::new(),
            loading: Default::default(),
            listening: Once::new(),
        }
    }

    pub(crate) async fn get(&self, id: RoomId) -> Loaded {
        let in_memory =
            || self.registry.lock().get(&id).filter(|room| !room.is_outdated()).cloned();
        if let Some(room) = in_memory() {
            return Ok(Some(room));
        }
        self.listening.call_once(|| self.listen());
        let load = {
            let mut loading = self.loading.lock();
            if let Some(room) = in_memory() {
                return Ok(Some(room));
            }
            loading.entry(id).or_insert_with(|| self.start_loading(id).shared()).clone()
        };
        load.await
    }

    /// Loads a room in a task of its own, so that the work outlasts a request that gives up.
    fn start_loading(&self, id: RoomId) -> BoxFuture<'static, Loaded> {
        let store = self.store.clone();
        let clock = self.clock.clone();
        let registry = self.registry.clone();
        let beat = self.beat.clone();
        let task = tokio::spawn(async move {
            let Some(task) = load_with_a_code(&store, &clock, id).await? else { return Ok(None) };
            let room = task.room().clone();
            registry.lock().insert(id, room.clone());
            tokio::spawn(task.run(registry, beat));
            Ok(Some(room))
        });
        // A second task, so that the entry goes even if the first one panics.
        let loading = self.loading.clone();
        let ended = tokio::spawn(async move {
            let loaded = task.await;
            loading.lock().remove(&id);
            loaded
        });
        async { ended.await.flatten().unwrap_or(Err(StoreError::Busy)) }.boxed()
    }

    /// Whether somebody is looking at this room here.
    pub(crate) fn has(&self, id: RoomId) -> bool {
        self.registry.lock().contains_key(&id)
    }

    /// How many rooms are in memory.
    pub fn count(&self) -> usize {
        self.registry.lock().len()
    }

    /// Has every room look at the clock and its log now, as it otherwise does within a second, and
    /// waits until each has acted on them.
    pub async fn poll(&self) {
        let polls: Vec<_> = self.registry.lock().values().map(|room| room.poll()).collect();
        futures_util::future::join_all(polls).await;
    }

    pub(crate) fn forget(&self, id: RoomId) {
        let removed = self.registry.lock().remove(&id);
        if let Some(room) = removed {
            room.end(End::Closed);
        }
    }

    fn listen(&self) {
        let store = self.store.clone();
        let registry = self.registry.clone();
        tokio::spawn(async move {
            let heard = |id, seq| {
                _ = registry.lock().get(&id).filter(|room| room.seq() < seq).map(|room| room.poll())
            };
            store.listen(heard, || registry.lock().values().for_each(|room| room.disturb())).await;
        });
    }
}

/// Loads a room. An unfinished show that was idle for so long that its code was freed gets another.
async fn load_with_a_code(
    store: &Store,
    clock: &Clock,
    id: RoomId,
) -> Result<Option<RoomTask>, StoreError> {
    let Some(task) = RoomTask::load(store, clock, id).await? else { return Ok(None) };
    if task.room().stored.code.is_some() || task.room().show().is_over() {
        return Ok(Some(task));
    }
    store.give_code(id, clock.now()).await?;
    RoomTask::load(store, clock, id).await
}
