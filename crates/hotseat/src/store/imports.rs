//! A file on its way to being a pack. Nothing of it can be played until its last write.

use hotseat_content::QuestionId;
use jiff::Timestamp;

use super::{
    Filed, Store, StoreError, StoredPicture,
    items::{self, GAP},
    packs::recount,
    pictures, shelves,
    sql::sql,
};
use crate::model::id::{PackId, PictureId};

impl Store {
    /// Stores a piece of an arriving file. `total` is the file's size so far.
    pub(crate) async fn add_piece(
        &self,
        pack: PackId,
        total: usize,
        bytes: Vec<u8>,
        at: Timestamp,
    ) -> Result<bool, StoreError> {
        let text =
            "UPDATE packs SET size = $2, touched_at = $3 WHERE id = $1 AND state = 'arriving'";
        let arriving = sql!(text, pack, total, at);
        let text = "INSERT INTO upload_pieces (pack, number, bytes) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.change_if(arriving, [sql!(text, pack, total, bytes)]).await
    }

    pub(crate) async fn finish_upload(&self, pack: PackId) -> Result<(), StoreError> {
        let text = "UPDATE packs SET state = 'upload' WHERE id = $1 AND state = 'arriving'";
        self.change([sql!(text, pack)]).await
    }

    /// A pack's uploaded file, or `None` if the pack has been imported or deleted, and its file may be gone.
    pub(crate) async fn upload(&self, pack: PackId) -> Result<Option<Vec<u8>>, StoreError> {
        let text = "SELECT bytes FROM upload_pieces WHERE pack = $1 AND number > $2 ORDER BY number LIMIT 1";
        let mut file = Vec::new();
        while let Some(piece) = self.column::<Vec<u8>>(sql!(text, pack, file.len())).await?.pop() {
            file.extend(piece);
        }
        // Asked afterwards, since pieces go only once the state has changed.
        let text = "SELECT id FROM packs WHERE id = $1 AND state IN ('upload', 'importing')";
        Ok(self.column::<PackId>(sql!(text, pack)).await?.pop().map(|_| file))
    }

    pub(crate) async fn preview(&self, pack: PackId) -> Result<String, StoreError> {
        Ok(self
            .column(sql!("SELECT preview FROM packs WHERE id = $1", pack))
            .await?
            .pop()
            .unwrap_or_default())
    }

    pub(crate) async fn set_preview(
        &self,
        pack: PackId,
        preview: String,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let text = "UPDATE packs SET preview = $2, touched_at = $3, state = 'upload'
                    WHERE id = $1 AND state IN ('upload', 'importing')";
        self.change([sql!(text, pack, preview, at)]).await
    }

    /// Begins an import. Returns `false` if one is under way that has shown life since `stalled`.
    pub(crate) async fn begin_import(
        &self,
        pack: PackId,
        (expected, size): (usize, usize),
        stalled: Timestamp,
        at: Timestamp,
    ) -> Result<bool, StoreError> {
        let text = "UPDATE packs SET state = 'importing', items = 0, expected = $2, size = $3, touched_at = $5
                    WHERE id = $1 AND (state = 'upload' OR (state = 'importing' AND touched_at < $4))";
        let begun = self.change_if(sql!(text, pack, expected, size, stalled, at), []).await?;
        if begun {
            self.purge_cards(pack).await?;
        }
        Ok(begun)
    }

    /// Adds the cards that follow the first `done`. Returns `false` if the import has been called off.
    pub(crate) async fn import_cards(
        &self,
        pack: PackId,
        done: usize,
        cards: Vec<Filed>,
        new_pictures: Vec<(PictureId, StoredPicture)>,
        at: Timestamp,
    ) -> Result<bool, StoreError> {
        let text = "UPDATE packs SET items = $3, touched_at = $4 WHERE id = $1 AND state = 'importing' AND items IN ($2, $3)";
        let going_on = sql!(text, pack, done, done + cards.len(), at);
        let ids = done as i64 + 1..=(done + cards.len()) as i64;
        let rows =
            ids.clone().zip(cards).map(|(id, card)| card.row(pack, QuestionId(id), id * GAP, 1));
        let ids = QuestionId(*ids.start())..=QuestionId(*ids.end());
        let mut writes = shelves::counted(pack, ids, items::insert(rows, "ON CONFLICT DO NOTHING"));
        writes.extend(
            new_pictures.into_iter().map(|(id, picture)| pictures::insert(id, picture, at)),
        );
        self.change_if(going_on, writes).await
    }

    pub(crate) async fn finish_import(&self, pack: PackId) -> Result<(), StoreError> {
        let text = "UPDATE packs SET state = 'ready', preview = '{}' WHERE id = $1 AND state = 'importing' AND items = expected";
        if self.change_if(sql!(text, pack), [recount(pack)]).await? {
            self.purge_upload(pack).await?;
        }
        Ok(())
    }
}
