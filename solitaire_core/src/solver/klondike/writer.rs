//! Writes steps as the moves that a player makes, by playing them under the real rules.

use super::route::Step;
use crate::{
    rules::{Move, PileType, Position},
    solver::{
        card_set::CardSet,
        klondike::{COLUMNS, PILES},
    },
};

/// No line is this long. The limit ends a step whose card never comes to the top of the waste.
const MOST_MOVES: usize = 2000;

/// The moves for `steps`. Every [`Position::safe_move`] is made as soon as there is one, so a game
/// that makes those by itself stays on the line.
pub fn write_steps(board: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut writer =
        Writer { board: board.clone(), up: CardSet::on_foundations(board), line: Vec::new() };
    for (at, &step) in steps.iter().enumerate() {
        let card = step.card();
        loop {
            while let Some(mv) = writer.board.safe_move() {
                writer.play(mv)?;
            }
            // A spare card is as good up as anywhere, and so is all that would have lain on it.
            let spare =
                (writer.up | writer.up.next_up()).intersects(card) && card.is_spare(writer.up);
            let step = if spare { Step::Up(card) } else { step };
            if step == Step::Up(card) && writer.up.intersects(card) {
                break;
            }
            let mv = writer.towards(step, &steps[at + 1..])?;
            writer.play(mv)?;
            if matches!((step, mv), (Step::ToColumn(_), Move::To(..))) {
                break;
            }
        }
    }
    Some(writer.line)
}

struct Writer {
    board: Position,
    up: CardSet,
    line: Vec<Move>,
}

impl Writer {
    fn play(&mut self, mv: Move) -> Option<()> {
        if let Move::ToFoundation(from) | Move::To(from @ PileType::Foundation(_), _) = mv {
            self.up ^= CardSet::single(self.board.top(from)?);
        }
        self.line.push(mv);
        self.board.play(mv).ok().map(drop)
    }

    /// The step's own move, or else the draw or the shift that it needs first.
    fn towards(&self, step: Step, later: &[Step]) -> Option<Move> {
        let card = step.card();
        let shows = |&pile: &PileType| CardSet::of(self.board.movable(pile)).intersects(card);
        let Some(from) = PILES.into_iter().find(shows) else {
            return (self.line.len() < MOST_MOVES).then_some(Move::Draw);
        };
        let tops =
            |column: PileType| self.board.top(column).map_or(CardSet::EMPTY, CardSet::single);
        let columns = COLUMNS.into_iter();
        match step {
            Step::Up(_) if self.board.top(from).map(CardSet::single) == Some(card) => {
                Some(Move::ToFoundation(from))
            }
            Step::Up(_) => {
                let to = columns.into_iter().find(|&column| tops(column) == card.twins())?;
                Some(Move::To(from, to))
            }
            Step::ToColumn(_) => {
                let count = 1 + self
                    .board
                    .movable(from)
                    .iter()
                    .rev()
                    .position(|&c| CardSet::single(c) == card)?;
                let fits = |&to: &PileType| self.board.validate(from, to, count).is_ok();
                let best = better_holder(card, later);
                let to = columns.filter(fits).min_by_key(|&to| Some(tops(to)) != best)?;
                Some(Move::To(from, to))
            }
        }
    }
}

/// Which of its two holders `card` should go to if both are free, so that no run is in the way
/// when the `later` steps send the first of them up.
fn better_holder(card: CardSet, later: &[Step]) -> Option<CardSet> {
    // The cards on the holder that is chosen now, and on the other one.
    let (mut on_chosen, mut on_other) = (card, CardSet::EMPTY);
    for &step in later {
        match step {
            Step::Up(holder) if card.holders().intersects(holder) => {
                return Some(if on_chosen.is_empty() { holder } else { holder.twins() });
            }
            Step::Up(gone) => (on_chosen, on_other) = (on_chosen & !gone, on_other & !gone),
            Step::ToColumn(new) if !card.pairs().intersects(new) => {}
            Step::ToColumn(new) if on_chosen.is_empty() => on_chosen = new,
            Step::ToColumn(new) => on_other = new,
        }
        if (on_chosen | on_other).is_empty() {
            break;
        }
    }
    None
}
