//! The addresses by which the server is known.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::{net::TcpListener, sync::watch};
use url::Url;

use super::adapters::{self, Adapter};
use crate::web::Proxy;

/// The address by which players reach a server that stands behind a proxy.
#[derive(Clone)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = Self(url.ok_or("write it like https://quiz.example.org")?);
        let bare = url.0.as_str() == url.origin() + "/";
        if bare && url.origin().parse::<axum::http::Uri>().is_ok() {
            Ok(url)
        } else {
            Err("Hotseat needs a host name of its own, with no path after it")
        }
    }
}

/// How other devices can get to this server.
#[derive(Clone)]
pub struct Reach {
    pub listening: SocketAddr,
    pub public_url: Option<PublicUrl>,
    /// The proxies whose word on a client's address is believed.
    pub proxies: Vec<Proxy>,
    /// This computer's host name, to which the server answers as well.
    pub computer_name: Option<String>,
    /// Lists this computer's adapters.
    pub adapters: Arc<dyn Fn() -> Vec<Adapter> + Send + Sync>,
    networks: Arc<Mutex<Networks>>,
    offered: watch::Sender<Vec<Offer>>,
}

#[derive(Default)]
struct Networks {
    /// The adapters at the last look, likeliest first.
    present: Vec<Adapter>,
    /// The addresses opened. Each keeps its listener, since Wi-Fi that drops mostly comes back with the same address.
    opened: Vec<IpAddr>,
}

/// An address at which phones may find the server.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub ip: IpAddr,
    /// The name of its adapter.
    pub adapter: String,
}

impl Reach {
    pub fn new(listening: SocketAddr, public_url: Option<PublicUrl>) -> Self {
        Self {
            listening,
            public_url,
            proxies: Vec::new(),
            computer_name: whoami::hostname().ok(),
            adapters: Arc::new(adapters::of_this_computer),
            networks: Arc::default(),
            offered: watch::Sender::default(),
        }
    }

    /// Finds which addresses this computer has now.
    pub fn look_around(&self) {
        self.open_where(|_| false);
    }

    /// Takes the same port on each network that it doesn't have yet.
    pub fn open(&self) -> Vec<TcpListener> {
        self.open_where(|_| true)
    }

    /// Takes the same port on those of these addresses that this computer still has.
    pub fn reopen(&self, earlier: &[IpAddr]) -> Vec<TcpListener> {
        self.open_where(|ip| earlier.contains(&ip))
    }

    pub fn opened(&self) -> Vec<IpAddr> {
        self.networks.lock().opened.clone()
    }

    /// This computer's addresses at the last look, likeliest first.
    pub fn present(&self) -> Vec<IpAddr> {
        self.networks.lock().present.iter().map(|adapter| adapter.ip.into()).collect()
    }

    /// Whether phones come by this computer's own addresses.
    pub(super) fn is_open(&self) -> bool {
        self.public_url.is_none() && !(self.is_on_loopback() && self.opened().is_empty())
    }

    pub(super) fn has_unopened(&self) -> bool {
        let opened = self.opened();
        self.is_on_loopback() && self.present().iter().any(|ip| !opened.contains(ip))
    }

    fn is_on_loopback(&self) -> bool {
        self.listening.ip().is_loopback()
    }

    fn open_where(&self, is_wanted: impl Fn(IpAddr) -> bool) -> Vec<TcpListener> {
        let present = adapters::likeliest_first((self.adapters)());
        let mut networks = self.networks.lock();
        let mut listeners = Vec::new();
        for ip in present.iter().map(|adapter| IpAddr::V4(adapter.ip)) {
            if is_wanted(ip)
                && !networks.opened.contains(&ip)
                && let Ok(listener) = super::listen(SocketAddr::new(ip, self.listening.port()))
            {
                networks.opened.push(ip);
                listeners.push(listener);
            }
        }
        networks.present = present;
        let offers = self.offers(&networks);
        if offers != *self.offered.borrow() {
            self.offered.send_replace(offers);
        }
        listeners
    }

    fn offers(&self, networks: &Networks) -> Vec<Offer> {
        let offer =
            |adapter: &Adapter| Offer { ip: adapter.ip.into(), adapter: adapter.name.clone() };
        let present: Vec<_> = networks.present.iter().map(offer).collect();
        let is_opened = |offer: &Offer| networks.opened.contains(&offer.ip);
        match self.listening.ip() {
            ip if ip.is_unspecified() => present,
            ip if !ip.is_loopback() => vec![Offer { ip, adapter: String::new() }],
            // Without the likeliest, the others would only give a code that no phone can follow.
            _ if !present.first().is_some_and(is_opened) => Vec::new(),
            _ => present.into_iter().filter(is_opened).collect(),
        }
    }

    /// The address to open on this computer.
    pub fn own(&self) -> String {
        self.url(self.own_address().ip())
    }

    pub fn own_address(&self) -> SocketAddr {
        let ip = match self.listening.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.listening.port())
    }

    /// The addresses on the local network, likeliest first. Empty if the server isn't open to it.
    pub fn offered(&self) -> Vec<Offer> {
        self.offered.borrow().clone()
    }

    /// Tells when those change.
    pub(in crate::web) fn offer_changes(&self) -> watch::Receiver<Vec<Offer>> {
        self.offered.subscribe()
    }

    /// The origin for a link that is printed, and opened by whoever runs the server.
    pub fn for_the_operator(&self) -> String {
        self.public_url.as_ref().map_or_else(|| self.own(), PublicUrl::origin)
    }

    /// Whether the public URL is HTTPS. If so, cookies are `Secure`, and pages work only through the proxy.
    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(PublicUrl::is_https)
    }

    pub fn url(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.listening.port()))
    }
}

/// Only Linux has more than one loopback address to stand in for networks.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_the_addresses_that_were_open_and_are_still_ours_are_reopened() {
        let address = |last: u8| IpAddr::from([127, 0, 0, last]);
        let mut reach = Reach::new(SocketAddr::new(address(1), 0), None);
        let adapter = |last| Adapter {
            name: String::new(),
            ip: [127, 0, 0, last].into(),
            default_route: None,
            is_tunnel: false,
        };
        reach.adapters = Arc::new(move || vec![adapter(2), adapter(3)]);
        assert!(reach.reopen(&[address(4)]).is_empty() && reach.offered().is_empty());
        assert_eq!(reach.reopen(&[address(3), address(4)]).len(), 1);
        assert_eq!(reach.opened(), [address(3)]);
    }
}
