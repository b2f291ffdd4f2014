//! The limit on how often one client may try a password.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

use crate::Settings;

const REQUESTS_BETWEEN_CLEANUPS: u32 = 1024;

pub struct RateLimit {
    clients: DefaultKeyedRateLimiter<IpAddr>,
    requests: AtomicU32,
}

impl RateLimit {
    pub fn new(settings: &Settings) -> Self {
        let clients = RateLimiter::keyed(Quota::per_minute(settings.auth_per_minute));
        Self { clients, requests: AtomicU32::new(0) }
    }

    /// Counts a request, or says how many seconds `client` has to wait.
    pub fn admit(&self, client: IpAddr) -> Result<(), u64> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_BETWEEN_CLEANUPS) {
            self.clients.retain_recent();
        }
        let outcome = self.clients.check_key(&rate_limit_key(client));
        outcome.map_err(|until| until.wait_time_from(self.clients.clock().now()).as_secs() + 1)
    }
}

/// The client's address: the nearest one that is not a trusted proxy.
///
/// Each proxy appends its peer to `X-Forwarded-For`, so the header is read from the end.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut client = peer.to_canonical();
    while trusted.iter().any(|network| network.contains(&client))
        && let Some(earlier) = hops.next().and_then(parse_hop)
    {
        client = earlier.to_canonical();
    }
    client
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// IPv6 clients are limited by /64 network, because one client can use any address in its /64.
fn rate_limit_key(client: IpAddr) -> IpAddr {
    match client {
        IpAddr::V4(_) => client,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::networks;

    fn client(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        let trusted = networks("127.0.0.1, 10.0.0.0/8").unwrap();
        rate_limit_key(client_address(peer.parse().unwrap(), &headers, &trusted)).to_string()
    }

    #[test]
    fn the_client_is_the_nearest_address_that_is_not_a_trusted_proxy() {
        assert_eq!(client("192.0.2.1", &["192.0.2.2"]), "192.0.2.1");
        assert_eq!(client("127.0.0.1", &["192.0.2.9, 192.0.2.2"]), "192.0.2.2");
        assert_eq!(client("127.0.0.1", &["192.0.2.9", "192.0.2.2:4711,10.1.1.1"]), "192.0.2.2");
        assert_eq!(client("::ffff:127.0.0.1", &["192.0.2.2"]), "192.0.2.2");
        assert_eq!(client("127.0.0.1", &["192.0.2.9, unknown"]), "127.0.0.1");
        assert_eq!(client("127.0.0.1", &[]), "127.0.0.1");
    }

    #[test]
    fn an_ipv6_network_is_one_client() {
        assert_eq!(client("2001:db8:0:1:a:b:c:d", &[]), "2001:db8:0:1::");
    }
}
