//! The administrator's sign-in, and their say over packs and players.

use std::{net::IpAddr, time::Duration};

use super::{App, Error};
use crate::{
    address,
    error_code::ErrorCode,
    limits,
    limits::network,
    model::{
        id::{PackId, PlayerId},
        token::Token,
    },
    store::{PastResult, Profile, Purpose, Setting, StoredPack},
};

const SIGNED_IN_FOR: Duration = Duration::from_hours(12);
/// The start of the name under which guesses at the password are counted. An address follows it.
const PASSWORD_GUESSES: &str = "password ";
pub const LINK_LASTS: Duration = Duration::from_hours(7 * 24);

/// Proof that the administrator is asking.
#[derive(Clone, Copy)]
pub struct Administrator(());

impl Administrator {
    /// The proof for the command line. Whoever can run commands on the server's data has no need of a password.
    pub(crate) const AT_THE_CONSOLE: Self = Self(());
}

impl App {
    pub async fn has_password(&self) -> Result<bool, Error> {
        Ok(self.store.setting(Setting::PasswordHash).await?.is_some())
    }

    /// The path of a link that sets the password, once.
    pub async fn setup_link(&self) -> Result<String, Error> {
        self.setup_link_for(LINK_LASTS).await
    }

    pub(crate) async fn setup_link_for(&self, lifetime: Duration) -> Result<String, Error> {
        Ok(address::AdminSetup(self.issue(Purpose::Setup, Some(lifetime)).await?.expose())
            .to_string())
    }

    /// Makes a link in place of all the earlier ones, which may have leaked. Whoever was locked out may try again.
    pub(crate) async fn replace_setup_links(&self) -> Result<String, Error> {
        self.store.withdraw_setup_links().await?;
        self.store.clear_all_attempts(PASSWORD_GUESSES).await?;
        self.setup_link().await
    }

    pub(crate) async fn check_setup_link(&self, link: &Token) -> Result<(), Error> {
        let purpose = self.store.secret(link.hash(), self.now()).await?;
        if purpose == Some(Purpose::Setup) { Ok(()) } else { Err(Error::NO_SUCH_LINK) }
    }

    /// Sets the password by a setup link, and returns the token of a new sign-in. All others end.
    pub(crate) async fn set_password(&self, link: &Token, password: &str) -> Result<Token, Error> {
        self.check_setup_link(link).await?;
        if !limits::PASSWORD_LENGTH.contains(&password.chars().count()) {
            return Err(Error::Refused(ErrorCode::PasswordLength));
        }
        if !self.store.set_password(link.hash(), self.hash_secret(password).await?).await? {
            return Err(Error::NO_SUCH_LINK);
        }
        self.store.clear_all_attempts(PASSWORD_GUESSES).await?;
        self.issue(Purpose::SignedIn, Some(SIGNED_IN_FOR)).await
    }

    pub(crate) async fn sign_in_administrator(
        &self,
        from: IpAddr,
        password: &str,
    ) -> Result<Token, Error> {
        let hash = self
            .store
            .setting(Setting::PasswordHash)
            .await?
            .ok_or(Error::Refused(ErrorCode::WrongPassword))?;
        self.check_secret(
            &format!("{PASSWORD_GUESSES}{}", network(from)),
            password,
            &hash,
            ErrorCode::WrongPassword,
        )
        .await?;
        self.issue(Purpose::SignedIn, Some(SIGNED_IN_FOR)).await
    }

    pub(crate) async fn administrator(
        &self,
        token: &Token,
    ) -> Result<Option<Administrator>, Error> {
        let purpose = self.store.secret(token.hash(), self.now()).await?;
        Ok((purpose == Some(Purpose::SignedIn)).then_some(Administrator(())))
    }

    pub(crate) async fn sign_out_administrator(&self, token: &Token) -> Result<(), Error> {
        Ok(self.store.use_up_secret(token.hash()).await.map(drop)?)
    }

    pub(crate) async fn every_pack(&self, _: Administrator) -> Result<Vec<StoredPack>, Error> {
        Ok(self.store.every_pack().await?)
    }

    /// Publishes a pack, or withdraws it. A player's pack is published only while they share it.
    pub(crate) async fn publish(
        &self,
        _: Administrator,
        pack: PackId,
        public: bool,
    ) -> Result<(), Error> {
        Ok(self.store.publish_pack(pack, public).await?)
    }

    /// Deletes a pack, which settles its reports too.
    pub(crate) async fn remove_pack(&self, _: Administrator, pack: PackId) -> Result<(), Error> {
        self.store.delete_pack(pack).await?;
        Ok(self.store.clear_reports(pack).await?)
    }

    pub(crate) async fn is_restricted(&self) -> Result<bool, Error> {
        Ok(self.store.setting(Setting::Restricted).await?.is_some())
    }

    pub(crate) async fn restrict(&self, _: Administrator, restricted: bool) -> Result<(), Error> {
        Ok(self.store.set_setting(Setting::Restricted, restricted.then(String::new)).await?)
    }

    pub(crate) async fn find_players(
        &self,
        _: Administrator,
        part: &str,
        skip: usize,
        most: usize,
    ) -> Result<Vec<Profile>, Error> {
        Ok(self.store.find_profiles(part, skip, most).await?)
    }

    pub(crate) async fn trust(
        &self,
        _: Administrator,
        player: PlayerId,
        trusted: bool,
    ) -> Result<(), Error> {
        Ok(self.store.set_trusted(player, trusted).await?)
    }

    pub(crate) async fn recovery_link(
        &self,
        _: Administrator,
        player: PlayerId,
    ) -> Result<Token, Error> {
        self.issue(Purpose::Recovery(player), Some(LINK_LASTS)).await
    }

    pub(crate) async fn results_of(
        &self,
        _: Administrator,
        player: PlayerId,
    ) -> Result<Vec<PastResult>, Error> {
        Ok(self.store.results(player).await?)
    }
}
