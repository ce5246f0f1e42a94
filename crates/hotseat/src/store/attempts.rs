//! The count of guesses at passwords, PINs and rooms' codes.

use std::time::Duration;

use jiff::Timestamp;

use super::{Store, StoreError, sql::sql};

impl Store {
    /// Counts a guess before it is checked, so that guesses made at once are all counted. Returns
    /// `false` if `most` have been made. The count starts again once none has been counted for `wait`.
    pub(crate) async fn count_attempt(
        &self,
        name: &str,
        most: u32,
        wait: Duration,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let text = "INSERT INTO attempts (name, made, until) VALUES ($1, 1, $4)
                    ON CONFLICT (name) DO UPDATE SET
                        made = CASE WHEN attempts.until <= $3 THEN 1 ELSE attempts.made + 1 END, until = $4
                    WHERE attempts.until <= $3 OR attempts.made < $2";
        self.change_if(sql!(text, name, most, now, now + wait), []).await
    }

    /// How many guesses still count.
    pub(crate) async fn attempts(&self, name: &str, now: Timestamp) -> Result<i64, StoreError> {
        let text = "SELECT CAST(made AS BIGINT) FROM attempts WHERE name = $1 AND until > $2";
        Ok(self.column(sql!(text, name, now)).await?.pop().unwrap_or(0))
    }

    /// Clears the guesses under every name that begins with these words, which hold no wildcard.
    pub(crate) async fn clear_all_attempts(&self, prefix: &str) -> Result<(), StoreError> {
        self.change([sql!("DELETE FROM attempts WHERE name LIKE $1", format!("{prefix}%"))]).await
    }

    pub(crate) async fn clear_attempts(&self, name: &str) -> Result<(), StoreError> {
        self.change([sql!("DELETE FROM attempts WHERE name = $1", name)]).await
    }
}
