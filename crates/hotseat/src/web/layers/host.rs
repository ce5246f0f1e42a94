//! The names to which the server answers. Any web page can point a name of its own at this computer
//! (DNS rebinding), and would then be the same site as Hotseat to its visitor's browser.

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, Once},
};

use axum::{
    extract::Request,
    http::{StatusCode, header, uri::Authority},
};

use crate::{
    error_code::ErrorCode,
    web::{Reach, problem::Problem, server::traffic::Connection},
};

/// The suffixes of local names. Nobody can register a name under these.
const LOCAL_SUFFIXES: [&str; 10] = [
    "localhost",
    "local",
    "localdomain",
    "lan",
    "home",
    "home.arpa",
    "internal",
    "intranet",
    "corp",
    "test",
];

/// The paths served under any name. The checks tell nothing, and the page that explains a refusal needs its styles.
const FOR_ANY_NAME: [&str; 5] =
    ["/health", "/ready", "/assets/", "/themes/page/", "/manifest.webmanifest"];

pub fn check(request: &Request, reach: &Reach) -> Result<(), Problem> {
    // Every browser sends one.
    let Some(host) = request.headers().get(header::HOST) else { return Ok(()) };
    let authority = Authority::try_from(host.as_bytes());
    let peer = request.extensions().get::<Arc<Connection>>().map(|connection| connection.peer());
    if authority.is_ok_and(|authority| is_ours(authority.host(), reach))
        || peer.is_some_and(|peer| is_remote_proxy(peer, reach))
        || FOR_ANY_NAME.iter().any(|path| request.uri().path().starts_with(path))
    {
        return Ok(());
    }
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        tracing::warn!(
            "refused a request for {host:?}; if that name is yours, give it in --public-url"
        );
    });
    Err(Problem::new(StatusCode::MISDIRECTED_REQUEST, ErrorCode::UnknownHost))
}

fn is_ours(host: &str, reach: &Reach) -> bool {
    // An address in brackets is IPv6.
    if host.starts_with('[') || host.parse::<Ipv4Addr>().is_ok() {
        return true;
    }
    let name = host.trim_end_matches('.').to_ascii_lowercase();
    let is_under = |suffix| name.strip_suffix(suffix).is_some_and(|rest| rest.ends_with('.'));
    let is_same = |own: &str| own.trim_end_matches('.').eq_ignore_ascii_case(&name);
    !name.contains('.')
        || LOCAL_SUFFIXES.into_iter().any(is_under)
        || reach.computer_name.as_deref().is_some_and(is_same)
        || reach.public_url.as_ref().is_some_and(|url| is_same(url.host()))
}

/// Whether the peer is a named proxy on another computer. It may put its own name for this server in `Host`. One on
/// this computer can't be told from a browser here.
fn is_remote_proxy(peer: IpAddr, reach: &Reach) -> bool {
    let peer = peer.to_canonical();
    reach.public_url.is_some()
        && !peer.is_loopback()
        && reach.proxies.iter().any(|proxy| proxy.contains(peer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_proxy_on_another_computer_may_use_any_name() {
        let public_url = "https://quiz.example.org".parse().ok();
        let mut reach = Reach::new((Ipv4Addr::LOCALHOST, 0).into(), public_url);
        reach.proxies = ["127.0.0.1", "192.0.2.1"].map(|proxy| proxy.parse().unwrap()).into();
        for (peer, expected) in [("192.0.2.1", true), ("192.0.2.2", false), ("127.0.0.1", false)] {
            assert_eq!(is_remote_proxy(peer.parse().unwrap(), &reach), expected, "{peer}");
        }
        reach.public_url = None;
        assert!(!is_remote_proxy([192, 0, 2, 1].into(), &reach));
    }
}
