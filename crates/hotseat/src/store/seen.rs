//! Which questions each player has been shown.

use std::collections::{BTreeMap, HashSet};

use hotseat_rules::{History, QuestionId};
use jiff::Timestamp;

use super::{
    Store, StoreError,
    sql::{Sql, sql, values},
    unpack,
};
use crate::model::id::PlayerId;

/// How many of a player's unfinished games a new deal steers clear of.
const GAMES_RESERVING: i64 = 8;

/// Questions that a play has just put on show.
pub struct Seen {
    pub player: PlayerId,
    pub pack: String,
    pub questions: Vec<QuestionId>,
    /// When the play began. One play's questions tie, and so come back in a new order.
    pub at: Timestamp,
}

impl Store {
    pub(crate) async fn add_seen(&self, seen: &[Seen]) -> Result<(), StoreError> {
        if seen.is_empty() { Ok(()) } else { self.change([record(seen)]).await }
    }

    /// The questions of a pack that are hidden from everyone.
    pub(crate) async fn hidden(&self, pack: &str) -> Result<HashSet<QuestionId>, StoreError> {
        let text = "SELECT question FROM hidden WHERE pack = $1";
        Ok(self.column(sql!(text, pack)).await?.into_iter().collect())
    }

    /// What the player has met of a pack, and which of its questions are hidden from everyone.
    pub(crate) async fn history(
        &self,
        player: Option<PlayerId>,
        pack: &str,
    ) -> Result<(History, HashSet<QuestionId>), StoreError> {
        let query = sql!(
            "SELECT
                 (SELECT string_agg('[' || question || ',' || at || ']', ',')
                  FROM seen WHERE player = $1 AND pack = $2),
                 (SELECT string_agg(questions, ',') FROM plays WHERE pack = $2 AND id IN (
                      SELECT play FROM open_plays WHERE player = $1 ORDER BY play DESC LIMIT $3
                  )),
                 (SELECT string_agg(CAST(question AS TEXT), ',') FROM hidden WHERE pack = $2)",
            player,
            pack,
            GAMES_RESERVING,
        );
        let (shown, reserved, hidden) = self.first(query).await?.unwrap_or_default();
        let history = History {
            shown: unpack::<(QuestionId, i64)>(shown)?.into_iter().collect(),
            reserved: unpack::<Vec<QuestionId>>(reserved)?.into_iter().flatten().collect(),
            ..History::default()
        };
        Ok((history, unpack(hidden)?.into_iter().collect()))
    }
}

pub(super) fn record<'a>(shown: impl IntoIterator<Item = &'a Seen>) -> Sql {
    // A map, because PostgreSQL refuses a statement that updates one row twice.
    let mut rows = BTreeMap::new();
    for seen in shown {
        rows.extend(seen.questions.iter().map(|&id| ((seen.player, &*seen.pack, id), seen.at)));
    }
    Sql::rows(
        "INSERT INTO seen (player, pack, question, at)",
        rows.into_iter().map(|((player, pack, question), at)| values![player, pack, question, at]),
        "ON CONFLICT (player, pack, question) DO UPDATE SET at = excluded.at WHERE excluded.at > seen.at",
    )
}
