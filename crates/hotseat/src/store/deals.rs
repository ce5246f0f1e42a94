//! Deals, as they are stored. They are most of a database, and their text shrinks well.

use std::io::Read;

use flate2::{
    Compression,
    bufread::{ZlibDecoder, ZlibEncoder},
};
use hotseat_rules::Deal;

use super::StoreError;

/// The smallest deal that is compressed, in bytes. Below it, starting the compressor costs more than it saves.
const WORTH_DEFLATING: usize = 1000;
/// The level of compression. Low, since a player waits for it. The lowest has fixed codes, which suit only ASCII.
pub(super) const LEVEL: Compression = Compression::new(2);

#[derive(sqlx::FromRow)]
pub struct StoredDeal {
    pub(super) deal: String,
    pub(super) deflated: Option<Vec<u8>>,
}

impl StoredDeal {
    pub fn new(deal: &Deal) -> Result<Self, StoreError> {
        let deal = serde_json::to_string(deal)?;
        if deal.len() < WORTH_DEFLATING {
            return Ok(Self { deal, deflated: None });
        }
        let deflated = read_all(ZlibEncoder::new(deal.as_bytes(), LEVEL))?;
        Ok(Self { deal: String::new(), deflated: Some(deflated) })
    }

    pub(super) fn read(&self) -> Result<Deal, StoreError> {
        Ok(match &self.deflated {
            Some(bytes) => serde_json::from_slice(&read_all(ZlibDecoder::new(&bytes[..]))?)?,
            None => serde_json::from_str(&self.deal)?,
        })
    }
}

fn read_all(mut from: impl Read) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::with_capacity(16 * 1024);
    from.read_to_end(&mut bytes).map_err(|error| StoreError::Unreadable(error.to_string()))?;
    Ok(bytes)
}
