//! The secret that a device's cookie or an API client holds.

use sha2::{Digest, Sha256};

/// A random secret. It has no `Debug` or `Display`, so that it can't slip into a log.
#[derive(Clone)]
pub struct Token([u8; 32]);

/// All that is stored of a token. Tokens are random, so a fast hash is enough.
#[derive(Clone, Copy)]
pub struct TokenHash([u8; 32]);

impl Token {
    pub fn generate() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    pub fn expose(&self) -> String {
        hex::encode(self.0)
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(self.0).into())
    }
}

impl TokenHash {
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}
