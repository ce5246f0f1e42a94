//! The questions that each player has missed, and when they come back.

use std::collections::BTreeMap;

use hotseat_rules::QuestionId;
use jiff::civil::Date;

use super::{
    Store, StoreError,
    sql::{Sql, sql, values},
};
use crate::model::{
    id::{PackKey, PlayerId},
    source::Source,
};

/// How a player's missed questions in one pack stand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backlog {
    pub due: usize,
    /// How many come back on a later day, and the first such day.
    pub waiting: usize,
    pub next: Option<Date>,
    pub learnt: usize,
}

/// A query of a player's misses in a pack, without the questions that have been hidden or deleted since.
macro_rules! from_misses {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM misses WHERE player = $1 AND pack = $2
             AND question NOT IN (SELECT question FROM hidden WHERE hidden.pack = $2)
             AND ($3 IS NULL OR EXISTS (
                 SELECT 1 FROM items WHERE items.pack = $3 AND id = question AND deleted_at + 0 IS NULL
             ))",
            $rest,
        )
    };
}

impl Store {
    pub(crate) async fn backlog(
        &self,
        player: PlayerId,
        source: &Source,
        today: Date,
    ) -> Result<Backlog, StoreError> {
        let text = from_misses!(
            "COUNT(*) FILTER (WHERE due <= $4), COUNT(*) FILTER (WHERE due > $4),
             MIN(due) FILTER (WHERE due > $4), COUNT(*) FILTER (WHERE due IS NULL)",
            ""
        );
        let query = sql!(text, player, source.pack_name(), source.pack.map(|pack| pack.id), today);
        let (due, waiting, next, learnt): (i64, i64, Option<String>, i64) =
            self.first(query).await?.unwrap_or_default();
        Ok(Backlog {
            due: due as usize,
            waiting: waiting as usize,
            next: next.and_then(|day| day.parse().ok()),
            learnt: learnt as usize,
        })
    }

    /// How many questions the player has learnt, in every pack and language.
    pub(crate) async fn learnt(&self, player: PlayerId) -> Result<usize, StoreError> {
        let text = "SELECT COUNT(*) FROM misses WHERE player = $1 AND due IS NULL";
        Ok(self.column::<i64>(sql!(text, player)).await?.pop().unwrap_or(0) as usize)
    }

    /// The name and the key of each pack in which something may be due, fullest first.
    pub(crate) async fn packs_missed(
        &self,
        player: PlayerId,
        today: Date,
        most: usize,
    ) -> Result<Vec<(String, Option<PackKey>)>, StoreError> {
        let text = "SELECT pack, pack_key FROM misses WHERE player = $1 AND due <= $2
                    GROUP BY pack, pack_key ORDER BY COUNT(*) DESC, pack LIMIT $3";
        self.all(sql!(text, player, today, most)).await
    }

    /// The missed questions that are due, each with its count of right answers. Those nearest to being learnt come
    /// first, so that a long backlog doesn't stretch their intervals.
    pub(crate) async fn due_misses(
        &self,
        player: PlayerId,
        source: &Source,
        today: Date,
        most: usize,
    ) -> Result<Vec<(QuestionId, u8)>, StoreError> {
        let text = from_misses!(
            "question, recalled",
            " AND due <= $4 ORDER BY recalled DESC, due LIMIT $5"
        );
        let pack = source.pack.map(|pack| pack.id);
        let rows: Vec<(QuestionId, i64)> =
            self.all(sql!(text, player, source.pack_name(), pack, today, most)).await?;
        Ok(rows.into_iter().map(|(question, recalled)| (question, recalled as u8)).collect())
    }

    /// The questions that will come back some day.
    pub(crate) async fn scheduled(
        &self,
        player: PlayerId,
        source: &Source,
    ) -> Result<Vec<QuestionId>, StoreError> {
        let text =
            "SELECT question FROM misses WHERE player = $1 AND pack = $2 AND due IS NOT NULL";
        self.column(sql!(text, player, source.pack_name())).await
    }

    pub(crate) async fn forget_miss(
        &self,
        player: PlayerId,
        source: &Source,
        question: QuestionId,
    ) -> Result<(), StoreError> {
        let text = "DELETE FROM misses WHERE player = $1 AND pack = $2 AND question = $3";
        self.change([sql!(text, player, source.pack_name(), question)]).await
    }
}

/// A question's new place in a player's schedule.
pub struct Miss {
    pub question: QuestionId,
    pub recalled: u8,
    /// The day on which it comes back, or `None` once it is learnt.
    pub due: Option<Date>,
}

/// What one step of a game changes in its player's schedule.
pub struct Rescheduled {
    pub player: PlayerId,
    pub pack: String,
    /// The key that the pack was played by, or `None` for a built-in pack.
    pub pack_key: Option<PackKey>,
    pub misses: Vec<Miss>,
}

pub(super) fn record(changes: &[&Rescheduled]) -> Vec<Sql> {
    // A map, because PostgreSQL refuses a statement that updates one row twice.
    let mut rows = BTreeMap::new();
    for Rescheduled { player, pack, pack_key, misses } in changes {
        for miss in misses {
            rows.insert((*player, pack.as_str(), miss.question), (miss, *pack_key));
        }
    }
    Sql::many_rows(
        "INSERT INTO misses (player, pack, question, recalled, due, pack_key)",
        rows.into_iter().map(|((player, pack, question), (miss, key))| {
            values![player, pack, question, u32::from(miss.recalled), miss.due, key]
        }),
        "ON CONFLICT (player, pack, question) DO UPDATE
         SET recalled = excluded.recalled, due = excluded.due, pack_key = excluded.pack_key",
    )
}
