//! Finishing a game whose outcome is no longer in doubt.

use super::Board;
use crate::{Column, Move, PileType};

impl Board {
    /// Moves that win from here, once no tableau card is face down.
    ///
    /// The line is found by playing it, so it is certain. It is `None` where straightforward play
    /// does not win, as can happen in draw three or under a pass limit.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        if self.is_won() || PileType::columns().any(|column| self.face_down(column) > 0) {
            return None;
        }
        // Building with the waste saves recycles, which cost the player points.
        let finishes = [true, false].into_iter().filter_map(|builds| self.play_out(builds));
        finishes.max_by_key(|(_, points)| *points).map(|(line, _)| line)
    }

    fn play_out(&self, builds: bool) -> Option<(Vec<Move>, i32)> {
        let mut board = self.clone();
        let mut line = Vec::new();
        let mut recycles_at_last_card = board.recycles();
        while !board.is_won() {
            let up = PileType::all().map(Move::ToFoundation);
            let across = Column::ALL.map(|column| Move::ToColumn(PileType::Waste, column));
            let mut moves = up.chain(across.into_iter().filter(|_| builds));
            let mv = moves.find(|&mv| board.resolve(mv).is_ok()).unwrap_or(Move::Draw);
            board.play(mv).ok()?;
            line.push(mv);
            if mv != Move::Draw {
                recycles_at_last_card = board.recycles();
            } else if board.recycles() > recycles_at_last_card + 1 {
                // A whole pass gave nothing, and so would every later one.
                return None;
            }
        }
        Some((line, board.points()))
    }
}
