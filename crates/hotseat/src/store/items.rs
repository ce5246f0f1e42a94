//! The cards of a pack, for its editor.

use hotseat_content::{Question, QuestionId};
use jiff::Timestamp;
use sqlx::FromRow;

use super::{
    Store, StoreError, searchable,
    shelves::change_card,
    sql::{Sql, Value, sql, values},
};
use crate::model::id::PackId;

/// The gap between the positions of neighbours, so that 32 cards fit between two before any is renumbered.
pub(super) const GAP: i64 = 1 << 32;

/// A question with its row in a pack.
#[derive(Clone, Debug, FromRow)]
pub struct StoredItem {
    pub id: QuestionId,
    pub position: i64,
    pub revision: i64,
    pub size: i64,
    pub deleted_at: Option<i64>,
    #[sqlx(flatten, try_from = "Card")]
    pub card: Question,
}

/// The columns that hold a question.
#[derive(FromRow)]
pub(super) struct Card {
    id: QuestionId,
    card: String,
}

impl TryFrom<Card> for Question {
    type Error = serde_json::Error;

    fn try_from(Card { id, card }: Card) -> Result<Self, Self::Error> {
        Self::from_card(id, &card)
    }
}

/// A card with the columns that are worked out from it.
pub struct Filed {
    card: Question,
    json: String,
    /// About what it adds to a JSON export.
    pub size: usize,
}

impl Filed {
    pub fn new(card: Question, picture_bytes: usize) -> Result<Self, StoreError> {
        let json = card.to_card()?;
        Ok(Self { size: json.len() + picture_bytes.div_ceil(3) * 4, card, json })
    }

    pub(super) fn row(
        self,
        pack: PackId,
        id: QuestionId,
        position: i64,
        revision: i64,
    ) -> [Value; 12] {
        let Self { card, json, size } = self;
        let shelf = if card.key.truth().is_some() { 0 } else { u32::from(u8::from(card.level)) };
        let options = card.options().len();
        let luck = rand::random::<u32>();
        let search = search_text(&card);
        values![
            pack,
            id,
            position,
            revision,
            shelf,
            options,
            luck,
            size,
            card.subject,
            card.picture,
            search,
            json
        ]
    }
}

/// All a question's words, in the form that [`searchable`] gives to what is looked for.
fn search_text(question: &Question) -> String {
    let pieces = [&question.text, &question.subject].into_iter().chain(question.options());
    searchable(&Vec::from_iter(pieces.chain(&question.explanation).map(String::as_str)).join("\n"))
}

pub(super) fn insert(
    rows: impl IntoIterator<Item = [Value; 12]>,
    on_conflict: &'static str,
) -> Sql {
    let insert = "INSERT INTO items (pack, id, position, revision, shelf, options, luck, size, subject, picture, search, card)";
    Sql::rows(insert, rows, on_conflict)
}

macro_rules! items_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, position, revision, size, deleted_at, card FROM items WHERE pack = $1 AND ",
            $condition
        )
    };
}

impl Store {
    /// A pack's card, even one that has been deleted and can be brought back.
    pub(crate) async fn item(
        &self,
        pack: PackId,
        id: QuestionId,
    ) -> Result<Option<StoredItem>, StoreError> {
        self.first(sql!(items_where!("id = $2"), pack, id)).await
    }

