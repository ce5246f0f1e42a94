//! What a server prints as it starts.

use std::{net::IpAddr, time::Duration};

use jiff::{Timestamp, tz::TimeZone};

use super::surroundings::Surroundings;
use crate::{
    app::{App, Error, LINK_LASTS},
    locale::{Locale, t},
    store::Location,
    web::Reach,
};

/// How long a setup link lasts if it is not printed to a terminal. A pipe may lead to a log.
const PIPED_LINK_LASTS: Duration = Duration::from_hours(1);

pub(super) fn addresses(reach: &Reach, locale: Locale) -> Vec<String> {
    let mut lines = vec![match reach.is_https() {
        true => t!(locale, "cli-ready-proxy", url = reach.own()),
        false => t!(locale, "cli-ready", url = reach.own()),
    }];
    let local: Vec<_> = reach.offered().iter().map(|offer| reach.url(offer.ip)).collect();
    let is_loopback = reach.listening.ip().is_loopback();
    if let Some(public_url) = &reach.public_url {
        lines.push(t!(locale, "cli-ready-public", url = public_url.origin()));
        // A container that is reached directly has a public URL too, but neither of these.
        if reach.proxies.is_empty() && (reach.is_https() || is_loopback) {
            lines.push(t!(locale, "cli-untrusted-proxy"));
        }
    } else if is_loopback && local.is_empty() {
        lines.push(t!(locale, "cli-ready-alone"));
    } else {
        lines.extend(local.into_iter().map(|url| t!(locale, "cli-ready-lan", url = url)));
    }
    lines
}

/// A warning, if the address has changed. Browsers keep cookies by address, so at a new one every phone is a stranger.
pub(super) async fn new_address(
    app: &App,
    reach: &Reach,
    locale: Locale,
) -> Result<Option<String>, Error> {
    let Some(old) = app.last_address().await? else { return Ok(None) };
    let mut present: Vec<_> = reach.offered().iter().map(|offer| offer.ip).collect();
    present.extend(reach.present());
    if reach.public_url.is_some() || present.contains(&old) {
        return Ok(None);
    }
    let url = reach.own() + "/players/back";
    let warning = |new: &IpAddr| {
        t!(locale, "cli-new-address", old = old.to_string(), new = new.to_string(), url = url)
    };
    Ok(present.first().map(warning))
}

pub(super) fn folder(location: &Location, locale: Locale) -> Option<String> {
    let Location::Folder(folder) = location else { return None };
    Some(t!(locale, "cli-ready-folder", folder = folder.display().to_string()))
}

pub(super) fn time_zone(zone: Option<&TimeZone>, locale: Locale) -> String {
    let Some(zone) = zone else { return t!(locale, "cli-no-time-zone") };
    let offset = || format!("UTC{}", zone.to_offset(Timestamp::now()));
    t!(locale, "cli-ready-time-zone", zone = zone.iana_name().map_or_else(offset, String::from))
}

/// How to become the administrator, unless somebody has.
pub(super) async fn setup(
    app: &App,
    reach: &Reach,
    locale: Locale,
) -> Result<Option<String>, Error> {
    if app.has_password().await? {
        return Ok(None);
    }
    let surroundings = Surroundings::here();
    if surroundings.keeps_output() {
        return Ok(Some(t!(locale, "cli-setup-unlogged")));
    }
    let lifetime = if surroundings.in_terminal { LINK_LASTS } else { PIPED_LINK_LASTS };
    let url = reach.for_the_operator() + &app.setup_link_for(lifetime).await?;
    Ok(Some(t!(locale, "cli-setup", url = url)))
}
