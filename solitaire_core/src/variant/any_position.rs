//! A position of any variant, for code that holds a game without being generic.

use super::VariantRules;
use crate::{
    Card, CardId, EmptyMark, Grid, Move, MoveEffects, MoveError, ParseMoveError, PileType,
    Position, Solvable,
    coach::{Budgets, Hint, Idea},
    freecell, klondike,
    review::{BetterMove, LosingMove},
    solver::{Limits, Solution},
    spider,
};

/// A position of any variant. It passes every question on to that variant's own position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "a game keeps few positions, so a box gains little")]
pub enum VariantPosition {
    /// A position of Klondike.
    Klondike(klondike::Board),
    /// A position of FreeCell.
    FreeCell(freecell::Board),
    /// A position of Spider.
    Spider(spider::Board),
}

/// Writes the conversions between [`VariantPosition`] and one variant's position.
macro_rules! conversions {
    ($case:ident, $board:ty) => {
        impl From<$board> for VariantPosition {
            fn from(board: $board) -> Self {
                Self::$case(board)
            }
        }

        /// The error is the variant that the position belongs to instead.
        impl TryFrom<VariantPosition> for $board {
            type Error = super::Variant;

            fn try_from(position: VariantPosition) -> Result<Self, Self::Error> {
                match position {
                    VariantPosition::$case(board) => Ok(board),
                    other => Err(other.variant_rules().variant()),
                }
            }
        }
    };
}

conversions!(Klondike, klondike::Board);
conversions!(FreeCell, freecell::Board);
conversions!(Spider, spider::Board);

/// Evaluates `$body` with `$board` bound to the position of whichever variant it is.
macro_rules! with_board {
    ($position:expr, $board:ident => $body:expr) => {
        match $position {
            VariantPosition::Klondike($board) => $body,
            VariantPosition::FreeCell($board) => $body,
            VariantPosition::Spider($board) => $body,
        }
    };
}

/// Writes methods of `$trait` that call the same method of the variant's own position.
macro_rules! delegate {
    ($trait:ident: $(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $output:ty;)*) => {
        $(fn $name(&self $(, $argument: $type)*) -> $output {
            with_board!(self, board => $trait::$name(board $(, $argument)*))
        })*
    };
}

// A provided method that is left out here would ignore a variant's own version of it.
#[deny(clippy::missing_trait_methods)]
impl Position for VariantPosition {
    delegate! {
        Position:
        fn variant_rules(&self) -> VariantRules;
        fn grid(&self) -> Grid;
        fn empty_mark(&self, pile: PileType) -> EmptyMark;
        fn pile(&self, pile: PileType) -> &[Card];
        fn face_down(&self, pile: PileType) -> usize;
        fn movable(&self, pile: PileType) -> &[Card];
        fn is_won(&self) -> bool;
        fn score(&self, seconds: Option<u64>) -> i32;
        fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError>;
        fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError>;
        fn best_target(&self, from: PileType, count: usize) -> Option<PileType>;
        fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError>;
        fn write_move(&self, mv: Move) -> String;
        fn write_moves(&self, moves: &[Move]) -> String;
        fn card_ids(&self, pile: PileType) -> Vec<CardId>;
        fn top(&self, pile: PileType) -> Option<Card>;
        fn recycles_left(&self) -> Option<u32>;
        fn safe_move(&self) -> Option<Move>;
        fn finishing_moves(&self) -> Option<Vec<Move>>;
        fn cards_home(&self) -> usize;
        fn single_moves(&self, mv: Move) -> Vec<(PileType, PileType)>;
        fn distinct_moves(&self) -> Vec<Move>;
        fn count_for(&self, from: PileType, to: PileType) -> usize;
        fn resolve(&self, mv: Move) -> Result<(PileType, PileType, usize), MoveError>;
        fn legal_moves(&self) -> Vec<Move>;
    }

    fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        with_board!(self, board => Position::play(board, mv))
    }
}

#[deny(clippy::missing_trait_methods)]
impl Solvable for VariantPosition {
    delegate! {
        Solvable:
        fn solve(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution;
        fn par_line(&self, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>>;
        fn solve_short(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution;
        fn dealing_limits(&self) -> Limits;
        fn budgets(&self) -> Budgets;
        fn wins_try(&self, attempt: u32) -> bool;
        fn is_dead_end(&self) -> bool;
        fn ideas(&self) -> Vec<Idea>;
        fn is_progress(&self, mv: Move) -> bool;
        fn unseen_count(&self) -> usize;
        fn pays_without_a_win(&self) -> bool;
        fn best_scoring_line(&self, cancelled: &dyn Fn() -> bool) -> Vec<Move>;
        fn explain(&self, line: &[Move]) -> Option<Hint>;
        fn judge_losing_move(
            &self,
            index: usize,
            played: Move,
            hints: &[BetterMove],
            progress: &dyn Fn(f32),
            cancelled: &dyn Fn() -> bool
        ) -> Option<LosingMove>;
    }

    fn has_same_future(&self, other: &Self) -> bool {
        match self {
            Self::Klondike(a) => matches!(other, Self::Klondike(b) if a.has_same_future(b)),
            Self::FreeCell(a) => matches!(other, Self::FreeCell(b) if a.has_same_future(b)),
            Self::Spider(a) => matches!(other, Self::Spider(b) if a.has_same_future(b)),
        }
    }
}
