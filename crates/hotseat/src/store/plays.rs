//! Plays: a deal, and a log that only grows.

use std::{collections::HashSet, time::Duration};

use hotseat_rules::{Deal, Entry, Kind, QuestionId};
use jiff::Timestamp;
use serde_json::Value;

use super::{
    NewResult, Rescheduled, Seen, Store, StoreError, StoredDeal,
    backend::Transaction,
    misses, results, seen,
    sql::{Sql, sql, values},
    unpack,
    writer::Write,
};
use crate::{
    allowance,
    model::{
        id::{PlayId, PlayerId},
        source::Source,
    },
};

pub struct NewPlay {
    pub id: PlayId,
    pub player: PlayerId,
    pub kind: Kind,
    pub source: Source,
    /// The slot that it takes. A player has at most one open play in a slot.
    pub slot: String,
    pub started_at: Timestamp,
    pub due: Timestamp,
    pub questions: Vec<QuestionId>,
    pub deal: StoredDeal,
    pub seen: Seen,
}

/// An entry for a play's log, with everything that follows from it.
pub struct Step {
    pub play: PlayId,
    pub entry: Entry,
    pub seen: Seen,
    pub rescheduled: Option<Rescheduled>,
    pub then: Then,
}

pub enum Then {
    Due(Timestamp),
    Over(Box<NewResult>),
}

pub struct StoredPlay {
    pub player: PlayerId,
    pub kind: Kind,
    pub source: Source,
    pub started_at: Timestamp,
    pub deal: Deal,
    pub log: Vec<Entry>,
}

#[derive(sqlx::FromRow)]
struct PlayRow {
    player: PlayerId,
    game: String,
    source: String,
    started_at: i64,
    #[sqlx(flatten)]
    deal: StoredDeal,
    log: Option<String>,
}

impl TryFrom<PlayRow> for StoredPlay {
    type Error = StoreError;

    fn try_from(row: PlayRow) -> Result<Self, StoreError> {
        let unknown = |what: &str| StoreError::Unreadable(format!("a play has the unknown {what}"));
        let log: Vec<(u32, u64, Option<Value>)> = unpack(row.log)?;
        Ok(Self {
            player: row.player,
            kind: Kind::from_name(&row.game).ok_or_else(|| unknown(&row.game))?,
            source: serde_json::from_str(&row.source)?,
            started_at: Timestamp::from_millisecond(row.started_at)
                .map_err(|_| unknown("start"))?,
            deal: row.deal.read()?,
            log: log
                .into_iter()
                .map(|(seq, at, action)| Entry { seq, at: Duration::from_millis(at), action })
                .collect(),
        })
    }
}

impl Store {
    /// Stores a new play. Returns `false`, and stores nothing, if its slot is taken or its occasion played.
    pub(crate) async fn add_play(&self, play: NewPlay) -> Result<bool, StoreError> {
        let occasion = play.source.occasion_name(play.kind);
        let claim = sql!(
            "INSERT INTO open_plays (play, player, slot, due) SELECT $1, $2, $3, $4
             WHERE NOT EXISTS (SELECT 1 FROM plays WHERE player = $2 AND occasion = $5)
             ON CONFLICT DO NOTHING",
            play.id,
            play.player,
            play.slot,
            play.due,
            occasion.as_deref(),
        );
        let insert = sql!(
            "INSERT INTO plays (id, player, game, pack, source, started_at, questions, deal, deflated, occasion)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
            play.id,
            play.player,
            play.kind.name(),
            play.source.pack_name(),
            serde_json::to_string(&play.source)?,
            play.started_at,
            serde_json::to_string(&play.questions)?,
            play.deal.deal,
            play.deal.deflated,
            occasion,
        );
        self.change_if(claim, [insert, seen::record([&play.seen])]).await
    }

    /// Stores a step. Returns `false`, and stores nothing, unless the entry's number is the next in its log.
    pub(crate) async fn add_step(&self, step: Step) -> Result<bool, StoreError> {
        let length = step.entry.action.as_ref().map_or(0, |action| action.to_string().len());
        let is_stored = self.writer.write(Write::Step(step)).await?;
        if is_stored {
            allowance::note_move(length);
        }
        Ok(is_stored)
    }

