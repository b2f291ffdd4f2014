//! Records that one copy of the folder lacks, though no file's size or time shows it.

use solitaire_data::sync::SyncSign;

use super::*;

fn only_records(shared: &Home) -> (String, PathBuf) {
    let path = files_ending(shared.path(), "jsonl").remove(0);
    (path.file_name().unwrap().to_str().unwrap().into(), path)
}

#[test]
fn a_changed_byte_is_mended_by_a_device_that_has_the_records_and_no_tick_shows_until_then() {
    // The first two are in the file's first line, so that no record is lost.
    for (word, games) in [("digest", 3), ("names", 3), ("lost", 2)] {
        let [desk_home, new_home, shared] = homes();
        drop(Device::sharing(&desk_home, 3, shared.path()));
        change_unseen(&only_records(&shared).1, |text| {
            text.replacen(word, &word.to_uppercase(), 1)
        });
        let mut new = Device::start(&new_home);
        new.client.join_folder(shared.path());
        let is_unread = matches!(new.outcome(), Err(SyncError::FolderFileUnread(_)));
        let status = new.client.status();
        let is_ticked = status.sign == SyncSign::Synced || status.folder.last_success.is_some();
        assert_eq!((new.games(), is_unread, is_ticked), (games, games < 3, games == 3), "{word}");

        Device::start(&desk_home).outcome().unwrap();
        new.sync().unwrap();
        assert_eq!((new.games(), games_in(shared.path())), (3, 3));
    }
}

#[test]
fn a_file_that_never_arrives_or_arrives_spoilt_is_asked_for_and_sent_again() {
    for arrives_spoilt in [false, true] {
        let [desk_home, new_home, here, there] = homes();
        let mut desk = Device::sharing(&desk_home, 3, here.path());
        let (name, path) = only_records(&here);
        desk.lose_and_sync_each(1);
        let carry_badly = || {
            carry(&here, &there);
            fs::remove_file(there.path().join(&name)).unwrap();
            if arrives_spoilt {
                there.write(&name, fs::read_to_string(&path).unwrap().replacen("lost", "lots", 1));
            }
        };
        carry_badly();
        let mut new = Device::start(&new_home);
        new.client.join_folder(there.path());
        let error = new.outcome().unwrap_err();
        assert_eq!(matches!(error, SyncError::FolderLacksGames(_)), !arrives_spoilt, "{error}");
        drop(new);

        carry_badly();
        desk.sync().and(desk.sync()).unwrap();
        assert_eq!(files_ending(here.path(), "jsonl").len(), 3);
        carry_badly();
        new = Device::start(&new_home);
        new.outcome().unwrap();
        assert_eq!((new.games(), new.client.status().sign), (4, SyncSign::Synced));
    }
}

#[test]
fn a_file_that_fills_in_with_no_change_of_size_or_time_is_read_again() {
    let [desk_home, new_home, shared] = homes();
    drop(Device::sharing(&desk_home, 3, shared.path()));
    let (name, path) = only_records(&shared);
    let text = shared.text(&name);
    change_unseen(&path, |text| "\0".repeat(text.len()));
    let mut new = Device::start(&new_home);
    new.client.join_folder(shared.path());
    assert_eq!(new.outcome(), Err(SyncError::FolderFileUnread(path.clone())));
    change_unseen(&path, |_| text.clone());
    new.client.sync_on_focus();
    new.outcome().unwrap();
    assert_eq!(new.games(), 3);
}

#[test]
fn files_that_icloud_keeps_only_online_are_neither_gone_nor_taken_for_read() {
    let [desk_home, new_home, shared] = homes();
    let mut desk = Device::sharing(&desk_home, 3, shared.path());
    for name in shared.files().keys() {
        fs::remove_file(shared.path().join(name)).unwrap();
        shared.write(&format!(".{name}.icloud"), "bplist00");
    }
    desk.sync().unwrap();
    assert_eq!(files_ending(shared.path(), "jsonl"), [] as [PathBuf; 0]);

    let mut new = Device::start(&new_home);
    new.client.join_folder(shared.path());
    assert!(matches!(new.outcome(), Err(SyncError::FolderFileUnread(_))));
    desk.lose_and_sync_each(1);
    new.sync().unwrap();
    assert_eq!(new.games(), 4);
}
