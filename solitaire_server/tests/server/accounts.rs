//! Registering, logging in, and what ends a token.

use std::thread;

use serde_json::{Value, json};
use solitaire_sync::wire::{Tokens, route};

use crate::harness::*;

#[test]
fn an_invite_makes_one_account_however_it_is_typed() {
    on_each_database(|storage| {
        let host = Host::start(&storage, "");
        let (api, printed) = (host.api(), host.printed());
        let code = printed.split_whitespace().last().unwrap();
        assert_eq!(api.register("Ada", PASSWORD, " ").refusal(), "403 invite_needed");
        assert_eq!(api.register("Ada", PASSWORD, "2222-2222").refusal(), "403 bad_invite");
        let typed = format!(" {}\r\n", code.to_lowercase().replace('-', " "));
        assert_eq!(api.register("Ada", PASSWORD, &typed).status, 200);
        assert_eq!(api.register("Bo", PASSWORD, code).refusal(), "403 bad_invite");

        let another = storage.command(&["invite"]).unwrap();
        assert_eq!(api.register("ADA", PASSWORD, &another).refusal(), "409 name_taken");
        assert_eq!(api.register("Bo", PASSWORD, &another).status, 200);
        assert_eq!(Host::start(&storage, "").printed(), "");
    });
}

#[test]
fn of_four_who_use_one_invite_at_once_one_gets_in() {
    on_each_database(|storage| {
        let host = Host::start(&storage, "");
        let (api, code) = (&host.api(), &storage.command(&["invite"]).unwrap());
        let mut statuses = thread::scope(|scope| {
            let tries = ["a", "b", "c", "d"]
                .map(|name| scope.spawn(move || api.register(name, PASSWORD, code)));
            tries.map(|attempt| attempt.join().unwrap().status)
        });
        statuses.sort();
        assert_eq!(statuses, [200, 403, 403, 403]);
    });
}

#[test]
fn a_closed_server_takes_no_one_even_with_an_invite() {
    on_each_database(|storage| {
        let host = Host::start(&storage, "--registration closed");
        let code = storage.command(&["invite"]).unwrap();
        assert_eq!(
            host.api().register("Ada", PASSWORD, &code).refusal(),
            "403 registration_closed"
        );
    });
}

#[test]
fn names_ignore_case_and_outer_spaces_and_stay_text() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let api = host.api();
        api.new_player(" Zoë Straße'); -- ");
        assert_eq!(api.login("ZOE\u{308} STRASSE'); --\n", PASSWORD).status, 200);
        assert_eq!(api.register("zoë straße'); --", PASSWORD, "").refusal(), "409 name_taken");
        for name in ["", "  ", "a\0b", "two\nlines", &"x".repeat(65)] {
            assert_eq!(api.register(name, PASSWORD, "").refusal(), "400 bad_name");
        }
        for password in ["seven77", &"x".repeat(1025)] {
            assert_eq!(api.register("Bo", password, "").refusal(), "400 bad_password");
        }
    });
}

#[test]
fn a_name_that_hides_something_is_refused_and_names_in_any_script_are_not() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let api = host.api();
    let hidden = "\u{200b}\u{200d}\u{200f}\u{202e}\u{2066}\u{2060}\u{feff}\u{ad}\u{34f}\u{61c}\
        \u{3164}\u{fe0f}\u{e0041}\u{2800}\u{200a}\u{2028}";
    for character in hidden.chars() {
        let reply = api.register(&format!("A{character}da"), PASSWORD, "");
        assert_eq!(reply.refusal(), "400 bad_name", "{character:?}");
        assert!(reply.text.contains("invisible or direction-changing"));
    }
    for name in ["Zoe\u{308} B", "山田\u{3000}花子", "عائشة", "प्रिया", "Ada 🂡"]
    {
        assert_eq!(api.register(name, PASSWORD, "").status, 200, "{name}");
    }
}

#[test]
fn a_name_that_looks_like_a_taken_one_is_refused() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let api = host.api();
        for name in ["ann", "Ian", "Bob", "Jo Lee", "Lan", "Anna", "Анна", "Änn"] {
            api.new_player(name);
        }
        let cyrillic = ["\u{430}nn", "\u{410}NN", "\u{412}\u{41e}\u{412}"];
        for name in cyrillic.into_iter().chain(["1an", "B0b", "Jo  Lee", "B\u{3bf}b"]) {
            assert_eq!(api.register(name, PASSWORD, "").refusal(), "409 name_taken", "{name}");
            assert_eq!(api.login(name, PASSWORD).status, 401, "{name}");
        }
    });
}

