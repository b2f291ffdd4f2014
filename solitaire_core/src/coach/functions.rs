//! What an adviser consists of.

use super::{budgets::Budgets, hint::Hint};
use crate::{
    rules::{Move, Position},
    solver::Idea,
};

/// The functions of one adviser. `adviser.rs` says what each must do.
pub struct Adviser {
    pub budgets: Budgets,
    pub ideas: fn(&Position) -> Vec<Idea>,
    pub is_progress: fn(&Position, Move) -> bool,
    pub explain: fn(&Position, &[Move]) -> Option<Hint>,
    pub best_scoring_line: fn(&Position, &dyn Fn() -> bool) -> Vec<Move>,
}

impl Adviser {
    /// The adviser of a game that has none.
    pub const SILENT: Self = Self {
        budgets: Budgets::USUAL,
        ideas: |_| Vec::new(),
        is_progress: |_, _| false,
        explain: |_, _| None,
        best_scoring_line: |_, _| Vec::new(),
    };
}
