//! Why a sync or a sign-in failed.

use std::path::PathBuf;

use crate::store::error::HistoryError;

/// A failure, told apart by what the player can do about it. None of them loses local data.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SyncError {
    /// What was typed is no web address.
    #[error("that is not a server address")]
    BadAddress,
    /// The address has `http://`, but is not on this machine or a private network.
    #[error("plain http is only for this machine and private networks")]
    InsecureAddress,
    /// No connection, or it broke or timed out: offline, a mistyped address, or a stopped server.
    #[error("the server cannot be reached")]
    Unreachable,
    /// The server does not speak TLS, so its address may need `http://` in front.
    #[error("the server does not speak https")]
    NotHttps,
    /// The server's certificate is not trusted, as described. A private CA goes in
    /// [`CA_FILE`](super::CA_FILE); a wrong clock has the same effect.
    #[error("the server's certificate is not trusted: {0}")]
    Certificate(String),
    /// The address leads to this other one, which is not followed.
    #[error("the server redirects to {0}")]
    Redirected(String),
    /// The reply is not a sync server's: a wrong address or sub-path, or a Wi-Fi login page.
    #[error("the reply is not that of a sync server")]
    NotASyncServer,
    /// The server, or a proxy before it, answered with this 5xx status.
    #[error("the server is out of order (status {0})")]
    ServerDown(u16),
    /// The server's disk is full. Its owner has to make room.
    #[error("the server is full")]
    ServerFull,
    /// A proxy, before the server or on this network, wants a name and password of its own.
    #[error("a proxy asks for a name and password of its own")]
    ProxyLogin,
    /// The account has not opted in to the daily table.
    #[error("the account has not joined the daily table")]
    NotInDailyTable,
    /// The server asks for a pause.
    #[error("too many attempts; try again in {seconds} s")]
    TooManyAttempts {
        /// How long.
        seconds: u64,
    },
    /// No account has that name and password.
    #[error("wrong name or password")]
    WrongLogin,
    /// The password given to change or delete the account is wrong.
    #[error("wrong password")]
    WrongPassword,
    /// The name is empty, or longer than [`MAX_NAME_CHARS`](super::MAX_NAME_CHARS).
    #[error("the name is empty or too long")]
    BadName,
    /// The name has characters that are invisible or change the direction of writing.
    #[error("the name has invisible or direction-changing characters")]
    HiddenCharacters,
    /// The new password is outside [`MIN_PASSWORD_CHARS`](super::MIN_PASSWORD_CHARS) to
    /// [`MAX_PASSWORD_CHARS`](super::MAX_PASSWORD_CHARS).
    #[error("the password is too short or too long")]
    BadPassword,
    /// Another account has that name.
    #[error("that name is taken")]
    NameTaken,
    /// The server wants an invite code.
    #[error("an invite code is needed")]
    InviteNeeded,
    /// The invite code is mistyped, used up, expired or revoked.
    #[error("the invite code is wrong or used up")]
    BadInvite,
    /// The server takes no new accounts.
    #[error("registration is closed")]
    RegistrationClosed,
    /// The player has been signed out: the password changed, the account was deleted, another
    /// device signed this one out, a month passed without a sync, or the tokens are gone.
    #[error("the sign-in has ended; sign in again")]
    SignInEnded,
    /// The server or a proxy found a request too large.
    #[error("the request is too large for the server")]
    TooLarge,
    /// The server gave up waiting for a request to arrive.
    #[error("the connection is too slow for the server")]
    TooSlow,
    /// The server said no, in these words of its own.
    #[error("the server refused: {0}")]
    Rejected(String),
    /// Even after a full exchange, the server's tally is not that of its records.
    #[error("the server's records do not add up; its database may be damaged")]
    Diverged,
    /// No keyring is running, as can be for a moment after logging in to the desktop.
    #[error("no keyring is running")]
    NoKeyring,
    /// The keyring is locked or gone, as described. Unlocking it helps, or signing in again.
    #[error("the sign-in cannot be kept or read: {0}")]
    TokenStore(String),
    /// No path was typed for the shared folder.
    #[error("no folder was given")]
    NoFolderGiven,
    /// There is no folder at this path. The game never creates one.
    #[error("the folder {} is missing", .0.display())]
    FolderMissing(PathBuf),
    /// This folder was in use and has lost its marker, as when its drive is not mounted. If it
    /// was emptied on purpose, the player stops using it and chooses it again.
    #[error("the folder {} has lost its marker", .0.display())]
    FolderUnmarked(PathBuf),
    /// This folder did not answer in time, as when its network drive is away.
    #[error("the folder {} does not answer", .0.display())]
    FolderSilent(PathBuf),
    /// The shared folder, or a file in it, cannot be read or written. This names it and the cause.
    #[error("the folder cannot be used: {0}")]
    FolderUnusable(String),
    /// This file of the shared folder is damaged, is only online, or has yet to arrive in full, and
    /// no device has shown that this one has its records.
    #[error("{} cannot be read in full", .0.display())]
    FolderFileUnread(PathBuf),
    /// This file of the shared folder says that another device has records that have not arrived.
    #[error("records that {} lists have not arrived", .0.display())]
    FolderLacksGames(PathBuf),
    /// The account or the folder holds another history, so nothing is exchanged until the player
    /// has answered the [`Question`](super::Question).
    #[error("sync waits for an answer")]
    AwaitsAnswer,
    /// Something on this device failed, as described: usually the disk.
    #[error("{0}")]
    Local(String),
    /// `sync.json` or `sync-folder.json` could not be read and has been renamed to this. Signing
    /// in again, or choosing the folder again, is all it takes.
    #[error("a file of sync cannot be read, and is kept as {}", .0.display())]
    StateSetAside(PathBuf),
}

impl SyncError {
    /// Whether a sync that fails in this way is tried again by itself.
    pub fn is_temporary(&self) -> bool {
        use SyncError::*;
        matches!(
            self,
            Unreachable
                | NotHttps
                | Certificate(_)
                | Redirected(_)
                | NotASyncServer
                | ServerDown(_)
                | TooManyAttempts { .. }
                | TooSlow
                | ServerFull
                | ProxyLogin
                | NoKeyring
                | FolderMissing(_)
                | FolderUnmarked(_)
                | FolderSilent(_)
                | FolderUnusable(_)
                | FolderFileUnread(_)
                | FolderLacksGames(_)
        )
    }
}

impl From<HistoryError> for SyncError {
    fn from(error: HistoryError) -> Self {
        match error {
            HistoryError::BadRecord(..) => Self::NotASyncServer,
            error => Self::Local(error.to_string()),
        }
    }
}

/// A server's own words, cut down to what can be shown on one line.
pub fn printable(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(200).collect()
}
