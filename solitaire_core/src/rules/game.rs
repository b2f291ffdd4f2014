//! A game in play: a position and the way back.

use std::iter;

use super::{
    moves::{MAX_MOVES, Move, MoveEffects, MoveError, ParseMoveError},
    pile::PileType,
    position::Position,
    view::TableView,
};
use crate::cards::DealNumber;

/// One position in this many is stored. The others are found by playing on from the one before,
/// so that a long game stays small.
const CHECKPOINT_EVERY: usize = 64;

/// A game with unlimited undo and redo. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    board: Position,
    /// The positions before moves 0, [`CHECKPOINT_EVERY`], twice that, and so on.
    checkpoints: Vec<Position>,
    moves: Vec<Move>,
    undone: Vec<Move>,
    /// How many cards the waste held before the last draw.
    waste_before_draw: usize,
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
    /// The most moves in a game, net of undos.
    pub const MAX_MOVES: usize = MAX_MOVES;

    /// A game that starts from `board`.
    pub fn new(board: Position) -> Self {
        let (checkpoints, moves, undone) = Default::default();
        Self { board, checkpoints, moves, undone, waste_before_draw: 0 }
    }

    /// The position now.
    pub fn board(&self) -> &Position {
        &self.board
    }

    /// The position after the first `moves` moves, or the present one if there are fewer.
    pub fn position(&self, moves: usize) -> Position {
        let checkpoint = self.checkpoints.get(moves / CHECKPOINT_EVERY);
        let Some(checkpoint) = checkpoint.filter(|_| moves < self.moves.len()) else {
            return self.board.clone();
        };
        let since_checkpoint = &self.moves[moves - moves % CHECKPOINT_EVERY..moves];
        since_checkpoint.iter().fold(checkpoint.clone(), replay)
    }

    /// Whether it started from `deal`.
    pub fn is_of_deal(&self, deal: DealNumber) -> bool {
        self.position(0) == self.board.rules().deal(deal)
    }

    /// Every position from the start until now: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        iter::successors(Some(self.position(0)), move |board| {
            moves.next().map(|mv| replay(board.clone(), mv))
        })
    }

    /// The moves that led here, net of undos.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The most moves that were made with no draw between them.
    pub fn longest_streak(&self) -> usize {
        self.moves.split(|&mv| mv == Move::Draw).map(<[Move]>::len).max().unwrap_or(0)
    }

    /// The moves that can be redone, the next one last.
    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// The game as it stood after its first `moves` moves, with nothing to redo.
    pub fn up_to(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        earlier.go_back_to(moves.min(self.moves.len()));
        earlier.undone.clear();
        earlier
    }

    /// Makes a move, and returns what came of it.
    pub fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        let effects = self.advance(mv)?;
        self.undone.clear();
        Ok(effects)
    }

    /// Moves the top `count` cards of `from` to `to`. Any foundation stands for the card's own.
    pub fn move_cards(
        &mut self,
        from: PileType,
        to: PileType,
        count: usize,
    ) -> Result<MoveEffects, MoveError> {
        self.play(self.board.validate(from, to, count)?)
    }

    /// Uses the stock: see [`Move::Draw`].
    pub fn draw(&mut self) -> Result<MoveEffects, MoveError> {
        self.play(Move::Draw)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<Move, MoveError> {
        let &last = self.moves.last().ok_or(MoveError::NothingToUndo)?;
        self.rewind(1).map(|()| last)
    }

    /// Takes back the last `moves` moves at once. They can be redone one by one.
    pub fn rewind(&mut self, moves: usize) -> Result<(), MoveError> {
        if self.board.is_won() {
            return Err(MoveError::GameWon);
        }
        self.go_back_to(self.moves.len().checked_sub(moves).ok_or(MoveError::NothingToUndo)?);
        Ok(())
    }

    /// Makes the last undone move again, and returns what came of it.
    pub fn redo(&mut self) -> Result<MoveEffects, MoveError> {
        let &mv = self.undone.last().ok_or(MoveError::NothingToRedo)?;
        let effects = self.advance(mv)?;
        self.undone.pop();
        Ok(effects)
    }

    /// Plays moves in the game's notation up to the first bad one. `u` undoes and `r` redoes.
    pub fn play_text(&mut self, text: &str) -> Result<(), PlayTextError> {
        for (number, word) in (1..).zip(text.split_whitespace()) {
            let outcome = match word {
                "u" | "U" => self.undo().map(drop),
                "r" | "R" => self.redo().map(drop),
                _ => self.play(self.parse_word(number, word)?).map(drop),
            };
            outcome.map_err(|why| PlayTextError::Illegal(number, word.to_owned(), why))?;
        }
        Ok(())
    }

    /// Plays a solution of FreeCell as catalogues write them, up to the first bad move. Each word is a
    /// [standard move](Position::standard_move), and the [automatic ones](Position::automatic_move) follow it.
    pub fn play_standard(&mut self, text: &str) -> Result<(), PlayTextError> {
        for (number, word) in (1..).zip(text.split_whitespace()) {
            let mv = self.parse_word(number, word)?;
            let mut next = Some(self.board.standard_move(mv));
            while let Some(mv) = next {
                self.play(mv)
                    .map_err(|why| PlayTextError::Illegal(number, word.to_owned(), why))?;
                next = self.board.automatic_move();
            }
        }
        Ok(())
    }

    /// Every pile and card as they lie now.
    pub fn view(&self) -> TableView {
        TableView::new(&self.board, self.waste_fan())
    }

    /// How many waste cards are spread out: what is left of the last draw, or else the top card.
    pub fn waste_fan(&self) -> usize {
        let waste = self.board.pile(PileType::Waste).len();
        waste.saturating_sub(self.waste_before_draw).max(1).min(waste)
    }

    /// Reads the move that is the word with this `number` in its line.
    fn parse_word(&self, number: usize, word: &str) -> Result<Move, PlayTextError> {
        self.board.rules().parse_move(word).map_err(|why| PlayTextError::Unreadable(number, why))
    }

    fn advance(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        if self.moves.len() == MAX_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        let checkpoint =
            self.moves.len().is_multiple_of(CHECKPOINT_EVERY).then(|| self.board.clone());
        let waste = self.board.pile(PileType::Waste).len();
        let effects = self.board.play(mv)?;
        self.checkpoints.extend(checkpoint);
        self.moves.push(mv);
        if mv == Move::Draw {
            self.waste_before_draw = waste;
        }
        Ok(effects)
    }

    /// Undoes all but the first `moves` moves.
    fn go_back_to(&mut self, moves: usize) {
        let undoes_draw = self.moves[moves..].contains(&Move::Draw);
        self.board = self.position(moves);
        self.undone.extend(self.moves.drain(moves..).rev());
        self.checkpoints.truncate(moves.div_ceil(CHECKPOINT_EVERY));
        // The last draw can be far back, or missing, so it is looked for only if it has changed.
        if undoes_draw {
            let last_draw = self.moves.iter().rposition(|&mv| mv == Move::Draw);
            self.waste_before_draw =
                last_draw.map_or(0, |at| self.position(at).pile(PileType::Waste).len());
        }
    }
}

/// The position after a move that has been made from `board` before, and so is not refused.
fn replay(mut board: Position, &mv: &Move) -> Position {
    board.play(mv).ok();
    board
}
