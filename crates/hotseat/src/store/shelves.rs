//! A pack by its sorts of card: a few of each for a deal, and their totals, however large it is.

use std::ops::RangeInclusive;

use hotseat_rules::{Inventory, Level, Question, QuestionId, games::millionaire::OPTIONS};
use jiff::Timestamp;

use super::{
    Store, StoreError,
    items::Card,
    packs::recount,
    sql::{Sql, sql},
};
use crate::model::id::{PackId, PlayerId};

/// The most subjects that are offered. More could not be picked from on a phone.
const MOST_SUBJECTS: i64 = 100;

/// The cards of one sort.
#[derive(Clone, Copy)]
pub enum Shelf {
    Questions { level: Level, least_options: usize, most_options: usize },
    Statements,
}

impl Shelf {
    pub const ANY_OPTIONS: RangeInclusive<usize> = 0..=u8::MAX as usize;

    /// A shelf for each level, of the questions with this many options.
    pub fn levels(options: RangeInclusive<usize>) -> Vec<Self> {
        let (least_options, most_options) = options.into_inner();
        Level::ALL.map(|level| Self::Questions { level, least_options, most_options }).to_vec()
    }
}

macro_rules! candidates {
    ($condition:literal) => {
        concat!(
            "SELECT id, card FROM items
             LEFT JOIN seen ON seen.player = $1 AND seen.pack = $2 AND seen.question = id
             WHERE items.pack = $3 AND shelf = $4 AND options BETWEEN $5 AND $6 AND deleted_at IS NULL
                 AND ($7 = '' OR replace($7, '\n' || subject || '\n', '') <> $7)
                 AND NOT EXISTS (SELECT 1 FROM hidden WHERE hidden.pack = $2 AND hidden.question = id) AND ",
            $condition,
            " LIMIT $9",
        )
    };
}

impl Store {
    /// The cards of a shelf that this player should get first: unseen ones from a random place,
    /// and then those seen longest ago.
    pub(crate) async fn candidates(
        &self,
        player: Option<PlayerId>,
        (pack, subjects): (PackId, &[String]),
        shelf: Shelf,
        wanted: usize,
    ) -> Result<Vec<Question>, StoreError> {
        let (shelf, least, most) = match shelf {
            Shelf::Questions { level, least_options, most_options } => {
                (u8::from(level), least_options, most_options)
            }
            Shelf::Statements => (0, 0, 0),
        };
        let subjects = if subjects.is_empty() {
            String::new()
        } else {
            format!("\n{}\n", subjects.join("\n"))
        };
        let luck = rand::random::<u32>();
        let mut found = Vec::new();
        for text in [
            candidates!("seen.at IS NULL AND luck >= $8 ORDER BY luck"),
            candidates!("seen.at IS NULL AND luck < $8 ORDER BY luck"),
            candidates!("seen.at IS NOT NULL ORDER BY seen.at, luck < $8, luck"),
        ] {
            let lacking = wanted - found.len();
            if lacking > 0 {
                let name = pack.to_string();
                let query = sql!(
                    text,
                    player,
                    name,
                    pack,
                    u32::from(shelf),
                    least,
                    most,
                    &*subjects,
                    luck,
                    lacking
                );
                for card in self.all::<Card>(query).await? {
                    found.push(card.try_into()?);
                }
            }
        }
        Ok(found)
    }

    /// What can be dealt, which hidden questions can't.
    pub(crate) async fn inventory(&self, pack: PackId) -> Result<Inventory, StoreError> {
        let text = "SELECT shelf, CAST(SUM(items) AS BIGINT), CAST(SUM(CASE WHEN options = $2 THEN items ELSE 0 END) AS BIGINT)
                    FROM (
                        SELECT shelf, options, items FROM shelves WHERE pack = $1
                        UNION ALL SELECT shelf, options, -1 FROM items
                        WHERE pack = $1 AND id IN (SELECT question FROM hidden WHERE hidden.pack = $3)
                            AND deleted_at + 0 IS NULL
                    ) AS stock GROUP BY shelf";
        let mut inventory = Inventory::default();
        for (shelf, all, with_four) in
            self.all::<(i64, i64, i64)>(sql!(text, pack, OPTIONS, pack.to_string())).await?
        {
            match Level::try_from(shelf as u8) {
                Ok(level) => {
                    inventory.questions += all as usize;
                    inventory.with_four_options[level.index()] = with_four as usize;
                }
                Err(_) => inventory.statements = all as usize,
            }
        }
        Ok(inventory)
    }

    pub(crate) async fn subjects(
        &self,
        pack: PackId,
        of_statements: bool,
    ) -> Result<Vec<String>, StoreError> {
        let text = "SELECT DISTINCT subject FROM shelves
                    WHERE pack = $1 AND shelf BETWEEN $2 AND $3 AND items > 0 AND subject <> ''
                    ORDER BY subject LIMIT $4";
        let (first, last): (i64, i64) = if of_statements { (0, 0) } else { (1, 3) };
        self.column(sql!(text, pack, first, last, MOST_SUBJECTS)).await
    }
}

/// Adds some of a pack's cards to its totals, `$2` times. Grouping by `shelf + 0` keeps SQLite
/// from reading the whole pack for the sake of an index's order.
macro_rules! add_to_totals {
    ($condition:literal) => {
        concat!(
            "INSERT INTO shelves (pack, shelf, options, subject, items, size)
             SELECT $1, shelf + 0, options, subject, $2 * COUNT(*) FILTER (WHERE deleted_at IS NULL), $2 * SUM(size)
             FROM items WHERE pack = $1 AND ",
            $condition,
            " GROUP BY shelf + 0, options, subject
             ON CONFLICT (pack, shelf, options, subject)
             DO UPDATE SET items = shelves.items + excluded.items, size = shelves.size + excluded.size",
        )
    };
}

/// A change to one card, which keeps the totals true.
pub(super) fn change_card(pack: PackId, id: QuestionId, change: Sql) -> Vec<Sql> {
    let mut writes = counted(pack, id..=id, change);
    writes.extend([drop_empty(pack), recount(pack)]);
    writes
}

/// Counts the cards with these ids out before a change and in after it, so that applying it twice
/// does no harm.
pub(super) fn counted(pack: PackId, ids: RangeInclusive<QuestionId>, change: Sql) -> Vec<Sql> {
    let add = |times: i64| {
        sql!(add_to_totals!("id BETWEEN $3 AND $4"), pack, times, *ids.start(), *ids.end())
    };
    vec![lock(pack), add(-1), change, add(1)]
}

/// Removes the cards that were deleted before `stale`, and their share of the totals.
pub(super) fn remove_deleted(pack: PackId, stale: Timestamp) -> [Sql; 4] {
    [
        lock(pack),
        sql!(add_to_totals!("deleted_at < $3"), pack, -1_i64, stale),
        sql!("DELETE FROM items WHERE pack = $1 AND deleted_at < $2", pack, stale),
        drop_empty(pack),
    ]
}

/// Keeps another node from changing a card between its two counts.
fn lock(pack: PackId) -> Sql {
    sql!("UPDATE packs SET items = items WHERE id = $1", pack)
}

fn drop_empty(pack: PackId) -> Sql {
    sql!("DELETE FROM shelves WHERE pack = $1 AND size = 0", pack)
}
