//! What a long history costs: `cargo bench -p solitaire_data [-- GAMES...]`. Memory is read on Linux
//! only.

#[path = "../tests/store/plain_games.rs"]
mod plain_games;
#[path = "history/player.rs"]
mod player;
#[path = "history/running.rs"]
mod running;

use std::{env, error::Error, fs, path::Path, process::Command, time::Instant};

use solitaire_core::session::{EndedGame, Session};
use solitaire_data::{Filter, Store};
use uuid::Uuid;

use crate::{
    player::{GAMES_PER_PUZZLE, Player, now},
    running::{PATIENCE, Running},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const STARTS: usize = 9;
const REPEATS: usize = 99;

/// Each time is counted from the launch.
const MEASURES: [&str; 5] = [
    "table, ms",
    "first move saved, ms",
    "statistics and rating, ms",
    "accuracy, ms",
    "peak memory, MiB",
];

fn main() -> Outcome<()> {
    if let Some(folder) = env::var_os("HISTORY_BENCH_FOLDER") {
        return start_once(folder.as_ref());
    }
    let mut counts = Vec::from_iter(env::args().filter_map(|count| count.parse::<usize>().ok()));
    if counts.is_empty() {
        counts = vec![0, 10_000, 100_000, 1_000_000];
    }
    let player = Player::new()?;
    for count in counts {
        let folder = tempfile::tempdir()?;
        player.fill(folder.path(), count)?;
        let megabytes =
            |name| fs::metadata(folder.path().join(name)).map_or(0.0, |it| it.len() as f64 / 1e6);
        println!(
            "{count} games and {} puzzles, {:.1} MB, with {:.1} MB of reviews",
            count / GAMES_PER_PUZZLE,
            megabytes("history.jsonl"),
            megabytes("reviews.json"),
        );
        time_starts(folder.path())?;
        let mut running = Running::open(folder.path())?;
        running.flush()?;
        time_screens(&mut running)?;
        time_results(&mut running, &player, count)?;
    }
    Ok(())
}

/// Each start is a process of its own, so that its memory is its own.
fn time_starts(folder: &Path) -> Outcome<()> {
    let mut starts = Vec::new();
    for _ in 0..STARTS {
        let start =
            Command::new(env::current_exe()?).env("HISTORY_BENCH_FOLDER", folder).output()?;
        let measures = serde_json::from_slice::<[f64; MEASURES.len()]>(&start.stdout);
        starts.push(measures.map_err(|_| String::from_utf8_lossy(&start.stderr).into_owned())?);
    }
    for (at, name) in MEASURES.iter().enumerate() {
        report(name, starts.iter().map(|start| start[at]).collect());
    }
    Ok(())
}

/// A player who makes one move, and opens the statistics as soon as there are any.
fn start_once(folder: &Path) -> Outcome<()> {
    let (memory, began) = (peak_mebibytes()?, Instant::now());
    let mut running = Running::open(folder)?;
    let mut game = running.sessions.first().ok_or("no table")?.table().clone();
    let table = millis(began);
    game.state.undo()?;
    running.store.save_session(Session::new(game, Vec::new()));
    let saved = running.store.is_safe_to_quit(PATIENCE).then(|| millis(began));
    running.wait_for_summary()?;
    let statistics = millis(began);
    running.review(Some(Filter::default()))?;
    let (accuracy, memory) = (millis(began), peak_mebibytes()? - memory);
    println!("{:?}", [table, saved.ok_or("cannot save")?, statistics, accuracy, memory]);
    Ok(())
}

/// From opening a screen until it has the reviews of its games.
fn time_screens(running: &mut Running) -> Outcome<()> {
    for (screen, filter) in [("statistics", Some(Filter::default())), ("puzzles", None)] {
        let mut times = Vec::new();
        for _ in 0..REPEATS {
            let began = Instant::now();
            running.review(filter)?;
            times.push(millis(began));
        }
        report(&format!("opening the {screen}, ms"), times);
    }
    Ok(())
}

fn time_results(running: &mut Running, player: &Player, played: usize) -> Outcome<()> {
    let wins = (0..REPEATS).map(|_| player.win()).collect::<Outcome<Vec<_>>>()?;
    time_each("a win", running, wins, |store, game| {
        store.record(EndedGame { game: game.clone(), at: now() });
        store.save_session(Session::new(game, Vec::new()));
    })?;
    let puzzles = (played..played + REPEATS).map(|number| player::puzzle(number, Uuid::nil()));
    time_each("a puzzle", running, puzzles.collect(), |store, (source, outcome)| {
        store.record_puzzle(source, outcome);
    })
}

/// From each result until it is in all files and in the summary, and the main thread's part of that.
fn time_each<T>(
    name: &str,
    running: &mut Running,
    results: Vec<T>,
    record: impl Fn(&Store, T),
) -> Outcome<()> {
    let (mut times, mut on_main_thread) = (Vec::new(), Vec::new());
    for result in results {
        let began = Instant::now();
        record(&running.store, result);
        running.busy = began.elapsed();
        running.flush()?;
        times.push(millis(began));
        on_main_thread.push(running.busy.as_secs_f64() * 1e3);
    }
    report(&format!("{name}, ms"), times);
    report("  on the main thread, ms", on_main_thread);
    Ok(())
}

fn report(name: &str, mut values: Vec<f64>) {
    values.sort_by(f64::total_cmp);
    let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|at| values[at]);
    println!("  {name:<28}{median:>8.2} median{least:>8.2} least{most:>8.2} most");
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
