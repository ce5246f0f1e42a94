//! Opening rooms, and finding them again.

use std::{sync::Arc, time::Duration};

use super::{Actor, App, Error, Hosted, plans::title_of};
use crate::{
    error_code::ErrorCode,
    live::Room,
    model::{id::RoomId, plan::Plan, token::Token},
    store::{Owners, StoredRoom},
};

/// How long a request waits for its room to catch up. While the database is away, a screen gets the room as it was, and
/// not an error that would stay up.
const LONGEST_CATCHING_UP: Duration = Duration::from_secs(3);

/// Whoever is hosting. With no name on the device, their rooms belong to the browser.
pub struct Host {
    pub actor: Actor,
    pub guest: Token,
}

/// What a browser's rooms are stored under.
pub(super) fn guest_name(guest: &Token) -> String {
    hex::encode(guest.hash().as_bytes())
}

impl Host {
    pub(super) fn owners(&self) -> Owners {
        let guest = guest_name(&self.guest);
        Owners {
            first: self.actor.player.map_or_else(|| guest.clone(), |id| id.to_string()),
            guest,
        }
    }

    pub fn owns(&self, room: &StoredRoom) -> bool {
        let Owners { first, guest } = self.owners();
        room.owner == first || room.owner == guest
    }
}

impl App {
    pub(crate) async fn room(&self, id: RoomId) -> Result<Arc<Room>, Error> {
        self.rooms.get(id).await?.ok_or(Error::NO_SUCH_ROOM)
    }

    /// The room with all that other servers have done to it, as a page that follows a form must show.
    pub(crate) async fn current_room(&self, id: RoomId) -> Result<Arc<Room>, Error> {
        let room = self.room(id).await?;
        _ = tokio::time::timeout(LONGEST_CATCHING_UP, room.poll()).await;
        if room.is_closed() { Err(Error::NO_SUCH_ROOM) } else { Ok(room) }
    }

    /// Deals a plan and opens a room for it. The id comes from the form, so that sending it twice makes one room.
    pub(crate) async fn open_room(
        &self,
        host: &Host,
        id: RoomId,
        plan: &Plan,
    ) -> Result<(), Error> {
        if !plan.options.duel && !self.is_trusted(host.actor).await? {
            return Err(Error::Refused(ErrorCode::NotTrusted));
        }
        // Both before dealing, which marks the questions as seen.
        if self.store.room(id).await?.is_some() {
            return Ok(());
        }
        let title = title_of(plan)?;
        let script = self.script(host.actor, plan).await?;
        let owner = if plan.options.duel { String::new() } else { host.owners().first };
        let created_at = self.now().as_millisecond();
        let room = StoredRoom { id, code: None, owner, title, created_at };
        Ok(self.store.add_room(&room, &script).await?)
    }

    pub(crate) async fn past_duels(
        &self,
        host: &Host,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredRoom>, Error> {
        Ok(self.store.duels_of(&guest_name(&host.guest), skip, most).await?)
    }

    pub(crate) async fn past_rooms(
        &self,
        host: &Host,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredRoom>, Error> {
        Ok(self.store.rooms_of(&host.owners(), skip, most).await?)
    }

    pub(crate) async fn delete_room(&self, hosted: &Hosted) -> Result<(), Error> {
        self.store.delete_room(hosted.room().stored.id).await?;
        self.rooms.forget(hosted.room().stored.id);
        Ok(())
    }
}
