//! Requests that are too large, too slow, too many or malformed.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use solitaire_sync::wire::{MAX_REQUEST_BYTES, route};

use crate::harness::*;

/// Sends `request` and nothing more, and reads until the server hangs up.
fn raw(host: &Host, request: &str) -> String {
    let mut stream = TcpStream::connect(host.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

fn refresh_from(api: &Api, forwarded: &str) -> Reply {
    let request = api.post(route::REFRESH, &json!({ "refresh_token": "" }));
    api.send(request.header("x-forwarded-for", forwarded))
}

#[test]
fn a_body_over_a_megabyte_is_refused_whether_or_not_it_says_its_size() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let ada = host.api().new_player("Ada");
    let body = json!({ "records": [record(1, 2 * MAX_REQUEST_BYTES)] });
    assert_eq!(ada.send(ada.api.post(route::PUSH, &body)).status, 413);

    let head = "POST /api/auth/login HTTP/1.1\r\nhost: test\r\nconnection: close\r\n";
    assert!(
        raw(&host, &format!("{head}content-length: 9000000000\r\n\r\n"))
            .starts_with("HTTP/1.1 413")
    );
    let chunk = format!("100001\r\n{}\r\n0\r\n\r\n", " ".repeat(MAX_REQUEST_BYTES + 1));
    assert!(
        raw(&host, &format!("{head}transfer-encoding: chunked\r\n\r\n{chunk}"))
            .starts_with("HTTP/1.1 413")
    );
}

#[test]
fn a_request_that_stalls_is_ended() {
    let host = Host::start(&Storage::sqlite(), "--request-seconds 1");
    assert_eq!(raw(&host, "POST /api/auth/lo"), "");
    let reply =
        raw(&host, "POST /api/auth/login HTTP/1.1\r\nhost: test\r\ncontent-length: 50\r\n\r\n{");
    assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("over 1 s"), "{reply}");
}

#[test]
fn a_malformed_body_gets_its_cause_and_a_byte_order_mark_is_no_fault() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let ada = host.api().new_player("Ada");
    let push = |body: &'static str| ada.send(ada.api.post(route::PUSH, &()).body(body));
    for (body, cause) in
        [("", "EOF"), ("{}", "`records`"), (r#"{"records":[{"id":"7","body":{}}]}"#, "UUID")]
    {
        let reply = push(body);
        assert!(reply.status == 400 && reply.text.contains(cause), "{}", reply.text);
    }
    assert_eq!(push("\u{feff}{\"records\": []}\r\n").status, 200);
}

#[test]
fn a_full_account_refuses_new_records_only() {
    on_each_database(|storage| {
        let host = Host::start(&storage, "--registration open --account-mib 1");
        let [ada, bo] = ["Ada", "Bo"].map(|name| host.api().new_player(name));
        let large: Vec<_> = (0..20).map(|n| record(n, 60_000)).collect();
        ada.push(&large[..10]);
        let reply = ada.push(&large[10..]);
        assert_eq!((reply.new, reply.refused.len()), (7, 3));
        assert_eq!(reply.refused[0].reason, "the account's storage of 1 MiB is full");
        assert_eq!(ada.push(&large[..10]).refused, []);
        assert_eq!(bo.push(&large[10..]).new, 10);
    });
}

#[test]
fn the_eleventh_attempt_in_a_minute_waits_whatever_address_it_claims() {
    let host = Host::start(&Storage::sqlite(), "--registration open");
    let ada = host.api().new_player("Ada");
    // One attempt comes back every six seconds, so a slow machine gets a few more.
    let mut replies = (0..20).map(|n| refresh_from(&ada.api, &format!("192.0.2.{n}")));
    assert!(replies.by_ref().take(9).all(|reply| reply.status == 401));
    let refused = replies.find(|reply| reply.status == 429).unwrap();
    let seconds: u64 = refused.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1..=6).contains(&seconds));
    assert_eq!(ada.push(&[record(1, 0)]).new, 1);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_allowance() {
    let host = Host::start(&Storage::sqlite(), "--trusted-proxies 127.0.0.1 --auth-per-minute 1");
    let clients = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    assert_eq!(clients.map(|client| refresh_from(&host.api(), client).status), [401, 401, 429]);
}

#[test]
fn health_follows_the_database() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let api = host.api();
        let health = || api.send(api.get("/healthz")).status;
        assert_eq!(health(), 200);
        storage.execute("ALTER TABLE accounts RENAME TO away");
        assert_eq!((health(), api.login("Ada", PASSWORD).status), (503, 503));
        storage.execute("ALTER TABLE away RENAME TO accounts");
        assert_eq!(health(), 200);
    });
}

#[test]
fn doubled_slashes_reach_the_same_routes_under_the_same_limit() {
    let host = Host::start(&Storage::sqlite(), "--registration open --auth-per-minute 1");
    let ada = Api::new(format!("{}/", host.url())).new_player("Ada");
    let cursor = ada.push(&[record(1, 0)]).cursor;
    ada.push(&[record(2, 0)]);
    assert_eq!(ada.pull(Some(cursor)).records, [record(2, 0)]);
    for path in ["/", "/api///sync//pull"] {
        assert_eq!(ada.send(ada.api.get(path)).status, 200, "{path}");
    }
    assert_eq!(ada.api.login("Ada", PASSWORD).status, 429);
}

/// A limit of 0 on the size of the server's files stands in for the disk. It stops the log too.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_health_and_uploads_but_not_sign_ins_or_pulls() {
    use std::process::Command;

    let storage = Storage::sqlite();
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh"]);
    command.arg(program(&storage.file("")).get_program());
    command.args(["serve", "--database", &storage.url]).args(OPEN.split_whitespace());
    let host = Host::run(&storage, command);
    let limit_files = |bytes: &str| {
        let arguments = [format!("--pid={}", host.process.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let ada = host.api().new_player("Ada");
    let health = || ada.api.send(ada.api.get("/healthz"));
    ada.push(&[record(1, 0)]);
    assert_eq!(health().status, 200);

    limit_files("0");
    assert_eq!(health().refusal(), "507 server_full");
    let upload = ada.api.post(route::PUSH, &json!({ "records": [record(2, 0)] }));
    assert_eq!(ada.send(upload).refusal(), "507 server_full");
    assert_eq!(ada.api.sign_in("Ada", "Laptop").pull_all(), [record(1, 0)]);

    limit_files("unlimited");
    assert_eq!(health().status, 200);
    assert_eq!(ada.push(&[record(2, 0)]).new, 1);
}

#[test]
fn an_upload_that_postgres_has_no_room_for_is_told_so() {
    let Some(storage) = Storage::postgres() else { return };
    let host = Host::start(&storage, OPEN);
    let ada = host.api().new_player("Ada");
    storage.execute(
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE TRIGGER refuse BEFORE INSERT ON records EXECUTE FUNCTION refuse()",
    );
    let upload = ada.api.post(route::PUSH, &json!({ "records": [record(1, 0)] }));
    assert_eq!(ada.send(upload).refusal(), "507 server_full");
}
