//! A game in play: a position and the way back.

use crate::{Board, Card, Move, MoveError, ParseMoveError, PileType};

/// A game with unlimited undo and redo. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    board: Board,
    /// The position before each of `moves`.
    earlier: Vec<Board>,
    moves: Vec<Move>,
    undone: Vec<Move>,
}

/// Why a line of moves could not be played to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayTextError {
    /// A word, counted from 1, is not a move.
    #[error("move {0}: {1}")]
    Unreadable(usize, ParseMoveError),
    /// A move, counted from 1, is against the rules.
    #[error("move {0} ({1}) is illegal: {2}")]
    Illegal(usize, String, MoveError),
}

impl GameState {
    /// A game that starts from `board`.
    pub fn new(board: Board) -> Self {
        Self { board, earlier: Vec::new(), moves: Vec::new(), undone: Vec::new() }
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every position from the start until now: one more than there are moves.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.earlier.iter().chain([&self.board])
    }

    /// The moves that led here, net of undos.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that can be redone, the next one last.
    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// The game as it stood after its first `moves` moves, with nothing to redo.
    pub fn up_to(&self, moves: usize) -> Self {
        let made = moves.min(self.moves.len());
        Self {
            board: self.earlier.get(made).unwrap_or(&self.board).clone(),
            earlier: self.earlier[..made].to_vec(),
            moves: self.moves[..made].to_vec(),
            undone: Vec::new(),
        }
    }

    /// Makes a move, and returns the card that it turned up, if any.
    pub fn play(&mut self, mv: Move) -> Result<Option<Card>, MoveError> {
        let turned = self.advance(mv)?;
        self.undone.clear();
        Ok(turned)
    }

    /// Moves the top `count` cards of `from` to `to`. Any foundation stands for the card's own.
    pub fn move_cards(
        &mut self,
        from: PileType,
        to: PileType,
        count: usize,
    ) -> Result<Option<Card>, MoveError> {
        self.play(self.board.validate(from, to, count)?)
    }

    /// Draws from the stock, or recycles the waste when the stock is empty.
    pub fn draw(&mut self) -> Result<(), MoveError> {
        self.play(Move::Draw).map(drop)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<Move, MoveError> {
        if self.board.is_won() {
            return Err(MoveError::GameWon);
        }
        let (board, mv) =
            self.earlier.pop().zip(self.moves.pop()).ok_or(MoveError::NothingToUndo)?;
        self.board = board;
        self.undone.push(mv);
        Ok(mv)
    }

    /// Makes the last undone move again, and returns the card that it turned up, if any.
    pub fn redo(&mut self) -> Result<Option<Card>, MoveError> {
        let &mv = self.undone.last().ok_or(MoveError::NothingToRedo)?;
        let turned = self.advance(mv)?;
        self.undone.pop();
        Ok(turned)
    }

    /// Plays moves in the notation, with `u` for undo and `r` for redo, up to the first bad one.
    pub fn play_text(&mut self, text: &str) -> Result<(), PlayTextError> {
        for (number, word) in (1..).zip(text.split_whitespace()) {
            let outcome = match word {
                "u" | "U" => self.undo().map(drop),
                "r" | "R" => self.redo().map(drop),
                _ => {
                    let mv = word.parse().map_err(|why| PlayTextError::Unreadable(number, why))?;
                    self.play(mv).map(drop)
                }
            };
            outcome.map_err(|why| PlayTextError::Illegal(number, word.to_owned(), why))?;
        }
        Ok(())
    }

    /// How many waste cards are spread out: what is left of the last draw, or else the top card.
    pub fn waste_fan(&self) -> usize {
        let waste = self.board.pile(PileType::Waste).len();
        let last_draw = self.moves.iter().rposition(|&mv| mv == Move::Draw);
        let covered = last_draw.map_or(0, |at| self.earlier[at].pile(PileType::Waste).len());
        waste.saturating_sub(covered).max(1).min(waste)
    }

    fn advance(&mut self, mv: Move) -> Result<Option<Card>, MoveError> {
        let before = self.board.clone();
        let turned = self.board.play(mv)?;
        self.earlier.push(before);
        self.moves.push(mv);
        Ok(turned)
    }
}
