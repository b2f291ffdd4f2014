//! Games in the other modes.

use std::time::Duration;

use chrono::NaiveDate;
use rand::{SeedableRng, rngs::StdRng};
use solitaire_core::session::Game;
use solitaire_core::{GameMode, TimeAttackRun};

use super::{won, won_in};

pub fn played_as(mode: GameMode, game: Game) -> Game {
    Game { mode, ..game }
}

pub fn daily(date: NaiveDate) -> GameMode {
    GameMode::Daily { date }
}

pub fn challenge(rung: u64) -> GameMode {
    GameMode::Challenge { rung: rung.try_into().unwrap() }
}

pub fn new_run() -> TimeAttackRun {
    TimeAttackRun::start(&mut StdRng::seed_from_u64(won().id.as_u64_pair().1))
}

/// Wins of one run, each taking this many seconds.
pub fn run_of(mut run: TimeAttackRun, times: &[u64]) -> Vec<Game> {
    let win = |&seconds: &u64| {
        let game = played_as(GameMode::TimeAttack(run), won_in(seconds));
        run = run.next(Duration::from_secs(seconds)).unwrap_or(run);
        game
    };
    times.iter().map(win).collect()
}
