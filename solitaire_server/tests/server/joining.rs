//! An account that turns out to hold another history after the player has signed in.

use solitaire_data::sync::{Answer, Question, SyncError, SyncEvent, SyncSign};
use solitaire_sync::wire::route;

use crate::harness::*;

/// One device with three games, which signed in to the empty account and sent nothing, and another
/// whose two games are there now.
fn late_comer(network: &Network) -> (Device, Device) {
    let late = Device::new();
    late.lose(3);
    network.set(Fault::Answer(Box::new(|request| {
        request.contains(route::PUSH).then(|| http_reply("400 Bad Request", r#"{"error":"no"}"#))
    })));
    late.client.create_account(&network.url, "Ada", PASSWORD, "");
    late.outcome().unwrap_err();
    network.set(Fault::None);
    let first = Device::new();
    first.lose(2);
    let first = first.signed_in(&network.url);
    assert_eq!(late.sync(), Err(SyncError::AwaitsAnswer));
    assert!(matches!(late.question(), Question::Account { from: None, .. }));
    (late, first)
}

#[test]
fn games_that_reach_the_account_later_are_joined_only_as_the_player_answers() {
    for (answer, games) in
        [(Some(Answer::Merge), (5, 5)), (Some(Answer::Cancel), (3, 2)), (None, (3, 2))]
    {
        let host = Host::start(&Storage::sqlite(), OPEN);
        let network = Network::to(&host);
        let (mut late, mut first) = late_comer(&network);
        match answer {
            Some(answer) => {
                late.client.answer(answer);
                late.outcome().unwrap();
            }
            None => {
                let mut new = late.new_player();
                assert!(matches!(new.outcome(), Ok(SyncEvent::Synced { .. })));
                assert_eq!(new.games(), 2);
            }
        }
        first.sync().unwrap();
        assert_eq!((late.games(), first.games()), games);
        assert_eq!(late.client.status().sign == SyncSign::Off, games.0 == 3);
    }
}

#[test]
fn a_new_device_with_one_persons_account_and_anothers_folder_does_not_join_the_two() {
    let (host, folder) = (Host::start(&Storage::sqlite(), OPEN), tempfile::tempdir().unwrap());
    let (mut ada, mut bo) = (Device::registered(&host.url()), Device::new().sharing(folder.path()));
    let between = Device::new().signed_in(&host.url()).sharing(folder.path());
    let mut between = between.restart(|| {
        ada.lose(2);
        bo.lose(3);
        ada.sync().and(bo.sync()).unwrap();
    });
    between.question();
    ada.sync().and(bo.sync()).unwrap();
    assert_eq!((ada.games(), bo.games()), (2, 3));
    assert!([2, 3].contains(&between.games()));
}
