//! The server's settings, from flags or environment variables.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use ipnet::IpNet;

/// Who may create an account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Registration {
    /// Whoever has a one-use code
    #[default]
    Invite,
    /// Anyone
    Open,
    /// No one
    Closed,
}

const AUTH_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const ACCOUNT_MIB: NonZeroU32 = NonZeroU32::new(256).unwrap();
const REQUEST_SECONDS: NonZeroU32 = NonZeroU32::new(20).unwrap();

/// The rules that a server applies to requests.
#[derive(Clone, Debug, clap::Args)]
pub struct Settings {
    /// Who may create an account
    #[arg(
        long,
        env = "FERROUS_SOLITAIRE_REGISTRATION",
        value_enum,
        ignore_case = true,
        default_value_t
    )]
    pub registration: Registration,

    /// Addresses or networks whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "FERROUS_SOLITAIRE_TRUSTED_PROXIES", value_name = "LIST",
          value_parser = networks, default_value = "", hide_default_value = true)]
    // The full path keeps clap from treating the list as a repeated flag.
    pub trusted_proxies: std::vec::Vec<IpNet>,

    /// Requests a minute that one client address may make to /api/auth
    #[arg(long, env = "FERROUS_SOLITAIRE_AUTH_PER_MINUTE", value_name = "N", default_value_t = AUTH_PER_MINUTE)]
    pub auth_per_minute: NonZeroU32,

    /// Storage for each account, in MiB
    #[arg(long, env = "FERROUS_SOLITAIRE_ACCOUNT_MIB", value_name = "N", default_value_t = ACCOUNT_MIB)]
    pub account_mib: NonZeroU32,

    /// Seconds that a client has to send a request's head, and again for its body
    #[arg(long, env = "FERROUS_SOLITAIRE_REQUEST_SECONDS", value_name = "N", default_value_t = REQUEST_SECONDS)]
    pub request_seconds: NonZeroU32,
}

impl Settings {
    pub(crate) fn account_bytes(&self) -> i64 {
        i64::from(self.account_mib.get()) << 20
    }

    pub(crate) fn request_timeout(&self) -> Duration {
        Duration::from_secs(self.request_seconds.get().into())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            registration: Registration::default(),
            trusted_proxies: Vec::new(),
            auth_per_minute: AUTH_PER_MINUTE,
            account_mib: ACCOUNT_MIB,
            request_seconds: REQUEST_SECONDS,
        }
    }
}

pub(crate) fn networks(list: &str) -> Result<Vec<IpNet>, String> {
    list.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|entry| !entry.is_empty())
        .map(|entry| {
            entry.parse().or_else(|_| entry.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
                format!(
                    "{entry:?} is neither an address like 127.0.0.1 nor a network like 10.0.0.0/8"
                )
            })
        })
        .collect()
}
