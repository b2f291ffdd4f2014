//! Exporting accounts and importing them.

use std::fs::{self, File};

use serde_json::json;
use solitaire_sync::wire::{MAX_POSTS_PER_ACCOUNT, MAX_POSTS_PER_DAY};

use crate::damage::damage;
use crate::harness::*;

fn import(storage: &Storage, export: &str) -> Result<String, String> {
    fs::write(storage.file("export"), export).unwrap();
    storage.command(&["import", "export"])
}

#[test]
fn a_server_moves_between_any_two_databases_with_no_restart_and_its_devices_carry_on() {
    on_each_database(|source| {
        let host = Host::start(&source, OPEN);
        let [gone, ada, bo] = ["Gone", "Ada", "Bo"].map(|name| host.api().new_player(name));
        let records: Vec<_> = (0..600).map(|n| record(n, 0)).collect();
        let cursor = ada.push(&records).cursor;
        bo.push(&records[..1]);
        ada.publish(&[], Some(&records[7]));
        ada.set_member(true);
        ada.post("1", "klondike", "won");
        let lost = ada.api.sign_in("Ada", "Lost");
        lost.sign_out(None);
        source.command(&["user", "delete", "Gone"]).unwrap();
        source.command(&["invite"]).unwrap();
        let said = source.command(&["export", "all"]).unwrap();
        assert_eq!(said, "Exported 2 accounts with 601 records to all");
        let export = fs::read_to_string(source.file("all")).unwrap();

        on_each_database(|target| {
            let host = Host::start(&target, OPEN);
            let mut command = program(&target.file(""));
            command.args(["import", "-", "--database", &target.url]);
            let output = command.stdin(File::open(source.file("all")).unwrap()).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains("stay signed in"));
            assert_eq!(target.command(&["export", "-"]).unwrap(), export.trim_end());

            let [gone, ada, bo, lost] =
                [&gone, &ada, &bo, &lost].map(|it| Session { api: host.api(), ..it.clone() });
            ada.push(&[record(600, 0)]);
            assert_eq!(ada.pull(Some(cursor)).records, [record(600, 0)]);
            assert_eq!(bo.pull_all(), records[..1]);
            assert_eq!((ada.publications(), bo.publications()), (vec![record(7, 0)], vec![]));
            gone.assert_ended();
            lost.assert_ended();
            host.api().new_player("Cy");
        });
    });
}

