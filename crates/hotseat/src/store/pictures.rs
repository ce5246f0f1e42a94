use jiff::Timestamp;

use super::{
    Store, StoreError,
    packs::recount,
    sql::{Sql, sql},
};
use crate::model::id::{PackId, PictureId};

#[derive(sqlx::FromRow)]
pub struct StoredPicture {
    pub pack: PackId,
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl Store {
    pub(crate) async fn picture(&self, id: PictureId) -> Result<Option<StoredPicture>, StoreError> {
        let text = "SELECT pack, media_type, bytes FROM pictures JOIN packs ON packs.id = pack
                    WHERE pictures.id = $1
                        AND (state = 'ready' OR EXISTS (SELECT 1 FROM reports WHERE picture = $1))";
        self.first(sql!(text, id)).await
    }

    pub(crate) async fn add_picture(
        &self,
        id: PictureId,
        picture: StoredPicture,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let pack = picture.pack;
        self.change([insert(id, picture, at), recount(pack)]).await
    }
}

pub(super) fn insert(
    id: PictureId,
    StoredPicture { pack, media_type, bytes }: StoredPicture,
    at: Timestamp,
) -> Sql {
    let text = "INSERT INTO pictures (id, pack, media_type, size, added_at, bytes)
                VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    sql!(text, id, pack, media_type, bytes.len(), at, bytes)
}
