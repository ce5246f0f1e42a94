//! Adding to a room's log, and folding what others have added.

use std::sync::Arc;

use hotseat_rules::shows::Event;

use super::room::{End, Room, Verdict};
use crate::{
    clock::Clock,
    store::{Store, StoreError},
};

pub(super) struct Batch {
    /// The number by which a server knows its own in the log.
    number: u32,
    events: Vec<Event>,
    /// The events' verdicts, once it is folded. A batch that is sent again may be stored twice, which the rules ignore.
    pub verdicts: Option<Vec<Verdict>>,
}

impl Batch {
    pub(super) fn new(events: impl IntoIterator<Item = Event>) -> Self {
        Self { number: rand::random(), events: Vec::from_iter(events), verdicts: None }
    }
}

pub(super) struct Log {
    pub room: Arc<Room>,
    pub store: Store,
    pub clock: Clock,
}

impl Log {
    /// Stores the batch, unless it is empty, and folds the log to its end. Ends a room that has
    /// been deleted, or whose log has lost what was folded.
    pub(super) async fn sync(&self, batch: &mut Batch) -> Result<(), StoreError> {
        let Self { room, store, clock } = self;
        if !batch.events.is_empty() && batch.verdicts.is_none() {
            let text = serde_json::to_string(&(batch.number, &batch.events))?;
            let seen = room.seq();
            if store.append(room.stored.id, seen, &text, clock.now()).await? {
                batch.verdicts = Some(room.fold(seen + 1, batch.events.iter().cloned()));
                return Ok(());
            }
        }
        while let Some((stored, last)) = store.batches(room.stored.id, room.seq()).await? {
            let is_all = stored.last().is_none_or(|&(seq, _)| seq == last);
            for (seq, text) in stored {
                let (number, events): (u32, Vec<Event>) = serde_json::from_str(&text)?;
                let verdicts = room.fold(seq, events);
                // A long log must not keep other rooms from this thread.
                tokio::task::coop::consume_budget().await;
                if number == batch.number {
                    batch.verdicts.get_or_insert(verdicts);
                }
            }
            if is_all {
                // A batch that didn't come back was stored under a number that we had passed.
                if last < room.seq() || (!batch.events.is_empty() && batch.verdicts.is_none()) {
                    tracing::warn!(
                        "the database has lost a room's last moves, so it is loaded again"
                    );
                    room.end(End::Outdated);
                }
                return Ok(());
            }
        }
        room.end(End::Closed);
        Ok(())
    }
}