#[test]
fn accounts_join_a_server_in_use_without_ending_its_sign_ins_or_replacing_its_accounts() {
    let source = Storage::sqlite();
    let old_host = Host::start(&source, OPEN);
    let [ada, _] = ["Ada", "Bo"].map(|name| old_host.api().new_player(name));
    ada.push(&[record(1, 0)]);
    let only_ada = source.command(&["export", "-", " ada"]).unwrap();
    assert!(only_ada.contains(r#""signing_key":null"#) && !only_ada.contains(r#""Bo""#));
    assert!(source.command(&["export", "-", "Cy"]).unwrap_err().contains("no account is named"));

    on_each_database(|target| {
        let host = Host::start(&target, OPEN);
        let bo = host.api().new_player("BO");
        let error = import(&target, &source.command(&["export", "-"]).unwrap()).unwrap_err();
        assert!(error.contains(r#"nothing was imported: an account named "Bo" exists"#), "{error}");
        assert_eq!(host.api().login("Ada", PASSWORD).status, 401);

        assert!(import(&target, &only_ada).unwrap().contains("sign in again"));
        assert_eq!(host.api().sign_in("Ada", "Desk").pull_all(), [record(1, 0)]);
        assert_eq!(bo.pull_all(), []);
    });
}

#[test]
fn an_import_brings_no_name_that_looks_like_one_here() {
    let (source, target) = (Storage::sqlite(), Storage::sqlite());
    Host::start(&source, OPEN).api().new_player("\u{430}nn");
    Host::start(&target, OPEN).api().new_player("ann");
    let error = import(&target, &source.command(&["export", "-"]).unwrap()).unwrap_err();
    assert!(error.contains(r#"looks like "ann""#), "{error}");
}

#[test]
fn imported_posts_replace_each_other_and_keep_to_the_limits() {
    let post = |day: &str, deal: &str, body: &str| {
        let post = json!({ "day": day, "deal": deal, "body": body });
        format!("{}\n", json!({ "post": { "post": post, "posted": 4_000_000_000_u32 } }))
    };
    let mut posts: String =
        (0..MAX_POSTS_PER_ACCOUNT).map(|day| post(&day.to_string(), "a", "won")).collect();
    posts.extend((0..=MAX_POSTS_PER_DAY).map(|deal| post("busy", &format!("{deal:02}"), "slow")));
    posts += &post("busy", "01", "fast");
    // Format 1 has no checksum, so lines can be added to it.
    let export = fixture("export-1.jsonl").replacen(r#"{"record""#, &(posts + r#"{"record""#), 1);
    on_each_database(|storage| {
        import(&storage, &export).unwrap();
        let host = Host::start(&storage, OPEN);
        let ada = host.api().sign_in("Ada", "Desk");
        let busy = ada.posts("busy");
        assert_eq!((busy.len(), &*busy[0]), (MAX_POSTS_PER_DAY as usize, "*Ada 01 fast"));
        let days = [MAX_POSTS_PER_DAY - 1, MAX_POSTS_PER_DAY];
        assert_eq!(days.map(|day| ada.posts(&day.to_string()).len()), [0, 1]);
    });
}

#[test]
fn a_damaged_export_is_refused_whole_with_its_line_and_cause() {
    let export = fixture("export-2.jsonl");
    let lines: Vec<_> = export.lines().collect();
    let without = |start: &str| {
        let index = lines.iter().position(|line| line.starts_with(start)).unwrap();
        [&lines[..index], &lines[index + 1..]].concat().join("\n")
    };
    on_each_database(|storage| {
        for (text, cause) in [
            (String::new(), "line 1: this is not a file that `export` wrote"),
            ("SQLite format 3\0".into(), "line 1: this is not a file that `export` wrote"),
            (export.replace(r#""format":2"#, r#""format":99"#), "needs a newer release"),
            (export.replace("1.50", "1.51"), "the id is not the checksum of the body"),
            (export.replace("$argon2id", ""), "line 3: the name or the password's hash is damaged"),
            (export[..export.len() - 5].into(), "it is damaged or cut short"),
            (format!("{}\n{}", lines[0], " ".repeat(2 << 20)), "line 2: it is too long"),
            (without(r#"{"end""#), "the file is cut short"),
            (without(r#"{"record""#), "accounts or records are missing"),
            (without(r#"{"account""#), "line 3: it is out of place"),
            (without(r#"{"device""#), "the checksum does not match"),
            (without(r#"{"post""#), "the checksum does not match"),
            (export.replace(r#""Bo""#, r#""Bp""#), "the checksum does not match"),
            (export.replace("checksum", "checksun"), "the checksum does not match"),
            (export.repeat(2), "there is more after the end"),
        ] {
            let error = import(&storage, &text).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
        let from_windows = format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"));
        let said = import(&storage, &from_windows).unwrap();
        assert!(said.starts_with("Imported 3 accounts with 4 records"), "{said}");
    });
}

#[test]
fn an_export_is_private_replaces_no_file_and_warns_of_damage() {
    let storage = Storage::sqlite();
    storage.load_fixture(2);
    damage(&storage, "body", "number = 3");
    let output = storage.run(&["export", "all"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("left out 1 damaged record;"));
    assert!(storage.command(&["export", "all"]).unwrap_err().contains("never replaces a file"));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(storage.file("all").metadata().unwrap().permissions().mode() & 0o077, 0);
    }
    let said = import(&Storage::sqlite(), &fs::read_to_string(storage.file("all")).unwrap());
    assert!(said.unwrap().starts_with("Imported 3 accounts with 3 records"));
}
