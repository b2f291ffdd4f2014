//! Choosing a folder, and a folder that is away.

use solitaire_data::sync::{Answer, Question, SyncSign};
use tempfile::tempdir;

use super::*;

#[test]
fn a_folder_is_remembered_until_the_player_stops_using_it() {
    let (home, parent) = (Home::new(), tempdir().unwrap());
    let shared = parent.path().join("Zoë's games");
    fs::create_dir(&shared).unwrap();
    let device = Device::start(&home);
    device.client.use_folder(&format!(" \"{}/\"\r\n", shared.display()), false);
    device.outcome().unwrap();
    drop(device);

    let mut device = Device::start(&home);
    device.lose_and_sync_each(1);
    let status = device.client.status();
    assert_eq!((status.folder.path, status.sign), (Some(shared.clone()), SyncSign::Synced));
    device.client.stop_using_folder();
    assert_eq!(device.outcome(), Ok(Some(SyncEvent::FolderStopped)));
    drop(device);
    assert_eq!(Device::start(&home).client.status().sign, SyncSign::Off);
    assert_eq!(games_in(&shared), 1);
}

#[test]
fn a_missing_folder_is_reported_and_neither_created_nor_chosen() {
    let (home, shared) = (Home::new(), tempdir().unwrap());
    let mut device = Device::sharing(&home, 1, shared.path());
    let (missing, file) = (home.path().join("missing"), home.path().join(HISTORY));
    for path in [&missing, &file] {
        device.client.use_folder(path.to_str().unwrap(), false);
        assert_eq!(device.outcome(), Err(SyncError::FolderMissing(path.clone())));
        device.client.join_folder(path);
        assert_eq!(device.outcome(), Err(SyncError::FolderMissing(path.clone())));
    }
    device.lose_and_sync_each(1);
    assert_eq!((missing.exists(), games_in(shared.path())), (false, 2));
}

#[test]
fn a_folder_that_is_not_mounted_is_reported_and_left_empty_until_it_is_back() {
    let (home, parent) = (Home::new(), tempdir().unwrap());
    let [shared, away] = ["drive", "away"].map(|name| parent.path().join(name));
    fs::create_dir(&shared).unwrap();
    let mut device = Device::sharing(&home, 1, &shared);
    fs::rename(&shared, &away).unwrap();
    device.lose(1);
    assert_eq!(device.sync(), Err(SyncError::FolderMissing(shared.clone())));
    drop(device);

    fs::create_dir(&shared).unwrap();
    let device = Device::start(&home);
    assert_eq!(device.outcome(), Err(SyncError::FolderUnmarked(shared.clone())));
    device.client.join_folder(&shared);
    assert_eq!(device.outcome(), Err(SyncError::FolderUnmarked(shared.clone())));
    // Only an empty folder can be removed.
    fs::remove_dir(&shared).unwrap();

    fs::rename(&away, &shared).unwrap();
    device.sync().unwrap();
    assert_eq!(games_in(&shared), 2);
}

#[test]
fn a_folder_that_was_started_afresh_is_taken_up_only_if_it_has_this_players_games() {
    let (homes, shared) = ([(); 3].map(|()| Home::new()), tempdir().unwrap());
    let shared = shared.path();
    let empty = || files_in(shared).keys().for_each(|it| fs::remove_file(shared.join(it)).unwrap());
    let desk = Device::sharing(&homes[0], 2, shared);
    let mut laptop = Device::sharing(&homes[1], 0, shared);
    desk.client.stop_using_folder();
    desk.outcome().unwrap();
    empty();
    drop(Device::sharing(&homes[2], 5, shared));
    assert_eq!(laptop.sync(), Err(SyncError::FolderUnmarked(shared.into())));

    empty();
    desk.client.join_folder(shared);
    desk.outcome().unwrap();
    laptop.lose_and_sync_each(1);
    assert_eq!(games_in(shared), 3);
}

#[test]
fn a_folder_with_another_history_is_used_only_as_the_player_answers() {
    let (homes, shared) = ([(); 3].map(|()| Home::new()), tempdir().unwrap());
    drop(Device::sharing(&homes[0], 2, shared.path()));
    let (mut device, before) = (Device::start(&homes[1]), files_in(shared.path()));
    device.lose(5);
    let ask = || {
        device.client.use_folder(shared.path().to_str().unwrap(), false);
        assert_eq!(device.outcome(), Ok(None));
        assert_eq!(device.client.status().question, Some(Question::Folder(shared.path().into())));
    };
    let answer = |answer| {
        device.client.answer(answer);
        device.outcome()
    };
    let new_player = |folder: &Path| Answer::NewPlayer {
        folder: folder.into(),
        token_store: Arc::new(FileTokenStore::new(folder)),
    };

    ask();
    assert_eq!(answer(Answer::Cancel), Ok(None));
    ask();
    assert!(answer(new_player(&homes[2].path().join("missing"))).is_err());
    let ready = SyncEvent::NewPlayerReady(homes[2].path().into());
    assert_eq!(answer(new_player(homes[2].path())), Ok(Some(ready)));
    let mut new = Device::start(&homes[2]);
    new.outcome().unwrap();
    assert_eq!((new.games(), device.client.status().sign), (2, SyncSign::Off));
    assert!(files_in(shared.path()) == before);

    ask();
    answer(Answer::Merge).unwrap();
    assert_eq!(device.games(), 7);
}

#[test]
fn a_folder_with_this_players_games_raises_no_question() {
    let (home, shared) = (Home::new(), tempdir().unwrap());
    let mut device = Device::sharing(&home, 2, shared.path());
    device.client.stop_using_folder();
    device.lose(1);
    device.client.use_folder(shared.path().to_str().unwrap(), false);
    assert_eq!(device.outcome(), Ok(Some(SyncEvent::Synced { pulled: 0, pushed: 1 })));
}

/// Opening a named pipe that no one writes to hangs, as a call to a lost network drive does.
#[test]
#[cfg(unix)]
fn a_call_that_hangs_holds_up_neither_stopping_nor_the_exit() {
    for stops in [true, false] {
        let (home, shared) = (Home::new(), tempdir().unwrap());
        drop(Device::sharing(&home, 0, shared.path()));
        let pipe = home.path().join("sync-folder-index.jsonl");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device = Device::start(&home);
        // This returns once the sync has opened the pipe, which it then reads for ever.
        let _writer = fs::File::options().write(true).open(&pipe).unwrap();
        if stops {
            device.client.stop_using_folder();
        } else {
            device.client.finish();
        }
        assert_eq!(device.outcome(), Ok(stops.then_some(SyncEvent::FolderStopped)));
    }
}
