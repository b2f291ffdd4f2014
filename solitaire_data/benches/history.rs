//! What a long history costs: `cargo bench -p solitaire_data`. Memory is read on Linux only.

#[path = "../tests/store/plain_games.rs"]
mod plain_games;

use std::{
    env,
    error::Error,
    fs,
    path::Path,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use chrono::{DateTime, FixedOffset, TimeDelta};
use solitaire_core::Rules;
use solitaire_core::session::{EndedGame, Game, Session};
use solitaire_data::{Opened, Store, Update};
use uuid::Uuid;

type Outcome<T> = Result<T, Box<dyn Error>>;

const STARTS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(600);
const WINS: u64 = 100;
const MEASURES: [&str; 4] = ["table, ms", "first move saved, ms", "fold, ms", "peak memory, MiB"];

/// The games played so far, which is also the clock: one game every ten minutes.
static PLAYED: AtomicI64 = AtomicI64::new(0);

fn main() -> Outcome<()> {
    if let Some(folder) = env::var_os("HISTORY_BENCH_FOLDER") {
        return start_once(folder.as_ref());
    }
    let games: Vec<_> = plain_games::plain_games(Rules::default()).take(100).collect();
    for count in [0, 10_000, 100_000, 1_000_000] {
        let folder = tempfile::tempdir()?;
        fill(folder.path(), &games, count)?;
        let bytes = fs::metadata(folder.path().join("history.jsonl")).map_or(0, |file| file.len());
        println!("{count} games, {:.1} MB", bytes as f64 / 1e6);
        time_starts(folder.path())?;
        time_wins(folder.path(), games.iter().find(|game| game.is_won()).ok_or("no win")?)?;
    }
    Ok(())
}

fn now() -> DateTime<FixedOffset> {
    let start = DateTime::UNIX_EPOCH + TimeDelta::days(57 * 365);
    (start + TimeDelta::minutes(10 * PLAYED.load(Ordering::Relaxed))).fixed_offset()
}

fn open(folder: &Path) -> Outcome<Opened> {
    Ok(Store::open(Some(folder.into()), Arc::new(now), Arc::new(|| ()))?)
}

fn flush(store: &Store) -> Outcome<Vec<Update>> {
    store.flush(PATIENCE).then(|| store.poll()).ok_or("cannot save".into())
}

fn another(game: &Game) -> Game {
    let number = PLAYED.fetch_add(1, Ordering::Relaxed);
    Game { id: Uuid::new_v5(&Uuid::NAMESPACE_OID, &number.to_le_bytes()), ..game.clone() }
}

/// Plays `count` games, and leaves one more on the table.
fn fill(folder: &Path, games: &[Game], count: usize) -> Outcome<()> {
    let store = open(folder)?.store;
    for (done, game) in games.iter().cycle().take(count).enumerate() {
        store.record(EndedGame { game: another(game), at: now() });
        if done % 500 == 0 {
            flush(&store)?;
        }
    }
    let unfinished = games.iter().find(|game| !game.is_over()).ok_or("no loss")?;
    store.save_session(Session::new(another(unfinished), Vec::new()));
    flush(&store).map(drop)
}

/// Each start is a process of its own, so that its memory is its own.
fn time_starts(folder: &Path) -> Outcome<()> {
    let mut starts = Vec::new();
    for _ in 0..STARTS {
        let start =
            Command::new(env::current_exe()?).env("HISTORY_BENCH_FOLDER", folder).output()?;
        starts.push(serde_json::from_slice::<[f64; 4]>(&start.stdout)?);
    }
    for (at, name) in MEASURES.iter().enumerate() {
        starts.sort_by(|a, b| a[at].total_cmp(&b[at]));
        println!("  {name:<24}{:>8.2} median{:>8.2} least", starts[STARTS / 2][at], starts[0][at]);
    }
    Ok(())
}

fn start_once(folder: &Path) -> Outcome<()> {
    let (memory, began) = (peak_mebibytes()?, Instant::now());
    let Opened { store, sessions, .. } = open(folder)?;
    let mut game = sessions.first().ok_or("no table")?.table().clone();
    let table_time = millis(began);
    game.state.undo()?;
    store.save_session(Session::new(game, Vec::new()));
    let move_time = store.is_safe_to_quit(PATIENCE).then(|| millis(began)).ok_or("cannot save")?;
    flush(&store)?;
    println!("{:?}", [table_time, move_time, millis(began), peak_mebibytes()? - memory]);
    Ok(())
}

/// From the winning move until the history, the table and the snapshots are on disk.
fn time_wins(folder: &Path, won: &Game) -> Outcome<()> {
    let store = open(folder)?.store;
    flush(&store)?;
    let began = Instant::now();
    for _ in 0..WINS {
        let game = another(won);
        store.record(EndedGame { game: game.clone(), at: now() });
        store.save_session(Session::new(game, Vec::new()));
        flush(&store)?;
    }
    println!("  {:<24}{:>8.2} mean", "a win, ms", millis(began) / WINS as f64);
    Ok(())
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// Only Linux reports this.
fn peak_mebibytes() -> Outcome<f64> {
    if !cfg!(target_os = "linux") {
        return Ok(f64::NAN);
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok(peak.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}
