//! The game's client against the server: accounts and tokens.

use std::fs;

use solitaire_data::sync::{Answer, Question, SyncError, SyncEvent, SyncSign};
use solitaire_sync::wire::route;

use crate::harness::*;

#[test]
fn each_way_to_fail_at_signing_in_is_told_apart() {
    let storage = Storage::sqlite();
    let host = Host::start(&storage, "--auth-per-minute 1000");
    let (device, url) = (Device::new(), &host.url());
    let create = |address: &str, name, password, invite: &str| {
        device.client.create_account(address, name, password, invite);
        device.outcome().err()
    };
    let invite = &storage.command(&["invite"]).unwrap();
    assert_eq!(create(url, "Ada", PASSWORD, ""), Some(SyncError::InviteNeeded));
    assert_eq!(create(url, "Ada", PASSWORD, "guess"), Some(SyncError::BadInvite));
    assert_eq!(create(url, " ", PASSWORD, invite), Some(SyncError::BadName));
    assert_eq!(create(url, "A\u{200b}da", PASSWORD, invite), Some(SyncError::HiddenCharacters));
    assert_eq!(create(url, "Ada", "short", invite), Some(SyncError::BadPassword));
    assert_eq!(
        create(&format!("{url}/cards"), "Ada", PASSWORD, invite),
        Some(SyncError::NotASyncServer)
    );
    assert_eq!(
        create(&host.address.to_string(), "Ada", PASSWORD, invite),
        Some(SyncError::NotHttps)
    );
    assert_eq!(create(&format!(" {url}// "), " Ada ", PASSWORD, invite), None);

    device.client.sign_in(url, "Ada", "wrong horse");
    assert_eq!(device.outcome(), Err(SyncError::WrongLogin));
    let status = device.client.status();
    assert!(status.signed_in && status.last_success.is_some());
}

#[test]
fn the_password_is_kept_nowhere_and_signing_out_leaves_no_token_and_makes_no_request() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let device = Device::registered(&network.url);
    assert!(device.store.flush(PATIENCE));
    let entries = fs::read_dir(device.file("")).unwrap().map(Result::unwrap);
    // Windows lets no one read a locked file.
    for entry in entries.filter(|entry| entry.file_name() != "lock") {
        assert!(!fs::read_to_string(entry.path()).unwrap().contains(PASSWORD));
    }
    let tokens = device.file("sync-tokens.json");
    #[cfg(unix)]
    for file in [&tokens, &device.file("sync.json")] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    }

    device.client.sign_out();
    assert_eq!(device.outcome(), Ok(SyncEvent::SignedOut));
    assert!(!tokens.exists());
    network.requests();
    let device = device.restart(|| ());
    device.lose(1);
    device.client.sync_soon();
    device.client.finish();
    assert_eq!(network.requests(), [""; 0]);
}

#[test]
fn a_day_old_token_is_renewed_and_a_month_old_one_asks_for_the_password() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let network = Network::to(&host);
        let device = Device::registered(&network.url);
        network.requests();
        let device = device.after_days([2, 2], &storage);
        device.outcome().unwrap();
        let device = device.restart(|| ());
        device.outcome().unwrap();
        assert_eq!(
            network.requests(),
            [&[route::PULL, route::REFRESH][..], &[route::PULL, route::UNFINISHED].repeat(2)]
                .concat()
        );

        device.lose(1);
        let device = device.after_days([31, 31], &storage);
        assert_eq!(device.outcome(), Err(SyncError::SignInEnded));
        let status = device.client.status();
        assert_eq!(
            (status.signed_in, status.sign),
            (false, SyncSign::Failing(SyncError::SignInEnded))
        );
        device.signed_in(&network.url);
        assert_eq!(Device::new().signed_in(&network.url).games(), 1);
    });
}

#[test]
fn another_account_gets_this_history_only_once_the_player_agrees() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let (device, bo) = (Device::registered(&host.url()), host.api().new_player("Bo"));
        device.lose(2);
        for upload in [false, true] {
            device.client.sign_in(&host.url(), "Bo", PASSWORD);
            let Question::Account { from, to } = device.question() else { panic!("no account") };
            assert_eq!([from.unwrap().name, to.name], ["Ada", "Bo"]);
            assert_eq!(bo.pull_all(), []);
            device.client.answer(if upload { Answer::Merge } else { Answer::Cancel });
            device.sync().unwrap();
            assert_eq!(
                device.client.status().account.unwrap().name,
                if upload { "Bo" } else { "Ada" }
            );
        }
        assert_eq!(bo.pull_all().len(), device.records().len());
    });
}

