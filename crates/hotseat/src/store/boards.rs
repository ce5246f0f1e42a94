//! Each player's best on each board.

use hotseat_rules::Outcome;

use super::{
    Store, StoreError,
    backend::{Backend, Transaction},
    sql::{Sql, sql, values},
};
use crate::model::id::{PlayId, PlayerId};

/// Names the PostgreSQL lock that a node holds while it changes the boards.
const BOARDS_LOCK: i64 = 0x626f_6172_6473;

/// A player's best result on a board.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Best {
    pub player: PlayerId,
    pub name: String,
    pub play: PlayId,
    pub merit: i64,
    score: i64,
    winnings: Option<i64>,
    seconds: i64,
}

impl Best {
    pub fn outcome(&self) -> Outcome {
        let winnings = self.winnings.map(|winnings| winnings as u32);
        Outcome { score: self.score as u32, winnings, seconds: self.seconds as u32, dropped: false }
    }
}

/// A row of a board. Players who tie share a rank.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Standing {
    #[sqlx(try_from = "i64")]
    pub rank: u32,
    #[sqlx(flatten)]
    pub best: Best,
}

impl Standing {
    /// Ranks results that are in order of merit, the best first.
    pub fn of_all(bests: &[Best]) -> Vec<Self> {
        let rank = |best: &Best| 1 + bests.partition_point(|b| b.merit > best.merit) as u32;
        bests.iter().map(|best| Self { rank: rank(best), best: best.clone() }).collect()
    }
}

impl Store {
    /// The first rows of a board. Among equals, the earlier game comes first.
    pub(crate) async fn top(&self, board: &str, rows: u8) -> Result<Vec<Standing>, StoreError> {
        let query = sql!(
            "SELECT player, name, top.play, merit, score, winnings, seconds
             FROM (SELECT * FROM bests WHERE board = $1 ORDER BY merit DESC, play LIMIT $2) AS top
             JOIN players ON players.id = player JOIN results ON results.play = top.play
             ORDER BY merit DESC, top.play",
            board,
            i64::from(rows),
        );
        Ok(Standing::of_all(&self.all(query).await?))
    }

    pub(crate) async fn standing(
        &self,
        board: &str,
        player: PlayerId,
    ) -> Result<Option<Standing>, StoreError> {
        let text = "SELECT player, name, bests.play, merit, score, winnings, seconds, (
                        SELECT CAST(1 + COALESCE(SUM(players), 0) AS BIGINT) FROM tallies
                        WHERE tallies.board = $1 AND tallies.merit > bests.merit
                    ) AS rank
                    FROM bests JOIN players ON players.id = player JOIN results ON results.play = bests.play
                    WHERE board = $1 AND player = $2";
        self.first(sql!(text, board, player)).await
    }

    /// Replaces a player's rows on every board. Each is a board, a merit and a play.
    pub(crate) async fn replace_bests(
        &self,
        player: PlayerId,
        bests: &[(String, i64, PlayId)],
    ) -> Result<(), StoreError> {
        let mut statements = vec![sql!("DELETE FROM bests WHERE player = $1", player)];
        let bests = bests.iter().map(|(board, merit, play)| (&**board, *merit, *play));
        statements.extend(offer(player, bests));
        self.change(statements).await
    }
}

/// Locks the boards on PostgreSQL. Two nodes that changed the same tallies in different orders would deadlock.
pub(super) async fn lock(tx: &mut Transaction<'_>) -> sqlx::Result<()> {
    if let Backend::Postgres(_) = tx {
        sql!("SELECT pg_advisory_xact_lock($1)", BOARDS_LOCK).run(tx).await?;
    }
    Ok(())
}

/// Puts each play on its board, at its merit, unless the player has a better one there.
pub(super) fn offer<'a>(
    player: PlayerId,
    plays: impl Iterator<Item = (&'a str, i64, PlayId)>,
) -> Vec<Sql> {
    Sql::many_rows(
        "INSERT INTO bests (board, player, merit, play)",
        plays.map(|(board, merit, play)| values![board, player, merit, play]),
        "ON CONFLICT (board, player) DO UPDATE SET merit = excluded.merit, play = excluded.play
         WHERE excluded.merit > bests.merit",
    )
}
