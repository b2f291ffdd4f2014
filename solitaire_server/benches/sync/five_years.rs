//! What an hour of play a day leaves after five years, on the device, in a folder and on a server.

use std::fs;
use std::path::Path;

use solitaire_core::session::Game;

use crate::harness::{Device, Host, OPEN, PATIENCE, Storage, game_in_progress};

const DAYS: usize = 5 * 365;
const GAMES_A_DAY: usize = 8;

/// Every game is a win of full length. Only the first of each day is handed over, as a handover
/// replaces the one before it.
pub fn measure() {
    let (storage, folder) = (Storage::sqlite(), tempfile::tempdir().unwrap());
    let host = Host::start(&storage, OPEN);
    let mut device = Device::registered(&host.url()).sharing(folder.path());
    let (begun, won) = (game_in_progress("6f 7f"), Device::won_game());
    let lineage = r#"{"stretch":1799060400000000,"after":[[1799060000000000,[0,2]]]}"#;
    let lineage: solitaire_core::session::Lineage = serde_json::from_str(lineage).unwrap();
    let mut largest_folder = 0;
    for _ in 0..DAYS {
        for number in 0..GAMES_A_DAY {
            let id = uuid::Uuid::from_u128(rand::random());
            if number == 0 {
                device.lay(&Game { id, ..begun.clone() });
                device.client.hand_over();
                assert!(device.client.wait_until_idle(PATIENCE));
            }
            device.end(Game { id, lineage: lineage.clone(), ..won.clone() });
        }
        device.store.poll();
        largest_folder = largest_folder.max(bytes_in(folder.path()));
    }
    device.sync().unwrap();
    let megabytes = |bytes: u64| format!("{:.1} MB", bytes as f64 / 1e6);
    let size = |path: &Path| megabytes(fs::metadata(path).unwrap().len());
    println!("{} games", device.games());
    println!("  history.jsonl: {}", size(&device.file("history.jsonl")));
    let (last, largest) = (megabytes(bytes_in(folder.path())), megabytes(largest_folder));
    println!("  the shared folder: {last}, and {largest} at most");
    storage.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    println!("  the SQLite file: {}", size(&storage.file("sync.db")));
}

fn bytes_in(folder: &Path) -> u64 {
    let files = fs::read_dir(folder).unwrap().flatten();
    files.filter_map(|file| Some(file.metadata().ok()?.len())).sum()
}
