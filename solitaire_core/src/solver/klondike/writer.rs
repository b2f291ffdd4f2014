//! Writes steps as the moves that a player makes, by playing them under the real rules.

use super::{
    piles::{COLUMNS, PILES},
    route::{KlondikeStep, route},
    state::{MacroMove, State},
};
use crate::{
    rules::{Move, PileType, Position},
    solver::card_set::CardSet,
};

/// No line is this long. The limit ends a step whose card never comes to the top of the waste.
const MOST_MOVES: usize = 2000;

/// The moves that make `plan` from `position`, and then win if no base or stock card is left.
pub fn moves_for(position: &Position, plan: &[MacroMove]) -> Option<Vec<Move>> {
    let (order, start) = State::of(position);
    let steps = route(&order, start.tableau, CardSet::on_foundations(position), plan)?;
    write_steps(position, &steps)
}

/// The moves for `steps`. Every [`Position::safe_move`] is made as soon as there is one, so a game
/// that makes those by itself stays on the line.
pub fn write_steps(position: &Position, steps: &[KlondikeStep]) -> Option<Vec<Move>> {
    let mut writer = Writer {
        position: position.clone(),
        up: CardSet::on_foundations(position),
        line: Vec::new(),
    };
    for (at, &step) in steps.iter().enumerate() {
        let card = step.card();
        loop {
            while let Some(mv) = writer.position.safe_move() {
                writer.play(mv)?;
            }
            // A spare card is as good up as anywhere, and so is all that would have lain on it.
            let spare =
                (writer.up | writer.up.next_up()).intersects(card) && card.is_spare(writer.up);
            let step = if spare { KlondikeStep::Up(card) } else { step };
            if step == KlondikeStep::Up(card) && writer.up.intersects(card) {
                break;
            }
            let mv = writer.towards(step, &steps[at + 1..])?;
            writer.play(mv)?;
            if matches!((step, mv), (KlondikeStep::ToColumn(_), Move::To(..))) {
                break;
            }
        }
    }
    Some(writer.line)
}

struct Writer {
    position: Position,
    up: CardSet,
    line: Vec<Move>,
}

impl Writer {
    fn play(&mut self, mv: Move) -> Option<()> {
        if let Move::ToFoundation(from) | Move::To(from @ PileType::Foundation(_), _) = mv {
            self.up ^= CardSet::single(self.position.top(from)?);
        }
        self.line.push(mv);
        self.position.play(mv).ok().map(drop)
    }

    /// The step's own move, or else the draw or the shift that it needs first.
    fn towards(&self, step: KlondikeStep, later: &[KlondikeStep]) -> Option<Move> {
        let card = step.card();
        let shows = |&pile: &PileType| CardSet::of(self.position.movable(pile)).intersects(card);
        let Some(from) = PILES.into_iter().find(shows) else {
            return (self.line.len() < MOST_MOVES).then_some(Move::Draw);
        };
        let tops =
            |column: PileType| self.position.top(column).map_or(CardSet::EMPTY, CardSet::single);
        let columns = COLUMNS.into_iter();
        match step {
            KlondikeStep::Up(_) if self.position.top(from).map(CardSet::single) == Some(card) => {
                Some(Move::ToFoundation(from))
            }
            KlondikeStep::Up(_) => {
                let to = columns.into_iter().find(|&column| tops(column) == card.twins())?;
                Some(Move::To(from, to))
            }
            KlondikeStep::ToColumn(_) => {
                let count = 1 + self
                    .position
                    .movable(from)
                    .iter()
                    .rev()
                    .position(|&c| CardSet::single(c) == card)?;
                let fits = |&to: &PileType| self.position.validate(from, to, count).is_ok();
                let best = better_holder(card, later);
                let to = columns.filter(fits).min_by_key(|&to| Some(tops(to)) != best)?;
                Some(Move::To(from, to))
            }
        }
    }
}

/// Which of its two holders `card` should go to if both are free, so that no run is in the way
/// when the `later` steps send the first of them up.
fn better_holder(card: CardSet, later: &[KlondikeStep]) -> Option<CardSet> {
    // The cards on the holder that is chosen now, and on the other one.
    let (mut on_chosen, mut on_other) = (card, CardSet::EMPTY);
    for &step in later {
        match step {
            KlondikeStep::Up(holder) if card.holders().intersects(holder) => {
                return Some(if on_chosen.is_empty() { holder } else { holder.twins() });
            }
            KlondikeStep::Up(gone) => (on_chosen, on_other) = (on_chosen & !gone, on_other & !gone),
            KlondikeStep::ToColumn(new) if !card.pairs().intersects(new) => {}
            KlondikeStep::ToColumn(new) if on_chosen.is_empty() => on_chosen = new,
            KlondikeStep::ToColumn(new) => on_other = new,
        }
        if (on_chosen | on_other).is_empty() {
            break;
        }
    }
    None
}
