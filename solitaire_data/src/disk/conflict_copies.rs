//! The copies that a sync program makes of a file that two computers changed while apart.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The file that holds the name of a folder's player.
pub const NAME_FILE: &str = "player.json";

/// The conflict copies beside `path`, sorted by name. A folder that cannot be listed has none, and
/// nor has one whose copies may be [another player's](other_players_name_file).
///
/// Once what a copy holds is saved, [`move_aside`](super::file::move_aside) takes it off this list.
pub fn conflict_copies(path: &Path) -> Vec<PathBuf> {
    let copies = copies_of(path);
    let has_two_players = || path.parent().and_then(other_players_name_file).is_some();
    if copies.is_empty() || has_two_players() { Vec::new() } else { copies }
}

/// A conflict copy that gives the folder's player a different name. Two computers that each add a
/// player while apart give both the same folder, and their games must not be mixed.
pub fn other_players_name_file(folder: &Path) -> Option<PathBuf> {
    let path = folder.join(NAME_FILE);
    copies_of(&path).into_iter().find(|copy| fs::read(copy).ok() != fs::read(&path).ok())
}

fn copies_of(path: &Path) -> Vec<PathBuf> {
    let (Some(folder), Some(original)) = (path.parent(), path.file_name()) else {
        return Vec::new();
    };
    let original = original.to_string_lossy();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut copies: Vec<_> = entries
        .filter(|entry| is_copy_of(&original, &entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .filter(|copy| copy.is_file())
        .collect();
    copies.sort();
    copies
}

/// Each program adds something before the extension.
fn is_copy_of(original: &str, name: &str) -> bool {
    let (stem, extension) = original.split_at(original.rfind('.').unwrap_or(original.len()));
    let Some(added) = name.strip_prefix(stem).and_then(|rest| rest.strip_suffix(extension)) else {
        return false;
    };
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| added.starts_with(start));
    // Syncthing, older Nextcloud and older Google Drive.
    let says_conflict = starts_with_any(&[".sync-conflict-", "_conflict-", "[Conflict"]);
    // Dropbox and Nextcloud put a date here, among words in the user's language, and Google Drive
    // puts a number.
    let is_in_brackets = starts_with_any(&[" (", "("])
        && added.ends_with(')')
        && (added.contains(|c: char| c.is_ascii_digit()) || added.contains("conflict"));
    // iCloud.
    let is_numbered = added.strip_prefix(' ').is_some_and(|number| number.parse::<u8>().is_ok());
    // OneDrive adds the computer's name. Its capitals tell it from a player's own `-old`.
    let names_a_computer = added.starts_with('-') && added.contains(char::is_uppercase);
    says_conflict || is_in_brackets || is_numbered || names_a_computer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sync_programs_name_for_a_copy_is_known() {
        for name in [
            "history.sync-conflict-20270104-101500-ABCDEFG.jsonl",
            "history (Ada's conflicted copy 2027-01-04).jsonl",
            "history (Copie en conflit de Zoë 2027-01-04) (1).jsonl",
            "history (conflicted copy 2027-01-04 101500).jsonl",
            "history (conflicted copy).jsonl",
            "history_conflict-20270104-101500.jsonl",
            "history-DESKTOP-4F7K2QM.jsonl",
            "history-Ada’s MacBook Air-2.jsonl",
            "history 2.jsonl",
            "history (1).jsonl",
            "history[Conflict].jsonl",
        ] {
            assert!(is_copy_of("history.jsonl", name), "{name}");
        }
    }

    #[test]
    fn the_games_own_files_and_a_players_backups_are_no_copies() {
        for name in [
            "game_state.json",
            "game_state.spare.json",
            "game_state.json.tmp",
            "game_state 2.json.set-aside-1",
            "game_state-old.json",
            "game_state (old).json",
            "game_state 2026.json",
            "game_state - Copy.json",
            ".syncthing.game_state.json.tmp",
        ] {
            assert!(!is_copy_of("game_state.json", name), "{name}");
        }
    }
}