    pub(crate) async fn play(&self, id: PlayId) -> Result<Option<StoredPlay>, StoreError> {
        let query = sql!(
            "SELECT player, game, source, started_at, deal, deflated, (
                 SELECT string_agg(
                     '[' || seq || ',' || at || ',' || COALESCE(action, 'null') || ']', ',' ORDER BY seq
                 ) FROM moves WHERE play = $1
             ) AS log
             FROM plays WHERE id = $1",
            id,
        );
        self.first::<PlayRow>(query).await?.map(StoredPlay::try_from).transpose()
    }

    pub(crate) async fn play_in_slot(
        &self,
        player: PlayerId,
        slot: &str,
    ) -> Result<Option<PlayId>, StoreError> {
        let query =
            sql!("SELECT play FROM open_plays WHERE player = $1 AND slot = $2", player, slot);
        Ok(self.column(query).await?.pop())
    }

    /// The player's open plays of a game from a pack, newest first, without those of occasions.
    pub(crate) async fn open_plays(
        &self,
        player: PlayerId,
        kind: Kind,
        pack: &str,
        most: usize,
    ) -> Result<Vec<PlayId>, StoreError> {
        let text = "SELECT play FROM open_plays CROSS JOIN plays
                    WHERE open_plays.player = $1 AND id = play AND game = $2 AND pack = $3
                    AND occasion IS NULL ORDER BY play DESC LIMIT $4";
        self.column(sql!(text, player, kind.name(), pack, most)).await
    }

    /// Moves an open play to another slot.
    pub(crate) async fn set_slot(&self, play: PlayId, slot: &str) -> Result<(), StoreError> {
        self.change([sql!("UPDATE open_plays SET slot = $2 WHERE play = $1", play, slot)]).await
    }

    pub(crate) async fn play_of_occasion(
        &self,
        player: PlayerId,
        occasion: &str,
    ) -> Result<Option<PlayId>, StoreError> {
        let text = "SELECT id FROM plays WHERE player = $1 AND occasion = $2";
        Ok(self.column(sql!(text, player, occasion)).await?.pop())
    }

    pub(crate) async fn overdue_plays(
        &self,
        before: Timestamp,
        most: usize,
    ) -> Result<Vec<PlayId>, StoreError> {
        self.column(sql!(
            "SELECT play FROM open_plays WHERE due <= $1 ORDER BY due LIMIT $2",
            before,
            most
        ))
        .await
    }

    /// Keeps the sweeper from a play until then.
    pub(crate) async fn postpone_play(&self, id: PlayId, due: Timestamp) -> Result<(), StoreError> {
        self.change([sql!("UPDATE open_plays SET due = $2 WHERE play = $1", id, due)]).await
    }

    /// Moves a play's start and its deadline back, unless another request just has.
    pub(crate) async fn backdate_play(
        &self,
        id: PlayId,
        started_at: Timestamp,
        by: Duration,
    ) -> Result<(), StoreError> {
        let by = by.as_millis() as i64;
        let text =
            "UPDATE plays SET started_at = started_at - $3 WHERE id = $1 AND started_at = $2";
        let deadline = sql!("UPDATE open_plays SET due = due - $2 WHERE play = $1", id, by);
        self.change_if(sql!(text, id, started_at, by), [deadline]).await.map(drop)
    }
}

/// Adds the steps to their logs, and says of each whether its number was still free.
pub(super) async fn append(tx: &mut Transaction<'_>, steps: &[&Step]) -> sqlx::Result<Vec<bool>> {
    let key = |step: &Step| (step.play, i64::from(step.entry.seq));
    // Of two steps with one key, only the first is offered, so that we know which was stored.
    let mut keys = HashSet::new();
    let offered =
        steps.iter().filter(|step| keys.insert(key(step))).map(|Step { play, entry, .. }| {
            let action = entry.action.as_ref().map(Value::to_string);
            values![*play, entry.seq, entry.at.as_millis() as i64, action]
        });
    // A server that remembers a play is ahead of a database that has gone back in time, as to a replica.
    let insert = Sql::rows(
        "WITH offered (play, seq, at, action) AS (",
        offered,
        ") INSERT INTO moves (play, seq, at, action) SELECT * FROM offered
           WHERE seq = 0 OR EXISTS (SELECT 1 FROM moves WHERE play = offered.play AND seq = offered.seq - 1)
           ON CONFLICT DO NOTHING RETURNING play, seq",
    );
    let mut stored: HashSet<(PlayId, i64)> = insert.run_returning(tx).await?.into_iter().collect();
    let taken: Vec<bool> = steps.iter().map(|step| stored.remove(&key(step))).collect();

    let mut shown = Vec::new();
    let mut open = Vec::new();
    let mut over = Vec::new();
    let mut rescheduled = Vec::new();
    for (step, _) in steps.iter().zip(&taken).filter(|(_, taken)| **taken) {
        shown.push(&step.seen);
        rescheduled.extend(&step.rescheduled);
        match &step.then {
            Then::Due(due) => open.push(values![step.play, *due]),
            Then::Over(result) => over.push((step.play, &**result)),
        }
    }
    let postpone = ") UPDATE open_plays SET due = moved.due FROM moved
                    WHERE open_plays.play = moved.play AND open_plays.due <> moved.due";
    Sql::rows("WITH moved (play, due) AS (", open, postpone).run(tx).await?;
    seen::record(shown).run(tx).await?;
    results::record(tx, &over).await?;
    for statement in misses::record(&rescheduled) {
        statement.run(tx).await?;
    }
    Ok(taken)
}
