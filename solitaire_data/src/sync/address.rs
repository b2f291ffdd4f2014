//! Which server, and which account on it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use url::{Host, Url};

use super::error::SyncError;

/// Endings of names that the public DNS never serves.
const PRIVATE_SUFFIXES: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

/// The address of a server that a password may be sent to.
///
/// With no scheme it means https. Plain http is for loopback and private networks only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerAddress(Url);

/// An account on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The server.
    pub server: ServerAddress,
    /// The name that the player signed in with.
    pub name: String,
}

impl Account {
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.server == other.server && self.name.to_lowercase() == other.name.to_lowercase()
    }
}

impl ServerAddress {
    pub(crate) fn is_encrypted(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub(crate) fn is_private(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => {
                // 100.64.0.0/10, where VPNs such as Tailscale put their members.
                let shared = matches!(ip.octets(), [100, 64..128, ..]);
                ip.is_loopback() || ip.is_private() || ip.is_link_local() || shared
            }
            Some(Host::Ipv6(ip)) => {
                ip.to_canonical().is_loopback()
                    || ip.is_unique_local()
                    || ip.is_unicast_link_local()
            }
            Some(Host::Domain(name)) => {
                let name = name.trim_end_matches('.');
                !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
            }
            None => false,
        }
    }
}

impl FromStr for ServerAddress {
    type Err = SyncError;

    fn from_str(typed: &str) -> Result<Self, SyncError> {
        let typed = typed.trim();
        // A folder's first part would be read as a host, which would then be sent the password.
        if typed.starts_with(['/', '.', '~']) || typed.contains('\\') {
            return Err(SyncError::BadAddress);
        }
        let scheme = if typed.contains(":/") { "" } else { "https://" };
        let mut url = Url::parse(&format!("{scheme}{typed}")).or(Err(SyncError::BadAddress))?;
        let has_extras = !url.username().is_empty()
            || url.password().or(url.query()).or(url.fragment()).is_some();
        // A scheme that is mistyped or doubled would be read as the host.
        let has_scheme_as_host =
            matches!(url.host_str(), Some("http" | "https")) && url.path().starts_with("//");
        if has_extras || has_scheme_as_host || !matches!(url.scheme(), "http" | "https") {
            return Err(SyncError::BadAddress);
        }
        let path = url.path().trim_end_matches('/').to_owned();
        url.set_path(&path);
        let address = Self(url);
        if address.is_encrypted() || address.is_private() {
            Ok(address)
        } else {
            Err(SyncError::InsecureAddress)
        }
    }
}

/// With its scheme and without a trailing slash.
impl fmt::Display for ServerAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = SyncError;

    fn try_from(text: String) -> Result<Self, SyncError> {
        text.parse()
    }
}

impl From<ServerAddress> for String {
    fn from(address: ServerAddress) -> Self {
        address.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<String, SyncError> {
        typed.parse::<ServerAddress>().map(String::from)
    }

    #[test]
    fn an_address_means_the_same_however_it_is_typed() {
        for typed in
            ["example.org/cards", " HTTPS://Example.ORG:443/cards//\r\n", "example.org/cards/"]
        {
            assert_eq!(read(typed).unwrap(), "https://example.org/cards");
        }
        assert_eq!(read("localhost:8080").unwrap(), "https://localhost:8080");
        assert_eq!(read("[::1]:8080/").unwrap(), "https://[::1]:8080");
    }

    #[test]
    fn plain_http_is_for_loopback_and_private_networks() {
        let hosts = "localhost 127.0.0.1 [::1] 10.1.2.3 172.16.0.1 192.168.1.9:8080 100.100.1.1 [fd00::1] nas nas.local";
        for host in hosts.split(' ') {
            assert_eq!(read(&format!("http://{host}")), Ok(format!("http://{host}")));
        }
        for host in
            "example.org 192.0.2.1 172.32.0.1 [2001:db8::1] localhost.example.org 3221225985"
                .split(' ')
        {
            assert_eq!(read(&format!("http://{host}")), Err(SyncError::InsecureAddress), "{host}");
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        for typed in [
            "",
            "two words",
            "ftp://example.org",
            "https://",
            "me@example.org",
            "example.org/?a=1",
            "a:b",
            "https//example.org",
            "HTTP//nas",
            r"https:\\example.org",
            "https://https://example.org",
            "/media/nas/solitaire",
            "~/Sync",
            "./shared",
            r"C:\Sync",
            r"\\nas\games",
        ] {
            assert_eq!(read(typed), Err(SyncError::BadAddress), "{typed}");
        }
    }
}
