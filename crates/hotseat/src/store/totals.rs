//! Each player's running totals: by game, by day, and by subject and level.

use std::collections::BTreeMap;

use hotseat_rules::{Kind, Mark};
use jiff::civil::Date;

use super::{
    NewResult, Store, StoreError,
    sql::{Sql, sql, values},
    unpack,
};
use crate::model::id::{PlayId, PlayerId};

/// What a finished game adds to its player's totals.
pub struct NewProgress {
    pub kind: Kind,
    /// The result's merit. `None` for a game with no result to be proud of: practice, or one that was dropped.
    pub merit: Option<i64>,
    /// The day on which it began.
    pub day: Date,
    /// Whether it was that day's five.
    pub daily: bool,
    /// Whether its questions were from a built-in pack.
    pub built_in: bool,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, serde::Deserialize)]
pub struct DayTotal {
    pub day: Date,
    pub games: u32,
    pub daily: bool,
}

#[derive(sqlx::FromRow)]
pub struct AnswerTotal {
    pub built_in: bool,
    pub subject: String,
    #[sqlx(try_from = "i64")]
    pub asked: u32,
    #[sqlx(try_from = "i64")]
    pub known: u32,
}

impl Store {
    /// Each game that the player has finished, how often, and their best play of it.
    pub(crate) async fn game_totals(
        &self,
        player: PlayerId,
    ) -> Result<Vec<(String, i64, PlayId)>, StoreError> {
        self.all(sql!("SELECT game, games, play FROM game_totals WHERE player = $1", player)).await
    }

    pub(crate) async fn day_totals(
        &self,
        player: PlayerId,
        since: Date,
    ) -> Result<Vec<DayTotal>, StoreError> {
        let text = r#"SELECT string_agg(
                          '["' || day || '",' || games || CASE WHEN daily THEN ',true]' ELSE ',false]' END,
                          ',' ORDER BY day
                      ) FROM day_totals WHERE player = $1 AND day >= $2"#;
        unpack(self.column(sql!(text, player, since)).await?.pop().flatten())
    }

    /// Each level, with how many questions were asked and known.
    pub(crate) async fn level_totals(&self, player: PlayerId) -> Result<Vec<[u32; 3]>, StoreError> {
        let text = "SELECT level, CAST(SUM(asked) AS BIGINT), CAST(SUM(known) AS BIGINT)
                    FROM answer_totals WHERE player = $1 GROUP BY level ORDER BY level";
        let rows: Vec<(i64, i64, i64)> = self.all(sql!(text, player)).await?;
        Ok(rows.into_iter().map(|row| <[i64; 3]>::from(row).map(|figure| figure as u32)).collect())
    }

    /// The subjects that the player has met most.
    pub(crate) async fn subject_totals(
        &self,
        player: PlayerId,
        most: usize,
    ) -> Result<Vec<AnswerTotal>, StoreError> {
        let text = "SELECT built_in, subject, CAST(SUM(asked) AS BIGINT) AS asked, CAST(SUM(known) AS BIGINT) AS known
                    FROM answer_totals WHERE player = $1 AND subject <> ''
                    GROUP BY built_in, subject ORDER BY 3 DESC, subject LIMIT $2";
        self.all(sql!(text, player, most)).await
    }
}

/// Adds results to the totals. Never twice, since a play's last step is stored only once, and these with it.
pub(super) fn record(results: &[(PlayId, &NewResult)]) -> Vec<Sql> {
    // Summed first, because PostgreSQL refuses a statement that updates one row twice.
    let mut games = BTreeMap::new();
    let mut days = BTreeMap::new();
    let mut answers = BTreeMap::new();
    for &(play, &NewResult { player, ref progress, ref outcome, .. }) in results {
        if let Some(merit) = progress.merit {
            let total = games.entry((player, progress.kind.name())).or_insert((0_u32, merit, play));
            *total = if merit > total.1 {
                (total.0 + 1, merit, play)
            } else {
                (total.0 + 1, total.1, total.2)
            };
        }
        if !outcome.dropped {
            let (count, daily) = days.entry((player, progress.day)).or_insert((0_u32, false));
            (*count, *daily) = (*count + 1, *daily || progress.daily);
        }
        for mark in &progress.marks {
            let key = (player, progress.built_in, &*mark.subject, u8::from(mark.level));
            let (asked, known) = answers.entry(key).or_insert((0_u32, 0_u32));
            (*asked, *known) = (*asked + 1, *known + u32::from(mark.right));
        }
    }
    let games = Sql::many_rows(
        "INSERT INTO game_totals (player, game, games, merit, play)",
        games.into_iter().map(|((player, game), (n, merit, play))| values![player, game, n, merit, play]),
        "ON CONFLICT (player, game) DO UPDATE SET games = game_totals.games + excluded.games,
             merit = CASE WHEN excluded.merit > game_totals.merit THEN excluded.merit ELSE game_totals.merit END,
             play = CASE WHEN excluded.merit > game_totals.merit THEN excluded.play ELSE game_totals.play END",
    );
    let days = Sql::many_rows(
        "INSERT INTO day_totals (player, day, games, daily)",
        days.into_iter().map(|((player, day), (games, daily))| values![player, day, games, daily]),
        "ON CONFLICT (player, day) DO UPDATE
         SET games = day_totals.games + excluded.games, daily = day_totals.daily OR excluded.daily",
    );
    let answers = Sql::many_rows(
        "INSERT INTO answer_totals (player, built_in, subject, level, asked, known)",
        answers.into_iter().map(|((player, built_in, subject, level), (asked, known))| {
            values![player, built_in, subject, u32::from(level), asked, known]
        }),
        "ON CONFLICT (player, built_in, subject, level) DO UPDATE
         SET asked = answer_totals.asked + excluded.asked, known = answer_totals.known + excluded.known",
    );
    [games, days, answers].into_iter().flatten().collect()
}
