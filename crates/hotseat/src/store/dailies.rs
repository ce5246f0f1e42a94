//! Each day's deal, and who has played it.

use hotseat_rules::{Deal, Kind, QuestionId};
use jiff::civil::Date;

use super::{Store, StoreError, sql::sql, unpack};
use crate::{
    language::Language,
    model::{daily::Daily, id::PlayerId, token::TokenHash},
};

/// The deals of one daily in one language.
#[derive(Clone, Copy)]
pub struct DailySeries {
    pub daily: Daily,
    pub language: Language,
}

impl DailySeries {
    /// What stands for it in a `language` column. The five's is the bare code, as it was released.
    fn name(self) -> String {
        match self.daily.game() {
            Kind::Five => self.language.code().to_owned(),
            game => format!("{}/{}", self.language.code(), game.name()),
        }
    }
}

impl Store {
    pub(crate) async fn daily_deal(
        &self,
        series: DailySeries,
        day: Date,
    ) -> Result<Option<Deal>, StoreError> {
        let text = "SELECT deal FROM daily_deals WHERE language = $1 AND day = $2";
        let deal = self.column::<String>(sql!(text, series.name(), day)).await?.pop();
        Ok(deal.map(|deal| serde_json::from_str(&deal)).transpose()?)
    }

    /// Stores a day's deal, unless the day has been dealt meanwhile.
    pub(crate) async fn add_daily_deal(
        &self,
        series: DailySeries,
        day: Date,
        deal: &Deal,
    ) -> Result<(), StoreError> {
        let text =
            "INSERT INTO daily_deals (language, day, questions, deal) VALUES ($1, $2, $3, $4)
                    ON CONFLICT DO NOTHING";
        let questions = serde_json::to_string(&deal.question_ids())?;
        let deal = serde_json::to_string(deal)?;
        self.change([sql!(text, series.name(), day, questions, deal)]).await
    }

    /// Replaces a day's deal, if it still has the questions of `before`, which another node may have replaced.
    pub(crate) async fn replace_daily_deal(
        &self,
        series: DailySeries,
        day: Date,
        before: &[QuestionId],
        deal: &Deal,
    ) -> Result<(), StoreError> {
        let text = "UPDATE daily_deals SET questions = $4, deal = $5
                    WHERE language = $1 AND day = $2 AND questions = $3";
        let before = serde_json::to_string(before)?;
        let questions = serde_json::to_string(&deal.question_ids())?;
        let deal = serde_json::to_string(deal)?;
        self.change([sql!(text, series.name(), day, before, questions, deal)]).await
    }

    /// The questions of the days from `first` to `last`.
    pub(crate) async fn daily_questions(
        &self,
        series: DailySeries,
        (first, last): (Date, Date),
    ) -> Result<Vec<QuestionId>, StoreError> {
        let text = "SELECT string_agg(questions, ',') FROM daily_deals
                    WHERE language = $1 AND day BETWEEN $2 AND $3";
        let days = self.column(sql!(text, series.name(), first, last)).await?.pop().flatten();
        Ok(unpack::<Vec<QuestionId>>(days)?.concat())
    }

    /// Claims the device's first attempt at the day's deal, and says whether it is this player's.
    pub(crate) async fn claim_first_attempt(
        &self,
        series: DailySeries,
        day: Date,
        device: TokenHash,
        player: PlayerId,
    ) -> Result<bool, StoreError> {
        // The update changes nothing, but counts as a change if the claim is this player's.
        let text =
            "INSERT INTO daily_firsts (day, language, device, player) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (day, language, device) DO UPDATE SET player = excluded.player
                    WHERE daily_firsts.player = excluded.player";
        let older = sql!("DELETE FROM daily_firsts WHERE day < $1", day.yesterday().unwrap_or(day));
        self.change_if(sql!(text, day, series.name(), device, player), [older]).await
    }

    /// The days on which the player finished a deal of that day, earliest first.
    pub(crate) async fn daily_days(&self, player: PlayerId) -> Result<Vec<Date>, StoreError> {
        let text = r#"SELECT string_agg('"' || day || '"', ',') FROM day_totals
                      WHERE player = $1 AND daily"#;
        let mut days: Vec<Date> = unpack(self.column(sql!(text, player)).await?.pop().flatten())?;
        // They come in order as a rule, which the database would not notice.
        days.sort_unstable();
        Ok(days)
    }
}
