//! The names on a device, and who may switch to which.

use super::{App, Error};
use crate::{
    error_code::ErrorCode,
    limits,
    model::{id::PlayerId, name::Name, token::Token},
    store::{Origin, Player, Profile, Purpose},
};

/// A browser: the token in its cookie, and the name that is playing on it.
#[derive(Clone)]
pub struct Device {
    pub token: Token,
    pub playing: Option<Player>,
}

impl Device {
    pub fn unknown() -> Self {
        Self { token: Token::generate(), playing: None }
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.id == player)
    }
}

impl App {
    /// The token's device. `None` unless the token holds a player, so that nobody can plant one and wait for it to.
    pub(crate) async fn device(
        &self,
        token: Token,
        origin: Origin,
    ) -> Result<Option<Device>, Error> {
        let found = self.store.player(token.hash(), origin).await?;
        Ok(found.map(|(player, playing)| Device { token, playing: playing.then_some(player) }))
    }

    pub(crate) async fn names(&self, device: &Device) -> Result<Vec<Profile>, Error> {
        Ok(self.store.profiles(device.token.hash()).await?)
    }

    pub(crate) async fn profile(&self, player: PlayerId) -> Result<Profile, Error> {
        self.store.profile(player).await?.ok_or(Error::Missing(ErrorCode::NotFound))
    }

    /// Plays as the player of this name. Only the device's own names are searched: anywhere else,
    /// the same name is somebody else.
    pub(crate) async fn sign_in(
        &self,
        device: &Device,
        typed: &str,
        origin: Origin,
    ) -> Result<Player, Error> {
        let name = Name::parse(typed)?;
        let names = self.names(device).await?;
        let namesakes = names.iter().filter(|known| name.matches(&known.name));
        if let Some(known) = namesakes.min_by_key(|known| !device.is_playing(known.id)) {
            self.switch(device, known.id, "").await?;
            return Ok(Player { id: known.id, name: known.name.clone(), origin });
        }
        may_take_another(device, &names)?;
        let player = Player { id: PlayerId::fresh(), name: name.as_str().to_owned(), origin };
        self.store.add_player(device.token.hash(), &player, self.now()).await?;
        Ok(player)
    }

    pub(crate) async fn switch(
        &self,
        device: &Device,
        player: PlayerId,
        pin: &str,
    ) -> Result<(), Error> {
        let names = self.names(device).await?;
        let Some(wanted) =
            names.iter().find(|name| name.id == player && !device.is_playing(player))
        else {
            return Ok(());
        };
        may_leave(device, &names)?;
        match &wanted.pin_hash {
            None if wanted.is_locked() => return Err(Error::Refused(ErrorCode::NoPin)),
            None => {}
            Some(_) if pin.is_empty() => return Err(Error::Refused(ErrorCode::PinNeeded)),
            Some(hash) => {
                self.check_secret(&format!("pin {player}"), pin.trim(), hash, ErrorCode::WrongPin)
                    .await?;
            }
        }
        Ok(self.store.give_player(device.token.hash(), player).await?)
    }

    /// Takes a name off a device, and says whether any is left. Its records stay.
    pub(crate) async fn forget(&self, device: &Device, player: PlayerId) -> Result<bool, Error> {
        let (gone, left): (Vec<_>, Vec<_>) =
            self.names(device).await?.into_iter().partition(|n| n.id == player);
        // Or a pupil could cut a teacher off from their packs.
        if gone.iter().any(Profile::is_locked) && !device.is_playing(player) {
            return Err(Error::Refused(ErrorCode::PinNeeded));
        }
        self.store.forget_player(device.token.hash(), player).await?;
        if device.is_playing(player) {
            self.switch_to_any(device).await?;
        }
        Ok(!left.is_empty())
    }

    /// Switches to the first name that needs no PIN, once the one that was playing has gone.
    async fn switch_to_any(&self, device: &Device) -> Result<(), Error> {
        if let Some(next) = self.names(device).await?.iter().find(|name| !name.is_locked()) {
            self.store.give_player(device.token.hash(), next.id).await?;
        }
        Ok(())
    }

    /// Renames a player. The new name shows on every board, also beside older results.
    pub(crate) async fn rename(
        &self,
        device: &Device,
        player: &Player,
        typed: &str,
    ) -> Result<(), Error> {
        let name = Name::parse(typed)?;
        let names = self.names(device).await?;
        if names.iter().any(|other| other.id != player.id && name.matches(&other.name)) {
            return Err(Error::Refused(ErrorCode::NameOnDevice));
        }
        Ok(self.store.rename_player(player.id, name.as_str()).await?)
    }

    pub(crate) async fn set_pin(&self, player: &Player, pin: &str) -> Result<(), Error> {
        if !limits::PIN_LENGTH.contains(&pin.trim().chars().count()) {
            return Err(Error::Refused(ErrorCode::PinLength));
        }
        self.store.set_pin(player.id, Some(self.hash_secret(pin.trim()).await?)).await?;
        Ok(self.store.clear_attempts(&format!("pin {}", player.id)).await?)
    }

    pub(crate) async fn remove_pin(&self, player: &Player) -> Result<(), Error> {
        Ok(self.store.set_pin(player.id, None).await?)
    }

    /// Makes a link that carries the player to another device. Their last one stops working.
    pub(crate) async fn make_link(&self, player: &Player) -> Result<Token, Error> {
        self.issue(Purpose::Carry(player.id), None).await
    }

    pub(crate) async fn link_holder(&self, link: &Token) -> Result<(Purpose, Profile), Error> {
        let purpose =
            self.store.secret(link.hash(), self.now()).await?.ok_or(Error::NO_SUCH_LINK)?;
        Ok((purpose, self.profile(purpose.player().ok_or(Error::NO_SUCH_LINK)?).await?))
    }

    pub(crate) async fn follow_link(&self, device: &Device, link: &Token) -> Result<(), Error> {
        let (purpose, holder) = self.link_holder(link).await?;
        if !device.is_playing(holder.id) {
            may_take_another(device, &self.names(device).await?)?;
        }
        let device = device.token.hash();
        match purpose {
            Purpose::Recovery(_) => {
                let is_recovered =
                    self.store.recover_player(link.hash(), device, holder.id).await?;
                if is_recovered { Ok(()) } else { Err(Error::NO_SUCH_LINK) }
            }
            _ => Ok(self.store.give_player(device, holder.id).await?),
        }
    }

    /// Deletes a player's name, games, records and packs, on every device.
    pub(crate) async fn delete_player(
        &self,
        device: &Device,
        player: &Player,
    ) -> Result<(), Error> {
        self.store.delete_player(player.id).await?;
        self.switch_to_any(device).await
    }
}

fn may_take_another(device: &Device, names: &[Profile]) -> Result<(), Error> {
    if names.len() >= limits::NAMES_ON_A_DEVICE {
        return Err(Error::Refused(ErrorCode::TooManyNames));
    }
    may_leave(device, names)
}

/// Refuses to leave a name that owns packs and has no PIN, since it couldn't be switched back to.
fn may_leave(device: &Device, names: &[Profile]) -> Result<(), Error> {
    let is_stranded =
        |name: &Profile| device.is_playing(name.id) && name.owns_packs && name.pin_hash.is_none();
    if names.iter().any(is_stranded) { Err(Error::Refused(ErrorCode::SetPinFirst)) } else { Ok(()) }
}
