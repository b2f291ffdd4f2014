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
    /// `None` where they are the same as `ideas`.
    pub vetoed_ideas: Option<fn(&Position) -> Vec<Idea>>,
    pub is_progress: fn(&Position, Move) -> bool,
    pub explain: fn(&Position, &[Move]) -> Option<Hint>,
    pub carry_over: fn(&Position, &[Move], &Position) -> Option<Vec<Move>>,
    /// `None` where the solver's lines can be followed as they are.
    pub split_proof: Option<fn(&Position, &[Move]) -> (Vec<Move>, Vec<Move>)>,
    pub best_scoring_line: fn(&Position, &dyn Fn() -> bool) -> Vec<Move>,
}

impl Adviser {
    /// An adviser with nothing to say, which the others start from.
    pub const SILENT: Self = Self {
        budgets: Budgets::USUAL,
        ideas: |_| Vec::new(),
        vetoed_ideas: None,
        is_progress: |_, _| false,
        explain: |_, _| None,
        carry_over: |_, _, _| None,
        split_proof: None,
        best_scoring_line: |_, _| Vec::new(),
    };
}
