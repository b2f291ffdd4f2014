//! What achievements ask about a game that was won.

use super::condition::Win;
use crate::{
    cards::{Suit, Suits},
    modes::Difficulty,
    rules::{DrawMode, PileType, Position},
};

pub fn grade(win: &Win) -> Option<Difficulty> {
    win.game.mode.chosen_difficulty()
}

pub fn took_one_pass(win: &Win) -> bool {
    win.game.state.board().recycles() == 0
}

pub fn took_a_card_back(win: &Win) -> bool {
    win.game.state.moves().iter().any(|mv| mv.takes_back())
}

pub fn is_pure(win: &Win) -> bool {
    !win.game.took_moves_back() && !win.game.aids.any()
}

pub fn is_pure_draw_three(win: &Win) -> bool {
    win.game.rules().chosen_draw() == Some(DrawMode::Three) && is_pure(win)
}

pub fn is_unaided_expert(win: &Win) -> bool {
    grade(win) == Some(Difficulty::Expert) && !win.game.aids.any()
}

pub fn sent_the_aces_first(win: &Win) -> bool {
    let heights = |board: Position| Suit::ALL.map(|suit| board.height(suit));
    let mut before_any_two =
        win.game.state.positions().map(heights).take_while(|up| !up.contains(&2));
    before_any_two.any(|up| up == [1; 4])
}

pub fn most_cells_taken(win: &Win) -> usize {
    let taken = |board: Position| board.description().cells - board.free_cells();
    win.game.state.positions().map(taken).max().unwrap_or(0)
}

pub fn longest_move(win: &Win) -> usize {
    let moves = win.game.state.positions().zip(win.game.state.moves());
    moves.filter_map(|(board, &mv)| Some(board.resolve(mv).ok()?.2)).max().unwrap_or(0)
}

pub fn suits(win: &Win) -> Option<Suits> {
    win.game.rules().chosen_suits()
}

pub fn finished_a_suit_early(win: &Win) -> bool {
    win.game.state.positions().any(|board| {
        board.cards_home() > 0
            && board.pile(PileType::Stock).len() >= 3 * board.description().columns.count
    })
}

pub fn cards_in_stock(win: &Win) -> usize {
    win.game.state.board().pile(PileType::Stock).len()
}

pub fn left_no_card(win: &Win) -> bool {
    cards_in_stock(win) == 0 && win.game.state.board().top(PileType::Waste).is_none()
}

pub fn longest_streak(win: &Win) -> usize {
    win.game.state.longest_streak()
}
