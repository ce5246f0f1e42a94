//! Each day's deal, and who has played it.

use hotseat_rules::{Deal, QuestionId};
use jiff::civil::Date;
use uuid::Uuid;

use super::{Store, StoreError, sql::sql, unpack};
use crate::{language::Language, model::token::TokenHash};

impl Store {
    pub(crate) async fn daily_deal(
        &self,
        language: Language,
        day: Date,
    ) -> Result<Option<Deal>, StoreError> {
        let text = "SELECT deal FROM daily_deals WHERE language = $1 AND day = $2";
        let deal = self.column::<String>(sql!(text, language.code(), day)).await?.pop();
        Ok(deal.map(|deal| serde_json::from_str(&deal)).transpose()?)
    }

    /// Does nothing if the day has been dealt meanwhile.
    pub(crate) async fn add_daily_deal(
        &self,
        language: Language,
        day: Date,
        deal: &Deal,
        questions: &[QuestionId],
    ) -> Result<(), StoreError> {
        let text =
            "INSERT INTO daily_deals (language, day, questions, deal) VALUES ($1, $2, $3, $4)
                    ON CONFLICT DO NOTHING";
        let (questions, deal) = (serde_json::to_string(questions)?, serde_json::to_string(deal)?);
        self.change([sql!(text, language.code(), day, questions, deal)]).await
    }

    /// Does nothing unless the day still has the questions of `before`, which another node may have replaced.
    pub(crate) async fn replace_daily_deal(
        &self,
        language: Language,
        day: Date,
        before: &[QuestionId],
        deal: &Deal,
    ) -> Result<(), StoreError> {
        let text = "UPDATE daily_deals SET questions = $4, deal = $5
                    WHERE language = $1 AND day = $2 AND questions = $3";
        let before = serde_json::to_string(before)?;
        let questions = serde_json::to_string(&deal.question_ids())?;
        let deal = serde_json::to_string(deal)?;
        self.change([sql!(text, language.code(), day, before, questions, deal)]).await
    }

    /// The statements of the days from `first` to `last`.
    pub(crate) async fn daily_questions(
        &self,
        language: Language,
        (first, last): (Date, Date),
    ) -> Result<Vec<QuestionId>, StoreError> {
        let text = "SELECT string_agg(questions, ',') FROM daily_deals
                    WHERE language = $1 AND day BETWEEN $2 AND $3";
        let days = self.column(sql!(text, language.code(), first, last)).await?.pop().flatten();
        Ok(unpack::<Vec<QuestionId>>(days)?.concat())
    }

    /// Says whether this player is the first to play the day's deal on the device.
    pub(crate) async fn claim_first_attempt(
        &self,
        (language, day): (Language, Date),
        device: TokenHash,
        player: Uuid,
    ) -> Result<bool, StoreError> {
        // The update changes nothing, but counts as a change if the claim is this player's.
        let text =
            "INSERT INTO daily_firsts (day, language, device, player) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (day, language, device) DO UPDATE SET player = excluded.player
                    WHERE daily_firsts.player = excluded.player";
        let older = sql!("DELETE FROM daily_firsts WHERE day < $1", day.yesterday().unwrap_or(day));
        self.change_if(sql!(text, day, language.code(), device, player), [older]).await
    }

    /// The days on which the player finished that day's five, earliest first.
    pub(crate) async fn daily_days(&self, player: Uuid) -> Result<Vec<Date>, StoreError> {
        let text = r#"SELECT string_agg('"' || day || '"', ',') FROM day_totals
                      WHERE player = $1 AND daily"#;
        let mut days: Vec<Date> = unpack(self.column(sql!(text, player)).await?.pop().flatten())?;
        // They come in order as a rule, which the database would not notice.
        days.sort_unstable();
        Ok(days)
    }
}
