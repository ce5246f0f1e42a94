//! Who may run a room, and their commands.

use std::sync::Arc;

use hotseat_rules::shows::{Act, Command, rounds::hot_seat::ChairMove};

use super::{App, Error, Host};
use crate::{
    limits,
    live::Room,
    model::{
        id::RoomId,
        name::Name,
        token::{Token, TokenHash},
    },
    store::Store,
};

/// A room that whoever asked for it was found to run. Only such a one takes a host's commands.
#[derive(Clone)]
pub struct Hosted {
    room: Arc<Room>,
    /// The remote's key that they were let in by, unless they own the room, and where to check it.
    key: Option<(TokenHash, Store)>,
}

impl Hosted {
    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// Whether their key has been replaced since, which a socket can outlive.
    pub async fn is_revoked(&self) -> bool {
        let Some((key, store)) = &self.key else { return false };
        !store.is_remote(self.room.stored.id, *key).await.unwrap_or(false)
    }

    /// Sends a command that was given on the screen of this turn.
    pub async fn send(&self, turn: u32, mut command: Command) -> Result<(), Error> {
        if let Command::Rename { name, .. } = &mut command {
            *name = Name::parse(name)?.as_str().to_owned();
        }
        Ok(self.room.submit(Act::Host { turn, command }).await??)
    }

    /// Sends a command that may not know its turn. It then means the turn that the host has had time to see, so that a
    /// double press counts once.
    pub async fn press(&self, turn: Option<u32>, command: Command) -> Result<(), Error> {
        let (current, turned_at) = {
            let show = self.room.show();
            (show.turn(), show.turned_at())
        };
        let is_fresh = turned_at.is_some_and(|at| self.room.now() < at + limits::DOUBLE_PRESS_MS);
        let adds_up = matches!(
            command,
            Command::Next
                | Command::Skip
                | Command::MoreTime
                | Command::Chair(ChairMove::Final | ChairMove::WalkAway)
        );
        if turn.is_none() && is_fresh && adds_up {
            return Err(Error::Stale);
        }
        self.send(turn.unwrap_or(current), command).await
    }
}

impl App {
    /// The room to run, for its owner or for the holder of its remote's link.
    pub(crate) async fn hosted(
        &self,
        host: &Host,
        id: RoomId,
        remote: Option<&Token>,
    ) -> Result<Hosted, Error> {
        let room = self.current_room(id).await?;
        if host.owns(&room.stored) {
            return Ok(Hosted { room, key: None });
        }
        self.hosted_by_key(room, remote.ok_or(Error::NOT_THE_HOST)?).await
    }

    pub(crate) async fn hosted_by_key(
        &self,
        room: Arc<Room>,
        remote: &Token,
    ) -> Result<Hosted, Error> {
        let key = remote.hash();
        if !self.store.is_remote(room.stored.id, key).await? {
            return Err(Error::NOT_THE_HOST);
        }
        Ok(Hosted { room, key: Some((key, self.store.clone())) })
    }

    /// Makes the key of a remote on another device. The last one stops working.
    pub(crate) async fn remote_key(&self, hosted: &Hosted) -> Result<Token, Error> {
        let token = Token::generate();
        self.store.set_remote(hosted.room.stored.id, token.hash()).await?;
        Ok(token)
    }
}
