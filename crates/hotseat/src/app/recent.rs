//! The plays that were moved in last, so that their next move need not load and replay them.
//!
//! A log only grows, so what is kept here is never wrong, though another server may have added to
//! it. A move made on such a position finds its number taken when it is stored, as any stale one does.

use std::{num::NonZero, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;

use super::Position;
use crate::model::id::{PlayId, PlayerId};

/// How many plays are kept. Each takes about 15 KB.
const MOST: NonZero<usize> = NonZero::new(256).expect("not zero");

pub(super) struct Recent(Mutex<LruCache<PlayId, Arc<Position>>>);

impl Recent {
    pub(super) fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST)))
    }

    /// The player's play, if it is here and waits for the move of this number.
    pub(super) fn take(&self, player: PlayerId, id: PlayId, seq: u32) -> Option<Position> {
        let position = self.0.lock().pop(&id)?;
        (position.player == player && position.seq() == seq).then(|| Arc::unwrap_or_clone(position))
    }

    pub(super) fn keep(&self, position: Position) -> Arc<Position> {
        let position = Arc::new(position);
        if position.outcome().is_none() {
            // Dropped after the lock is.
            let _oldest = self.0.lock().push(position.id, position.clone());
        }
        position
    }
}
