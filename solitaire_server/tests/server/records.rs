//! Pushing and pulling, over plain HTTP.

use std::thread;

use solitaire_sync::wire::{PAGE_BYTES, route};
use solitaire_sync::{Record, RecordSet, SyncPayload};

use crate::harness::*;

#[test]
fn records_come_back_once_each_in_order_and_byte_for_byte() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let odd = r#"{ "z": 1.50, "kind" : "caf\u00e9 ♠ \u0000", "big": 123456789012345678901234567890 }"#;
        let [a, b, c] = [Record::from_json(odd.into()).unwrap(), record(1, 0), record(2, 0)];
        assert_eq!(ada.push(&[a.clone(), b.clone(), a.clone()]).new, 2);
        let first = ada.pull(None);
        assert_eq!(ada.push(&[b.clone(), c.clone()]).new, 1);

        let next = ada.pull(Some(first.cursor));
        let digest = a.id.as_u128() ^ b.id.as_u128() ^ c.id.as_u128();
        let tally = next.tally.unwrap();
        assert_eq!((tally.count, tally.digest.as_u128()), (3, digest));
        assert_eq!([first.records, next.records].concat(), [a, b, c]);
    });
}

#[test]
fn a_long_history_comes_in_pages_with_the_tally_on_the_last() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let records: Vec<_> =
            (0..700).map(|n| record(n, if n < 10 { 60_000 } else { 0 })).collect();
        ada.push(&records);
        let first = ada.send(ada.api.get(route::PULL));
        let page: SyncPayload = first.ok();
        assert!(first.text.len() <= PAGE_BYTES);
        assert_eq!(page.into_page().unwrap().tally, None);
        assert_eq!(ada.pull_all(), records);
    });
}

#[test]
fn a_cursor_from_before_a_restore_gets_the_tally_and_a_malformed_one_an_error() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        ada.push(&[record(1, 0)]);
        let page = ada.pull(Some(u64::MAX));
        assert_eq!((page.records.len(), page.cursor, page.tally.unwrap().count), (0, 1, 1));
        for cursor in ["-1", "x", "1.5"] {
            assert_eq!(ada.send(ada.api.get(route::PULL).query(&[("cursor", cursor)])).status, 400);
        }
    });
}

#[test]
fn no_account_sees_or_changes_the_records_of_another() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [ada, bo] = ["Ada", "Bo"].map(|name| host.api().new_player(name));
        ada.push(&[record(1, 0), record(2, 0)]);
        assert_eq!(bo.pull_all(), []);
        assert_eq!(bo.push(&[record(2, 0), record(3, 0)]).new, 2);
        assert_eq!(ada.pull_all(), [record(1, 0), record(2, 0)]);
        assert_eq!(bo.pull_all(), [record(2, 0), record(3, 0)]);
    });
}

#[test]
fn a_bad_record_is_refused_by_name_and_the_rest_are_stored() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let forged = Record { id: record(1, 0).id, ..record(2, 0) };
        let two_lines = Record::from_json("{\n}".into()).unwrap();
        let reply = ada.push(&[forged, record(3, 0), record(4, 65_536), two_lines]);
        let reasons: Vec<_> = reply.refused.iter().map(|refusal| &refusal.reason).collect();
        assert_eq!(
            reasons,
            [
                "the id is not the checksum of the body",
                "the body is over 65536 bytes",
                "the body has a line break"
            ]
        );
        assert_eq!(ada.pull_all(), [record(3, 0)]);
    });
}

#[test]
fn a_reader_misses_nothing_while_two_servers_on_one_database_take_pushes() {
    on_each_database(|storage| {
        // Only PostgreSQL has a lock for servers that would make the schema at the same moment.
        if storage.is_sqlite() {
            drop(Host::start(&storage, OPEN));
        }
        let hosts = thread::scope(|scope| {
            [(); 2]
                .map(|()| scope.spawn(|| Host::start(&storage, OPEN)))
                .map(|host| host.join().unwrap())
        });
        let ada = hosts[0].api().new_player("Ada");
        let via = |n: usize| Session { api: hosts[n % 2].api(), ..ada.clone() };
        thread::scope(|scope| {
            let writers = [0, 1, 2, 3].map(|writer| {
                let session = via(writer);
                let push =
                    move |n| session.push(&[record(writer * 100 + n, 0), record(1000 + n, 0)]).new;
                scope.spawn(move || (0..25).map(push).sum::<u64>())
            });
            let (mut seen, mut cursor) = (RecordSet::default(), None);
            wait_for(|| {
                let all_sent = writers.iter().all(|writer| writer.is_finished());
                let page = ada.pull(cursor);
                seen.merge(page.records.iter().map(|record| record.id));
                assert_eq!(page.tally, Some(seen.tally()));
                cursor = Some(page.cursor);
                all_sent.then_some(())
            });
            let new: u64 = writers.map(|writer| writer.join().unwrap()).iter().sum();
            assert_eq!((new, seen.tally().count), (125, 125));
        });
    });
}
