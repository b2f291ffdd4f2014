//! FreeCell as a [`Position`].

use super::{Board, COLUMNS, assist, notation, validate::validate};
use crate::{
    Card, Cell, ColumnSize, EmptyMark, Fan, Grid, Move, MoveEffects, MoveError, ParseMoveError,
    PilePlace, PileType, Position, Rank, Suit, VariantRules, position::top_run,
};

impl Position for Board {
    fn variant_rules(&self) -> VariantRules {
        VariantRules::FreeCell
    }

    fn grid(&self) -> Grid {
        let cells = Cell::ALL.map(PileType::Cell).into_iter().enumerate();
        let cells = cells.map(|(index, pile)| PilePlace::top(pile, index, 4 + index, Fan::Squared));
        let foundations = PileType::foundations().enumerate();
        let foundations =
            foundations.map(|(index, pile)| PilePlace::top(pile, 4 + index, index, Fan::Squared));
        Grid {
            width: COLUMNS.len(),
            places: cells.chain(foundations).chain(COLUMNS.map(PilePlace::column)).collect(),
            // A run from king to ace can lie on the other six cards that a column is dealt.
            long_column: ColumnSize { face_down: 0, face_up: 19 },
            shades_blocked_cards: false,
            dealt_from: PileType::Foundation(Suit::Spades),
        }
    }

    fn empty_mark(&self, pile: PileType) -> EmptyMark {
        match pile {
            PileType::Foundation(suit) => EmptyMark::Suit(suit),
            PileType::Cell(_) => EmptyMark::Cell,
            _ => EmptyMark::Plain,
        }
    }

    fn pile(&self, pile: PileType) -> &[Card] {
        self.cards(pile).unwrap_or_default()
    }

    fn face_down(&self, _: PileType) -> usize {
        0
    }

    fn movable(&self, pile: PileType) -> &[Card] {
        if pile.is_goal() { &[] } else { top_run(self.pile(pile), Card::fits_on) }
    }

    fn is_won(&self) -> bool {
        Suit::ALL.into_iter().all(|suit| self.height(suit) == Rank::KING.value())
    }

    fn score(&self, _: Option<u64>) -> i32 {
        0
    }

    fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        validate(self, from, to, count)
    }

    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
        Err(MoveError::NoStock)
    }

    fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        let (from, to, count) = self.resolve(mv)?;
        self.transfer(from, to, count);
        Ok(MoveEffects::default())
    }

    fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        assist::best_target(self, from, count)
    }

    fn safe_move(&self) -> Option<Move> {
        assist::safe_move(self)
    }

    fn finishing_moves(&self) -> Option<Vec<Move>> {
        assist::finishing_moves(self)
    }

    fn single_moves(&self, mv: Move) -> Vec<(PileType, PileType)> {
        assist::single_moves(self, mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        notation::parse_move(text)
    }

    fn write_move(&self, mv: Move) -> String {
        notation::write_moves(&[mv])
    }

    fn write_moves(&self, moves: &[Move]) -> String {
        notation::write_moves(moves)
    }
}
