//! Whose request it is, when a proxy may stand between.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
    sync::{Arc, Once},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, request::Parts},
};
use ipnet::IpNet;

use crate::web::{Site, problem::Problem, server::traffic::Connection};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The addresses of a proxy that the operator has named.
#[derive(Clone)]
pub struct Proxy(IpNet);

impl Proxy {
    pub(in crate::web) fn contains(&self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network
            .map(Self)
            .map_err(|_| "write an address like 127.0.0.1, or a network like 10.0.0.0/8")
    }
}

/// The address by which limits count a request.
pub struct Client(pub IpAddr);

impl FromRequestParts<Site> for Client {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let connection = parts.extensions.get::<Arc<Connection>>().ok_or(Problem::BAD_REQUEST)?;
        let proxies = &site.reach.proxies;
        let peer = connection.peer().to_canonical();
        if parts.headers.contains_key(FORWARDED_FOR) && !proxies.iter().any(|p| p.contains(peer)) {
            static ONCE: Once = Once::new();
            ONCE.call_once(|| {
                tracing::warn!(
                    "{} forwards requests; if it is your proxy, name it with --trusted-proxy, or all its visitors count as one",
                    connection.peer()
                );
            });
        }
        Ok(Self(behind(proxies, connection.peer(), &parts.headers)))
    }
}

/// The client's address behind the named proxies. Each proxy adds whom it heard from at the end. What stands before the
/// last stranger is that stranger's own word.
fn behind(proxies: &[Proxy], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(client))
        && let Some(earlier) = hops.next().and_then(address)
    {
        client = earlier.to_canonical();
    }
    client
}

/// Reads one hop's address. Some load balancers add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_last_hop_that_is_no_named_proxy() {
        let proxies = ["127.0.0.1", " 10.0.0.0/8"].map(|proxy| proxy.parse().unwrap());
        for (peer, lines, client) in [
            ("192.0.2.1", &["192.0.2.2"][..], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9", "192.0.2.2,10.1.1.1"], "192.0.2.2"),
            ("127.0.0.1", &["nonsense, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9, unknown"], "127.0.0.1"),
            ("::ffff:127.0.0.1", &["[2001:db8::1]:443"], "2001:db8::1"),
        ] {
            let line = |line: &&str| (FORWARDED_FOR.parse().unwrap(), line.parse().unwrap());
            let found = behind(&proxies, peer.parse().unwrap(), &lines.iter().map(line).collect());
            assert_eq!(found.to_string(), client, "{lines:?}");
        }
    }
}
