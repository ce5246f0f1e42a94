//! Removing what is no longer needed, in bites that don't hold up the games.

use std::time::Duration;

use jiff::Timestamp;

use super::{
    Store, StoreError,
    packs::recount,
    shelves,
    sql::{Sql, sql},
};
use crate::model::id::{PackId, PlayerId};

/// How long a file may get no piece before it is taken as never to be whole. The slowest allowed takes two minutes.
const CUT_OFF_AFTER: Duration = Duration::from_mins(5);
const PLAYERS_A_BITE: usize = 32;

impl Store {
    /// Removes deleted packs and expired secrets, and whatever has waited since `stale`: files that
    /// were never imported, deleted cards, and pictures that no card or report shows.
    pub(crate) async fn purge(&self, now: Timestamp, stale: Timestamp) -> Result<(), StoreError> {
        // Looked for first, so that an idle server writes nothing.
        // A deleted pack's row, and its reported pictures, stay until the administrator has settled its reports.
        let dead = "SELECT id FROM packs
                    WHERE (state = 'deleted' OR (state <> 'ready' AND touched_at < $1)
                        OR (state = 'arriving' AND touched_at < $2))
                    AND (EXISTS (SELECT 1 FROM items WHERE pack = packs.id)
                        OR NOT EXISTS (SELECT 1 FROM reports WHERE published_pack = packs.id))";
        for pack in self.column(sql!(dead, stale, now - CUT_OFF_AFTER)).await? {
            self.purge_pack(pack).await?;
        }
        // A server that was killed just as an import ended has left its file.
        let imported =
            "SELECT DISTINCT pack FROM upload_pieces JOIN packs ON id = pack WHERE state = 'ready'";
        for pack in self.column(sql!(imported)).await? {
            self.purge_upload(pack).await?;
        }
        let untidy = "SELECT pack FROM items WHERE deleted_at < $1
                      UNION SELECT pack FROM pictures
                      WHERE NOT EXISTS (SELECT 1 FROM items WHERE picture = pictures.id) AND added_at < $1
                      AND NOT EXISTS (SELECT 1 FROM reports WHERE picture = pictures.id)";
        for pack in self.column::<PackId>(sql!(untidy, stale)).await? {
            let pictures = "DELETE FROM pictures WHERE pack = $1 AND added_at < $2
                            AND NOT EXISTS (SELECT 1 FROM items WHERE picture = pictures.id)
                            AND NOT EXISTS (SELECT 1 FROM reports WHERE picture = pictures.id)";
            let mut writes = Vec::from(shelves::remove_deleted(pack, stale));
            writes.extend([sql!(pictures, pack, stale), recount(pack)]);
            self.change(writes).await?;
        }
        let expired = "SELECT expires_at FROM secrets WHERE expires_at < $1 UNION ALL SELECT until FROM attempts WHERE until < $1";
        if !self.column::<i64>(sql!(expired, now)).await?.is_empty() {
            let secrets = sql!("DELETE FROM secrets WHERE expires_at < $1", now);
            self.change([secrets, sql!("DELETE FROM attempts WHERE until < $1", now)]).await?;
        }
        Ok(())
    }

    async fn purge_pack(&self, pack: PackId) -> Result<(), StoreError> {
        self.delete_pack(pack).await?;
        self.purge_upload(pack).await?;
        self.purge_cards(pack).await?;
        self.purge_misses(pack).await?;
        // The names of its boards begin with its id and a slash, which "0" follows in ASCII.
        let boards = |text| sql!(text, format!("{pack}/"), format!("{pack}0"));
        let unreported = "DELETE FROM packs WHERE id = $1
                          AND NOT EXISTS (SELECT 1 FROM reports WHERE published_pack = $1)
                          AND NOT EXISTS (SELECT 1 FROM pictures WHERE pack = $1)";
        let name = || pack.to_string();
        self.change([
            boards("DELETE FROM bests WHERE board >= $1 AND board < $2"),
            boards("DELETE FROM tallies WHERE board >= $1 AND board < $2"),
            sql!("DELETE FROM reports WHERE pack = $1 AND card IS NULL", name()),
            sql!("DELETE FROM hidden WHERE pack = $1", name()),
            sql!(unreported, pack),
        ])
        .await
    }

    pub(super) async fn purge_upload(&self, pack: PackId) -> Result<(), StoreError> {
        let text = "DELETE FROM upload_pieces WHERE pack = $1 AND number IN (SELECT number FROM upload_pieces WHERE pack = $1 LIMIT 4)";
        self.repeat(|| sql!(text, pack)).await
    }

    pub(super) async fn purge_cards(&self, pack: PackId) -> Result<(), StoreError> {
        let cards = "DELETE FROM items WHERE pack = $1 AND id IN (SELECT id FROM items WHERE pack = $1 LIMIT 500)";
        let pictures = "DELETE FROM pictures WHERE id IN (
                            SELECT id FROM pictures
                            WHERE pack = $1 AND NOT EXISTS (SELECT 1 FROM reports WHERE picture = pictures.id)
                            LIMIT 16
                        )";
        self.repeat(|| sql!(cards, pack)).await?;
        self.change([sql!("DELETE FROM shelves WHERE pack = $1", pack)]).await?;
        self.repeat(|| sql!(pictures, pack)).await
    }

    /// Removes a pack's misses. No index begins with the pack, so a reader searches, and the writer goes by the key.
    async fn purge_misses(&self, pack: PackId) -> Result<(), StoreError> {
        let missed = sql!("SELECT DISTINCT player FROM misses WHERE pack = $1", pack.to_string());
        for players in self.column::<PlayerId>(missed).await?.chunks(PLAYERS_A_BITE) {
            let text = "DELETE FROM misses WHERE player = $1 AND pack = $2";
            let statements = players.iter().map(|&player| sql!(text, player, pack.to_string()));
            self.change(Vec::from_iter(statements)).await?;
        }
        Ok(())
    }

    /// Runs a statement again and again, until it changes nothing.
    async fn repeat(&self, statement: impl Fn() -> Sql) -> Result<(), StoreError> {
        while self.change_if(statement(), []).await? {}
        Ok(())
    }
}
