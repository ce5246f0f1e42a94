//! The results of shows that are over, as deflated JSON.

use std::io::{BufReader, BufWriter};

use flate2::{bufread::ZlibDecoder, write::ZlibEncoder};
use hotseat_rules::shows::Finished;
use tokio::task::spawn_blocking;

use super::{Store, StoreError, deals::LEVEL, sql::sql};
use crate::model::id::RoomId;

impl Store {
    /// A finished show's stored results, with the number of the last batch that it takes in.
    pub(crate) async fn finished_show(
        &self,
        room: RoomId,
    ) -> Result<Option<(i64, Finished)>, StoreError> {
        let query = sql!("SELECT seq, deflated FROM room_results WHERE room = $1", room);
        let Some((seq, bytes)) = self.first::<(i64, Vec<u8>)>(query).await? else {
            return Ok(None);
        };
        let read = move || serde_json::from_reader(BufReader::new(ZlibDecoder::new(&bytes[..])));
        Ok(Some((seq, spawn_blocking(read).await.map_err(|_| StoreError::Busy)??)))
    }

    /// Stores a finished show's results. Of two servers' copies, the later one stays.
    pub(crate) async fn set_finished_show(
        &self,
        room: RoomId,
        seq: i64,
        show: Finished,
    ) -> Result<(), StoreError> {
        let write = move || {
            let mut encoder = ZlibEncoder::new(Vec::new(), LEVEL);
            serde_json::to_writer(BufWriter::new(&mut encoder), &show)?;
            encoder.finish().map_err(serde_json::Error::io)
        };
        let bytes = spawn_blocking(write).await.map_err(|_| StoreError::Busy)??;
        let text = "INSERT INTO room_results (room, seq, deflated) SELECT id, $2, $3 FROM rooms WHERE id = $1
                    ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, deflated = excluded.deflated
                    WHERE room_results.seq < excluded.seq";
        self.change([sql!(text, room, seq, bytes)]).await
    }
}