#[test]
fn a_second_person_who_signs_in_is_asked_and_can_become_a_new_player() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let ada = Device::registered(&host.url());
    ada.lose(2);
    ada.sync().unwrap();
    let mut shared = Device::new();
    shared.lose(5);
    shared.client.sign_in(&host.url(), "Ada", PASSWORD);
    assert!(matches!(shared.question(), Question::Account { from: None, .. }));

    let mut new_player = shared.new_player();
    new_player.outcome().unwrap();
    assert_eq!((new_player.games(), shared.games(), ada.sync()), (2, 5, Ok((0, 0))));
    let status = shared.client.status();
    assert_eq!((status.sign, status.question, status.account), (SyncSign::Off, None, None));
}

#[test]
fn nothing_is_asked_where_one_side_has_no_games_or_both_have_the_same() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    host.api().new_player("Ada");
    let desk = Device::new();
    desk.lose(2);
    let copy = desk.copy();
    copy.lose(1);
    desk.signed_in(&host.url());
    copy.signed_in(&host.url());

    let mut laptop = Device::new();
    laptop.settings.show_clock ^= true;
    laptop.store.save_settings(&laptop.settings);
    laptop.lay(&game_in_progress("+"));
    assert_eq!(laptop.records().len(), 1);
    assert_eq!(laptop.signed_in(&host.url()).games(), 3);
}

#[test]
fn a_player_sees_their_devices_and_signs_one_out() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let desk = Device::registered(&host.url());
    let [laptop, phone] = [(); 2].map(|()| Device::new().signed_in(&host.url()));
    let listed = || match desk.outcome() {
        Ok(SyncEvent::Devices(devices)) => devices,
        other => panic!("{other:?}"),
    };
    phone.client.sign_out();
    phone.outcome().unwrap();
    desk.client.list_devices();
    let (own, others): (Vec<_>, Vec<_>) = listed().into_iter().partition(|device| device.current);
    assert_eq!((own.len(), others.len()), (1, 1));
    assert!(others[0].name.is_some());

    desk.client.sign_out_device(&others[0].id);
    assert_eq!(listed().len(), 1);
    assert_eq!(laptop.sync(), Err(SyncError::SignInEnded));
    desk.client.sign_out_device(&own[0].id);
    assert_eq!(desk.outcome(), Ok(SyncEvent::SignedOut));
}

#[test]
fn changing_the_password_or_deleting_the_account_signs_others_out_and_keeps_their_games() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let mut desk = Device::registered(&host.url());
        desk.lose(2);
        desk.sync().unwrap();
        let mut laptop = Device::new().signed_in(&host.url());

        desk.client.change_password(PASSWORD, "battery staple");
        assert_eq!(desk.outcome(), Ok(SyncEvent::PasswordChanged));
        assert_eq!((desk.sync(), laptop.sync()), (Ok((0, 0)), Err(SyncError::SignInEnded)));

        desk.client.delete_account(PASSWORD);
        assert_eq!(desk.outcome(), Err(SyncError::WrongPassword));
        desk.client.delete_account("battery staple");
        assert_eq!(desk.outcome(), Ok(SyncEvent::AccountDeleted));
        assert_eq!((desk.games(), laptop.games()), (2, 2));

        laptop.client.create_account(&host.url(), "Ada", PASSWORD, "");
        laptop.outcome().unwrap();
        assert_eq!(Device::new().signed_in(&host.url()).games(), 2);
    });
}

#[test]
fn an_unreadable_sync_file_is_set_aside_and_signing_in_mends_it() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let device = Device::registered(&host.url());
    let file = device.file("sync.json");
    let device = device.restart(|| fs::write(&file, "{ torn").unwrap());
    let Err(SyncError::StateSetAside(kept)) = device.outcome() else { panic!("it was not told") };
    assert_eq!(kept, device.file("sync.json.set-aside-1"));
    assert_eq!(fs::read_to_string(kept).unwrap(), "{ torn");
    assert_eq!(device.signed_in(&host.url()).sync(), Ok((0, 0)));
}