#[test]
fn invites_are_listed_until_they_are_used_revoked_or_expired() {
    on_each_database(|storage| {
        let host = Host::start(&storage, "");
        let (api, printed) = (host.api(), host.printed());
        let used = printed.split_whitespace().last().unwrap();
        let [revoked, expired, good] =
            ["1", "2", "30"].map(|days| storage.command(&["invite", "--days", days]).unwrap());
        let listed = || {
            let list = storage.command(&["invite", "list"]).unwrap();
            list.lines().skip(1).map(|line| line[..19].to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(listed(), [&revoked, &expired, used, &good]);

        assert_eq!(api.register("Ada", PASSWORD, used).status, 200);
        storage.command(&["invite", "revoke", &revoked.to_lowercase()]).unwrap();
        assert_eq!(api.register("Bo", PASSWORD, &revoked).refusal(), "403 bad_invite");
        let again = storage.command(&["invite", "revoke", &revoked]);
        assert!(again.unwrap_err().contains("no invite has that code"));
        storage.execute("UPDATE invites SET expires = expires - 29 * 86400");
        assert_eq!(api.register("Bo", PASSWORD, &expired).refusal(), "403 bad_invite");
        assert_eq!(listed(), [good.as_str()]);
        assert_eq!(api.register("Bo", PASSWORD, &good).status, 200);
    });
}

#[test]
fn a_server_whose_first_invite_has_expired_prints_another() {
    let storage = Storage::sqlite();
    let first = Host::start(&storage, "").printed();
    storage.execute("UPDATE invites SET expires = expires - 7 * 86400");
    let host = Host::start(&storage, "");
    let second = host.printed();
    assert_ne!(first, second);
    let code = second.split_whitespace().last().unwrap();
    assert_eq!(host.api().register("Ada", PASSWORD, code).status, 200);
}

#[test]
fn a_login_does_not_tell_whether_the_name_exists() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let api = host.api().new_player("Ada").api;
        let wrong_password = api.login("Ada", "wrong horse");
        assert_eq!(wrong_password.refusal(), "401 wrong_login");
        for name in ["Bo", "a\0b"] {
            let unknown = api.login(name, "wrong horse");
            assert_eq!((unknown.status, &unknown.text), (401, &wrong_password.text));
        }
    });
}

#[test]
fn a_token_serves_one_purpose_for_its_time_on_its_own_server() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let Session { api, tokens: Tokens { access_token, refresh_token } } =
            host.api().new_player("Ada");
        assert_eq!(api.pull_with(&refresh_token).refusal(), "401 bad_token");
        assert_eq!(api.refresh(&access_token).refusal(), "401 bad_token");
        assert_eq!(api.pull_with(&storage.aged(&access_token, 2)).refusal(), "401 bad_token");
        assert_eq!(api.refresh(&storage.aged(&refresh_token, 31)).refusal(), "401 bad_token");

        let fresh: Tokens = api.refresh(&storage.aged(&refresh_token, 29)).ok();
        assert_eq!(api.pull_with(&fresh.access_token).status, 200);
        assert_eq!(api.refresh(&refresh_token).status, 200);

        let elsewhere = Host::start(&Storage::sqlite(), OPEN);
        assert_eq!(
            api.pull_with(&elsewhere.api().new_player("Ada").tokens.access_token).status,
            401
        );
    });
}

#[test]
fn a_new_password_ends_the_old_one_and_its_tokens() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        let change = |password| {
            let form = json!({ "password": password, "new_password": "battery staple" });
            ada.send(ada.api.post(route::CHANGE_PASSWORD, &form))
        };
        assert_eq!(change("wrong horse").refusal(), "403 wrong_password");
        let fresh: Tokens = change(PASSWORD).ok();
        ada.assert_ended();
        assert_eq!(ada.api.pull_with(&fresh.access_token).status, 200);
        assert_eq!(ada.api.login("Ada", PASSWORD).status, 401);
        assert_eq!(ada.api.login("Ada", "battery staple").status, 200);
    });
}

#[test]
fn a_deleted_account_leaves_nothing_to_the_next_of_that_name() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        ada.push(&[record(1, 0)]);
        let delete = |password| {
            ada.send(ada.api.post(route::DELETE_ACCOUNT, &json!({ "password": password })))
        };
        assert_eq!(delete("wrong horse").refusal(), "403 wrong_password");
        assert_eq!(delete(PASSWORD).status, 200);
        assert_eq!(storage.value::<i64>("SELECT COUNT(*) FROM records"), 0);
        assert_eq!(host.api().new_player("Ada").pull_all(), []);
        ada.assert_ended();
    });
}

#[test]
fn each_route_is_served_and_guarded_as_its_description_says() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let api = host.api();
    let served: Value = api.send(api.get("/api/openapi.json")).ok();
    assert_eq!(served, serde_json::from_str::<Value>(include_str!("../../openapi.json")).unwrap());
    for (method, path, wants_token) in described_routes() {
        let call = |method: &str| {
            api.send(api.client.request(method.parse().unwrap(), format!("{}{path}", api.url)))
                .status
        };
        let without_body = if method == "GET" { 200 } else { 400 };
        assert_eq!(call(&method), if wants_token { 401 } else { without_body }, "{path}");
        assert_eq!(call("PUT"), 405, "{path}");
    }
    assert_eq!(api.send(api.get("/api")).status, 404);
}
