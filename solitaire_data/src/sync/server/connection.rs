//! HTTP to one server, trusting nothing in its replies.

use std::{error::Error, fs, io, path::Path, time::Duration};

use reqwest::{
    Certificate, Client, RequestBuilder, Response, StatusCode,
    header::{LOCATION, RETRY_AFTER, WWW_AUTHENTICATE},
    redirect,
};
use serde::{Serialize, de::DeserializeOwned};
use solitaire_sync::wire::{ErrorCode, ErrorReply};
use tokio::time::timeout;

use crate::sync::{
    address::ServerAddress,
    error::{SyncError, printable},
};

/// A file in the data folder with PEM certificates to trust besides the system's.
pub const CA_FILE: &str = "sync-ca.pem";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a silent server is waited for, if the request takes no time to send.
const REPLY_TIMEOUT: Duration = Duration::from_secs(15);
const SMALL_REQUEST_BYTES: usize = 16 << 10;
/// Shorter than the time for which a server keeps an idle connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REPLY_BYTES: usize = 4 << 20;

pub struct Connection {
    client: Client,
    server: ServerAddress,
}

impl Connection {
    pub fn new(server: &ServerAddress, folder: &Path) -> Result<Self, SyncError> {
        // This fails only when a provider is installed already.
        #[allow(deprecated, reason = "only for lacking post-quantum key exchange")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let mut builder = Client::builder()
            .user_agent(concat!("ferrous-solitaire/", env!("CARGO_PKG_VERSION")))
            // Following one would hand the password to an address that the player never saw.
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REQUEST_TIMEOUT)
            .pool_idle_timeout(IDLE_TIMEOUT);
        // The system's proxy cannot reach this machine or its network, and would see plain http.
        if server.is_private() {
            builder = builder.no_proxy();
        }
        builder = if server.is_encrypted() {
            builder.tls_certs_merge(private_authorities(folder)?)
        } else {
            builder.tls_certs_only([])
        };
        let client = builder.build().map_err(|error| {
            SyncError::Certificate(
                error.source().map_or_else(|| error.to_string(), ToString::to_string),
            )
        })?;
        Ok(Self { client, server: server.clone() })
    }

    pub fn get(&self, route: &str) -> RequestBuilder {
        self.client.get(format!("{}{route}", self.server))
    }

    pub fn post(&self, route: &str, body: &impl Serialize) -> RequestBuilder {
        self.client.post(format!("{}{route}", self.server)).json(body)
    }
}

/// Sends `request` and reads the reply as a `T`.
pub async fn send<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, SyncError> {
    let (client, request) = request.build_split();
    let request = request.map_err(transport_error)?;
    let size = request.body().and_then(|body| body.as_bytes()).map_or(0, <[u8]>::len);
    let limit = if size <= SMALL_REQUEST_BYTES { REPLY_TIMEOUT } else { REQUEST_TIMEOUT };
    let response = timeout(limit, client.execute(request)).await.or(Err(SyncError::Unreachable))?;
    let mut response = response.map_err(transport_error)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(transport_error)? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(SyncError::NotASyncServer);
        }
    }
    if response.status() != StatusCode::OK {
        return Err(refusal(&response, &body));
    }
    serde_json::from_slice(&body).or(Err(SyncError::NotASyncServer))
}

fn refusal(response: &Response, body: &[u8]) -> SyncError {
    let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
    let reply = serde_json::from_slice::<ErrorReply>(body);
    // The server itself only ever asks for a bearer token.
    let wants_a_login = header(WWW_AUTHENTICATE)
        .is_some_and(|scheme| !scheme.to_ascii_lowercase().starts_with("bearer"));
    // A proxy can give these statuses too. Anything else counts only in the server's own form.
    match response.status().as_u16() {
        300..=399 => return SyncError::Redirected(printable(header(LOCATION).unwrap_or_default())),
        401 if wants_a_login && reply.is_err() => return SyncError::ProxyLogin,
        407 => return SyncError::ProxyLogin,
        404 | 405 => return SyncError::NotASyncServer,
        408 => return SyncError::TooSlow,
        413 => return SyncError::TooLarge,
        429 => {
            let seconds = header(RETRY_AFTER).and_then(|text| text.parse().ok());
            return SyncError::TooManyAttempts { seconds: seconds.unwrap_or(60) };
        }
        507 => return SyncError::ServerFull,
        status @ 500.. => return SyncError::ServerDown(status),
        _ => {}
    }
    let Ok(reply) = reply else {
        return SyncError::NotASyncServer;
    };
    match reply.code {
        ErrorCode::WrongLogin => SyncError::WrongLogin,
        ErrorCode::BadToken => SyncError::SignInEnded,
        ErrorCode::WrongPassword => SyncError::WrongPassword,
        ErrorCode::BadName => SyncError::BadName,
        ErrorCode::BadPassword => SyncError::BadPassword,
        ErrorCode::NameTaken => SyncError::NameTaken,
        ErrorCode::InviteNeeded => SyncError::InviteNeeded,
        ErrorCode::BadInvite => SyncError::BadInvite,
        ErrorCode::RegistrationClosed => SyncError::RegistrationClosed,
        ErrorCode::ServerFull => SyncError::ServerFull,
        ErrorCode::NotAMember => SyncError::NotInDailyTable,
        ErrorCode::AccountFull | ErrorCode::Other => SyncError::Rejected(printable(&reply.error)),
    }
}

fn transport_error(error: reqwest::Error) -> SyncError {
    if error.is_builder() {
        // Only a token that cannot go in a header gets here.
        return SyncError::SignInEnded;
    }
    let mut cause: Option<&(dyn Error + 'static)> = Some(&error);
    while let Some(error) = cause {
        match error.downcast_ref() {
            Some(rustls::Error::InvalidMessage(_)) => return SyncError::NotHttps,
            Some(tls) => return SyncError::Certificate(printable(&tls.to_string())),
            // The error for a tunnel that a proxy refuses has no public type.
            None if error.to_string().ends_with("proxy authorization required") => {
                return SyncError::ProxyLogin;
            }
            None => {}
        }
        // The `source` of an `io::Error` skips the error that it wraps.
        let wrapped = error.downcast_ref().and_then(io::Error::get_ref);
        cause = wrapped.map(|inner| inner as _).or(error.source());
    }
    SyncError::Unreachable
}

fn private_authorities(folder: &Path) -> Result<Vec<Certificate>, SyncError> {
    let problem =
        |what: &dyn ToString| SyncError::Certificate(format!("{CA_FILE}: {}", what.to_string()));
    match fs::read_to_string(folder.join(CA_FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(problem(&error)),
        Ok(pem) => Certificate::from_pem_bundle(pem.trim_start_matches('\u{feff}').as_bytes())
            .ok()
            .filter(|certificates| !certificates.is_empty())
            .ok_or_else(|| problem(&"it holds no PEM certificate")),
    }
}
