//! The game's client against the server: what arrives on the other device.

use std::fs;

use solitaire_data::sync::{SyncError, SyncEvent, SyncSign};
use solitaire_sync::Record;
use solitaire_sync::wire::route;

use crate::harness::*;

fn with_two_devices(story: impl Fn(Device, Device, &Network)) {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let network = Network::to(&host);
        let desk = Device::registered(&network.url);
        story(desk, Device::new().signed_in(&network.url), &network);
    });
}

fn sync_in_turn<const N: usize>(devices: [&Device; N]) {
    for device in devices {
        device.sync().unwrap();
    }
}

#[test]
fn from_ten_shared_games_three_more_here_and_two_there_make_fifteen() {
    with_two_devices(|mut desk, mut laptop, _| {
        desk.lose(10);
        sync_in_turn([&desk, &laptop]);
        assert_eq!(laptop.games(), 10);
        desk.lose(3);
        laptop.lose(2);
        sync_in_turn([&desk, &laptop, &desk]);
        assert_eq!((desk.games(), laptop.games()), (15, 15));
    });
}

#[test]
fn achievements_xp_and_preferences_arrive_and_the_volume_stays() {
    with_two_devices(|mut desk, mut laptop, _| {
        let before = laptop.settings.clone();
        desk.win();
        (desk.settings.show_clock, desk.settings.volume) = (!before.show_clock, 3);
        desk.store.save_settings(&desk.settings);
        sync_in_turn([&desk, &laptop]);

        let summary = laptop.summary();
        assert!(
            summary.progress.xp > 0
                && summary.achievements.iter().any(|one| one.unlocked.is_some())
        );
        assert_eq!(summary, desk.summary());
        assert_eq!(
            (laptop.settings.show_clock, laptop.settings.volume),
            (!before.show_clock, before.volume)
        );
    });
}

#[test]
fn a_game_left_on_exit_is_offered_elsewhere_and_displaces_no_game() {
    with_two_devices(|desk, mut laptop, network| {
        let (left, displaced) = (game_in_progress("+ + +"), game_in_progress("+"));
        desk.lay(&left);
        assert!(desk.store.flush(PATIENCE));
        desk.client.finish();
        assert!(network.requests().iter().any(|path| path == route::UNFINISHED));

        laptop.lay(&displaced);
        let offer = wait_for(|| laptop.sync().ok().and(laptop.summary().offers.first().cloned()));
        assert_eq!((offer.game.id, offer.game.state.board()), (left.id, left.state.board()));
        assert_eq!(laptop.games(), 0);
    });
}

#[test]
fn a_pause_hands_the_game_over_once_and_the_focus_fetches_it() {
    with_two_devices(|desk, mut laptop, network| {
        desk.lay(&game_in_progress("+ + +"));
        desk.client.hand_over();
        assert_eq!(desk.outcome(), Ok(SyncEvent::Synced { pulled: 0, pushed: 0 }));
        network.requests();
        desk.client.hand_over();
        assert!(desk.client.wait_until_idle(PATIENCE));
        assert_eq!(network.requests(), [""; 0]);

        laptop.client.sync_on_focus();
        wait_for(|| laptop.summary().offers.first().cloned());
        assert_eq!(laptop.records(), []);
    });
}

#[test]
fn the_sign_shows_a_failure_until_a_sync_succeeds() {
    with_two_devices(|desk, _, network| {
        let sign = || desk.client.status().sign;
        assert_eq!(sign(), SyncSign::Synced);
        network.set(Fault::CutAfter(0));
        desk.sync().unwrap_err();
        desk.client.sync_now();
        assert_eq!(sign(), SyncSign::Failing(SyncError::Unreachable));
        network.set(Fault::None);
        desk.sync().unwrap();
        assert_eq!(sign(), SyncSign::Synced);
        desk.client.sign_out();
        desk.outcome().unwrap();
        assert_eq!(sign(), SyncSign::Off);
    });
}

