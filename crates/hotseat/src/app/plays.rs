use std::{sync::Arc, time::Duration};

use hotseat_rules::{Deal, Entry, Kind, Play};
use jiff::Timestamp;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{App, Error, Position};
use crate::{
    model::{
        id::{PlayId, PlayerId},
        source::Source,
    },
    store::{NewPlay, NewResult, Player, Step, StoreError, StoredDeal, Then},
};

/// How many unfinished games of one kind are offered. Older ones follow as these end.
const UNFINISHED_OFFERED: usize = 5;

impl App {
    /// Deals a new play, beside any that the player has open.
    pub(crate) async fn start(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
    ) -> Result<Position, Error> {
        self.start_in_slot(player, kind, source, slot_of_its_own()).await
    }

    /// Resumes the player's unfinished game of this kind, or else deals one. So a double tap on
    /// "Start", or a second tab, leads to the same game.
    pub(crate) async fn resume_or_start(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
    ) -> Result<Position, Error> {
        self.start_anew(player, kind, source, None).await
    }

    /// Deals a new game, and leaves an unfinished one to be continued. `offered` is an id made
    /// when the button was drawn: a game begun since is that button's own, sent twice, and is resumed.
    pub(crate) async fn start_anew(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
        offered: Option<PlayId>,
    ) -> Result<Position, Error> {
        let slot = slot(kind, source);
        if let Some(id) = self.store.play_in_slot(player.id, &slot).await? {
            if offered.is_some_and(|offered| id < offered) {
                self.store.set_slot(id, &slot_of_its_own()).await?;
            } else {
                let position = self.position(player, id).await?;
                if position.outcome().is_none() {
                    return Ok(position);
                }
            }
        }
        self.start_in_slot(player, kind, source, slot).await
    }

    /// Starts the player's one play of a deal that many share, or finds it.
    pub(super) async fn start_occasion(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
        deal: Deal,
    ) -> Result<Position, Error> {
        let slot = source.occasion_name(kind).unwrap_or_default();
        let deal = self.amended(player.id, kind, source, deal).await?;
        match self.begin(player, kind, source, slot, deal).await? {
            Some(position) => Ok(position),
            None => self.play_of_occasion(player, kind, source).await?.ok_or(Error::Stale),
        }
    }

    pub(crate) async fn play_of_occasion(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
    ) -> Result<Option<Position>, Error> {
        let name = source.occasion_name(kind).unwrap_or_default();
        let Some(id) = self.store.play_of_occasion(player.id, &name).await? else {
            return Ok(None);
        };
        self.position(player, id).await.map(Some)
    }

    /// The player's unfinished games from this source's pack, whatever their subjects, newest first.
    pub(crate) async fn unfinished(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
    ) -> Result<Vec<Position>, Error> {
        let pack = source.pack_name();
        let mut games = Vec::new();
        for id in self.store.open_plays(player.id, kind, &pack, UNFINISHED_OFFERED).await? {
            games.push(self.position(player, id).await?);
        }
        games.retain(|game| game.outcome().is_none());
        Ok(games)
    }

    pub(crate) async fn position(&self, player: &Player, id: PlayId) -> Result<Position, Error> {
        self.catch_up(Some(player.id), id, self.now()).await
    }

    pub(crate) async fn make_move(
        &self,
        player: &Player,
        id: PlayId,
        seq: u32,
        action: Value,
    ) -> Result<Arc<Position>, Error> {
        // The move is dated before any wait for the database, and its reply after.
        let now = self.now();
        let mut position = match self.recent.take(player.id, id, seq) {
            Some(position) if now < position.due() && position.setback(now).is_none() => position,
            _ => self.catch_up(Some(player.id), id, now).await?,
        };
        position.set_time(now);
        let entry = self.play_amended(&mut position, seq, action).await?;
        if !self.commit(&mut position, entry).await? {
            return Err(Error::Stale);
        }
        position.set_time(self.now());
        Ok(self.recent.keep(position))
    }

