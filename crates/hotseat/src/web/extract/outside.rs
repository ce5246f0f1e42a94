//! The address by which another device gets to what this one is looking at.

use std::{convert::Infallible, net::IpAddr, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{HeaderValue, header, request::Parts},
};
use tokio::sync::watch;
use url::{Host, Url};

use crate::web::{Reach, Site, cookies, server::reach::Offer};

/// What to put before a path, in a link that is meant for another device.
pub struct Outside {
    pub origin: String,
    pub range: Range,
    /// This computer's other addresses, if the origin was chosen from among them.
    pub others: Vec<Offer>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Range {
    Anywhere,
    SameNetwork,
    ThisComputer,
}

/// What an [`Outside`] is worked out from, for a handler that seldom needs one, or a screen that stays.
#[derive(Clone)]
pub struct Asker {
    reach: Arc<Reach>,
    host: Option<HeaderValue>,
    /// The address that was picked in this browser.
    picked: Option<IpAddr>,
}

impl FromRequestParts<Site> for Asker {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Infallible> {
        Ok(Self {
            reach: site.reach.clone(),
            host: parts.headers.get(header::HOST).cloned(),
            picked: cookies::read(&parts.headers, cookies::ADDRESS).and_then(|ip| ip.parse().ok()),
        })
    }
}

impl FromRequestParts<Site> for Outside {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Infallible> {
        Ok(Asker::from_request_parts(parts, site).await?.outside())
    }
}

impl Asker {
    pub fn outside(&self) -> Outside {
        let reach = &self.reach;
        if let Some(url) = &reach.public_url {
            return Outside { origin: url.origin(), range: Range::Anywhere, others: Vec::new() };
        }
        let host = self.host.as_ref().and_then(|host| host.to_str().ok());
        let asked = host.and_then(|host| Url::parse(&format!("http://{host}")).ok());
        let is_elsewhere = |url: &Url| match url.host() {
            Some(Host::Ipv4(ip)) => !ip.is_loopback() && !ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => !ip.is_loopback() && !ip.is_unspecified(),
            Some(Host::Domain(name)) => name != "localhost" && !name.ends_with(".localhost"),
            None => false,
        };
        let origin = |url: &Url| url.origin().ascii_serialization();
        if let Some(url) = asked.as_ref().filter(|url| is_elsewhere(url)) {
            return Outside { origin: origin(url), range: Range::SameNetwork, others: Vec::new() };
        }
        let mut others = reach.offered();
        if others.is_empty() {
            let origin = asked.as_ref().map_or_else(|| reach.own(), origin);
            return Outside { origin, range: Range::ThisComputer, others };
        }
        let picked = others.iter().position(|offer| Some(offer.ip) == self.picked);
        let shown = others.remove(picked.unwrap_or(0));
        Outside { origin: reach.url(shown.ip), range: Range::SameNetwork, others }
    }

    /// Tells when [`Self::outside`] may have changed.
    pub fn changes(&self) -> watch::Receiver<Vec<Offer>> {
        self.reach.offer_changes()
    }
}