#[test]
fn a_device_with_an_account_and_a_folder_carries_games_between_them() {
    with_two_devices(|desk, mut laptop, _| {
        let folder = tempfile::tempdir().unwrap();
        desk.lose(1);
        sync_in_turn([&desk, &laptop]);
        let (desk, mut tablet) =
            (desk.sharing(folder.path()), Device::new().sharing(folder.path()));
        laptop.lose(2);
        tablet.lose(3);
        sync_in_turn([&laptop, &tablet, &desk, &laptop, &tablet]);
        assert_eq!((laptop.games(), tablet.games()), (6, 6));

        drop(folder);
        desk.lose(1);
        desk.sync().unwrap_err();
        let status = desk.client.status();
        assert!(matches!(status.sign, SyncSign::Failing(SyncError::FolderMissing(_))));
        assert_eq!((status.failure, laptop.sync()), (None, Ok((1, 0))));
        desk.client.stop_using_folder();
        assert_eq!(desk.outcome(), Ok(SyncEvent::FolderStopped));
        assert_eq!(desk.client.status().sign, SyncSign::Synced);
    });
}

#[test]
fn a_sync_with_nothing_new_is_two_small_requests_even_after_a_restart() {
    with_two_devices(|desk, _, network| {
        desk.lose(3);
        desk.sync().unwrap();
        network.requests();
        assert_eq!(desk.sync(), Ok((0, 0)));
        assert_eq!(network.requests(), [route::PULL, route::UNFINISHED]);
        let desk = desk.restart(|| ());
        assert_eq!(desk.outcome(), Ok(SyncEvent::Synced { pulled: 0, pushed: 0 }));
        assert_eq!(network.requests(), [route::PULL, route::UNFINISHED]);
    });
}

#[test]
fn a_damaged_or_deleted_history_comes_back_from_the_server() {
    with_two_devices(|desk, _, _| {
        desk.lose(5);
        desk.sync().unwrap();
        let file = desk.file("history.jsonl");
        let damage =
            || fs::write(&file, fs::read_to_string(&file).unwrap().replacen("lost", "lots", 1));
        let mut desk = desk.restart(|| damage().unwrap());
        assert_eq!(desk.outcome(), Ok(SyncEvent::Synced { pulled: 1, pushed: 0 }));
        assert_eq!(desk.games(), 5);

        let before = desk.records();
        fs::remove_file(&file).unwrap();
        desk.sync().unwrap();
        assert_eq!(desk.records(), before);
    });
}

#[test]
fn games_played_offline_go_up_by_themselves_when_the_server_is_back() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let desk = Device::registered(&network.url);
    network.set(Fault::CutAfter(0));
    desk.lose(2);
    assert_eq!(desk.sync(), Err(SyncError::Unreachable));
    network.set(Fault::None);
    wait_for(|| desk.client.status().failure.is_none().then_some(()));
    assert_eq!(Device::new().signed_in(&network.url).games(), 2);
}

#[test]
fn a_download_that_breaks_off_goes_on_from_where_it_was() {
    with_two_devices(|desk, laptop, network| {
        desk.store.history().append((0..10).map(|n| record(n, 60_000)).collect()).unwrap();
        desk.sync().unwrap();
        network.set(Fault::CutAfter(300_000));
        assert_eq!(laptop.sync(), Err(SyncError::Unreachable));
        assert_eq!(laptop.records().len(), 4);
        network.requests();
        network.set(Fault::None);
        wait_for(|| laptop.client.status().failure.is_none().then_some(()));
        assert_eq!((network.requests().len(), laptop.records().len()), (3, 10));
    });
}