    /// Drops an unfinished set, so that a new one can take its place.
    pub(crate) async fn abandon(&self, player: &Player, id: PlayId) -> Result<(), Error> {
        let seq = self.position(player, id).await?.seq();
        match self.make_move(player, id, seq, "abandon".into()).await {
            Ok(_) | Err(Error::Stale | Error::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Loads a play, and stores the expiry of every deadline that has passed. Given an owner, it
    /// finds no one else's play.
    pub(super) async fn catch_up(
        &self,
        owner: Option<PlayerId>,
        id: PlayId,
        now: Timestamp,
    ) -> Result<Position, Error> {
        'load: loop {
            let mut position = self.load(owner, id).await?;
            // Read afresh, since `now` may be from before a wait in which another tab moved.
            if let Some(setback) = position.setback(self.now()) {
                self.store.backdate_play(id, position.started_at, setback).await?;
                continue;
            }
            position.set_time(now);
            while let Some(expiry) = position.play.expire(position.elapsed) {
                if !self.commit(&mut position, expiry).await? {
                    continue 'load;
                }
            }
            return Ok(position);
        }
    }

    async fn load(&self, owner: Option<PlayerId>, id: PlayId) -> Result<Position, Error> {
        let stored = self.store.play(id).await?;
        let stored = stored
            .filter(|stored| owner.is_none_or(|owner| owner == stored.player))
            .ok_or(Error::NO_SUCH_PLAY)?;
        let play = Play::replay(stored.deal, stored.log)
            .map_err(|error| StoreError::Unreadable(format!("play {id}: {error}")))?;
        Ok(Position {
            id,
            kind: stored.kind,
            source: stored.source,
            player: stored.player,
            started_at: stored.started_at,
            recorded: play.questions().1,
            play,
            elapsed: Duration::ZERO,
        })
    }

    async fn start_in_slot(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
        slot: String,
    ) -> Result<Position, Error> {
        let deal = self.deal(Some(player.id), kind, source, &[]).await?;
        if let Some(position) = self.begin(player, kind, source, slot.clone(), deal).await? {
            return Ok(position);
        }
        let first = self.store.play_in_slot(player.id, &slot).await?.ok_or(Error::Stale)?;
        self.position(player, first).await
    }

    /// Starts a play in a slot, and stores it. `None` if another request was quicker to take the slot.
    async fn begin(
        &self,
        player: &Player,
        kind: Kind,
        source: &Source,
        slot: String,
        deal: Deal,
    ) -> Result<Option<Position>, Error> {
        let stored_deal = StoredDeal::new(&deal)?;
        let mut position = Position {
            id: PlayId::fresh(),
            kind,
            source: source.clone(),
            player: player.id,
            started_at: self.now(),
            play: Play::start(deal),
            elapsed: Duration::ZERO,
            recorded: 0,
        };
        let new = NewPlay {
            id: position.id,
            player: player.id,
            kind,
            source: source.clone(),
            slot,
            started_at: position.started_at,
            due: position.due(),
            questions: position.play.questions().0,
            deal: stored_deal,
            seen: position.newly_seen(),
        };
        let stored = self.store.add_play(new).await?;
        position.set_time(self.now());
        Ok(stored.then_some(position))
    }

    /// Stores an entry and all that follows from it. Returns `false` if its number was taken.
    async fn commit(&self, position: &mut Position, entry: Entry) -> Result<bool, Error> {
        let then = match position.play.outcome() {
            None => Then::Due(position.due()),
            Some(outcome) => {
                let finished_at = position.started_at + entry.at;
                let Position { player, kind, ref source, .. } = *position;
                let boards = (self.store.listed_among(player).await?)
                    .map(|origin| self.boards_for(origin, kind, source, &outcome, finished_at));
                let boards = boards.unwrap_or_default();
                let progress = self.progress_from(position, &outcome);
                Then::Over(Box::new(NewResult { player, outcome, finished_at, boards, progress }))
            }
        };
        let rescheduled = self.rescheduled(position, &entry);
        let step =
            Step { play: position.id, entry, seen: position.newly_seen(), rescheduled, then };
        Ok(self.store.add_step(step).await?)
    }
}

fn slot_of_its_own() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}

fn slot(kind: Kind, source: &Source) -> String {
    // A digest, since a pack's subjects may be longer than a key can be.
    let subjects = hex::encode(&Sha256::digest(source.subjects.join("\n"))[..6]);
    format!("{}/{}/{subjects}", kind.name(), source.pack_name())
}
