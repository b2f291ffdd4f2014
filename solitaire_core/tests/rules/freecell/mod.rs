//! FreeCell's solver, coach, tables and tool. Its rules are tested with the other variants'.

mod boards;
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
    coach::{explain, ideas, is_progress},
    solver::{Limits, Verdict, is_dead_end, par_line, simple_player_wins, solve, solve_short},
    *,
};

use crate::from_cards;

const COLUMNS: [PileType; 8] = PileType::columns();
const NEVER: &dyn Fn() -> bool = &|| false;

fn deal(number: u64) -> Position {
    dealt(number.try_into().unwrap())
}

fn dealt(number: DealNumber) -> Position {
    Rules::from(Variant::FREECELL).deal(number)
}

fn with_columns(tableau: Vec<Vec<Card>>) -> Position {
    from_cards(Variant::FREECELL.into(), tableau, Vec::new()).unwrap()
}

fn after(board: &Position, moves: &[Move]) -> Position {
    let mut board = board.clone();
    for &mv in moves {
        board.play(mv).unwrap();
    }
    board
}

/// Whether the solver wins, by a line that is replayed, or proves a loss, if it does either.
fn verdict(board: &Position) -> Option<bool> {
    match solve(board, Limits::default(), NEVER).verdict {
        Verdict::Winnable(line) => assert!(after(board, &line).is_won(), "{board:?}"),
        Verdict::Unwinnable => return Some(false),
        Verdict::Unknown => return None,
    }
    Some(true)
}

fn is_winnable(board: &Position) -> bool {
    verdict(board).unwrap_or_else(|| panic!("no verdict on {board:?}"))
}

/// A deal after some careless moves, which pass over safe cards too.
fn mid_game(seed: u64) -> Position {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut board = dealt(DealNumber::random(rng));
    for _ in 0..rng.random_range(1..30) {
        let weight = |&mv: &Move| if matches!(mv, Move::To(_, PileType::Cell(_))) { 1 } else { 30 };
        let Ok(&mv) = board.legal_moves().choose_weighted(rng, weight) else { break };
        board.play(mv).unwrap();
    }
    board
}

/// A position with only its `ranks` highest ranks left, and little room to move them.
fn small_game(seed: u64, ranks: usize) -> Position {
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
    let mut game = GameState::new(with_columns(tableau));
    game.play_text(&("1h ".repeat(low.len()) + &to_cells)).unwrap();
    game.board().clone()
}
