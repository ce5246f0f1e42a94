//! The links that let others play a finished game's deal, and the games that answer them.

use super::{Best, Store, StoreError, sql::sql};
use crate::model::id::{ChallengeKey, PlayId, PlayerId};

#[derive(sqlx::FromRow)]
pub struct StoredChallenge {
    pub play: PlayId,
    /// The challenger's name.
    pub name: String,
}

/// A finished game on a challenge's list.
#[derive(sqlx::FromRow)]
pub struct Entered {
    /// The result, without its merit, which is for the rules to say.
    #[sqlx(flatten)]
    pub best: Best,
    /// Whether the challenger has yet to see it.
    pub is_news: bool,
}

/// A challenge with results that its maker has not seen.
#[derive(sqlx::FromRow)]
pub struct ChallengeNews {
    pub key: ChallengeKey,
    pub game: String,
    /// The name of one of those who played.
    pub name: String,
    #[sqlx(try_from = "i64")]
    pub results: usize,
}

impl Store {
    /// Makes a challenge of a play, and returns its key, which is the same however often it is asked for.
    pub(crate) async fn add_challenge(
        &self,
        play: PlayId,
    ) -> Result<Option<ChallengeKey>, StoreError> {
        let text = "INSERT INTO challenges (id, play) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.change([sql!(text, ChallengeKey::fresh(), play)]).await?;
        Ok(self.column(sql!("SELECT id FROM challenges WHERE play = $1", play)).await?.pop())
    }

    pub(crate) async fn challenge(
        &self,
        key: ChallengeKey,
    ) -> Result<Option<StoredChallenge>, StoreError> {
        let text = "SELECT play, name FROM challenges JOIN plays ON plays.id = play
                    JOIN players ON players.id = player WHERE challenges.id = $1";
        self.first(sql!(text, key)).await
    }

    /// Counts a play as an answer to a challenge, unless it is one already.
    pub(crate) async fn add_answer(
        &self,
        key: ChallengeKey,
        play: PlayId,
        challenger: PlayerId,
    ) -> Result<(), StoreError> {
        let known = "SELECT play FROM challenge_answers WHERE challenge = $1 AND play = $2";
        if !self.column::<ChallengeKey>(sql!(known, key, play)).await?.is_empty() {
            return Ok(());
        }
        let text = "INSERT INTO challenge_answers (challenge, play, news_for)
                    SELECT id, $2, $3 FROM challenges WHERE id = $1 ON CONFLICT DO NOTHING";
        self.change([sql!(text, key, play, challenger)]).await
    }

    /// One of the challenges that this play answers.
    pub(crate) async fn challenge_answered(
        &self,
        play: PlayId,
    ) -> Result<Option<ChallengeKey>, StoreError> {
        let text = "SELECT challenge FROM challenge_answers WHERE play = $1
                    ORDER BY challenge LIMIT 1";
        Ok(self.column(sql!(text, play)).await?.pop())
    }

    /// The best of a challenge's finished games, the challenger's among them.
    pub(crate) async fn entered(
        &self,
        key: ChallengeKey,
        most: usize,
    ) -> Result<Vec<Entered>, StoreError> {
        let text = "SELECT player, name, games.play, CAST(0 AS BIGINT) AS merit,
                        score, winnings, seconds, news_for IS NOT NULL AS is_news
                    FROM (
                        SELECT play, news_for FROM challenge_answers WHERE challenge = $1
                        UNION ALL SELECT play, NULL FROM challenges WHERE id = $1
                    ) AS games
                    JOIN results ON results.play = games.play JOIN plays ON plays.id = games.play
                    JOIN players ON players.id = player WHERE listed AND NOT removed AND NOT dropped
                    ORDER BY COALESCE(winnings, 0) DESC, score DESC, seconds LIMIT $2";
        self.all(sql!(text, key, most)).await
    }

    /// A player's challenges with results that they have not seen, the latest first.
    pub(crate) async fn challenge_news(
        &self,
        challenger: PlayerId,
        most: usize,
    ) -> Result<Vec<ChallengeNews>, StoreError> {
        let text = "SELECT challenge AS key, game, MIN(name) AS name, COUNT(*) AS results
                    FROM challenge_answers AS answers JOIN results ON results.play = answers.play
                    JOIN plays ON plays.id = answers.play JOIN players ON players.id = player
                    WHERE news_for = $1 AND listed AND NOT removed AND NOT dropped
                    GROUP BY challenge, game ORDER BY MAX(finished_at) DESC LIMIT $2";
        self.all(sql!(text, challenger, most)).await
    }

    /// Notes that the challenger has seen every result so far.
    pub(crate) async fn clear_challenge_news(&self, key: ChallengeKey) -> Result<(), StoreError> {
        let text = "UPDATE challenge_answers SET news_for = NULL
                    WHERE challenge = $1 AND news_for IS NOT NULL
                    AND EXISTS (SELECT 1 FROM results WHERE results.play = challenge_answers.play)";
        self.change([sql!(text, key)]).await
    }
}
