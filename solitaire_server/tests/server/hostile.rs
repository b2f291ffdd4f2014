//! Replies that no sync server gives.

use std::fs;

use serde_json::{Value, json};
use solitaire_data::sync::SyncError::{self, *};
use solitaire_sync::Record;
use solitaire_sync::wire::route;
use uuid::Uuid;

use crate::harness::*;

const PAGE: &str = "<html><h1>Something went wrong</h1></html>";

fn last_page(records: Value) -> Vec<u8> {
    let page = json!({ "records": records, "cursor": 99, "more": false, "count": 7, "digest": Uuid::max() });
    http_reply("200 OK", &page.to_string())
}

/// Each reply, given to every request for `path`, must fail the sync and change nothing.
fn assert_harmless(path: &'static str, replies: impl FnOnce(&Record) -> Vec<(Vec<u8>, SyncError)>) {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let mut device = Device::registered(&network.url);
    device.lose(3);
    device.sync().unwrap();
    let known = device.records().remove(0);
    for (reply, error) in replies(&known) {
        let start = String::from_utf8_lossy(&reply).chars().take(200).collect::<String>();
        network.set(Fault::Answer(Box::new(move |request| {
            request.contains(path).then(|| reply.clone())
        })));
        device.lose(1);
        let state = |device: &mut Device| {
            (
                device.summary(),
                ["history.jsonl", "sync-tokens.json"]
                    .map(|name| fs::read(device.file(name)).unwrap()),
            )
        };
        let before = state(&mut device);
        assert_eq!(device.sync(), Err(error), "{start}");
        assert!(state(&mut device) == before, "{start}");
    }
    network.set(Fault::None);
    device.sync().unwrap();
    assert_eq!(Device::new().signed_in(&network.url).records(), device.records());
}

#[test]
fn a_proxys_error_page_harms_nothing() {
    for path in [route::PULL, route::PUSH] {
        assert_harmless(path, |_| {
            vec![
                (http_reply("200 OK", PAGE), NotASyncServer),
                (http_reply("200 OK", ""), NotASyncServer),
                (http_reply("200 OK", "{}"), NotASyncServer),
                (http_reply("302 Found\r\nlocation: /portal", PAGE), Redirected("/portal".into())),
                (http_reply("401 Unauthorized", PAGE), NotASyncServer),
                (http_reply("401 No\r\nwww-authenticate: Basic realm=\"home\"", PAGE), ProxyLogin),
                (http_reply("507 Insufficient Storage", PAGE), ServerFull),
                (http_reply("404 Not Found", PAGE), NotASyncServer),
                (
                    http_reply("429 Slow Down\r\nretry-after: 7", PAGE),
                    TooManyAttempts { seconds: 7 },
                ),
                (http_reply("502 Bad Gateway", PAGE), ServerDown(502)),
                (b"220 mail ready\r\n\r\n".into(), Unreachable),
            ]
        });
    }
}

#[test]
fn a_hostile_page_harms_nothing() {
    assert_harmless(route::PULL, |known| {
        let forged = Record { id: known.id, ..record(1, 0) };
        let not_an_object = Record::from_json("[1]".into()).unwrap();
        let known = serde_json::to_string(known).unwrap();
        let never_ending =
            |records| format!(r#"{{"records":[{records}],"cursor":9999,"more":true}}"#);
        vec![
            (last_page(json!([record(2, 0), forged])), NotASyncServer),
            (last_page(json!([not_an_object])), NotASyncServer),
            (last_page(json!([record(3, 5 << 20)])), NotASyncServer),
            (http_reply("200 OK", &"[".repeat(100_000)), NotASyncServer),
            (http_reply("200 OK", r#"{"records":[],"cursor":-1,"more":false}"#), NotASyncServer),
            (http_reply("200 OK", &never_ending("")), NotASyncServer),
            (http_reply("200 OK", &never_ending(&known)), NotASyncServer),
            (http_reply("400 No", r#"{"error":"go\u001b\naway"}"#), Rejected("goaway".into())),
        ]
    });
}

#[test]
fn a_server_that_claims_to_store_and_does_not_is_found_out() {
    assert_harmless(route::PUSH, |_| {
        let boast = json!({ "new": u64::MAX, "refused": [], "cursor": u64::MAX, "count": 4, "digest": Uuid::max() });
        vec![(http_reply("200 OK", &boast.to_string()), Diverged)]
    });
}

#[test]
fn records_that_make_no_sense_are_carried_and_count_for_nothing() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let ada = host.api().new_player("Ada");
    let mut device = Device::new().signed_in(&host.url());
    device.win();
    let (summary, settings) = (device.summary(), device.settings.clone());
    let nonsense = [
        json!({}),
        json!({ "kind": "game", "score": "lots" }),
        json!({ "kind": "reset", "counter": -1 }),
        json!({ "kind": "handover", "deal": 0, "moves": "99 zz" }),
        json!({ "kind": "setting", "key": "show_clock", "value": [7], "counter": 1 }),
        json!({ "kind": "setting", "key": "server", "value": "elsewhere.invalid", "counter": u64::MAX }),
    ];
    ada.push(&nonsense.map(|body| Record::new(&body).unwrap()));
    assert_eq!(device.sync().unwrap().0, 6);
    assert_eq!((device.summary(), device.settings), (summary, settings));
}
