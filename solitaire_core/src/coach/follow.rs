//! What comes of following the hints.

use super::state::Coach;
use crate::rules::{Move, Position};

/// The most moves in a preview, draws aside.
const PREVIEW_MOVES: usize = 5;

impl Coach {
    /// `first`, which is a hint's move, and the next few that hints would give after it.
    ///
    /// They end with the first that shows an unseen card, so they tell nothing of hidden cards as
    /// long as that one stays face down.
    pub fn preview(
        &mut self,
        board: &Position,
        first: Move,
        cancelled: &dyn Fn() -> bool,
    ) -> Vec<Move> {
        let (mut position, mut moves) = (board.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(mv) = next.filter(|&mv| position.play(mv).is_ok()) {
            moves.push(mv);
            let is_full = moves.iter().filter(|&&mv| mv != Move::Draw).count() == PREVIEW_MOVES;
            if is_full || position.unseen_count() < board.unseen_count() {
                break;
            }
            next = self.next_move(&position, cancelled);
        }
        moves
    }

    /// The moves of a player who follows every hint from `board`, until there is none.
    pub fn play_out(&mut self, board: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
        self.study(board, cancelled);
        let (mut board, mut moves) = (board.clone(), Vec::new());
        while let Some(mv) = self.next_move(&board, cancelled).filter(|&mv| board.play(mv).is_ok())
        {
            moves.push(mv);
        }
        moves
    }

    fn next_move(&mut self, board: &Position, cancelled: &dyn Fn() -> bool) -> Option<Move> {
        self.advise(board, cancelled).hint.filter(|_| !cancelled()).map(|hint| hint.mv)
    }
}
