//! Databases and exports that servers of each schema wrote. `tests/fixtures` says what they hold.

use std::collections::HashMap;

use solitaire_sync::wire::Tokens;
use solitaire_sync::{Record, RecordSet};

use crate::harness::*;

const IMPOSTOR: &str = "A\u{200b}da";

/// The fixture's sign-ins called `names`.
fn sessions<const N: usize>(
    host: &Host,
    storage: &Storage,
    schema: u32,
    names: [&str; N],
) -> [Session; N] {
    let engine = if storage.is_sqlite() { "sqlite" } else { "postgres" };
    let file = fixture(&format!("schema-{schema}/{engine}-tokens.json"));
    let all: HashMap<String, Tokens> = serde_json::from_str(&file).unwrap();
    names.map(|name| {
        let access_token = storage.unexpired(&all[name].access_token);
        let refresh_token = storage.unexpired(&all[name].refresh_token);
        Session { api: host.api(), tokens: Tokens { access_token, refresh_token } }
    })
}

/// Checks what all fixtures hold, and that the database takes more.
fn assert_whole(storage: &Storage, ada: &Session, bo: &Session) {
    let odd = Record::from_json(r#"{ "z": 1.50, "kind" : "caf\u00e9 ♠" }"#.into()).unwrap();
    let records = [record(1, 0), record(2, 0), odd];
    let mut held = RecordSet::default();
    held.merge(records.iter().map(|record| record.id));
    let page = ada.pull(None);
    assert_eq!((page.records, page.tally), (records.into(), Some(held.tally())));
    assert_eq!(bo.pull_all(), [record(2, 0)]);
    assert_eq!(storage.command(&["check"]).unwrap(), "No damage in 3 accounts with 4 records");
    for name in ["ada", "BO", IMPOSTOR] {
        assert_eq!(ada.api.login(name, PASSWORD).status, 200, "{name}");
    }
    ada.push(&[record(3, 0)]);
    assert_eq!(ada.pull(Some(page.cursor)).records, [record(3, 0)]);
    assert_eq!(bo.publish(&[], Some(&record(5, 0))).status, 200);
    let invite: String = storage.value("SELECT code FROM invites");
    assert_eq!(ada.api.register("Cy", PASSWORD, &invite).status, 200);
}

/// Checks what schema 2 added, given the fixture's three sign-ins to Ada's account and Bo's one.
fn assert_schema_2(storage: &Storage, [desk, laptop, lost, bo]: [Session; 4]) {
    lost.assert_ended();
    let names = laptop.devices().into_iter().map(|device| device.name.unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    assert_eq!(names, ["Desk", "Laptop"]);
    assert_eq!(desk.posts("2027-01-02"), ["*Ada klondike won"]);
    assert_eq!(bo.post("2027-01-02", "klondike", "won").refusal(), "403 not_a_member");
    assert_whole(storage, &desk, &bo);
}

/// Moves the fixture's times to the future, so that nothing in it has expired when a test runs.
fn postpone(storage: &Storage) {
    storage.execute(
        "UPDATE devices SET last_seen = 4000000000; UPDATE posts SET posted = 4000000000;
         UPDATE invites SET expires = 4000000000 WHERE expires IS NOT NULL",
    );
}

#[test]
fn schema_1_migrates_with_its_accounts_records_tokens_and_invites() {
    on_each_database(|storage| {
        storage.load_fixture(1);
        let host = Host::start(&storage, "");
        let [ada, bo] = sessions(&host, &storage, 1, ["desk", "bo"]);
        assert_eq!(ada.api.refresh(&ada.tokens.refresh_token).status, 200);
        assert_eq!(ada.post("1", "1", "").refusal(), "403 not_a_member");
        assert_whole(&storage, &ada, &bo);
    });
}

#[test]
fn an_invite_of_schema_1_lasts_a_week_from_the_upgrade_or_the_import() {
    let endless = fixture("export-1.jsonl").replace("1799487040", "null");
    for is_imported in [false, true] {
        on_each_database(|storage| {
            if is_imported {
                std::fs::write(storage.file("export"), &endless).unwrap();
                storage.command(&["import", "export"]).unwrap();
            } else {
                storage.load_fixture(1);
            }
            let host = Host::start(&storage, "");
            let code: String = storage.value("SELECT code FROM invites");
            storage.execute("UPDATE invites SET expires = expires - 6 * 86400");
            assert!(storage.command(&["invite", "list"]).unwrap().contains(&code));
            storage.execute("UPDATE invites SET expires = expires - 86400");
            assert!(!storage.command(&["invite", "list"]).unwrap().contains(&code));
            assert_eq!(host.api().register("Cy", PASSWORD, &code).refusal(), "403 bad_invite");
        });
    }
}

#[test]
fn an_upgrade_erases_an_account_that_an_earlier_release_deleted() {
    let storage = Storage::sqlite();
    storage.load_fixture(1);
    storage.execute("UPDATE accounts SET name = 'Wilhelmina' WHERE name = 'Bo'");
    storage.execute("DELETE FROM accounts WHERE name = 'Wilhelmina'");
    assert!(storage.files_contain("Wilhelmina"));
    storage.command(&["user", "list"]).unwrap();
    assert!(!storage.files_contain("Wilhelmina"));
}

#[test]
fn a_pair_of_tokens_from_schema_1_is_a_device_that_can_be_signed_out() {
    on_each_database(|storage| {
        storage.load_fixture(1);
        let host = Host::start(&storage, OPEN);
        let [desk, laptop] = sessions(&host, &storage, 1, ["desk", "laptop"]);
        let id = laptop.device_id();
        let tokens = laptop.api.refresh(&laptop.tokens.refresh_token).ok();
        let refreshed = Session { tokens, ..laptop.clone() };
        assert_eq!((refreshed.device_id(), desk.devices().len()), (id.clone(), 2));
        desk.sign_out(Some(&id));
        laptop.assert_ended();
        refreshed.assert_ended();
        assert_eq!(desk.devices().len(), 1);
    });
}

#[test]
fn an_old_name_with_an_invisible_character_cannot_pass_for_another() {
    let storage = Storage::sqlite();
    storage.load_fixture(1);
    let host = Host::start(&storage, OPEN);
    let impostor = host.api().sign_in(IMPOSTOR, "Desk");
    impostor.set_member(true);
    impostor.post("1", "klondike", "won");
    assert_eq!(impostor.posts("1"), ["*A<U+200B>da klondike won"]);
    assert!(storage.command(&["user", "list"]).unwrap().contains("A<U+200B>da"));
    storage.command(&["user", "delete", "A<U+200B>da"]).unwrap();
    impostor.assert_ended();
    assert_eq!(host.api().login("Ada", PASSWORD).status, 200);
}

#[test]
fn schema_2_opens_whole() {
    on_each_database(|storage| {
        storage.load_fixture(2);
        postpone(&storage);
        let host = Host::start(&storage, "");
        assert_schema_2(&storage, sessions(&host, &storage, 2, ["desk", "laptop", "lost", "bo"]));
    });
}

#[test]
fn schema_3_opens_whole() {
    on_each_database(|storage| {
        storage.load_fixture(3);
        postpone(&storage);
        let host = Host::start(&storage, "");
        let sessions = sessions(&host, &storage, 2, ["desk", "laptop", "lost", "bo"]);
        assert_eq!(sessions[1].publications(), [record(4, 0)]);
        assert_schema_2(&storage, sessions);
    });
}

#[test]
fn an_export_of_each_format_imports_whole() {
    // The exports were made from the SQLite fixture, so they share that one's key and tokens.
    let source = Storage::sqlite();
    source.load_fixture(2);
    for export in ["export-1.jsonl", "export-2.jsonl"] {
        on_each_database(|storage| {
            std::fs::write(storage.file("export"), fixture(export)).unwrap();
            storage.command(&["import", "export"]).unwrap();
            postpone(&storage);
            let host = Host::start(&storage, "");
            let sessions = sessions(&host, &source, 2, ["desk", "laptop", "lost", "bo"]);
            assert_schema_2(&storage, sessions);
        });
    }
}
