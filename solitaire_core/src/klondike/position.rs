//! Klondike as a [`Position`]. Most methods call the board's own method of the same name.

use super::{Board, parse_move, piles};
use crate::{
    Card, EmptyMark, Grid, Move, MoveEffects, MoveError, ParseMoveError, PileType, Position,
    VariantRules,
};

impl Position for Board {
    fn variant_rules(&self) -> VariantRules {
        VariantRules::Klondike(self.rules())
    }

    fn grid(&self) -> Grid {
        piles::grid()
    }

    fn empty_mark(&self, pile: PileType) -> EmptyMark {
        match pile {
            PileType::Stock if self.recycles_left() == Some(0) => EmptyMark::Spent,
            PileType::Stock if self.resolve(Move::Draw).is_ok() => EmptyMark::Recycle,
            PileType::Foundation(suit) => EmptyMark::Suit(suit),
            PileType::Tableau(_) => EmptyMark::King,
            _ => EmptyMark::Plain,
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        parse_move(text)
    }

    fn pile(&self, pile: PileType) -> &[Card] {
        Self::pile(self, pile)
    }

    fn face_down(&self, pile: PileType) -> usize {
        Self::face_down(self, pile)
    }

    fn movable(&self, pile: PileType) -> &[Card] {
        Self::movable(self, pile)
    }

    fn is_won(&self) -> bool {
        Self::is_won(self)
    }

    fn score(&self, seconds: Option<u64>) -> i32 {
        Self::score(self, seconds)
    }

    fn recycles_left(&self) -> Option<u32> {
        Self::recycles_left(self)
    }

    fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        Self::validate(self, from, to, count)
    }

    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
        Self::resolve_draw(self)
    }

    fn resolve(&self, mv: Move) -> Result<(PileType, PileType, usize), MoveError> {
        Self::resolve(self, mv)
    }

    fn count_for(&self, from: PileType, to: PileType) -> usize {
        Self::count_for(self, from, to)
    }

    fn legal_moves(&self) -> Vec<Move> {
        Self::legal_moves(self)
    }

    fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        Self::play(self, mv)
    }

    fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        Self::best_target(self, from, count)
    }

    fn safe_move(&self) -> Option<Move> {
        Self::safe_move(self)
    }

    fn finishing_moves(&self) -> Option<Vec<Move>> {
        Self::finishing_moves(self)
    }
}
