//! The server as its operator meets it.

use serde_json::json;
use solitaire_sync::Record;

use crate::harness::*;

#[test]
fn serving_needs_no_configuration_and_keeps_its_key() {
    let storage = Storage::sqlite();
    let serve = || {
        let mut command = program(&storage.file(""));
        command.arg("serve");
        Host::run(&storage, command)
    };
    let printed = serve().printed();
    let first = serve();
    assert_eq!(first.printed(), printed);
    let tokens =
        first.api().register("Ada", PASSWORD, printed.split_whitespace().last().unwrap()).ok();
    drop(first);
    let second = serve();
    assert_eq!(Session { api: second.api(), tokens }.push(&[record(1, 0)]).new, 1);
    #[cfg(unix)]
    for file in ["ferrous-solitaire.db", "ferrous-solitaire.db-wal"] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(storage.file(file).metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn the_log_has_the_settings_from_the_environment_and_no_secret() {
    on_each_database(|storage| {
        let mut command = program(&storage.file(""));
        command.arg("serve").envs([
            ("RUST_LOG", "info,solitaire_server=debug"),
            ("FERROUS_SOLITAIRE_DATABASE", &storage.url),
            ("FERROUS_SOLITAIRE_REGISTRATION", "Invite"),
            ("FERROUS_SOLITAIRE_TRUSTED_PROXIES", " ::1, 10.0.0.0/8"),
        ]);
        let host = Host::run(&storage, command);
        let printed = host.printed();
        let code = printed.split_whitespace().last().unwrap();
        let ada =
            Session { api: host.api(), tokens: host.api().register("Ada", PASSWORD, code).ok() };
        ada.pull(None);

        let log = host.log();
        assert!(log.contains("registration=invite trusted_proxies=[::1/128, 10.0.0.0/8]"), "{log}");
        assert!(log.contains(storage.url.rsplit('/').next().unwrap()), "{log}");
        // With a Windows path in it, the text is no URL.
        let url = url::Url::parse(&storage.url).ok();
        let password = url.as_ref().and_then(url::Url::password);
        for secret in [code, PASSWORD, &ada.tokens.access_token].into_iter().chain(password) {
            assert!(!log.contains(secret), "{log}");
        }
    });
}

#[test]
fn users_are_listed_reset_and_deleted_beside_a_running_server() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [bo, ada] = ["Bo", "Ada"].map(|name| host.api().new_player(name));
        ada.push(&[record(1, 60_000), record(2, 60_000)]);
        let list = || storage.command(&["user", "list"]).unwrap();
        ada.api.login("Ada", PASSWORD);
        storage.execute("UPDATE accounts SET last_sync = 1800000000 WHERE last_sync IS NOT NULL");
        assert_eq!(
            list().lines().collect::<Vec<_>>(),
            [
                "  RECORDS      MiB  DEVICES  LAST SYNC (UTC)   NAME",
                "        2      0.1        2  2027-01-15 08:00  Ada",
                "        0      0.0        1  -                 Bo",
            ]
        );

        let password = storage.command(&["user", "reset-password", " ADA"]).unwrap();
        ada.assert_ended();
        assert!(list().contains("0  2027-01-15 08:00  Ada"));
        let tokens = ada.api.login("Ada", &password).ok();
        assert_eq!(Session { tokens, ..ada }.pull_all().len(), 2);

        storage.command(&["user", "delete", "bo"]).unwrap();
        bo.assert_ended();
        assert!(!list().contains("Bo"));
        assert_eq!(
            storage.command(&["user", "delete", "Bo"]).unwrap_err(),
            r#"error: no account is named "Bo""#
        );
    });
}

