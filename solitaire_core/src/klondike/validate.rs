//! Which moves are legal.

use super::Board;
use crate::{Card, Column, Move, MoveError, PileType, Rank, position::pick_up};

impl Board {
    /// The cards of `pile` that can be picked up, bottom first.
    pub fn movable(&self, pile: PileType) -> &[Card] {
        let cards = self.pile(pile);
        match pile {
            PileType::Stock | PileType::Tableau(_) => &cards[self.face_down(pile)..],
            _ => &cards[cards.len().saturating_sub(1)..],
        }
    }

    /// Checks moving the top `count` cards of `from` to `to`, and names that move.
    /// Any foundation stands for the card's own.
    pub fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        let card = pick_up(self, from, count)?;
        match to {
            PileType::Tableau(column) if from != to && column.index() < Column::ALL.len() => {
                match self.top(to) {
                    None if card.rank() != Rank::KING => Err(MoveError::NeedsKing),
                    Some(onto) if !card.fits_on(onto) => Err(MoveError::DoesNotFit { card, onto }),
                    _ => Ok(Move::ToColumn(from, column)),
                }
            }
            PileType::Foundation(_) if !matches!(from, PileType::Foundation(_)) => {
                if count > 1 {
                    Err(MoveError::WrongCount)
                } else if self.height(card.suit()) + 1 != card.rank().value() {
                    Err(MoveError::NotNext(card))
                } else {
                    Ok(Move::ToFoundation(from))
                }
            }
            _ => Err(MoveError::WrongTarget),
        }
    }

    /// How many cards a move from `from` to `to` takes: the target decides.
    /// Where nothing fits, it is 1, so that a refusal speaks of the top card.
    pub fn count_for(&self, from: PileType, to: PileType) -> usize {
        (2..=self.movable(from).len())
            .find(|&count| self.validate(from, to, count).is_ok())
            .unwrap_or(1)
    }

    /// Checks `mv`, and gives its source, target and number of cards.
    /// A draw goes from stock to waste, and a recycle from waste to stock.
    pub fn resolve(&self, mv: Move) -> Result<(PileType, PileType, usize), MoveError> {
        if self.is_won() {
            return Err(MoveError::GameWon);
        }
        let (from, to) = match mv {
            Move::Draw => return self.resolve_draw(),
            Move::ToColumn(from, column) => (from, PileType::Tableau(column)),
            Move::ToCell(..) => return Err(MoveError::WrongTarget),
            Move::RunToEmptyColumn { .. } => return Err(MoveError::NeedlessCount),
            Move::ToFoundation(from) => {
                let card = self.movable(from).last().ok_or(MoveError::NothingToMove)?;
                (from, PileType::Foundation(card.suit()))
            }
        };
        let count = self.count_for(from, to);
        self.validate(from, to, count).map(|_| (from, to, count))
    }

    pub(super) fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
        use PileType::{Stock, Waste};
        match (self.pile(Stock).len(), self.pile(Waste).len()) {
            (0, 0) => Err(MoveError::NothingToDraw),
            (0, _) if self.recycles_left() == Some(0) => Err(MoveError::NoPassesLeft),
            (0, waste) => Ok((Waste, Stock, waste)),
            (stock, _) => Ok((Stock, Waste, stock.min(self.rules().draw.count()))),
        }
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        let from_piles = PileType::all().flat_map(|from| {
            let to_columns = Column::ALL.map(|column| Move::ToColumn(from, column));
            [Move::ToFoundation(from)].into_iter().chain(to_columns)
        });
        [Move::Draw].into_iter().chain(from_piles).filter(|&mv| self.resolve(mv).is_ok()).collect()
    }
}
