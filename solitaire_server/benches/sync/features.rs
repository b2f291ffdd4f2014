//! All that a server does besides syncing games, for a household and for a club.

use std::time::Instant;

use serde_json::json;
use solitaire_sync::Record;
use solitaire_sync::wire::route;

use crate::harness::{Host, OPEN, PASSWORD, Session, Storage, record};
use crate::{Games, percentile};

/// How many members the daily table has, and how many games one of them has played.
const SIZES: [(usize, usize); 2] = [(5, 100), (500, 100_000)];
/// Each member has won three daily deals on each of this many days.
const DAYS: usize = 60;
const POST_BYTES: usize = 600;
const RECORDS_PER_PUSH: usize = 300;
const REPEATS: usize = 9;

pub fn measure(new_storage: fn() -> Storage, games: &Games) {
    for (members, count) in SIZES {
        println!("  {members} members, {count} games");
        let storage = new_storage();
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        ada.set_member(true);
        fill_daily_table(&storage, members);
        measure_records(&ada, (0..count).map(|_| games.another()).collect(), "games");
        let small = (0..count / 10).map(|n| record(n, 150)).collect();
        measure_records(&host.api().new_player("Bo"), small, "records of 200 bytes");
        measure_requests(&ada, members);
        measure_commands(&storage, &new_storage());
        let deletion = ada.api.post(route::DELETE_ACCOUNT, &json!({ "password": PASSWORD }));
        time_once("delete the account", || assert_eq!(ada.send(deletion).status, 200));
    }
}

/// Copies the one account until there are `members`, and gives each its posts.
fn fill_daily_table(storage: &Storage, members: usize) {
    let numbers = |last| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < {last})"
        )
    };
    let (others, posts, body) = (numbers(members - 1), numbers(3 * DAYS), "x".repeat(POST_BYTES));
    storage.execute(&format!(
        "{others} INSERT INTO accounts
             (name, folded_name, password_hash, token_stamp, digest, daily_member)
         SELECT name || n, folded_name || n, password_hash, token_stamp || n, digest, 1
         FROM numbers, accounts;
         {posts} INSERT INTO posts (account, day, deal, number, posted, body)
         SELECT id, 'day' || ((n - 1) / 3), 'deal' || (n % 3), n, 4000000000, '{body}'
         FROM numbers, accounts ORDER BY n"
    ));
    // PostgreSQL does this by itself as tables grow, and SQLite never does.
    if !storage.is_sqlite() {
        storage.execute("ANALYZE");
    }
}

fn measure_records(player: &Session, records: Vec<Record>, kind: &str) {
    time_once(&format!("push {} {kind}", records.len()), || {
        records.chunks(RECORDS_PER_PUSH).for_each(|chunk| drop(player.push(chunk)));
    });
}

fn measure_requests(player: &Session, members: usize) {
    time_median("read a day's table", |_| assert_eq!(player.posts("day7").len(), 3 * members));
    time_median("post a win", |n| {
        assert_eq!(player.post("today", &n.to_string(), &"x".repeat(POST_BYTES)).status, 200);
    });
    time_median("publish unfinished games", |n| {
        assert_eq!(player.publish(&[], Some(&record(n, 4000))).status, 200);
    });
    time_median("read unfinished games", |_| assert_eq!(player.publications().len(), REPEATS));
    time_median("register", |n| drop(player.api.new_player(&format!("New {n}"))));
}

fn measure_commands(storage: &Storage, empty: &Storage) {
    let export = storage.file("export");
    let export = export.to_str().unwrap();
    time_once("export", || drop(storage.command(&["export", export]).unwrap()));
    time_once("import", || drop(empty.command(&["import", export]).unwrap()));
    time_once("check", || drop(storage.command(&["check"]).unwrap()));
    time_once("back up", || drop(storage.back_up()));
}

fn time_once(what: &str, work: impl FnOnce()) {
    let start = Instant::now();
    work();
    println!("    {what}: {:.1?}", start.elapsed());
}

fn time_median(what: &str, work: impl Fn(usize)) {
    let mut times: [_; REPEATS] = std::array::from_fn(|n| {
        let start = Instant::now();
        work(n);
        start.elapsed()
    });
    println!("    {what}: median {:.1?}", percentile(&mut times, 50));
}
