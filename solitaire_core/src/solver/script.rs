//! Writes steps as the moves that a player makes, by playing them under the real rules.

use super::{
    cards::{Cards, bit, is_spare, next_up, on_foundations, set_of, twins},
    route::Step,
};
use crate::{Board, Column, Move, PileType};

/// The moves for `steps`. Every [`Board::safe_move`] is made as soon as there is one, so a game
/// that makes those by itself stays on the line.
pub fn script(board: &Board, steps: &[Step]) -> Option<Vec<Move>> {
    let mut writer = Writer { board: board.clone(), up: on_foundations(board), line: Vec::new() };
    for (at, &step) in steps.iter().enumerate() {
        let card = step.card();
        loop {
            while let Some(mv) = writer.board.safe_move() {
                writer.play(mv)?;
            }
            // A spare card is as good up as anywhere, and so is all that would have lain on it.
            let spare = (writer.up | next_up(writer.up)) & card != 0 && is_spare(card, writer.up);
            let step = if spare { Step::Up(card) } else { step };
            if step == Step::Up(card) && writer.up & card != 0 {
                break;
            }
            let mv = writer.towards(step, &steps[at + 1..])?;
            writer.play(mv)?;
            if matches!((step, mv), (Step::ToColumn(_), Move::ToColumn(..))) {
                break;
            }
        }
    }
    Some(writer.line)
}

struct Writer {
    board: Board,
    up: Cards,
    line: Vec<Move>,
}

impl Writer {
    fn play(&mut self, mv: Move) -> Option<()> {
        if let Move::ToFoundation(from) | Move::ToColumn(from @ PileType::Foundation(_), _) = mv {
            self.up ^= bit(self.board.top(from)?);
        }
        self.line.push(mv);
        self.board.play(mv).ok().map(drop)
    }

    /// The step's own move, or else the draw or the shift that it needs first.
    fn towards(&self, step: Step, later: &[Step]) -> Option<Move> {
        let card = step.card();
        let shows = |&pile: &PileType| set_of(self.board.movable(pile)) & card != 0;
        let Some(from) = PileType::all().find(shows) else {
            // No line is this long; it would take a step whose card never comes to the top.
            return (self.line.len() < 2000).then_some(Move::Draw);
        };
        let tops = |column: Column| self.board.top(PileType::Tableau(column)).map_or(0, bit);
        let columns = Column::ALL.into_iter();
        match step {
            Step::Up(_) if self.board.top(from).map(bit) == Some(card) => {
                Some(Move::ToFoundation(from))
            }
            Step::Up(_) => {
                let to = columns.into_iter().find(|&column| tops(column) == twins(card))?;
                Some(Move::ToColumn(from, to))
            }
            Step::ToColumn(_) => {
                let count =
                    1 + self.board.movable(from).iter().rev().position(|&c| bit(c) == card)?;
                let fits =
                    |&to: &Column| self.board.validate(from, PileType::Tableau(to), count).is_ok();
                // Of two twins, cover the one that goes up later.
                let leaves =
                    |&to: &Column| later.iter().position(|&step| step == Step::Up(tops(to)));
                columns.filter(fits).rev().max_by_key(leaves).map(|to| Move::ToColumn(from, to))
            }
        }
    }
}
