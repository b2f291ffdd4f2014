//! Each failure in plain words, with what to do about it.

use solitaire_data::sync::{
    CA_FILE, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS, SyncError,
};

use crate::kit::text::{Strings, message_id};

pub fn advice(error: &SyncError, strings: &Strings) -> String {
    let detailed = |detail: String| {
        strings.with(&message_id("sync-error", error), [("detail", detail.into())])
    };
    match error {
        SyncError::Certificate(detail) => strings
            .with("sync-error-certificate", [("detail", detail.into()), ("file", CA_FILE.into())]),
        SyncError::Redirected(detail)
        | SyncError::Rejected(detail)
        | SyncError::TokenStore(detail)
        | SyncError::Local(detail)
        | SyncError::FolderUnusable(detail) => detailed(detail.clone()),
        SyncError::ServerDown(status) => detailed(status.to_string()),
        SyncError::StateSetAside(path)
        | SyncError::FolderMissing(path)
        | SyncError::FolderUnmarked(path)
        | SyncError::FolderSilent(path)
        | SyncError::FolderFileUnread(path)
        | SyncError::FolderLacksGames(path) => detailed(path.display().to_string()),
        SyncError::TooManyAttempts { seconds } => {
            strings.with("sync-error-toomanyattempts", [("count", (*seconds).into())])
        }
        SyncError::BadName => strings.with("sync-error-badname", [("most", MAX_NAME_CHARS.into())]),
        SyncError::BadPassword => {
            let limits =
                [("least", MIN_PASSWORD_CHARS.into()), ("most", MAX_PASSWORD_CHARS.into())];
            strings.with("sync-error-badpassword", limits)
        }
        plain => strings.named("sync-error", plain),
    }
}
