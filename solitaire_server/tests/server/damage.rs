//! Records that change in the database, and how they are mended.

use crate::harness::*;

/// Changes the first byte of the column `column` in the records that `condition` chooses.
pub fn damage(storage: &Storage, column: &str, condition: &str) {
    // In SQLite the result is text, as after most edits by hand.
    let changed = if storage.is_sqlite() {
        format!("iif(substr({column}, 1, 1) = x'21', '?', '!') || substr({column}, 2)")
    } else {
        format!("set_byte({column}, 0, get_byte({column}, 0) # 1)")
    };
    storage.execute(&format!("UPDATE records SET {column} = {changed} WHERE {condition}"));
}

/// What `check` prints, and whether it succeeds.
fn check(storage: &Storage) -> (String, bool) {
    let output = storage.run(&["check"]);
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

#[test]
fn a_device_with_nothing_to_sync_mends_a_changed_body_or_id() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let old = Device::registered(&host.url());
        old.lose(3);
        old.sync().unwrap();
        for (column, condition) in [("body", "number = 2"), ("id", "number = 1")] {
            damage(&storage, column, condition);
            assert_eq!(old.sync(), Ok((0, 1)));
            assert_eq!(Device::new().signed_in(&host.url()).records(), old.records());
        }
        assert!(check(&storage).1);
    });
}

#[test]
fn a_new_device_gets_the_rest_at_once_and_the_damaged_game_after_an_old_one_has_synced() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let old = Device::registered(&host.url());
        old.lose(200);
        old.sync().unwrap();
        damage(&storage, "body", "number = 190");
        let mut new = Device::new().signed_in(&host.url());
        assert_eq!((new.games(), new.sync()), (199, Ok((0, 0))));
        assert_eq!(old.sync(), Ok((0, 1)));
        assert_eq!((new.sync(), new.games()), (Ok((1, 0)), 200));
    });
}

#[test]
fn pulls_with_nothing_new_check_a_few_records_each_until_they_have_seen_all() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let cursor = ada.push(&(0..150).map(|n| record(n, 0)).collect::<Vec<_>>()).cursor;
        let count = |_| ada.pull(Some(cursor)).tally.unwrap().count;
        damage(&storage, "body", "number = 150");
        assert_eq!([(); 3].map(count), [150, 150, 149]);
        damage(&storage, "body", "number = 1");
        assert_eq!(count(()), 148);
    });
}

#[test]
fn pushing_a_record_again_mends_damage_that_nothing_has_noticed() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let records = [record(1, 0), record(2, 0)];
        let whole = ada.push(&records).tally;
        damage(&storage, "body", "number = 1");
        assert_eq!(ada.push(&records).tally, whole);
        assert_eq!(ada.pull_all(), records);
    });
}

#[test]
fn no_page_is_empty_before_the_last_even_if_damage_cannot_be_set_aside() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let records: Vec<_> = (0..1100).map(|n| record(n, 0)).collect();
        ada.push(&records);
        damage(&storage, "body", "number <= 550");
        storage.execute("ALTER TABLE damaged_records RENAME TO away");
        assert_eq!(ada.pull(None).records, records[550..1000]);
        storage.execute("ALTER TABLE away RENAME TO damaged_records");
        assert_eq!(ada.pull(None).records, records[550..1050]);
    });
}

#[test]
fn check_lists_a_damaged_record_until_it_is_mended() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [ada, bo] = ["Ada", "Bo"].map(|name| host.api().new_player(name));
        let records = [record(1, 0), record(2, 0)];
        let whole = ada.push(&records).tally;
        bo.push(&records[..1]);
        let sound = ("No damage in 2 accounts with 3 records\n".to_owned(), true);
        assert_eq!(check(&storage), sound);

        damage(&storage, "body", "number = 2");
        for _ in 0..2 {
            let (listed, succeeded) = check(&storage);
            let start = format!("Ada: record {} is damaged", records[1].id);
            assert!(listed.starts_with(&start) && listed.lines().count() == 1, "{listed}");
            assert!(!succeeded);
        }
        assert_eq!(ada.push(&records).tally, whole);
        assert_eq!(check(&storage), sound);

        storage.execute("DELETE FROM records WHERE number > 2");
        assert!(check(&storage).0.starts_with("Ada: the totals did not match"));
        assert_eq!(ada.push(&records).tally, whole);
        assert_eq!(check(&storage), sound);
    });
}

#[test]
fn a_server_checks_every_record_when_it_starts() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        host.api().new_player("Ada").push(&[record(1, 0), record(2, 0)]);
        drop(host);
        damage(&storage, "body", "number = 2");
        let host = Host::start(&storage, OPEN);
        wait_for(|| host.log().contains("damaged=1").then_some(()));
        assert_eq!(storage.value::<i64>("SELECT record_count FROM accounts"), 1);
    });
}
