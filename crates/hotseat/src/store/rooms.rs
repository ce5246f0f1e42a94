//! Rooms and their logs.

use std::{collections::HashSet, time::Duration};

use hotseat_rules::shows::Script;
use jiff::Timestamp;
use sqlx::postgres::PgListener;

use super::{
    Store, StoreError,
    backend::{Backend, Transaction},
    sql::{Sql, sql, values},
    writer::Write,
};
use crate::model::{id::RoomId, token::TokenHash};

const CHANNEL: &str = "hotseat_rooms";
const BATCHES_A_READ: i64 = 1000;
const LISTEN_AGAIN_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: Option<String>,
    pub owner: String,
    pub title: String,
    pub created_at: i64,
}

/// The two names under which a host's rooms and plans may be kept.
pub struct Owners {
    /// The name for new ones: the player's id or, with no player, the guest's.
    pub first: String,
    /// The hash of the browser's cookie.
    pub guest: String,
}

/// A batch of events for a room's log. It is stored only if `seq` is the next there.
pub(super) struct Batch {
    room: RoomId,
    seq: i64,
    text: String,
    at: Timestamp,
}

/// Adds the batches to their logs, and says of each whether it was stored.
pub(super) async fn append_all(
    tx: &mut Transaction<'_>,
    batches: &[&Batch],
) -> sqlx::Result<Vec<bool>> {
    // Of two batches for one room, only the first is offered, so that we know which was stored.
    let mut rooms = HashSet::new();
    let offered = batches.iter().filter(|batch| rooms.insert(batch.room));
    let raise = Sql::rows(
        "WITH added (room, next, at) AS (",
        offered.map(|batch| values![batch.room, batch.seq, batch.at]),
        ") UPDATE rooms SET seq = added.next, touched_at = added.at FROM added
           WHERE rooms.id = added.room AND rooms.seq + 1 = added.next RETURNING id",
    );
    let mut raised: HashSet<(RoomId,)> = raise.run_returning(tx).await?.into_iter().collect();
    let taken: Vec<bool> = batches.iter().map(|batch| raised.remove(&(batch.room,))).collect();
    let rows = batches.iter().zip(&taken).filter(|(_, taken)| **taken);
    let rows = rows.map(|(batch, _)| values![batch.room, batch.seq, &*batch.text]);
    Sql::rows("INSERT INTO room_log (room, seq, batch)", rows, "").run(tx).await?;
    Ok(taken)
}

fn codes_to_try() -> impl Iterator<Item = String> {
    (0..20).map(|_| rand::random_range(100_000..1_000_000).to_string())
}

impl Store {
    /// Adds a room, and gives it a new code, whatever it has. A room whose id is taken is left as it is.
    pub(crate) async fn add_room(
        &self,
        room: &StoredRoom,
        script: &Script,
    ) -> Result<(), StoreError> {
        let script = serde_json::to_string(script)?;
        for code in codes_to_try() {
            let text = "INSERT INTO rooms (id, code, owner, title, created_at, touched_at)
                        VALUES ($1, $2, $3, $4, $5, $5) ON CONFLICT DO NOTHING";
            let claim = sql!(text, room.id, code, &*room.owner, &*room.title, room.created_at);
            let text = "INSERT INTO room_scripts (room, script) VALUES ($1, $2)";
            let is_added = self.change_if(claim, [sql!(text, room.id, &*script)]).await?;
            if is_added || self.room(room.id).await?.is_some() {
                return Ok(());
            }
        }
        Err(StoreError::Busy)
    }

    /// Gives a code to a room that has none.
    pub(crate) async fn give_code(&self, id: RoomId, now: Timestamp) -> Result<(), StoreError> {
        for code in codes_to_try() {
            let text = "UPDATE rooms SET code = $2, touched_at = $3 WHERE id = $1 AND code IS NULL
                        AND NOT EXISTS (SELECT 1 FROM rooms WHERE code = $2)";
            self.change([sql!(text, id, code, now)]).await?;
            if self.room(id).await?.is_none_or(|room| room.code.is_some()) {
                return Ok(());
            }
        }
        Err(StoreError::Busy)
    }

