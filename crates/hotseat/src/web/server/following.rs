//! Keeping up with a computer whose address changes while the server runs.

use std::{net::IpAddr, time::Duration};

use tokio::{net::TcpListener, task::spawn_blocking, time::sleep};

use super::reach::Reach;
use crate::app::{App, Error};

const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Follows this computer's addresses, and hands each new one's listener to `serve`. Never returns.
pub(super) async fn follow(app: &App, reach: &Reach, serve: impl Fn(TcpListener)) {
    let mut noted = None;
    loop {
        if reach.is_open() {
            let looking = reach.clone();
            _ = spawn_blocking(move || looking.look_around()).await;
            // A database that is away is asked again in a moment, and reports itself elsewhere.
            _ = open_new_addresses(app, reach, &serve).await;
            _ = note_address(app, reach, &mut noted).await;
        }
        sleep(LOOK_EVERY).await;
    }
}

/// Opens new addresses, but only while the administrator's leave lasts: tomorrow's new address may be a café's.
async fn open_new_addresses(
    app: &App,
    reach: &Reach,
    serve: impl Fn(TcpListener),
) -> Result<(), Error> {
    if !reach.has_unopened() || app.opened_lately().await?.is_empty() {
        return Ok(());
    }
    let listeners = reach.open();
    if listeners.is_empty() {
        return Ok(());
    }
    listeners.into_iter().for_each(serve);
    app.note_also_opened(&reach.opened()).await
}

async fn note_address(app: &App, reach: &Reach, noted: &mut Option<IpAddr>) -> Result<(), Error> {
    let Some(address) = reach.offered().first().map(|offer| offer.ip) else { return Ok(()) };
    if *noted == Some(address) {
        return Ok(());
    }
    app.note_address(address).await?;
    if let Some(old) = noted.replace(address) {
        tracing::warn!("the address for phones has changed from {old} to {address}");
    }
    Ok(())
}
