//! What clients and servers say to each other. Every message is JSON.

mod daily;
mod devices;
mod sizes;
mod unfinished;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::daily::*;
pub use self::devices::*;
pub use self::sizes::{MAX_RECORD_BYTES, MAX_REQUEST_BYTES, PAGE_BYTES, RECORD_OVERHEAD_BYTES};
pub use self::unfinished::*;
use crate::Tally;

/// The paths of the routes, below the server's address.
pub mod route {
    /// `POST` [`Credentials`](super::Credentials) for [`Tokens`](super::Tokens) of a new account.
    pub const REGISTER: &str = "/api/auth/register";
    /// `POST` [`Credentials`](super::Credentials) for [`Tokens`](super::Tokens).
    pub const LOGIN: &str = "/api/auth/login";
    /// `POST` a [`Refresh`](super::Refresh) for new [`Tokens`](super::Tokens).
    pub const REFRESH: &str = "/api/auth/refresh";
    /// `POST` a [`PasswordChange`](super::PasswordChange) for new [`Tokens`](super::Tokens).
    pub const CHANGE_PASSWORD: &str = "/api/auth/change-password";
    /// `POST` an [`AccountDeletion`](super::AccountDeletion).
    pub const DELETE_ACCOUNT: &str = "/api/auth/delete-account";
    /// `POST` a [`Push`](crate::SyncPayload::Push) for a [`SyncResponse`](super::SyncResponse).
    pub const PUSH: &str = "/api/sync/push";
    /// `GET` a [`Page`](crate::SyncPayload::Page).
    pub const PULL: &str = "/api/sync/pull";
    /// `GET` the account's [`Publications`](super::Publications) of unfinished games, or `POST` a
    /// [`Publish`](super::Publish).
    pub const UNFINISHED: &str = "/api/sync/unfinished";
    /// `GET` the [`DeviceList`](super::DeviceList).
    pub const DEVICES: &str = "/api/devices";
    /// `POST` a [`SignOut`](super::SignOut) for the [`DeviceList`](super::DeviceList) that is left.
    pub const SIGN_OUT: &str = "/api/devices/sign-out";
    /// `GET` the account's [`Membership`](super::Membership), or `POST` one to set it.
    pub const DAILY_MEMBERSHIP: &str = "/api/daily/membership";
    /// `POST` a [`Post`](super::Post), or `GET` a [`PostPage`](super::PostPage) with a
    /// [`PostQuery`](super::PostQuery). Both are for members only.
    pub const DAILY_POSTS: &str = "/api/daily/posts";
}

/// The most characters in an account's name.
pub const MAX_NAME_CHARS: usize = 64;
/// The fewest characters in a password.
pub const MIN_PASSWORD_CHARS: usize = 8;
/// The most characters in a password.
pub const MAX_PASSWORD_CHARS: usize = 1024;

/// A request to register or to log in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Credentials {
    /// The account's name. Letter case and outer spaces do not matter.
    pub username: String,
    /// The account's password.
    pub password: String,
    /// A one-use code, to register where the server asks for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invite: Option<String>,
    /// What to call this device in the [`DeviceList`]. A server tidies it and never refuses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device_name: Option<String>,
}

/// Proof of being signed in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tokens {
    /// Goes in `Authorization: Bearer`. Good for 24 hours.
    pub access_token: String,
    /// Buys new tokens. Good for 30 days, however often it is used.
    pub refresh_token: String,
}

/// A request for new tokens.
#[derive(Serialize, Deserialize)]
pub struct Refresh {
    /// [`Tokens::refresh_token`].
    pub refresh_token: String,
    /// A new [`Credentials::device_name`]. Without one, the device keeps its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device_name: Option<String>,
}

/// A request to replace the password, which ends every token of the account.
#[derive(Serialize, Deserialize)]
pub struct PasswordChange {
    /// The password until now.
    pub password: String,
    /// The password from now on.
    pub new_password: String,
}

/// A request to delete the account with all its records.
#[derive(Serialize, Deserialize)]
pub struct AccountDeletion {
    /// The account's password.
    pub password: String,
}

/// What became of a push. Every record that is not refused is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SyncResponse {
    /// How many of the records the account did not have before.
    pub new: u64,
    /// The records that were not stored.
    pub refused: Vec<Refusal>,
    /// The end of the account. A client that agrees with the tally has no need to pull up to it.
    pub cursor: u64,
    /// The whole account, after the push.
    #[serde(flatten)]
    pub tally: Tally,
}

/// A record that a server would not store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// The id that the record was sent with.
    pub id: Uuid,
    /// Why, in English.
    pub reason: String,
}

/// The body of every reply whose status is not 200.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ErrorReply {
    /// The cause, in English.
    pub error: String,
    /// The cause, for programs.
    #[serde(default)]
    pub code: ErrorCode,
}

/// The causes of failure that a client can act on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// No account has that name and password.
    WrongLogin,
    /// The token is missing, expired, ended or of the other kind.
    BadToken,
    /// The password that confirms a change to the account is wrong.
    WrongPassword,
    /// The name is empty, too long, or has invisible or direction-changing characters.
    BadName,
    /// The new password is too short or too long.
    BadPassword,
    /// Another account has that name.
    NameTaken,
    /// Registering needs an invite.
    InviteNeeded,
    /// The invite is mistyped, used up, expired or revoked.
    BadInvite,
    /// The server takes no new accounts.
    RegistrationClosed,
    /// The server's disk is full. The status is 507.
    ServerFull,
    /// The account's storage has no room for a publication.
    AccountFull,
    /// The account has not opted in to the daily table.
    NotAMember,
    /// The status says all there is to say, or the code is from a newer version.
    #[default]
    #[serde(other)]
    Other,
}
