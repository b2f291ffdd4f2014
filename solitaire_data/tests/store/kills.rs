//! A real process that saves without pause, killed again and again.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::Arc,
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::session::{EndedGame, Game, Session};
use solitaire_data::{Notice, Store, Update};
use uuid::Uuid;

use crate::harness::*;

const KILLS: usize = 200;
const FOLDER: &str = "SAVE_UNTIL_KILLED_IN";

/// Each game is saved at three steps, and ends at the fourth: two are won, then one is given up.
const STEPS: u64 = 4;
const MOVES_A_STEP: usize = 10;

fn game_at(win: &Game, step: u64) -> Game {
    let (number, stage) = (step / STEPS, step % STEPS);
    let game = Game { id: Uuid::from_u64_pair(2, number), ..win.clone() };
    match stage == STEPS - 1 && number % 3 != 2 {
        true => game,
        false => earlier(&game, MOVES_A_STEP * stage as usize),
    }
}

/// The step to which a folder has got.
fn step_of(table: Option<&Game>, games_played: u64) -> u64 {
    let stage = |game: &Game| (game.state.moves().len() / MOVES_A_STEP) as u64;
    table.map_or(games_played * STEPS, |game| game.id.as_u64_pair().1 * STEPS + stage(game))
}

fn save_until_killed(folder: String) {
    let opened = Store::open(Some(folder.into()), Arc::new(Default::default), Arc::new(|| ()));
    let (opened, win) = (opened.unwrap(), won());
    let flush = || assert!(opened.store.flush(Duration::from_secs(120)));
    flush();
    let summary = opened.store.poll().into_iter().rev().find_map(|update| match update {
        Update::Summary(summary) => Some(summary),
        _ => None,
    });
    let table = opened.sessions.first().map(Session::table).filter(|game| !game.is_over());
    for step in step_of(table, summary.unwrap().stats().games_played).. {
        let game = game_at(&win, step);
        let ended =
            || opened.store.record(EndedGame { game: game.clone(), at: Default::default() });
        if game.is_over() {
            ended();
        }
        opened.store.save_session(alone(&game));
        if step % STEPS == STEPS - 1 && !game.is_over() {
            ended();
        }
        flush();
        println!("saved {step}");
    }
}

#[test]
fn two_hundred_kills_lose_nothing_and_count_nothing_twice() {
    if let Ok(folder) = env::var(FOLDER) {
        return save_until_killed(folder);
    }
    let (home, win, mut random) = (Home::new(), won(), StdRng::seed_from_u64(9));
    let mut command = Command::new(this_binary());
    run_test(&mut command, "kills::two_hundred_kills_lose_nothing_and_count_nothing_twice");
    command.env(FOLDER, home.path()).stdout(Stdio::piped());
    let mut games_played = 0;
    for _ in 0..KILLS {
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut steps = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u64>().ok());
        let first = steps.nth(random.random_range(0..4)).unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..5000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let confirmed = steps.last().unwrap_or(first);

        // A copy is checked, so that the next process has to recover for itself.
        let copy = Home::with(&home.files());
        let game = copy.start();
        let table = game.table.as_ref().map(Session::table);
        games_played = game.stats().games_played;
        let step = step_of(table, games_played);
        assert!((confirmed..=confirmed + 2).contains(&step), "{confirmed} came back as {step}");
        assert!(table.is_none_or(|table| *table == game_at(&win, step)));
        let ended = step / STEPS;
        assert_eq!(game.won_and_lost(), (ended - ended / 3, ended / 3));
        assert!(game.notices().iter().all(|told| matches!(told, Notice::DamagedHistory { .. })));
    }
    assert!(games_played >= 50);
    assert!(home.files().keys().all(|name| !name.contains("set-aside")));
}