#[test]
fn a_win_that_arrives_ahead_of_its_achievement_does_not_earn_it_again() {
    with_two_devices(|desk, laptop, network| {
        let winner = Device::in_year(2026);
        winner.win();
        let is_game = |record: &Record| record.body.get().starts_with(r#"{"kind":"game""#);
        let (games, unlocks) = winner.records().into_iter().partition(is_game);
        let pages: Vec<_> = (0..10).map(|n| record(n, 60_000)).collect();
        desk.store.history().append([games, pages, unlocks].concat()).unwrap();
        desk.sync().unwrap();

        network.set(Fault::CutAfter(300_000));
        assert_eq!(laptop.sync(), Err(SyncError::Unreachable));
        assert!(laptop.records().iter().any(is_game));
        network.set(Fault::None);
        laptop.sync().unwrap();
        assert!(laptop.records() == desk.records());
    });
}

#[test]
fn a_silent_server_holds_up_neither_signing_out_nor_the_exit() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let devices = [Device::registered(&network.url), Device::new().signed_in(&network.url)];
    network.set(Fault::Silence);
    for device in &devices {
        network.requests();
        device.client.sync_now();
        wait_for(|| network.requests().pop());
    }
    devices[0].client.sign_out();
    devices[1].client.finish();
    assert_eq!(devices[0].outcome(), Ok(SyncEvent::SignedOut));
    // Had it waited for the request to time out, there would be a failure.
    assert_eq!(devices.map(|device| device.client.status().failure), [None, None]);
}

#[test]
fn pages_shrink_to_fit_a_strict_proxy_and_what_never_fits_is_shown_as_refused() {
    with_two_devices(|desk, laptop, network| {
        network.set(Fault::Answer(Box::new(|request| {
            let length: usize =
                request.split_once("content-length: ")?.1.lines().next()?.parse().ok()?;
            (length > 20_000).then(|| http_reply("413 Too Large", "<html>nginx</html>"))
        })));
        let records = (0..100).map(|n| record(n, if n == 99 { 30_000 } else { 1000 }));
        desk.store.history().append(records.collect()).unwrap();
        assert_eq!(desk.sync(), Ok((0, 99)));
        assert_eq!(
            (desk.client.status().refused, desk.client.status().sign),
            (1, SyncSign::Partial)
        );
        network.set(Fault::None);
        assert_eq!((desk.sync(), laptop.sync()), (Ok((0, 1)), Ok((100, 0))));
        assert_eq!(desk.client.status().refused, 0);
    });
}

#[test]
fn a_refused_record_is_remembered_and_costs_later_syncs_nothing() {
    with_two_devices(|desk, _, network| {
        desk.store.history().append(vec![record(1, 70_000), record(2, 0)]).unwrap();
        assert_eq!(desk.sync(), Ok((0, 1)));
        network.requests();
        let desk = desk.restart(|| ());
        assert_eq!(desk.outcome(), Ok(SyncEvent::Synced { pulled: 0, pushed: 0 }));
        assert_eq!(network.requests(), [route::PULL, route::UNFINISHED]);
        assert_eq!(desk.client.status().refusal_reason.unwrap(), "the body is over 65536 bytes");
    });
}

#[test]
fn a_server_that_takes_no_unfinished_games_still_syncs_the_history_and_the_sign_says_so() {
    with_two_devices(|desk, mut laptop, network| {
        network.set(Fault::Answer(Box::new(|request| {
            let missing =
                http_reply("404 Not Found", r#"{"error":"no such route","code":"other"}"#);
            request.contains(route::UNFINISHED).then_some(missing)
        })));
        desk.lose(2);
        desk.lay(&game_in_progress("+"));
        sync_in_turn([&desk, &laptop]);
        let signs = [&desk, &laptop].map(|device| device.client.status().sign);
        assert_eq!((laptop.games(), signs), (2, [SyncSign::Partial, SyncSign::Synced]));
        network.set(Fault::None);
        sync_in_turn([&desk, &laptop]);
        assert_eq!(
            (desk.client.status().sign, laptop.summary().offers.len()),
            (SyncSign::Synced, 1)
        );
    });
}
