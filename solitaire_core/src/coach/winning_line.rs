//! A winning line, and finding the player's place on it.

use crate::{Move, Solvable};

/// Moves that win, with the position before each.
#[derive(Clone, Debug)]
pub struct WinningLine<P> {
    before: Vec<P>,
    moves: Vec<Move>,
}

impl<P: Solvable> WinningLine<P> {
    pub fn new(start: &P, moves: Vec<Move>) -> Self {
        let before = moves.iter().scan(start.clone(), |board, &mv| {
            let before = board.clone();
            board.play(mv).ok().map(|_| before)
        });
        Self { before: before.collect(), moves }
    }

    /// The rest of the line, if `board` is on it. Taking the last match skips any loop.
    pub fn onward_from(&self, board: &P) -> Option<&[Move]> {
        let at = self.before.iter().rposition(|known| known.has_same_future(board))?;
        Some(&self.moves[at..])
    }
}
