//! The store's notices, in words.

use std::path::Path;

use solitaire_data::{Notice, SaveFailure, SetAsideReason, Settings};

use crate::{
    contract::{ToastEvent, ToastKind},
    kit::text::Strings,
};

pub fn toast(notice: Notice, strings: &Strings) -> ToastEvent {
    let good_news =
        matches!(notice, Notice::SavingAgain | Notice::Imported { .. } | Notice::CopyJoined { .. });
    let text = match notice {
        Notice::CannotSave(failure) => failure_in_words(&failure, strings),
        Notice::Unreadable { file, cause } => {
            strings.with("notice-unreadable", [("file", file.into()), ("cause", cause.into())])
        }
        Notice::UnknownSetting { key, nearest } => strings
            .with("notice-unknown-setting", [("key", key.into()), ("nearest", nearest.into())]),
        Notice::SavingAgain => strings.get("notice-saving-again"),
        Notice::SetAside { file, kept_as, reason } => {
            let (id, cause) = match reason {
                SetAsideReason::Damaged(cause) => ("notice-damaged", cause),
                SetAsideReason::BadLine(line) => ("notice-bad-line", line.to_string()),
                SetAsideReason::HasComments => ("notice-comments", String::new()),
                SetAsideReason::NewerFormat => ("notice-newer", String::new()),
                SetAsideReason::UnknownGames => ("notice-unknown-games", String::new()),
            };
            let kept = file_name(&kept_as);
            strings
                .with(id, [("file", file.into()), ("kept", kept.into()), ("cause", cause.into())])
        }
        Notice::DamagedHistory { lines } => {
            strings.with("notice-damaged-history", [("count", lines.into())])
        }
        Notice::BadSetting { key, allowed } if key == "keys" => {
            let (most, length) = (Settings::MAX_KEYS.into(), Settings::MAX_KEY_CHARS.into());
            let limits = [("example", allowed.into()), ("most", most), ("length", length)];
            strings.with("notice-bad-keys", limits)
        }
        Notice::BadSetting { key, allowed } => {
            strings.with("notice-bad-setting", [("key", key.into()), ("allowed", allowed.into())])
        }
        Notice::CopyJoined { copy } => {
            strings.with("notice-copy-joined", [("file", file_name(&copy).into())])
        }
        Notice::CopyUnreadable { copy, cause } => strings.with(
            "notice-unreadable",
            [("file", file_name(&copy).into()), ("cause", cause.into())],
        ),
        Notice::TwoPlayersInFolder { name_file } => {
            strings.with("notice-two-players", [("file", file_name(&name_file).into())])
        }
        Notice::Imported { games } => strings.with("notice-imported", [("count", games.into())]),
    };
    if good_news { ToastKind::News } else { ToastKind::Warning }.toast(text)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn failure_in_words(failure: &SaveFailure, strings: &Strings) -> String {
    match failure {
        SaveFailure::NoFolder => strings.get("notice-no-folder"),
        SaveFailure::NoAnswer => strings.get("notice-no-answer"),
        SaveFailure::Disk { path, cause } => {
            let path = path.display().to_string();
            strings.with("notice-cannot-save", [("path", path.into()), ("cause", cause.into())])
        }
        SaveFailure::Stopped(cause) => {
            strings.with("notice-saving-stopped", [("cause", cause.into())])
        }
    }
}