    /// A page of the cards that match a search, in the pack's order.
    pub(crate) async fn items(
        &self,
        pack: PackId,
        search: &str,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredItem>, StoreError> {
        // The ids are found first, so that the rows skipped over are read from the index alone.
        let text = items_where!(
            r"id IN (
                  SELECT id FROM items
                  WHERE pack = $1 AND deleted_at IS NULL AND ($2 = '%%' OR search LIKE $2 ESCAPE '\')
                  ORDER BY position, id LIMIT $4 OFFSET $3
              ) ORDER BY position + 0, id"
        );
        self.all(sql!(text, pack, super::containing(search), skip, most)).await
    }

    /// A page of the deleted cards, the latest to be deleted first.
    pub(crate) async fn deleted_items(
        &self,
        pack: PackId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredItem>, StoreError> {
        let text =
            items_where!("deleted_at IS NOT NULL ORDER BY deleted_at DESC, id LIMIT $3 OFFSET $2");
        self.all(sql!(text, pack, skip, most)).await
    }

    pub(crate) async fn count_deleted_items(&self, pack: PackId) -> Result<usize, StoreError> {
        let text = "SELECT COUNT(*) FROM items WHERE pack = $1 AND deleted_at IS NOT NULL";
        Ok(self.column::<i64>(sql!(text, pack)).await?.pop().unwrap_or(0) as usize)
    }

    /// The cards that are reported or hidden, deleted ones too.
    pub(crate) async fn flagged_items(&self, pack: PackId) -> Result<Vec<StoredItem>, StoreError> {
        let text = items_where!(
            "id IN (SELECT question FROM reports WHERE pack = $2 UNION SELECT question FROM hidden WHERE pack = $2)"
        );
        self.all(sql!(text, pack, pack.to_string())).await
    }

    /// How many cards come before this one.
    pub(crate) async fn item_index(
        &self,
        pack: PackId,
        id: QuestionId,
    ) -> Result<usize, StoreError> {
        let text = "SELECT COUNT(*) FROM items WHERE pack = $1 AND deleted_at IS NULL
                    AND (position, id) < (SELECT position, id FROM items WHERE pack = $1 AND id = $2)";
        Ok(self.column::<i64>(sql!(text, pack, id)).await?.pop().unwrap_or(0) as usize)
    }

    /// Adds a card at the end, or replaces one. Returns `false`, and stores nothing, if the stored
    /// revision is neither the one that was edited nor, after a repeated save, the new one.
    pub(crate) async fn save_item(
        &self,
        (pack, id): (PackId, QuestionId),
        exists: bool,
        filed: Filed,
        (edited, revision): (i64, i64),
        at: Timestamp,
    ) -> Result<bool, StoreError> {
        let last = sql!(
            "SELECT COALESCE(MAX(position), 0) FROM items WHERE pack = $1 AND deleted_at IS NULL",
            pack
        );
        let position = self.column::<i64>(last).await?.pop().unwrap_or(0) + GAP;
        let touch = || sql!("UPDATE packs SET touched_at = $2 WHERE id = $1", pack, at);
        // On the card's own row: after waiting for another server's save, PostgreSQL reads only that again.
        let claim =
            "UPDATE items SET revision = $4 WHERE pack = $1 AND id = $2 AND revision IN ($3, $4)";
        let unchanged = if exists { sql!(claim, pack, id, edited, revision) } else { touch() };
        let replace = "ON CONFLICT (pack, id) DO UPDATE SET
            revision = excluded.revision, deleted_at = NULL, shelf = excluded.shelf, options = excluded.options,
            size = excluded.size, subject = excluded.subject, picture = excluded.picture,
            search = excluded.search, card = excluded.card";
        let save = insert([filed.row(pack, id, position, revision)], replace);
        let mut writes = change_card(pack, id, save);
        writes.push(touch());
        self.change_if(unchanged, writes).await
    }

    /// Marks a card as deleted at this time or, with no time, brings it back.
    pub(crate) async fn delete_item(
        &self,
        pack: PackId,
        id: QuestionId,
        at: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let text = "UPDATE items SET deleted_at = $3 WHERE pack = $1 AND id = $2";
        self.change(change_card(pack, id, sql!(text, pack, id, at))).await
    }

    /// Puts a card where `index` others come before it, or last.
    pub(crate) async fn move_item(
        &self,
        pack: PackId,
        id: QuestionId,
        index: usize,
    ) -> Result<(), StoreError> {
        let others =
            "SELECT position FROM items WHERE pack = $1 AND deleted_at IS NULL AND id <> $2
                      ORDER BY position, id LIMIT 2 OFFSET $3";
        let renumber = "UPDATE items SET position = counted.number * $2
                        FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY position, id) AS number FROM items WHERE pack = $1) AS counted
                        WHERE pack = $1 AND items.id = counted.id";
        let position = loop {
            match *self.column::<i64>(sql!(others, pack, id, index.saturating_sub(1))).await? {
                [] => return Ok(()),
                [first, ..] if index == 0 => break first - GAP,
                [last] => break last + GAP,
                [before, after, ..] if after - before > 1 => break before.midpoint(after),
                _ => self.change([sql!(renumber, pack, GAP)]).await?,
            }
        };
        self.change([sql!(
            "UPDATE items SET position = $3 WHERE pack = $1 AND id = $2",
            pack,
            id,
            position
        )])
        .await
    }
}
