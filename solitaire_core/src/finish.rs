//! Finishing a game whose outcome is no longer in doubt.

use crate::{Board, Move, PileType};

impl Board {
    /// Moves that win from here, once no tableau card is face down.
    ///
    /// The line is found by playing it, so it is certain. It only draws and sends cards up, and
    /// is `None` where that does not win, as can happen in draw three or under a pass limit.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        if self.is_won() || PileType::columns().any(|column| self.face_down(column) > 0) {
            return None;
        }
        let mut board = self.clone();
        let mut line = Vec::new();
        let mut recycles_at_last_card = board.recycles();
        while !board.is_won() {
            let mv = board.lowest_card_up().unwrap_or(Move::Draw);
            board.play(mv).ok()?;
            line.push(mv);
            if mv != Move::Draw {
                recycles_at_last_card = board.recycles();
            } else if board.recycles() > recycles_at_last_card + 1 {
                // A whole pass gave nothing, and so would every later one.
                return None;
            }
        }
        Some(line)
    }

    fn lowest_card_up(&self) -> Option<Move> {
        PileType::all()
            .filter(|&pile| self.resolve(Move::ToFoundation(pile)).is_ok())
            .min_by_key(|&pile| self.top(pile))
            .map(Move::ToFoundation)
    }
}