    pub(crate) async fn room(&self, id: RoomId) -> Result<Option<StoredRoom>, StoreError> {
        self.first(sql!("SELECT id, code, owner, title, created_at FROM rooms WHERE id = $1", id))
            .await
    }

    pub(crate) async fn room_script(&self, id: RoomId) -> Result<Option<Script>, StoreError> {
        let found =
            self.column::<String>(sql!("SELECT script FROM room_scripts WHERE room = $1", id));
        Ok(found.await?.pop().map(|json| Script::from_json(&json)).transpose()?)
    }

    pub(crate) async fn room_of_code(&self, code: &str) -> Result<Option<RoomId>, StoreError> {
        Ok(self.column(sql!("SELECT id FROM rooms WHERE code = $1", code)).await?.pop())
    }

    /// A page of a host's rooms, newest first.
    pub(crate) async fn rooms_of(
        &self,
        owners: &Owners,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredRoom>, StoreError> {
        let text = "SELECT id, code, owner, title, created_at FROM rooms WHERE owner IN ($1, $2)
                    ORDER BY created_at DESC, id LIMIT $3 OFFSET $4";
        self.all(sql!(text, &*owners.first, &*owners.guest, most, skip)).await
    }

    /// Notes that this browser has a seat in a duel, which has no owner to list it under.
    pub(crate) async fn add_duellist(&self, guest: &str, room: RoomId) -> Result<(), StoreError> {
        let text = "INSERT INTO duellists (guest, room) SELECT $1, id FROM rooms WHERE id = $2
                    ON CONFLICT DO NOTHING";
        self.change([sql!(text, guest, room)]).await
    }

    /// A page of a browser's duels, newest first.
    pub(crate) async fn duels_of(
        &self,
        guest: &str,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredRoom>, StoreError> {
        let text =
            "SELECT id, code, owner, title, created_at FROM duellists JOIN rooms ON id = room
                    WHERE guest = $1 ORDER BY created_at DESC, id LIMIT $2 OFFSET $3";
        self.all(sql!(text, guest, most, skip)).await
    }

    pub(crate) async fn delete_room(&self, id: RoomId) -> Result<(), StoreError> {
        let mut writes = vec![sql!("DELETE FROM rooms WHERE id = $1", id)];
        if let Backend::Postgres(()) = self.readers.pool.kind() {
            writes.push(sql!("SELECT pg_notify($1, $2)", CHANNEL, format!("{id} {}", i64::MAX)));
        }
        self.change(writes).await
    }

    pub(crate) async fn set_remote(
        &self,
        room: RoomId,
        token: TokenHash,
    ) -> Result<(), StoreError> {
        self.change([sql!("UPDATE rooms SET token_hash = $2 WHERE id = $1", room, token)]).await
    }

    pub(crate) async fn is_remote(
        &self,
        room: RoomId,
        token: TokenHash,
    ) -> Result<bool, StoreError> {
        let found = self.column::<RoomId>(sql!(
            "SELECT id FROM rooms WHERE id = $1 AND token_hash = $2",
            room,
            token
        ));
        Ok(!found.await?.is_empty())
    }

    /// Adds a batch at the end of a room's log, which the caller has read up to `seen`. Says whether
    /// it came right after that, so that there is nothing to read back.
    pub(crate) async fn append(
        &self,
        room: RoomId,
        seen: i64,
        batch: &str,
        at: Timestamp,
    ) -> Result<bool, StoreError> {
        match self.readers.pool.kind() {
            Backend::Sqlite(()) => {
                let next = Batch { room, seq: seen + 1, text: batch.to_owned(), at };
                if self.writer.write(Write::Batch(next)).await? {
                    return Ok(true);
                }
                let raise =
                    sql!("UPDATE rooms SET seq = seq + 1, touched_at = $2 WHERE id = $1", room, at);
                let text = "INSERT INTO room_log (room, seq, batch) SELECT id, seq, $2 FROM rooms WHERE id = $1";
                self.change_if(raise, [sql!(text, room, batch)]).await.map(|_| false)
            }
            // One statement, and not through the writer: a server that froze between two would hold
            // the row's lock, and with it the room.
            Backend::Postgres(()) => {
                let text = "WITH raised AS (UPDATE rooms SET seq = seq + 1, touched_at = $3 WHERE id = $1 RETURNING seq),
                                 added AS (INSERT INTO room_log (room, seq, batch) SELECT $1, seq, $2 FROM raised RETURNING seq)
                            SELECT seq FROM added, pg_notify($4, $1 || ' ' || seq)";
                Ok(self.column::<i64>(sql!(text, room, batch, at, CHANNEL)).await? == [seen + 1])
            }
        }
    }

    /// The next batches after `seq`, with their numbers, and the number of the log's last. `None`
    /// if the room has been deleted.
    pub(crate) async fn batches(
        &self,
        room: RoomId,
        seq: i64,
    ) -> Result<Option<(Vec<(i64, String)>, i64)>, StoreError> {
        let text = "SELECT rooms.seq, log.seq, batch FROM rooms
                    LEFT JOIN room_log AS log ON log.room = id AND log.seq > $2 AND log.seq <= $3
                    WHERE id = $1 ORDER BY log.seq";
        let rows: Vec<(i64, Option<i64>, Option<String>)> =
            self.all(sql!(text, room, seq, seq + BATCHES_A_READ)).await?;
        let last = rows.first().map(|row| row.0);
        let batches = rows.into_iter().filter_map(|(_, seq, batch)| seq.zip(batch));
        Ok(last.map(|last| (batches.collect(), last)))
    }

    /// Calls `heard` with a room and its new `seq` whenever a server adds to a log, until the store
    /// closes. It only saves time: what it misses, the rooms' own polling finds. Calls `cut_off`
    /// when it loses the database.
    pub(crate) async fn listen(&self, heard: impl Fn(RoomId, i64), cut_off: impl Fn()) {
        let Backend::Postgres(pool) = &self.readers.pool else { return };
        while !pool.is_closed() {
            let listening = async {
                let mut listener = PgListener::connect_with(pool).await?;
                // Or the loss would be told only once it was over.
                listener.eager_reconnect(false);
                listener.listen(CHANNEL).await?;
                while let Ok(Some(notice)) = listener.try_recv().await {
                    let parts = notice.payload().split_once(' ');
                    if let Some((room, seq)) =
                        parts.and_then(|(room, seq)| room.parse().ok().zip(seq.parse().ok()))
                    {
                        heard(room, seq);
                    }
                }
                cut_off();
                Ok::<(), sqlx::Error>(())
            };
            _ = listening.await;
            tokio::time::sleep(LISTEN_AGAIN_AFTER).await;
        }
    }

    /// The rooms with a code that have been idle since then.
    pub(crate) async fn idle_rooms(&self, since: Timestamp) -> Result<Vec<RoomId>, StoreError> {
        self.column(sql!("SELECT id FROM rooms WHERE code > '' AND touched_at < $1", since)).await
    }

    pub(crate) async fn touch_room(&self, id: RoomId, now: Timestamp) -> Result<(), StoreError> {
        self.change([sql!("UPDATE rooms SET touched_at = $2 WHERE id = $1", id, now)]).await
    }

    /// Frees the codes of rooms that have been idle since `stale`, and removes the duels among them
    /// that nobody joined. Other duels, and rooms that a host has prepared and nobody has joined, are
    /// removed once they are `abandoned`.
    pub(crate) async fn purge_rooms(
        &self,
        stale: Timestamp,
        abandoned: Timestamp,
    ) -> Result<(), StoreError> {
        let idle = "SELECT id, touched_at FROM rooms WHERE code > '' AND touched_at < $1
                    AND (owner = '' OR seq > 0 OR touched_at < $2)
                    UNION SELECT id, touched_at FROM rooms WHERE owner = '' AND touched_at < $2";
        for (room, touched) in self.all::<(RoomId, i64)>(sql!(idle, stale, abandoned)).await? {
            // Unless somebody has come in since.
            let unkept = "DELETE FROM rooms WHERE id = $1 AND touched_at = $2
                          AND (seq = 0 OR (owner = '' AND touched_at < $3))";
            let free = "UPDATE rooms SET code = NULL WHERE id = $1 AND touched_at = $2";
            self.change([sql!(unkept, room, touched, abandoned), sql!(free, room, touched)])
                .await?;
        }
        Ok(())
    }
}
