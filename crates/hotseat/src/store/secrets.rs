//! Links and sign-ins.

use jiff::Timestamp;

use super::{
    Store, StoreError, players,
    sql::{Sql, sql},
};
use crate::model::{id::PlayerId, token::TokenHash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A player's own link to their name, good until they make another.
    Carry(PlayerId),
    /// The administrator's link for a player who lost their cookie. It works once.
    Recovery(PlayerId),
    /// Sets the administrator's password, once.
    Setup,
    /// The administrator is signed in.
    SignedIn,
}

impl Purpose {
    fn name(self) -> &'static str {
        match self {
            Self::Carry(_) => "carry",
            Self::Recovery(_) => "recovery",
            Self::Setup => "setup",
            Self::SignedIn => "signed_in",
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Carry(player) | Self::Recovery(player) => Some(player),
            Self::Setup | Self::SignedIn => None,
        }
    }
}

impl Store {
    /// Stores a secret's hash. A player's link replaces their last one of its kind.
    pub(crate) async fn add_secret(
        &self,
        token: TokenHash,
        purpose: Purpose,
        expires: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let name = purpose.name();
        let player = purpose.player();
        let text = "INSERT INTO secrets (token_hash, purpose, player, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let older = sql!("DELETE FROM secrets WHERE purpose = $1 AND player = $2", name, player);
        self.change([older, sql!(text, token, name, player, expires)]).await
    }

    pub(crate) async fn secret(
        &self,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Option<Purpose>, StoreError> {
        let text = "SELECT purpose, player FROM secrets WHERE token_hash = $1 AND (expires_at IS NULL OR expires_at > $2)";
        let Some((name, player)) =
            self.first::<(String, Option<PlayerId>)>(sql!(text, token, now)).await?
        else {
            return Ok(None);
        };
        let purposes = match player {
            Some(player) => [Purpose::Carry(player), Purpose::Recovery(player)],
            None => [Purpose::Setup, Purpose::SignedIn],
        };
        Ok(purposes.into_iter().find(|purpose| purpose.name() == name))
    }

    /// Uses up a secret, and says whether it was still there.
    pub(crate) async fn use_up_secret(&self, token: TokenHash) -> Result<bool, StoreError> {
        self.change_if(use_up(token), []).await
    }

    /// Uses up the link and gives its player to the device, or does neither. Says which.
    pub(crate) async fn recover_player(
        &self,
        link: TokenHash,
        device: TokenHash,
        player: PlayerId,
    ) -> Result<bool, StoreError> {
        self.change_if(use_up(link), players::give(device, player)).await
    }

    pub(crate) async fn withdraw_setup_links(&self) -> Result<(), StoreError> {
        self.change([sql!("DELETE FROM secrets WHERE purpose = $1", Purpose::Setup.name())]).await
    }

    /// Uses up the link, and ends every other such link and every sign-in.
    pub(crate) async fn set_password(
        &self,
        link: TokenHash,
        hash: String,
    ) -> Result<bool, StoreError> {
        let link = sql!(
            "DELETE FROM secrets WHERE token_hash = $1 AND purpose = $2",
            link,
            Purpose::Setup.name()
        );
        let password = super::settings::set(super::Setting::PasswordHash, Some(hash));
        self.change_if(link, [sql!("DELETE FROM secrets WHERE player IS NULL"), password]).await
    }
}

fn use_up(token: TokenHash) -> Sql {
    sql!("DELETE FROM secrets WHERE token_hash = $1", token)
}
