//! FreeCell's solver, coach, tables and tool. Its rules are tested with the other variants'.

mod coach;
mod reasons;
mod solver;
mod tables;
mod tool;
mod unpruned;

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use solitaire_core::{
    freecell::{Board, COLUMNS},
    solver::{Limits, Verdict},
    *,
};

const NEVER: &dyn Fn() -> bool = &|| false;

fn deal(number: u64) -> Board {
    Board::deal(number.try_into().unwrap())
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    for &mv in moves {
        board.play(mv).unwrap();
    }
    board
}

/// Whether the solver wins, by a line that is replayed, or proves a loss, if it does either.
fn verdict(board: &Board) -> Option<bool> {
    match board.solve(Limits::default(), NEVER).verdict {
        Verdict::Winnable(line) => assert!(after(board, &line).is_won(), "{board:?}"),
        Verdict::Unwinnable => return Some(false),
        Verdict::Unknown => return None,
    }
    Some(true)
}

fn is_winnable(board: &Board) -> bool {
    verdict(board).unwrap_or_else(|| panic!("no verdict on {board:?}"))
}

/// A deal after some careless moves, which pass over safe cards too.
fn mid_game(seed: u64) -> Board {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut board = Board::deal(DealNumber::random(rng));
    for _ in 0..rng.random_range(1..30) {
        let weight = |&mv: &Move| if matches!(mv, Move::ToCell(..)) { 1 } else { 30 };
        let Ok(&mv) = board.legal_moves().choose_weighted(rng, weight) else { break };
        board.play(mv).unwrap();
    }
    board
}

/// A position with only its `ranks` highest ranks left, and little room to move them.
fn small_game(seed: u64, ranks: usize) -> Board {
    let rng = &mut StdRng::seed_from_u64(seed);
    let (low, high) = Card::ALL.split_at(52 - 4 * ranks);
    let mut high = high.to_vec();
    // Low and red cards tend to lie deep, so that little fits and little can go up.
    let depth_bias = |card: &Card| card.index() + if card.suit().is_red() { 0 } else { 2 * ranks };
    high.sort_by_cached_key(|card| depth_bias(card) + rng.random_range(0..3 * ranks));
    let mut for_cells = high.split_off(high.len() - rng.random_range(3..=4));
    for_cells.shuffle(rng);
    let mut tableau = vec![Vec::new(); 8];
    for (index, card) in high.into_iter().enumerate() {
        tableau[if index < 16 { index % 8 } else { rng.random_range(0..8) }].push(card);
    }
    let to_cells = ["1a", "1b", "1c", "1d"][..for_cells.len()].join(" ");
    tableau[0].extend(for_cells.iter().chain(low.iter().rev()));
    let mut game = GameState::new(Board::from_cards(tableau).unwrap());
    game.play_text(&("1h ".repeat(low.len()) + &to_cells)).unwrap();
    game.board().clone()
}
