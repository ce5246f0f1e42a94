//! Remembering that the administrator opened the server to the local network, and where phones found it.

use std::{net::IpAddr, time::Duration};

use jiff::Timestamp;

use super::{Administrator, App, Error};
use crate::store::Setting;

const OPEN_FOR: Duration = Duration::from_hours(6);

impl App {
    pub(crate) async fn note_opened(
        &self,
        _: Administrator,
        addresses: &[IpAddr],
    ) -> Result<(), Error> {
        self.write_opening(self.now(), addresses).await
    }

    /// Notes that addresses which the computer has got since are open too. The six hours don't start again.
    pub(crate) async fn note_also_opened(&self, addresses: &[IpAddr]) -> Result<(), Error> {
        match self.opening().await? {
            Some((at, _)) => self.write_opening(at, addresses).await,
            None => Ok(()),
        }
    }

    /// The addresses that a restart should open again, for the phones of a show under way. They
    /// don't last, since a café's network may give the laptop the same address tomorrow.
    pub async fn opened_lately(&self) -> Result<Vec<IpAddr>, Error> {
        Ok(match self.opening().await? {
            Some((at, addresses)) if self.now() < at + OPEN_FOR => addresses,
            _ => Vec::new(),
        })
    }

    async fn opening(&self) -> Result<Option<(Timestamp, Vec<IpAddr>)>, Error> {
        let note = self.store.setting(Setting::OpenedAt).await?;
        Ok(note.and_then(|note| serde_json::from_str(&note).ok()))
    }

    async fn write_opening(&self, at: Timestamp, addresses: &[IpAddr]) -> Result<(), Error> {
        let note = serde_json::json!([at, addresses]).to_string();
        Ok(self.store.set_setting(Setting::OpenedAt, Some(note)).await?)
    }

    pub(crate) async fn note_address(&self, address: IpAddr) -> Result<(), Error> {
        Ok(self.store.set_setting(Setting::LastAddress, Some(address.to_string())).await?)
    }

    /// The address that phones were last given.
    pub async fn last_address(&self) -> Result<Option<IpAddr>, Error> {
        let note = self.store.setting(Setting::LastAddress).await?;
        Ok(note.and_then(|note| note.parse().ok()))
    }
}
