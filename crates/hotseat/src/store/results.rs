//! Results: storing them, and reading one player's.

use hotseat_rules::{Kind, Outcome, RULES_VERSION};
use jiff::Timestamp;

use super::{
    NewProgress, Store, StoreError,
    backend::Transaction,
    boards,
    sql::{Sql, sql, values},
    totals, unpack,
};
use crate::model::{
    id::{PlayId, PlayerId},
    source::Source,
};

pub struct NewResult {
    pub player: PlayerId,
    pub outcome: Outcome,
    pub finished_at: Timestamp,
    /// Each board that the result counts for, and its merit there.
    pub boards: Vec<(String, i64)>,
    pub progress: NewProgress,
}

pub struct PastResult {
    pub play: PlayId,
    pub kind: Kind,
    pub source: Source,
    pub outcome: Outcome,
    pub started_at: Timestamp,
    pub finished_at: Timestamp,
    /// Whether the administrator has removed it from the boards.
    pub removed: bool,
}

macro_rules! results_where {
    ($condition:literal) => {
        concat!(
            "SELECT play, game, source, score, winnings, seconds, dropped, started_at, finished_at, removed
             FROM plays JOIN results ON play = id WHERE ",
            $condition,
        )
    };
}

#[derive(sqlx::FromRow)]
struct ResultRow {
    play: PlayId,
    game: String,
    source: String,
    score: i64,
    winnings: Option<i64>,
    seconds: i64,
    dropped: bool,
    started_at: i64,
    finished_at: i64,
    removed: bool,
}

impl ResultRow {
    fn read(self) -> Option<PastResult> {
        Some(PastResult {
            play: self.play,
            kind: Kind::from_name(&self.game)?,
            source: serde_json::from_str(&self.source).ok()?,
            outcome: Outcome {
                score: self.score as u32,
                winnings: self.winnings.map(|winnings| winnings as u32),
                seconds: self.seconds as u32,
                dropped: self.dropped,
            },
            started_at: Timestamp::from_millisecond(self.started_at).ok()?,
            finished_at: Timestamp::from_millisecond(self.finished_at).ok()?,
            removed: self.removed,
        })
    }
}

impl Store {
    pub(crate) async fn result(&self, play: PlayId) -> Result<Option<PastResult>, StoreError> {
        Ok(self.read_results(sql!(results_where!("id = $1"), play)).await?.pop())
    }

    /// All of a player's results, newest first.
    pub(crate) async fn results(&self, player: PlayerId) -> Result<Vec<PastResult>, StoreError> {
        self.read_results(sql!(results_where!("player = $1 ORDER BY id DESC"), player)).await
    }

    /// A page of a player's results, of one game or of all.
    pub(crate) async fn results_before(
        &self,
        player: PlayerId,
        kind: Option<Kind>,
        before: PlayId,
        most: usize,
    ) -> Result<Vec<PastResult>, StoreError> {
        let all = results_where!("player = $1 AND id < $2 ORDER BY id DESC LIMIT $3");
        let some =
            results_where!("player = $1 AND game = $4 AND id < $2 ORDER BY id DESC LIMIT $3");
        self.read_results(match kind {
            Some(kind) => sql!(some, player, before, most, kind.name()),
            None => sql!(all, player, before, most),
        })
        .await
    }

    /// A game's latest scores and when each began, oldest first.
    pub(crate) async fn trend(
        &self,
        player: PlayerId,
        kind: Kind,
        most: usize,
    ) -> Result<Vec<(Timestamp, u32)>, StoreError> {
        let text =
            "SELECT string_agg('[' || started_at || ',' || score || ']', ',' ORDER BY id) FROM (
                        SELECT id, started_at, score FROM plays JOIN results ON play = id
                        WHERE player = $1 AND game = $2 AND NOT dropped ORDER BY id DESC LIMIT $3
                    ) AS latest";
        let rows =
            unpack(self.column(sql!(text, player, kind.name(), most)).await?.pop().flatten());
        let read = |(at, score)| (Timestamp::from_millisecond(at).unwrap_or_default(), score);
        Ok(rows?.into_iter().map(read).collect())
    }

    /// The player's plays of the occasions whose names lie between these two, with the score of each
    /// that is over.
    pub(crate) async fn plays_of_occasions(
        &self,
        player: PlayerId,
        (first, last): (String, String),
    ) -> Result<Vec<(Source, Option<u32>)>, StoreError> {
        let text = "SELECT source, score FROM plays LEFT JOIN results ON play = id
                    WHERE player = $1 AND occasion BETWEEN $2 AND $3";
        let rows: Vec<(String, Option<i64>)> = self.all(sql!(text, player, first, last)).await?;
        let read = |(source, score): (String, Option<i64>)| {
            Ok((serde_json::from_str(&source)?, score.map(|score| score as u32)))
        };
        rows.into_iter().map(read).collect()
    }

    async fn read_results(&self, query: Sql) -> Result<Vec<PastResult>, StoreError> {
        let rows: Vec<ResultRow> = self.all(query).await?;
        let results = rows.into_iter().map(ResultRow::read).collect::<Option<_>>();
        results.ok_or_else(|| StoreError::Unreadable("a result".to_owned()))
    }

    pub(crate) async fn set_removed(&self, play: PlayId, removed: bool) -> Result<(), StoreError> {
        self.change([sql!("UPDATE results SET removed = $2 WHERE play = $1", play, removed)]).await
    }
}

/// Closes these plays and scores them.
pub(super) async fn record(
    tx: &mut Transaction<'_>,
    over: &[(PlayId, &NewResult)],
) -> sqlx::Result<()> {
    if over.is_empty() {
        return Ok(());
    }
    boards::lock(tx).await?;
    let plays = over.iter().map(|&(play, _)| values![play]);
    Sql::rows("DELETE FROM open_plays WHERE play IN (", plays, ")").run(tx).await?;
    let results = over.iter().map(|&(play, NewResult { outcome, finished_at, .. })| {
        values![
            play,
            outcome.score,
            outcome.winnings,
            outcome.seconds,
            outcome.dropped,
            *finished_at,
            RULES_VERSION
        ]
    });
    let insert =
        "INSERT INTO results (play, score, winnings, seconds, dropped, finished_at, rules_version)";
    Sql::rows(insert, results, "").run(tx).await?;
    // Each result's by themselves, since two results may be for the same row.
    let bests = Vec::from_iter(over.iter().flat_map(|&(play, result)| {
        let boards = result.boards.iter().map(|(board, merit)| (&**board, *merit, play));
        boards::offer(result.player, boards)
    }));
    for statement in bests.into_iter().chain(totals::record(over)) {
        statement.run(tx).await?;
    }
    Ok(())
}
