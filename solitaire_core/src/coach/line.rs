//! A winning line, and finding the player's place on it.

use crate::{Board, Move, PileType};

/// Moves that win, with the position before each.
#[derive(Clone, Debug, Default)]
pub struct Line {
    before: Vec<Board>,
    moves: Vec<Move>,
}

impl Line {
    pub fn new(start: &Board, moves: Vec<Move>) -> Self {
        let before = moves.iter().scan(start.clone(), |board, &mv| {
            let before = board.clone();
            board.play(mv).ok().map(|_| before)
        });
        Self { before: before.collect(), moves }
    }

    /// The rest of the line. Taking the last match skips any loop.
    pub fn onward_from(&self, board: &Board) -> Option<&[Move]> {
        let at = self.before.iter().rposition(|known| same_position(known, board))?;
        Some(&self.moves[at..])
    }
}

/// Whether the same moves can be made from both, whatever the score.
pub fn same_position(a: &Board, b: &Board) -> bool {
    a.rules().draw == b.rules().draw
        && a.recycles_left() == b.recycles_left()
        && PileType::all()
            .all(|pile| a.pile(pile) == b.pile(pile) && a.face_down(pile) == b.face_down(pile))
}
