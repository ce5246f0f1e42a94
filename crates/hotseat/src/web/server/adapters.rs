//! This computer's addresses, and which of them phones are likeliest to reach.

use std::net::Ipv4Addr;

use if_addrs::{IfAddr, Interface};
use route_manager::{Route, RouteManager};

/// A connection to a network, with one of its addresses.
#[derive(Clone, Debug, PartialEq)]
pub struct Adapter {
    /// Its name in the system, such as `Wi-Fi` or `eth0`.
    pub name: String,
    pub ip: Ipv4Addr,
    /// The metric of its default route, if it has one. The lowest is preferred.
    pub default_route: Option<u32>,
    /// Whether it is a tunnel, as a VPN's is. It may hold the default route, but no phone is on it.
    pub is_tunnel: bool,
}

/// This computer's usable adapters. It only reads the system's tables, and sends nothing.
pub(super) fn of_this_computer() -> Vec<Adapter> {
    let mut routes = RouteManager::new().and_then(|mut routes| routes.list()).unwrap_or_default();
    routes.retain(|route| route.prefix() == 0 && route.destination().is_ipv4());
    let adapter = |interface: Interface| {
        let IfAddr::V4(address) = &interface.addr else { return None };
        let own = routes.iter().filter(|route| route.if_index() == interface.index);
        Some(Adapter {
            ip: address.ip,
            default_route: own.map(metric).min(),
            is_tunnel: interface.is_p2p,
            name: interface.name,
        })
    };
    let is_usable = |interface: &Interface| !interface.is_loopback() && interface.is_oper_up();
    if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(is_usable)
        .filter_map(adapter)
        .collect()
}

#[cfg(any(target_os = "linux", windows))]
fn metric(route: &Route) -> u32 {
    route.metric().unwrap_or(0)
}

/// A default route's metric. macOS gives each adapter a default route, and scopes all but the one that is in use.
#[cfg(target_os = "macos")]
fn metric(route: &Route) -> u32 {
    route.if_scope().into()
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn metric(_: &Route) -> u32 {
    0
}

pub(super) fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.sort_by_key(|&Adapter { ip, default_route, is_tunnel, .. }| {
        let [first, .., last] = ip.octets();
        // With no route to go by: a computer takes the first address of a network that it has made up
        // for virtual machines, and home and school Wi-Fi is mostly 192.168.
        let guess = (last == 1, first != 192, first != 10);
        (ip.is_link_local(), is_tunnel, default_route.unwrap_or(u32::MAX), guess)
    });
    adapters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_leads_unless_it_is_a_tunnels() {
        let adapter = |ip: &str, default_route, is_tunnel| Adapter {
            name: String::new(),
            ip: ip.parse().unwrap(),
            default_route,
            is_tunnel,
        };
        let ranked = vec![
            adapter("172.20.0.9", Some(100), false),
            adapter("10.20.0.15", Some(600), false),
            adapter("10.42.0.7", None, false),
            adapter("192.168.56.1", None, false),
            adapter("10.8.0.2", Some(0), true),
            adapter("169.254.3.4", None, false),
        ];
        assert_eq!(likeliest_first(ranked.iter().rev().cloned().collect()), ranked);
    }
}
