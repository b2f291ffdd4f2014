//! Spider's solver, coach, reviews and listed deals.

mod coach;
mod reasons;

mod solver;
mod tables;
mod unpruned;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    coach::{Coach, explain, ideas, is_progress},
    solver::{
        Limits, Verdict, dealing_limits, is_dead_end, par_line, simple_player_wins, solve,
        solve_short,
    },
    *,
};

use crate::{from_cards, spider_rules};

const NEVER: &dyn Fn() -> bool = &|| false;

fn deal(number: u64, suits: Suits) -> Position {
    spider_rules(suits).deal(number.try_into().unwrap())
}

/// The first `count` deals in each number of suits.
fn deals(count: u64) -> impl Iterator<Item = Position> {
    Suits::ALL.into_iter().flat_map(move |suits| (1..=count).map(move |at| deal(at, suits)))
}

fn after(board: &Position, moves: &[Move]) -> Position {
    let mut board = board.clone();
    for &mv in moves {
        board.play(mv).unwrap();
    }
    board
}

/// The solver's verdict, if it has one. A win is replayed.
fn wins(board: &Position, limits: Limits) -> Option<bool> {
    match solve(board, limits, NEVER).verdict {
        Verdict::Winnable(line) => {
            assert!(after(board, &line).is_won());
            Some(true)
        }
        Verdict::Unwinnable => Some(false),
        Verdict::Unknown => None,
    }
}

/// The game of a player who sees no hidden card, and makes a random move one time in `odds`.
fn careless_game(start: Position, odds: u32, seed: u64) -> GameState {
    let mut rng = StdRng::seed_from_u64(seed);
    let (mut game, mut coach) = (GameState::new(start), Coach::without_peeking());
    while let Some(hint) = coach.advise(game.board(), NEVER).hint {
        let own = game.board().legal_moves().choose(&mut rng).copied();
        game.play(own.filter(|_| rng.random_ratio(1, odds)).unwrap_or(hint.mv)).unwrap();
    }
    game
}

fn columns() -> [PileType; 10] {
    PileType::columns()
}
