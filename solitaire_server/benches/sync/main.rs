//! Sync through a temporary folder, and on loopback against the server's binary. Run it under
//! `scripts/with-postgres`, with `POSTGRES_FSYNC=on`, for both databases. It reads memory and CPU
//! time from Linux's `/proc`.
//!
//! After `--`, `five-years` measures storage, `features` times all but sync, and `beside BINARY...`
//! compares this server with other builds, which are named by their full paths.

#![allow(clippy::unwrap_used, clippy::panic)]

mod crowd;
mod features;
mod five_years;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/server/harness/mod.rs"]
mod harness;
mod one_player;

use std::fs;
use std::time::Duration;

use harness::{Device, Host, Storage};
use serde_json::Value;
use solitaire_sync::Record;
use uuid::Uuid;

fn main() {
    // Cargo adds `--bench`.
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.first().map(String::as_str) {
        Some("five-years") => five_years::measure(),
        Some("beside") => crowd::compare(&arguments[1..], &Games::new()),
        Some("features") => {
            let games = Games::new();
            on_each_kind(|new_storage| features::measure(new_storage, &games));
        }
        _ => {
            let games = Games::new();
            println!("A shared folder");
            one_player::measure_folder(&games);
            on_each_kind(|new_storage| {
                one_player::measure_server(&new_storage(), &games);
                crowd::measure(&new_storage(), &games);
            });
        }
    }
}

/// Calls `measure` for each kind of database, with a function that makes an empty one.
fn on_each_kind(measure: impl Fn(fn() -> Storage)) {
    println!("SQLite");
    measure(Storage::sqlite);
    if Storage::postgres().is_some() {
        println!("PostgreSQL");
        measure(|| Storage::postgres().unwrap());
    }
}

/// Makes records like that of a game that was really won, moves and all.
#[derive(Clone)]
struct Games {
    body: String,
    game: String,
}

impl Games {
    fn new() -> Self {
        let device = Device::new();
        device.win();
        let bodies = device.records().into_iter().map(|record| record.body.get().to_owned());
        let body = bodies.max_by_key(String::len).unwrap();
        let fields: Value = serde_json::from_str(&body).unwrap();
        println!("A game is {} bytes.", body.len());
        Self { game: fields["game"].as_str().unwrap().into(), body }
    }

    fn another(&self) -> Record {
        let id = Uuid::from_u128(rand::random()).to_string();
        Record::from_json(self.body.replace(&self.game, &id)).unwrap()
    }
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}

fn peak_mib(host: &Host) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap();
    let kib = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kib.parse::<u64>().unwrap().div_ceil(1024)
}

fn cpu_time(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    Duration::from_millis(10 * ticks.map(|field| field.parse::<u64>().unwrap()).sum::<u64>())
}
