//! The files in the folder, and what can happen to them.

use std::{fs::File, thread, time::Instant};

use solitaire_core::session::SwitchRequest;
use tempfile::tempdir;

use super::*;

#[test]
fn a_folder_of_format_1_opens_whole_and_so_does_a_data_folder_that_uses_it() {
    let (shared, home) = (fixture("shared-folder-1"), Home::new());
    let files = shared.files();
    choose_as_before_labels(&home, &shared);
    let mut device = Device::start(&home);
    assert!(matches!(device.outcome(), Ok(Some(SyncEvent::Synced { pulled: 8, .. }))));
    let original = fixture("format-2").text(HISTORY);
    assert!(original.lines().all(|line| home.text(HISTORY).contains(line)));

    // Only a file that is understood in full is ever merged away.
    device.lose_and_sync_each(40);
    assert_eq!(files.keys().filter(|name| shared.path().join(name).exists()).count(), 1);
}

#[test]
fn a_data_folder_and_its_shared_folder_open_whole_and_a_new_device_gets_their_games() {
    for release in ["release-0.5.0", "release-0.6.0"] {
        let [home, shared] = ["data", "shared"].map(|part| fixture(&format!("{release}/{part}")));
        let (mut choice, history) = (home.json("sync-folder.json"), home.text(HISTORY));
        choice["path"] = shared.path().to_str().into();
        home.write("sync-folder.json", choice.to_string());
        let mut device = Device::start(&home);
        assert_eq!(device.outcome(), Ok(Some(SyncEvent::Synced { pulled: 0, pushed: 0 })));
        assert_eq!((device.games(), home.text(HISTORY)), (2, history));
        let table = device.game.table.clone().unwrap().table().clone();
        assert_eq!((table.state.moves().len(), device.game.summary().offers.len()), (3, 0));

        let new_home = Home::new();
        let mut new = Device::sharing(&new_home, 0, fixture(&format!("{release}/shared")).path());
        assert_eq!((new.games(), &new.game.summary().offers[0].game.state), (2, &table.state));
    }
}

#[test]
fn a_copied_data_folder_writes_files_of_its_own_and_no_file_ever_changes() {
    let (home, shared) = (Home::new(), tempdir().unwrap());
    let desk = Device::sharing(&home, 1, shared.path());
    let copy = Home::with(&home.files());
    let (mut devices, mut seen) = ([desk, Device::start(&copy)], Files::new());
    for turn in 0..20 {
        devices[turn % 2].lose_and_sync_each(1);
        for (name, bytes) in files_in(shared.path()) {
            assert!(*seen.entry(name).or_insert(bytes.clone()) == bytes);
        }
    }
    assert_eq!(games_in(shared.path()), 21);
}

#[test]
fn a_file_that_is_lost_cut_off_or_damaged_is_made_good_by_a_device_that_only_read_it() {
    let harms: [fn(&Path, String); 4] = [
        |path, _| fs::remove_file(path).unwrap(),
        |path, _| fs::write(path, "").unwrap(),
        |path, text| fs::write(path, &text[..text.len() / 2]).unwrap(),
        |path, text| fs::write(path, text.replacen("lost", "lo\0\0t", 1)).unwrap(),
    ];
    for harm in harms {
        let (homes, shared) = ([Home::new(), Home::new()], tempdir().unwrap());
        drop(Device::sharing(&homes[0], 3, shared.path()));
        drop(Device::sharing(&homes[1], 0, shared.path()));
        let file = files_ending(shared.path(), "jsonl").remove(0);
        harm(&file, fs::read_to_string(&file).unwrap());
        let new_home = Home::new();
        let mut new = Device::start(&new_home);
        new.client.join_folder(shared.path());
        assert!(new.outcome().is_err() && new.games() < 3);
        drop(new);
        Device::start(&homes[1]).outcome().unwrap();
        assert_eq!(games_in(shared.path()), 3);
    }
}