#[test]
fn a_deleted_account_cannot_be_read_in_the_files_of_a_running_server() {
    let storage = Storage::sqlite();
    let host = Host::start(&storage, OPEN);
    let [gone, stays] = ["Wilhelmina", "Bo"].map(|name| host.api().new_player(name));
    for n in 0..40 {
        let note = |text: &str| Record::new(&json!({ "n": n, "text": text.repeat(n * 9 + 1) }));
        gone.push(&[note("private ").unwrap()]);
        stays.push(&[note("kept ").unwrap()]);
    }
    assert!(storage.files_contain("private") && storage.files_contain("Wilhelmina"));
    storage.command(&["user", "delete", "Wilhelmina"]).unwrap();
    for trace in ["private", "Wilhelmina", "WILHELMINA"] {
        assert!(!storage.files_contain(trace), "{trace}");
    }
    assert_eq!(stays.pull_all().len(), 40);
}

#[test]
fn a_postgres_user_without_a_right_is_told_the_statement_that_gives_it() {
    for (before, named) in [
        ("REVOKE CREATE ON SCHEMA public FROM PUBLIC", "GRANT CREATE ON SCHEMA public TO"),
        ("REVOKE ALL ON SCHEMA public FROM PUBLIC", "GRANT USAGE, CREATE ON SCHEMA public TO"),
        ("GRANT CREATE ON SCHEMA public TO PUBLIC", "ALTER TABLE accounts OWNER TO"),
    ] {
        let Some(owner) = Storage::postgres() else { return };
        if named.starts_with("ALTER") {
            owner.command(&["invite"]).unwrap();
        }
        let name = format!("Guest-{:x}", rand::random::<u64>());
        owner.execute(&format!(r#"CREATE USER "{name}" PASSWORD 'secret'; {before}"#));
        let mut url = url::Url::parse(&owner.url).unwrap();
        url.set_username(&name).and(url.set_password(Some("secret"))).unwrap();
        let mut guest = owner.clone();
        guest.url = url.into();

        let error = guest.command(&["invite"]).unwrap_err();
        assert!(error.contains(named) && !error.contains("at line"), "{error}");
        owner.execute(error.split_once("run: ").unwrap().1);
        guest.command(&["invite"]).unwrap();
    }
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let mut storage = Storage::sqlite();
    assert!(storage.command(&["invite"]).unwrap_err().contains("there is no database at"));
    assert!(!storage.file("sync.db").exists());
    for (url, cause) in [
        ("sync.db", "has no scheme"),
        ("sqlite::memory:", "is in memory"),
        ("mysql://me:secret@127.0.0.1/cards", "unknown kind"),
        ("postgres://me:sec/ret@127.0.0.1/cards", "%2F for /"),
    ] {
        storage.url = url.into();
        let error = storage.command(&["invite"]).unwrap_err();
        assert!(error.contains(cause) && !error.contains("me:sec"), "{error}");
    }
}

#[test]
fn an_older_server_leaves_a_newer_database_alone() {
    on_each_database(|storage| {
        drop(Host::start(&storage, ""));
        storage.execute(
            "INSERT INTO _sqlx_migrations SELECT 999, description, installed_on, success, checksum, 0
             FROM _sqlx_migrations WHERE version = 1",
        );
        assert!(storage.command(&["invite"]).unwrap_err().contains("newer release"));
    });
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_request_finish_and_ends_cleanly() {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    on_each_database(|storage| {
        let mut host = Host::start(&storage, OPEN);
        let body = format!(r#"{{"username":"Ada","password":"{PASSWORD}"}}"#);
        let head = "POST /api/auth/register HTTP/1.1\r\nhost: test\r\nexpect: 100-continue";
        let mut stream = TcpStream::connect(host.address).unwrap();
        write!(stream, "{head}\r\ncontent-length: {}\r\n\r\n", body.len()).unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

        host.send_sigterm();
        wait_for(|| host.log().contains("stopping").then_some(()));
        stream.write_all(body.as_bytes()).unwrap();
        let reply = std::io::read_to_string(stream).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        assert!(host.exit_status().success());
        assert!(!storage.file("sync.db-wal").exists());
    });
}
