//! Two histories in one folder, which stay apart until the player says otherwise.

use solitaire_data::sync::{Answer, Question, SyncSign};

use super::*;

/// A folder through which a device with this many games has synced.
fn folder_of(games: usize) -> Home {
    let folder = Home::new();
    drop(Device::sharing(&Home::new(), games, folder.path()));
    folder
}

/// The same, as release 0.5.0 wrote it.
fn unlabelled() -> Home {
    fixture("shared-folder-1")
}

impl Device {
    #[track_caller]
    fn assert_asked(&self) {
        assert_eq!(self.sync(), Err(SyncError::AwaitsAnswer));
        assert!(matches!(self.client.status().question, Some(Question::Folder(_))));
    }

    fn answer(&self, answer: Answer) -> Option<SyncEvent> {
        self.client.answer(answer);
        self.outcome().unwrap()
    }
}

#[test]
fn the_command_line_asks_too_and_the_question_outlasts_a_restart() {
    for theirs in [folder_of(2), unlabelled()] {
        let (home, before) = (Home::new(), theirs.files());
        let mut device = Device::start(&home);
        device.lose(5);
        let own = device.game.records();
        device.client.join_folder(theirs.path());
        device.assert_asked();
        drop(device);

        let mut device = Device::start(&home);
        device.assert_asked();
        assert!(theirs.files() == before && device.game.records() == own);
        assert_eq!(device.answer(Answer::Cancel), Some(SyncEvent::FolderStopped));

        let games = 5 + games_in(theirs.path());
        device.client.join_folder(theirs.path());
        device.assert_asked();
        device.answer(Answer::Merge);
        assert_eq!((device.games(), games_in(theirs.path())), (games, games));
    }
}

#[test]
fn files_that_arrive_later_in_any_order_are_never_mixed_in() {
    for theirs in [folder_of(2), unlabelled()] {
        let files: Vec<_> = theirs.files().into_iter().collect();
        for first in 0..files.len() {
            let (home, shared) = (Home::new(), Home::new());
            home.set_clock("2027-06-01T12:00:00Z");
            let device = Device::sharing(&home, 5, shared.path());
            let own = device.game.records();
            for (name, bytes) in files.iter().cycle().skip(first).take(files.len()) {
                shared.write(name, bytes);
                device.sync().ok();
                assert!(device.game.records() == own, "{name}");
            }
            device.assert_asked();
        }
    }
}

#[test]
fn nothing_is_written_to_a_folder_whose_files_cannot_be_read_yet() {
    let stubs: [fn(&str, &[u8]) -> (String, Vec<u8>); 3] = [
        |name, _| (name.into(), Vec::new()),
        |name, bytes| (name.into(), vec![0; bytes.len()]),
        |name, _| (format!(".{name}.icloud"), b"bplist00".into()),
    ];
    for stub in stubs {
        let (home, files) = (Home::new(), folder_of(2).files());
        let stubs = files.iter().map(|(name, bytes)| stub(name, bytes)).collect();
        let (shared, mut device) = (Home::with(&stubs), Device::start(&home));
        device.lose(5);
        device.client.use_folder(shared.path().to_str().unwrap(), false);
        assert!(matches!(device.outcome(), Err(SyncError::FolderFileUnread(_))));
        assert!(shared.files() == stubs);

        stubs.keys().for_each(|name| fs::remove_file(shared.path().join(name)).unwrap());
        files.iter().for_each(|(name, bytes)| shared.write(name, bytes));
        device.assert_asked();
        assert_eq!(device.games(), 5);
    }
}

#[test]
fn histories_that_are_kept_apart_both_go_on_in_one_folder() {
    let ([ada_home, bo_home, new_home], [here, there]) = (homes(), homes());
    let mut ada = Device::sharing(&ada_home, 5, here.path());
    let mut bo = Device::sharing(&bo_home, 2, there.path());
    carry(&here, &there);
    ada.assert_asked();
    bo.assert_asked();
    let folder = new_home.path().to_owned();
    ada.answer(Answer::NewPlayer { token_store: Arc::new(FileTokenStore::new(&folder)), folder });
    bo.answer(Answer::Cancel);
    ada.lose_and_sync_each(40);
    bo.lose_and_sync_each(1);
    carry(&here, &there);
    let mut new = Device::start(&new_home);
    new.outcome().and(ada.sync()).and(bo.sync()).unwrap();
    assert_eq!([ada.games(), bo.games(), new.games()], [45, 3, 3]);

    let stranger_home = Home::new();
    let mut stranger = Device::start(&stranger_home);
    stranger.client.join_folder(here.path());
    stranger.assert_asked();
    assert_eq!(stranger.games(), 0);
}

#[test]
fn one_answer_merges_on_every_device() {
    let ([ada_home, bo_home], [here, there]) = (homes(), homes());
    let mut ada = Device::sharing(&ada_home, 5, here.path());
    let mut bo = Device::sharing(&bo_home, 2, there.path());
    carry(&here, &there);
    ada.assert_asked();
    bo.assert_asked();
    ada.answer(Answer::Merge);
    carry(&here, &there);
    bo.client.sync_on_focus();
    bo.outcome().unwrap();
    assert_eq!((ada.games(), bo.games(), bo.client.status().question), (7, 7, None));
}

#[test]
fn devices_that_joined_with_no_games_are_not_asked_when_each_has_played_apart() {
    let ([desk_home, laptop_home], [here, there]) = (homes(), homes());
    let mut desk = Device::sharing(&desk_home, 0, here.path());
    carry(&here, &there);
    let mut laptop = Device::sharing(&laptop_home, 0, there.path());
    desk.lose_and_sync_each(1);
    laptop.lose_and_sync_each(2);
    carry(&here, &there);
    desk.sync().and(laptop.sync()).unwrap();
    assert_eq!((desk.games(), laptop.games()), (3, 3));
}

#[test]
fn joining_the_history_files_by_hand_counts_as_agreeing() {
    let [ada_home, bo_home, shared] = homes();
    let mut bo = Device::sharing(&bo_home, 2, shared.path());
    Device::start(&ada_home).lose(5);
    ada_home.write(HISTORY, ada_home.text(HISTORY) + &bo_home.text(HISTORY));
    bo.lose_and_sync_each(1);
    let mut ada = Device::sharing(&ada_home, 0, shared.path());
    bo.sync().unwrap();
    assert_eq!((ada.games(), bo.games()), (8, 8));
}

#[test]
fn devices_that_synced_before_there_were_labels_go_on_unasked_and_a_stranger_is_noticed() {
    let ([desk_home, laptop_home], shared) = (homes(), unlabelled());
    let before = games_in(unlabelled().path());
    let mut devices = [&desk_home, &laptop_home].map(|home| {
        Device::start(home).lose(1);
        choose_as_before_labels(home, &shared);
        let device = Device::start(home);
        device.outcome().unwrap();
        device
    });
    devices[0].sync().unwrap();
    assert_eq!(devices.each_mut().map(Device::games), [before + 2; 2]);
    assert_eq!(
        (games_in(shared.path()), devices[0].client.status().sign),
        (before + 2, SyncSign::Synced)
    );

    carry(&folder_of(2), &shared);
    devices[0].assert_asked();
}
