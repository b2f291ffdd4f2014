//! Moves, and the validator that says which are legal.

use crate::{Board, Card, Column, GameState, PileType, Rank};

/// One action of the player, as the notation writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Draw from the stock, or recycle the waste when the stock is empty.
    Draw,
    /// Send a pile's top card to the foundation of its suit.
    ToFoundation(PileType),
    /// Move to a column as many of a pile's cards as fit there.
    ToColumn(PileType, Column),
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game is over.
    #[error("the game is already won")]
    GameWon,
    /// Both the stock and the waste are empty.
    #[error("the stock and the waste are empty")]
    NothingToDraw,
    /// The pass limit forbids another recycle.
    #[error("no passes through the stock are left")]
    NoPassesLeft,
    /// The source has no face-up card.
    #[error("that pile has no card to move")]
    NothingToMove,
    /// The source cannot give that many cards to that target.
    #[error("that many cards cannot move together")]
    WrongCount,
    /// The target is the stock, the waste or the source itself.
    #[error("cards cannot move there")]
    WrongTarget,
    /// The target is an empty column.
    #[error("only a king fills an empty column")]
    NeedsKing,
    /// The card does not continue the target column.
    #[error("{card} does not fit on {onto}: columns run down in alternating colours")]
    DoesNotFit {
        /// The card that was moved.
        card: Card,
        /// The card that it would have covered.
        onto: Card,
    },
    /// The card is not the next of its suit.
    #[error("{0} is not next on its foundation")]
    NotNext(Card),
    /// No move has been made.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been undone since the last one made.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The game is as long as a game can be.
    #[error("a game can have at most {} moves", GameState::MAX_MOVES)]
    TooManyMoves,
}

impl Board {
    /// The cards of `pile` that can be picked up, bottom first.
    pub fn movable(&self, pile: PileType) -> &[Card] {
        let cards = self.pile(pile);
        match pile {
            PileType::Stock | PileType::Tableau(_) => &cards[self.face_down(pile)..],
            PileType::Waste | PileType::Foundation(_) => &cards[cards.len().saturating_sub(1)..],
        }
    }

    /// Checks moving the top `count` cards of `from` to `to`, and names that move.
    /// Any foundation stands for the card's own.
    pub fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        if self.is_won() {
            return Err(MoveError::GameWon);
        }
        let run = self.movable(from);
        if run.is_empty() {
            return Err(MoveError::NothingToMove);
        }
        let start = run.len().checked_sub(count);
        let &card = start.and_then(|start| run.get(start)).ok_or(MoveError::WrongCount)?;
        match to {
            PileType::Tableau(column) if from != to => match self.top(to) {
                None if card.rank() != Rank::KING => Err(MoveError::NeedsKing),
                Some(onto) if !card.fits_on(onto) => Err(MoveError::DoesNotFit { card, onto }),
                _ => Ok(Move::ToColumn(from, column)),
            },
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
            Move::ToFoundation(from) => {
                let card = self.movable(from).last().ok_or(MoveError::NothingToMove)?;
                (from, PileType::Foundation(card.suit()))
            }
        };
        let count = self.count_for(from, to);
        self.validate(from, to, count).map(|_| (from, to, count))
    }

    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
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
