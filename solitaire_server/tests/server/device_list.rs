//! Listing an account's devices and signing one out, over plain HTTP.

use serde_json::json;
use solitaire_sync::wire::route;

use crate::harness::*;

/// The names of the devices, sorted, with a `*` before the one that asks.
fn names(session: &Session) -> Vec<String> {
    let mut names: Vec<_> = (session.devices().into_iter())
        .map(|it| format!("{}{}", if it.current { "*" } else { "" }, it.name.unwrap_or("?".into())))
        .collect();
    names.sort();
    names
}

#[test]
fn each_sign_in_is_one_device_under_a_tidied_name_however_often_it_refreshes() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let (api, unnamed) = (host.api(), host.api().new_player("Ada"));
        let laptop = api.sign_in("Ada", " Ada's\n\u{202e}<laptop>\0 ");
        api.sign_in("Ada", &"é".repeat(1000));
        api.new_player("Bo");
        let laptop = Session { tokens: api.refresh(&laptop.tokens.refresh_token).ok(), ..laptop };
        assert_eq!(names(&laptop), ["*Ada's <laptop>", "?", &"é".repeat(64)]);

        let form = json!({ "refresh_token": unnamed.tokens.refresh_token, "device_name": "Desk" });
        assert_eq!(api.send(api.post(route::REFRESH, &form)).status, 200);
        assert_eq!(names(&unnamed), ["*Desk", "Ada's <laptop>", &"é".repeat(64)]);
    });
}

#[test]
fn a_request_brings_a_device_to_the_top_and_one_whose_tokens_have_expired_is_not_listed() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let desk = host.api().new_player("Ada");
        desk.api.sign_in("Ada", "Laptop");
        storage.execute("UPDATE devices SET last_seen = last_seen - 29 * 86400");
        let seen = desk.devices();
        assert!(seen[0].current && seen[0].last_seen - seen[1].last_seen > 28 * 86_400);
        storage.execute("UPDATE devices SET last_seen = last_seen - 3 * 86400");
        assert_eq!(names(&desk), ["*?"]);
    });
}

#[test]
fn signing_a_device_out_ends_all_its_tokens_at_once_and_no_others() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [desk, bo] = ["Ada", "Bo"].map(|name| host.api().new_player(name));
        let laptop = desk.api.sign_in("Ada", "Laptop");
        let tokens = desk.api.refresh(&laptop.tokens.refresh_token).ok();
        let (refreshed, id) = (Session { tokens, ..laptop.clone() }, laptop.device_id());
        for stranger in [&id, "", "a\0b"] {
            assert_eq!(bo.sign_out(Some(stranger)).len(), 1);
        }
        assert_eq!(names(&laptop), ["*Laptop", "?"]);

        assert_eq!(desk.sign_out(Some(&id)).len(), 1);
        laptop.assert_ended();
        refreshed.assert_ended();
        assert_eq!(names(&desk), ["*?"]);
        assert_eq!(desk.sign_out(None), []);
        desk.assert_ended();
        assert_eq!(names(&desk.api.sign_in("Ada", "Laptop")), ["*Laptop"]);
    });
}

#[test]
fn a_new_password_leaves_only_the_device_that_set_it() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let laptop = host.api().new_player("Ada").api.sign_in("Ada", "Laptop");
        let form = json!({ "password": PASSWORD, "new_password": "battery staple" });
        let tokens = laptop.send(laptop.api.post(route::CHANGE_PASSWORD, &form)).ok();
        assert_eq!(names(&Session { tokens, ..laptop }), ["*Laptop"]);
    });
}

#[test]
fn a_device_that_signed_in_after_a_backup_outlasts_its_restore() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        host.api().new_player("Ada");
        let backup = storage.back_up();
        let laptop = host.api().sign_in("Ada", "Laptop");
        drop(host);
        storage.restore(&backup);
        let host = Host::start(&storage, OPEN);
        assert_eq!(names(&Session { api: host.api(), ..laptop }), ["*?", "?"]);
    });
}
