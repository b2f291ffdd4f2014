//! Each failure in plain words, with what to do about it.

use solitaire_data::sync::{
    CA_FILE, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS, SyncError,
};

use crate::kit::text::Strings;

pub fn advice(error: &SyncError, strings: &Strings) -> String {
    let detailed = |id, detail: String| strings.with(id, [("detail", detail.into())]);
    match error {
        SyncError::Certificate(detail) => strings
            .with("sync-error-certificate", [("detail", detail.into()), ("file", CA_FILE.into())]),
        SyncError::Redirected(address) => detailed("sync-error-redirected", address.clone()),
        SyncError::ServerDown(status) => detailed("sync-error-serverdown", status.to_string()),
        SyncError::Rejected(reason) => detailed("sync-error-rejected", reason.clone()),
        SyncError::TokenStore(cause) => detailed("sync-error-tokenstore", cause.clone()),
        SyncError::Local(cause) => detailed("sync-error-local", cause.clone()),
        SyncError::StateSetAside(path) => {
            detailed("sync-error-statesetaside", path.display().to_string())
        }
        SyncError::FolderMissing(path) => {
            detailed("sync-error-foldermissing", path.display().to_string())
        }
        SyncError::FolderUnmarked(path) => {
            detailed("sync-error-folderunmarked", path.display().to_string())
        }
        SyncError::FolderSilent(path) => {
            detailed("sync-error-foldersilent", path.display().to_string())
        }
        SyncError::FolderUnusable(cause) => detailed("sync-error-folderunusable", cause.clone()),
        SyncError::FolderFileUnread(path) => {
            detailed("sync-error-folderfileunread", path.display().to_string())
        }
        SyncError::FolderLacksGames(path) => {
            detailed("sync-error-folderlacksgames", path.display().to_string())
        }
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
