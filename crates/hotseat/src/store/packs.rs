//! Packs that people made.

use jiff::Timestamp;

use super::{
    Store, StoreError, reports,
    sql::{Sql, sql},
};
use crate::{
    language::Language,
    model::id::{PackId, PackKey, PlayerId},
};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct StoredPack {
    pub id: PackId,
    /// The player who owns it, or `None` for the administrator.
    pub owner: Option<PlayerId>,
    pub owner_name: Option<String>,
    pub title: String,
    #[sqlx(try_from = "String")]
    pub language: Language,
    #[sqlx(try_from = "String")]
    pub state: PackState,
    pub public: bool,
    pub link: Option<PackKey>,
    #[sqlx(try_from = "i64")]
    pub items: usize,
    #[sqlx(try_from = "i64")]
    pub expected: usize,
    #[sqlx(try_from = "i64")]
    pub size: usize,
    pub touched_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackState {
    /// Part of a file, which is all that a crash or a full disk may leave of it. It is not listed.
    Arriving,
    /// A file that waits for its preview to be confirmed.
    Upload,
    Importing,
    Ready,
    /// A deleted pack. Only the administrator's reports still find it.
    Deleted,
}

impl From<String> for PackState {
    fn from(name: String) -> Self {
        [Self::Arriving, Self::Upload, Self::Importing, Self::Deleted]
            .into_iter()
            .find(|state| state.name() == name)
            .unwrap_or(Self::Ready)
    }
}

impl PackState {
    fn name(self) -> &'static str {
        match self {
            Self::Arriving => "arriving",
            Self::Upload => "upload",
            Self::Importing => "importing",
            Self::Ready => "ready",
            Self::Deleted => "deleted",
        }
    }
}

/// How much of the quotas is used.
#[derive(Default, sqlx::FromRow)]
pub struct Usage {
    #[sqlx(try_from = "i64")]
    pub packs: usize,
    /// The bytes of one player's packs, of their files that wait for a preview, and of both for all players.
    #[sqlx(try_from = "i64")]
    pub kept: usize,
    #[sqlx(try_from = "i64")]
    pub waiting: usize,
    #[sqlx(try_from = "i64")]
    pub everyone: usize,
}

macro_rules! all_packs {
    () => {
        "SELECT packs.id, owner, name AS owner_name, title, language, state, public, link, items, expected,
             size, touched_at
         FROM packs LEFT JOIN players ON players.id = owner"
    };
}

macro_rules! packs_where {
    ($condition:literal) => {
        concat!(all_packs!(), " WHERE state <> 'deleted' AND ", $condition)
    };
}

impl Store {
    /// Finds a pack by its id or by its link.
    pub(crate) async fn pack(&self, key: PackKey) -> Result<Option<StoredPack>, StoreError> {
        self.first(sql!(packs_where!("(packs.id = $1 OR link = $1)"), key)).await
    }

    /// This player's packs, the public ones and, if asked, the administrator's.
    pub(crate) async fn packs_for(
        &self,
        player: Option<PlayerId>,
        administrator: bool,
    ) -> Result<Vec<StoredPack>, StoreError> {
        let text = packs_where!(
            "state <> 'arriving' AND (owner = $1 OR public OR (owner IS NULL AND $2))
             ORDER BY touched_at DESC, packs.id"
        );
        self.all(sql!(text, player, administrator)).await
    }

    pub(crate) async fn every_pack(&self) -> Result<Vec<StoredPack>, StoreError> {
        self.all(sql!(packs_where!("state = 'ready' ORDER BY title, packs.id"))).await
    }

    /// The published packs, the administrator's, and any that were reported while they were published.
    pub(crate) async fn moderated_packs(&self) -> Result<Vec<StoredPack>, StoreError> {
        let text = concat!(
            all_packs!(),
            " WHERE (state = 'ready' AND (public OR owner IS NULL))
                 OR EXISTS (SELECT 1 FROM reports WHERE published_pack = packs.id)
             ORDER BY title, packs.id",
        );
        self.all(sql!(text)).await
    }

    pub(crate) async fn usage(&self, player: PlayerId) -> Result<Usage, StoreError> {
        let text = "SELECT COUNT(*) FILTER (WHERE owner = $1) AS packs,
                        CAST(COALESCE(SUM(size) FILTER (WHERE owner = $1 AND state NOT IN ('arriving', 'upload')), 0) AS BIGINT) AS kept,
                        CAST(COALESCE(SUM(size) FILTER (WHERE owner = $1 AND state IN ('arriving', 'upload')), 0) AS BIGINT) AS waiting,
                        CAST(COALESCE(SUM(size), 0) AS BIGINT) AS everyone
                    FROM packs WHERE owner IS NOT NULL AND state <> 'deleted'";
        Ok(self.first(sql!(text, player)).await?.unwrap_or_default())
    }

    pub(crate) async fn add_pack(
        &self,
        id: PackId,
        owner: Option<PlayerId>,
        (title, language): (&str, Language),
        state: PackState,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let text = "INSERT INTO packs (id, owner, title, language, state, touched_at)
                    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        self.change([sql!(text, id, owner, title, language.code(), state.name(), at)]).await
    }

    pub(crate) async fn rename_pack(
        &self,
        id: PackId,
        title: &str,
        language: Language,
    ) -> Result<(), StoreError> {
        let text = "UPDATE packs SET title = $2, language = $3 WHERE id = $1";
        self.change([sql!(text, id, title, language.code())]).await
    }

    /// Gives the pack a link, unless it has one.
    pub(crate) async fn share_pack(&self, id: PackId, link: PackKey) -> Result<(), StoreError> {
        self.change([sql!("UPDATE packs SET link = COALESCE(link, $2) WHERE id = $1", id, link)])
            .await
    }

    /// Takes away a pack's link. A player's pack is public only by their leave, which the link is. Its challenges end
    /// too, since each opens some of its questions to anyone.
    pub(crate) async fn unshare_pack(&self, id: PackId) -> Result<(), StoreError> {
        let unlink =
            "UPDATE packs SET link = NULL, public = public AND owner IS NULL WHERE id = $1";
        let end =
            "DELETE FROM challenges WHERE (SELECT pack FROM plays WHERE plays.id = play) = $1";
        self.change([sql!(unlink, id), sql!(end, id.to_string())]).await
    }

    pub(crate) async fn publish_pack(&self, id: PackId, public: bool) -> Result<(), StoreError> {
        let text =
            "UPDATE packs SET public = $2 AND (owner IS NULL OR link IS NOT NULL) WHERE id = $1";
        self.change([sql!(text, id, public), reports::hand_to_administrator(id)]).await
    }

    /// Hides the pack at once. Its rows go later, a few at a time.
    pub(crate) async fn delete_pack(&self, id: PackId) -> Result<(), StoreError> {
        self.change([sql!("UPDATE packs SET state = 'deleted', link = NULL WHERE id = $1", id)])
            .await
    }
}

/// Brings a pack's totals up to date. An item's size includes its picture, as an export does.
pub(super) fn recount(pack: PackId) -> Sql {
    sql!(
        "UPDATE packs SET
             items = (SELECT COALESCE(SUM(items), 0) FROM shelves WHERE pack = $1),
             size = (SELECT COALESCE(SUM(size), 0) FROM shelves WHERE pack = $1) + (
                 SELECT COALESCE(SUM(size), 0) FROM pictures
                 WHERE pack = $1 AND NOT EXISTS (SELECT 1 FROM items WHERE picture = pictures.id)
             )
         WHERE id = $1 AND state = 'ready'",
        pack,
    )
}
