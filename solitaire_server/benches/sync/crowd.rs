//! Many players at once, each with an account and a connection, pulling and then pushing a game.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use reqwest::RequestBuilder;
use solitaire_sync::wire::route;
use solitaire_sync::{SyncPayload, SyncResponse};

use crate::harness::{Host, OPEN, Session, Storage, block_on};
use crate::{Games, cpu_time, peak_mib, percentile};

const CLIENTS: usize = 200;
const SYNCS: usize = 15;
const ROUNDS: usize = 5;

pub fn measure(storage: &Storage, games: &Games) {
    let host = &Host::start(storage, OPEN);
    let players = register(host);
    println!("  {CLIENTS} clients, no pause: {}", run(host, &players, games, Duration::ZERO));
    let paused = run(host, &players, games, Duration::from_secs(1));
    println!("  {CLIENTS} clients, pauses of up to 1 s: {paused}");
}

/// Gives this build and the server binaries `others` the same load in turn, each on a new SQLite
/// file, so that a change in the machine's speed falls on all alike.
pub fn compare(others: &[String], games: &Games) {
    let own = env!("CARGO_BIN_EXE_ferrous-solitaire-server");
    for round in 1..=ROUNDS {
        println!("Round {round}");
        for binary in others.iter().map(String::as_str).chain([own]) {
            let (storage, mut command) = (Storage::sqlite(), Command::new(binary));
            command.args(["serve", "--database", &storage.url]).args(OPEN.split_whitespace());
            let host = &Host::run(&storage, command);
            println!("  {binary}: {}", run(host, &register(host), games, Duration::ZERO));
        }
    }
}

/// All at once, so that the peak of memory includes a rush of password hashes.
fn register(host: &Host) -> [Session; CLIENTS] {
    thread::scope(|scope| {
        let register = |n: usize| scope.spawn(move || host.api().new_player(&n.to_string()));
        std::array::from_fn(register).map(|player| player.join().unwrap())
    })
}

/// Lets all `players` sync at once, and returns the figures.
fn run(host: &Host, players: &[Session], games: &Games, longest_pause: Duration) -> String {
    let (start, cpu_before) = (Instant::now(), cpu_time(host.process.id()));
    let mut times = block_on(async {
        let mut all = tokio::task::JoinSet::new();
        for player in players {
            all.spawn(play(player.clone(), games.clone(), longest_pause));
        }
        all.join_all().await.concat()
    });
    let rate = times.len() as f64 / start.elapsed().as_secs_f64();
    let cpu = (cpu_time(host.process.id()) - cpu_before) / times.len() as u32;
    let [p50, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
    format!(
        "no error in {} requests, {rate:.0} a second, p50 {p50:.1?}, p99 {p99:.1?}, \
         server CPU {cpu:.0?} each, peak {} MiB",
        times.len(),
        peak_mib(host)
    )
}

/// Returns how long each request took. Any error ends the benchmark.
async fn play(
    Session { api, tokens }: Session,
    games: Games,
    longest_pause: Duration,
) -> Vec<Duration> {
    let mut times = Vec::new();
    let mut timed = async |request: RequestBuilder| {
        let start = Instant::now();
        let response = request.bearer_auth(&tokens.access_token).send().await.unwrap();
        let body = response.error_for_status().unwrap().bytes().await.unwrap();
        times.push(start.elapsed());
        body
    };
    let mut cursor = None;
    for _ in 0..SYNCS {
        tokio::time::sleep(longest_pause.mul_f64(rand::random())).await;
        timed(api.get(route::PULL).query(&[("cursor", cursor)])).await;
        let payload = SyncPayload::Push(vec![games.another()]);
        let reply: SyncResponse =
            serde_json::from_slice(&timed(api.post(route::PUSH, &payload)).await).unwrap();
        assert_eq!(reply.new, 1);
        cursor = Some(reply.cursor);
    }
    times
}
