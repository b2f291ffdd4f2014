//! Where a click sends cards.

use crate::rules::{moves::Move, pile::PileType, position::Position};

/// The kinds of target, the best first. An empty column is last, as it is worth more than a cell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    OutOfPlay,
    OwnSuit,
    OtherSuit,
    Cell,
    EmptyColumn,
}

impl Position {
    /// Where a click sends the top `count` cards of `from`, if they can go anywhere useful. Of
    /// equal columns it is the next to the right, so that clicking again tries the others. A card
    /// that needs a partner has no target: the player picks that.
    pub fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        let &card = self.pile(from).iter().nth_back(count.checked_sub(1)?)?;
        let is_whole_column = from.is_column() && count == self.pile(from).len();
        let rank = |to: PileType| {
            let mv = self.validate(from, to, count).ok()?;
            let (_, to, _) = self.resolve(mv).ok().filter(|_| !matches!(mv, Move::Pair(..)))?;
            let target = match (to, self.top(to)) {
                (PileType::Tableau(_), Some(onto)) if onto.suit() == card.suit() => Target::OwnSuit,
                (PileType::Tableau(_), Some(_)) => Target::OtherSuit,
                // Going from cell to cell gains nothing, nor does a whole column going to an empty one.
                (PileType::Tableau(_), None) if is_whole_column => return None,
                (PileType::Cell(_), _) if from.is_cell() => return None,
                (PileType::Tableau(_), None) => Target::EmptyColumn,
                (PileType::Cell(_), _) => Target::Cell,
                _ => Target::OutOfPlay,
            };
            let is_to_the_left = to.is_column() && from.is_column() && to < from;
            Some((target, is_to_the_left, to))
        };
        self.grid().piles().filter_map(rank).min().map(|(.., to)| to)
    }
}
