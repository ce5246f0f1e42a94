//! Questions that players have reported.

use hotseat_content::{Question, QuestionId};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Store, StoreError,
    sql::{Sql, sql},
};
use crate::model::id::{PackId, PlayerId};

/// What a player finds wrong with a question. There is no free text, which pupils would fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Complaint {
    WrongAnswer,
    Unclear,
    Spelling,
    Unfit,
}

impl Complaint {
    pub const ALL: [Self; 4] = [Self::WrongAnswer, Self::Unclear, Self::Spelling, Self::Unfit];

    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong_answer",
            Self::Unclear => "unclear",
            Self::Spelling => "spelling",
            Self::Unfit => "unfit",
        }
    }
}

/// A question that has been reported or hidden.
#[derive(Clone, Debug)]
pub struct Flagged {
    pub pack: String,
    pub question: QuestionId,
    pub hidden: bool,
    /// Whether it was reported in a published pack, in which case its maker can't dismiss that.
    pub awaits_administrator: bool,
    /// How many players made each complaint.
    pub complaints: Vec<(Complaint, usize)>,
}

impl Store {
    /// A pack's reported and hidden questions, the most reported first.
    pub(crate) async fn flagged(&self, pack: &str) -> Result<Vec<Flagged>, StoreError> {
        let text = "SELECT question, string_agg(complaint, ' ') FROM (
                        SELECT question, complaint FROM reports WHERE pack = $1
                        UNION ALL SELECT question, 'published' FROM reports WHERE pack = $1 AND card IS NOT NULL
                        UNION ALL SELECT question, 'hidden' FROM hidden WHERE pack = $1
                    ) AS marks GROUP BY question ORDER BY COUNT(*) DESC, question";
        let read = |(question, marks): (QuestionId, String)| {
            let count = |name| marks.split(' ').filter(|&mark| mark == name).count();
            let complaints =
                Complaint::ALL.into_iter().map(|complaint| (complaint, count(complaint.name())));
            let complaints = complaints.filter(|&(_, count)| count > 0).collect();
            Flagged {
                pack: pack.to_owned(),
                question,
                hidden: count("hidden") > 0,
                awaits_administrator: count("published") > 0,
                complaints,
            }
        };
        Ok(self.all(sql!(text, pack)).await?.into_iter().map(read).collect())
    }

    /// Each wording in which a published pack's questions were reported, the earliest first.
    pub(crate) async fn reported_cards(&self, pack: PackId) -> Result<Vec<Question>, StoreError> {
        let text = "SELECT question, card FROM reports WHERE published_pack = $1
                    GROUP BY question, card ORDER BY MIN(at)";
        let rows = self.all::<(QuestionId, String)>(sql!(text, pack)).await?;
        rows.into_iter().map(|(question, json)| Ok(Question::from_card(question, &json)?)).collect()
    }

    /// Clears all of a question's reports, and hides or shows it.
    pub(crate) async fn settle(
        &self,
        pack: &str,
        question: QuestionId,
        hidden: bool,
    ) -> Result<(), StoreError> {
        let hiding = match hidden {
            true => "INSERT INTO hidden (pack, question) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM hidden WHERE pack = $1 AND question = $2",
        };
        let statements = [hiding, "DELETE FROM reports WHERE pack = $1 AND question = $2"];
        self.change(statements.map(|text| sql!(text, pack, question))).await
    }

    /// Clears those of a question's reports that are its maker's to settle.
    pub(crate) async fn dismiss_reports(
        &self,
        pack: PackId,
        question: QuestionId,
    ) -> Result<(), StoreError> {
        let text = "DELETE FROM reports WHERE pack = $1 AND question = $2 AND card IS NULL";
        self.change([sql!(text, pack.to_string(), question)]).await
    }

    pub(crate) async fn clear_reports(&self, pack: PackId) -> Result<(), StoreError> {
        self.change([sql!("DELETE FROM reports WHERE pack = $1", pack.to_string())]).await
    }

    /// Stores a report. A player has one report on a question, the latest.
    pub(crate) async fn add_report(
        &self,
        (pack, question): (&str, QuestionId),
        player: PlayerId,
        complaint: Complaint,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let report = sql!(
            "INSERT INTO reports (pack, question, player, complaint, at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (pack, question, player) DO UPDATE SET complaint = $4, at = $5",
            pack,
            question,
            player,
            complaint.name(),
            at,
        );
        let handing = pack.parse().ok().map(hand_to_administrator);
        self.change(Vec::from_iter([report].into_iter().chain(handing))).await
    }
}

/// If this is a player's published pack, gives each of its reports a copy of the question, which the maker can't
/// change or delete.
pub(super) fn hand_to_administrator(pack: PackId) -> Sql {
    sql!(
        "UPDATE reports SET published_pack = packs.id, card = items.card, picture = items.picture
         FROM packs JOIN items ON items.pack = packs.id
         WHERE packs.id = $1 AND packs.public AND packs.owner IS NOT NULL
             AND reports.pack = $2 AND reports.card IS NULL AND items.id = reports.question",
        pack,
        pack.to_string(),
    )
}