#[test]
fn a_file_that_arrives_bit_by_bit_is_noticed_without_being_asked_for() {
    let (homes, [here, there]) = ([Home::new(), Home::new()], [(); 2].map(|()| tempdir().unwrap()));
    drop(Device::sharing(&homes[0], 3, there.path()));
    let mut device = Device::sharing(&homes[1], 0, here.path());
    let file = files_ending(there.path(), "jsonl").remove(0);
    let (arriving, bytes) = (here.path().join(file.file_name().unwrap()), fs::read(&file).unwrap());
    fs::write(&arriving, &bytes[..bytes.len() - 10]).unwrap();
    assert_eq!(device.sync(), Err(SyncError::FolderFileUnread(arriving.clone())));
    assert_eq!(device.games(), 2);

    fs::write(&arriving, bytes).unwrap();
    let start = Instant::now();
    while device.games() < 3 {
        assert!(start.elapsed() < PATIENCE, "it was never noticed");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_sync_in_the_background_opens_only_new_files() {
    let (homes, shared) = ([Home::new(), Home::new()], tempdir().unwrap());
    drop(Device::sharing(&homes[0], 3, shared.path()));
    let mut device = Device::sharing(&homes[1], 0, shared.path());
    // A device that read these would write their records again.
    for file in files_ending(shared.path(), "jsonl") {
        change_unseen(&file, |text| "x".repeat(text.len()));
    }
    device.lose(1);
    device.client.sync_on_focus();
    assert_eq!(device.outcome(), Ok(Some(SyncEvent::Synced { pulled: 0, pushed: 1 })));
}

#[test]
fn a_lost_index_or_history_costs_only_reading_the_folder_again() {
    for lost in ["sync-folder-index.jsonl", HISTORY] {
        let (home, shared) = (Home::new(), tempdir().unwrap());
        Device::sharing(&home, 0, shared.path()).lose_and_sync_each(3);
        let before = home.text(HISTORY);
        fs::remove_file(home.path().join(lost)).unwrap();
        Device::start(&home).outcome().unwrap();
        assert!(before.lines().all(|line| home.text(HISTORY).contains(line)));
    }
}

#[test]
fn many_syncs_leave_few_files_and_remove_only_what_the_game_wrote_in_full() {
    let (home, shared) = (Home::new(), Home::new());
    let mut device = Device::sharing(&home, 2, shared.path());
    let first = files_ending(shared.path(), "jsonl").remove(0);
    let text = fs::read_to_string(&first).unwrap();
    let conflict = first.with_extension("(Ada's conflicted copy).jsonl");
    fs::write(&conflict, text.replace('\n', "\r\n")).unwrap();
    let kept = [
        ("notes.jsonl", text.clone()),
        ("ferrous-records-arriving.jsonl", text[..text.len() - 10].into()),
        ("ferrous-records-later.jsonl", text.replace(r#"{"format":1"#, r#"{"format":2"#)),
        (".syncthing.ferrous-records-1.jsonl.tmp", text.clone()),
        ("ferrous-records-being-written.jsonl.tmp", text),
    ];
    kept.iter().for_each(|(name, text)| shared.write(name, text));
    let crashed = shared.path().join("ferrous-records-crashed.jsonl.tmp");
    File::create(&crashed).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

    for _ in 0..100 {
        device.lose(1);
        assert!(matches!(device.sync(), Err(SyncError::FolderFileUnread(_))));
    }
    assert!(shared.files().len() <= 40 + kept.len(), "{:?}", shared.files().keys());
    assert!(kept.iter().all(|(name, text)| shared.text(name) == *text));
    assert!(!first.exists() && !conflict.exists() && !crashed.exists());
    kept.iter().for_each(|(name, _)| fs::remove_file(shared.path().join(name)).unwrap());
    assert_eq!(games_in(shared.path()), 102);
}

#[test]
fn a_game_that_is_handed_over_thirty_times_leaves_under_five_kilobytes() {
    let shared = Home::new();
    let mut devices = crate::harness::Device::several::<2>().map(|device| {
        let client = client_of(&device.player.game, &device.home);
        client.join_folder(shared.path());
        assert!(client.wait_until_idle(PATIENCE));
        (client, device)
    });
    let mut turn = |play: &dyn Fn(&mut crate::harness::Device)| {
        devices.reverse();
        let (client, device) = &mut devices[0];
        client.sync_now();
        assert!(client.wait_until_idle(PATIENCE));
        device.follow();
        play(device);
        client.hand_over();
        assert!(client.wait_until_idle(PATIENCE));
        (device.table().state.moves().len(), device.home.files().remove(HISTORY))
    };
    let bytes = || shared.files().values().map(Vec::len).sum::<usize>();
    for moves in 1..=30 {
        assert_eq!(turn(&|device| _ = device.draw(1)), (moves, None));
        assert!(bytes() < 5000, "{} bytes", bytes());
    }
    let (_, history) = turn(&|device| _ = device.switch(SwitchRequest::Next));
    println!(
        "{} bytes in the folder, {:?} in the history",
        bytes(),
        history.as_ref().map(Vec::len)
    );
    assert!(bytes() < 5000 && history.unwrap().len() < 5000, "{} bytes", bytes());
}

/// A folder in the place of a temporary file makes each save fail, as a full disk does.
#[test]
fn a_sync_whose_progress_cannot_be_saved_succeeds() {
    let (home, shared) = (Home::new(), tempdir().unwrap());
    let mut device = Device::sharing(&home, 0, shared.path());
    for name in ["sync-folder.json.tmp", "sync-folder-index.jsonl"] {
        fs::create_dir(home.path().join(name)).unwrap();
    }
    device.lose_and_sync_each(2);
    drop(device);
    let restarted = Device::start(&home).outcome();
    assert_eq!(restarted, Ok(Some(SyncEvent::Synced { pulled: 0, pushed: 0 })));
    assert_eq!(games_in(shared.path()), 2);
}
