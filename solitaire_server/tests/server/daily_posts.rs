//! The daily table, over plain HTTP.

use serde_json::json;
use solitaire_sync::wire::{
    MAX_POST_BYTES, MAX_POSTS_PER_ACCOUNT, MAX_POSTS_PER_DAY, Membership, route,
};

use crate::harness::*;

const DAY: &str = "2027-01-04";

fn member(host: &Host, name: &str) -> Session {
    let session = host.api().new_player(name);
    session.set_member(true);
    session
}

#[test]
fn only_an_account_that_has_joined_posts_or_reads() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let (ada, bo) = (member(&host, "Ada"), host.api().new_player("Bo"));
        ada.post(DAY, "klondike", "won");
        let laptop = bo.api.sign_in("Bo", "Laptop");
        let is_member =
            || laptop.send(bo.api.get(route::DAILY_MEMBERSHIP)).ok::<Membership>().member;
        assert!(!is_member());
        assert_eq!(bo.post(DAY, "klondike", "won").refusal(), "403 not_a_member");
        let read = bo.api.get(route::DAILY_POSTS).query(&[("day", DAY)]);
        assert_eq!(bo.send(read).refusal(), "403 not_a_member");

        bo.set_member(true);
        assert!(is_member());
        assert_eq!(laptop.posts(DAY), ["Ada klondike won"]);
    });
}

#[test]
fn a_post_replaces_only_its_own_accounts_post_for_that_day_and_deal() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let [bo, ada] = ["Bo", "Ada"].map(|name| member(&host, name));
        bo.post(DAY, "klondike", r#"{"♠": "'); --"}"#);
        ada.post(DAY, "spider", "slow");
        ada.post(DAY, "klondike", "slow");
        ada.post("2027-01-05", "klondike", "next day");
        ada.post(DAY, "klondike", "fast");
        assert_eq!(
            ada.posts(DAY),
            ["*Ada klondike fast", "*Ada spider slow", r#"Bo klondike {"♠": "'); --"}"#]
        );
        assert_eq!(bo.posts("2027-01-05"), ["Ada klondike next day"]);
        assert_eq!(bo.pull_all(), []);
    });
}

#[test]
fn leaving_or_deleting_the_account_removes_its_posts() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let members = ["Ada", "Bo", "Cy"].map(|name| member(&host, name));
        assert!(members.iter().all(|member| member.post(DAY, "klondike", "won").status == 200));
        let [ada, bo, cy] = members;
        ada.set_member(true);
        bo.set_member(false);
        bo.set_member(true);
        cy.send(cy.api.post(route::DELETE_ACCOUNT, &json!({ "password": PASSWORD })));
        assert_eq!(bo.posts(DAY), ["Ada klondike won"]);
        assert_eq!(storage.value::<i64>("SELECT COUNT(*) FROM posts"), 1);
    });
}

#[test]
fn a_post_outside_the_limits_is_refused_with_the_limit() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = member(&host, "Ada");
        let (long_key, longest) = ("k".repeat(65), "x".repeat(MAX_POST_BYTES));
        for (day, deal, body, cause) in [
            ("", "a", "", "`day`"),
            ("a\0b", "a", "", "`day`"),
            (DAY, &long_key, "", "`deal`"),
            (DAY, "a", "a\0b", "control"),
            (DAY, "a", &format!("{longest}x"), "8192 bytes"),
        ] {
            let reply = ada.post(day, deal, body);
            assert!(reply.status == 400 && reply.text.contains(cause), "{}", reply.text);
        }
        assert_eq!(ada.post(DAY, "a", &longest).status, 200);
        for query in ["", "day=%00", "day=1&start=-1"] {
            let read = ada.api.get(&format!("{}?{query}", route::DAILY_POSTS));
            assert_eq!(ada.send(read).status, 400, "{query}");
        }
    });
}

#[test]
fn a_busy_day_keeps_each_accounts_newest_posts_and_comes_in_pages() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let members = ["a", "b", "c", "d", "e", "f", "g"].map(|name| (name, member(&host, name)));
        let mut expected = Vec::new();
        for (name, member) in &members {
            for deal in 0..=MAX_POSTS_PER_DAY {
                member.post(DAY, &format!("{deal:02}"), "won");
            }
            expected.extend((1..=MAX_POSTS_PER_DAY).map(|deal| format!("{name} {deal:02} won")));
        }
        assert_eq!(member(&host, "Reader").posts(DAY), expected);
    });
}

#[test]
fn an_accounts_oldest_posts_make_way_and_all_go_in_time() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = member(&host, "Ada");
        for day in 0..=MAX_POSTS_PER_ACCOUNT {
            ada.post(&day.to_string(), "a", "won");
        }
        assert_eq!((ada.posts("0").len(), ada.posts("1").len()), (0, 1));

        storage.execute("UPDATE posts SET posted = posted - 61 * 86400 WHERE day <> '2'");
        assert_eq!((ada.posts("1").len(), ada.posts("2").len()), (0, 1));
        let _restarted = Host::start(&storage, OPEN);
        wait_for(|| (storage.value::<i64>("SELECT COUNT(*) FROM posts") == 1).then_some(()));
    });
}
