//! Unfinished games, which each device publishes and replaces.

use solitaire_sync::Record;
use solitaire_sync::wire::{MAX_PUBLICATION_BYTES, MAX_PUBLICATIONS};

use crate::harness::*;

#[test]
fn a_device_replaces_what_it_published_and_nothing_else() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [desk, bo] = ["Ada", "Bo"].map(|name| host.api().new_player(name));
        let laptop = host.api().sign_in("Ada", "Laptop");
        let all = [0, 1, 2].map(|n| record(n, 0));
        desk.publish(&[], Some(&all[0]));
        laptop.publish(&[], Some(&all[1]));
        for _ in 0..2 {
            assert_eq!(desk.publish(&all[..1], Some(&all[2])).status, 200);
        }
        bo.publish(&all, None);
        assert_eq!((laptop.publications(), bo.publications()), (all[1..].into(), vec![]));
        assert_eq!(desk.pull_all(), []);

        desk.publish(&all[2..], None);
        assert_eq!(laptop.publications(), all[1..2]);
        storage.command(&["user", "delete", "Ada"]).unwrap();
        assert_eq!(storage.value::<i64>("SELECT COUNT(*) FROM publications"), 0);
    });
}

#[test]
fn a_publication_that_is_damaged_or_too_large_is_refused_and_a_damaged_row_is_left_out() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let (ada, good) = (host.api().new_player("Ada"), [record(1, 0)]);
        ada.publish(&[], good.first());
        for bad in [Record { id: good[0].id, ..record(2, 0) }, record(3, MAX_PUBLICATION_BYTES)] {
            assert_eq!(ada.publish(&good, Some(&bad)).status, 400);
        }
        assert_eq!(ada.publications(), good);

        storage.execute("UPDATE publications SET body = id");
        assert_eq!(ada.publications(), []);
        ada.publish(&[], good.first());
        assert_eq!(ada.publications(), good);
    });
}

#[test]
fn an_account_keeps_only_its_newest_publications() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        for (count, padding, kept) in [(70, 0, MAX_PUBLICATIONS), (10, 262_090, 8)] {
            let all: Vec<_> = (0..count).map(|n| record(n, padding)).collect();
            all.iter().for_each(|one| assert_eq!(ada.publish(&[], Some(one)).status, 200));
            assert!(ada.publications().ends_with(&all[count - kept..]));
            assert!(!ada.publications().contains(&all[count - kept - 1]));
        }
    });
}

#[test]
fn unfinished_games_get_only_the_storage_that_finished_ones_leave() {
    on_each_database(|storage| {
        let host = Host::start(&storage, &format!("{OPEN} --account-mib 1"));
        let (ada, first) = (host.api().new_player("Ada"), [record(0, 200_000)]);
        ada.publish(&[], first.first());
        let records: Vec<_> = (0..16).map(|n| record(n, 60_000)).collect();
        assert_eq!(ada.push(&records).refused, []);
        assert_eq!(ada.publish(&first, Some(&record(1, 200_000))).refusal(), "403 account_full");
        assert_eq!(ada.publications(), first);
        assert_eq!(ada.publish(&first, Some(&record(1, 1000))).status, 200);
    });
}
