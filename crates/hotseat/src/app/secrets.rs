//! Passwords, PINs and links.

use std::time::Duration;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use super::{App, Error};
use crate::{
    error_code::ErrorCode,
    limits,
    model::token::Token,
    store::{Purpose, StoreError},
};

impl App {
    pub(super) async fn issue(
        &self,
        purpose: Purpose,
        lifetime: Option<Duration>,
    ) -> Result<Token, Error> {
        let token = Token::generate();
        self.store
            .add_secret(token.hash(), purpose, lifetime.map(|lifetime| self.now() + lifetime))
            .await?;
        Ok(token)
    }

    pub(super) async fn hash_secret(&self, secret: &str) -> Result<String, Error> {
        let secret: String = secret.nfc().collect();
        let hash =
            self.hashing.run(move || Argon2::default().hash_password(secret.as_bytes())).await?;
        Ok(hash.map_err(|error| StoreError::Unreadable(error.to_string()))?.to_string())
    }

    /// Checks a guess, of which only a few may be made under one `name`.
    pub(super) async fn check_secret(
        &self,
        name: &str,
        guess: &str,
        hash: &str,
        wrong: ErrorCode,
    ) -> Result<(), Error> {
        if !self
            .store
            .count_attempt(name, limits::ATTEMPTS, limits::WAIT_AFTER_ATTEMPTS, self.now())
            .await?
        {
            return Err(Error::TooManyAttempts);
        }
        let guess = guess.nfc().collect::<String>();
        let hash = hash.to_owned();
        let checked =
            self.hashing.run(move || Argon2::default().verify_password(guess.as_bytes(), &*hash));
        checked.await?.map_err(|_| Error::Refused(wrong))?;
        Ok(self.store.clear_attempts(name).await?)
    }
}
