//! Words that players miss in a dictionary.

use jiff::Timestamp;

use super::{Store, StoreError, sql::sql};
use crate::language::Language;

impl Store {
    /// Stores a reported word, and keeps only the language's `most` latest.
    pub(crate) async fn report_word(
        &self,
        language: Language,
        word: &str,
        at: Timestamp,
        most: usize,
    ) -> Result<(), StoreError> {
        let add = "INSERT INTO reported_words (language, word, at) VALUES ($1, $2, $3)
                   ON CONFLICT (language, word) DO UPDATE SET at = $3";
        let trim = "DELETE FROM reported_words WHERE language = $1 AND word NOT IN (
                        SELECT word FROM reported_words WHERE language = $1 ORDER BY at DESC, word LIMIT $2
                    )";
        self.change([sql!(add, language.code(), word, at), sql!(trim, language.code(), most)]).await
    }

    /// The reported words, each after its language's code, the latest first, but none that is added or blocked.
    pub(crate) async fn reported_words(&self) -> Result<Vec<(String, String)>, StoreError> {
        let text = "SELECT language, word FROM reported_words AS reported WHERE NOT EXISTS (
                        SELECT 1 FROM words WHERE language = reported.language AND word = reported.word
                    ) ORDER BY at DESC, language, word";
        self.all(sql!(text)).await
    }

    pub(crate) async fn forget_reported_word(
        &self,
        language: Language,
        word: &str,
    ) -> Result<(), StoreError> {
        let text = "DELETE FROM reported_words WHERE language = $1 AND word = $2";
        self.change([sql!(text, language.code(), word)]).await
    }
}
