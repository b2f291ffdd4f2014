//! The solver's part in a hint: refusing an idea that gives up what can be had.

use super::{advice::Outlook, adviser, budgets::Budgets};
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict},
};

/// What the solver says of an idea.
pub enum Ruling {
    /// It gives up nothing, as these moves after it show.
    Allowed(Vec<Move>),
    /// It is proven to lose a game that can be won.
    Loses,
    /// The best line found after it scores less, in a game that is not known to be winnable.
    ScoresLess,
    /// No way was found to do as well after it.
    Unproven,
}

/// Checks ideas, within a budget.
pub struct Veto<'a> {
    limits: Limits,
    budgets: Budgets,
    nodes_left: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Veto<'a> {
    pub fn new(limits: Limits, budgets: Budgets, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { limits, budgets, nodes_left: budgets.hint, cancelled }
    }

    /// The same veto with a full budget.
    pub fn renewed(&self) -> Self {
        Self::new(self.limits, self.budgets, self.cancelled)
    }

    /// Whether `idea` does as well from `board` as `proof` does.
    pub fn rule(
        &mut self,
        board: &Position,
        outlook: Outlook,
        proof: &[Move],
        idea: &[Move],
    ) -> Ruling {
        if let Some(rest) = proof.strip_prefix(idea) {
            return Ruling::Allowed(rest.to_vec());
        }
        let Some(next) = board.after(idea) else { return Ruling::Unproven };
        if outlook == Outlook::Winnable {
            adviser::carry_over(board, proof, &next)
                .map_or_else(|| self.keeps_win(&next), Ruling::Allowed)
        } else if board.rules().is_vegas() {
            self.keeps_score(&next, final_score(board, proof))
        } else {
            Ruling::Allowed(Vec::new())
        }
    }

    fn keeps_win(&mut self, next: &Position) -> Ruling {
        let nodes = self.nodes_left.min(self.budgets.idea).min(self.limits.nodes);
        let solution = solver::solve(next, Limits { nodes, ..self.limits }, self.cancelled);
        self.nodes_left = self.nodes_left.saturating_sub(solution.nodes);
        match solution.verdict {
            Verdict::Winnable(line) => Ruling::Allowed(line),
            Verdict::Unwinnable => Ruling::Loses,
            Verdict::Unknown => Ruling::Unproven,
        }
    }

    fn keeps_score(&mut self, next: &Position, score: Option<i32>) -> Ruling {
        // A search for points takes about as long as one for a win that uses all its nodes.
        let Some(nodes_left) = self.nodes_left.checked_sub(self.budgets.idea) else {
            return Ruling::Unproven;
        };
        self.nodes_left = nodes_left;
        let line = adviser::best_scoring_line(next, self.cancelled);
        if final_score(next, &line) >= score {
            Ruling::Allowed(line)
        } else if (self.cancelled)() {
            Ruling::Unproven
        } else {
            Ruling::ScoresLess
        }
    }
}

fn final_score(board: &Position, line: &[Move]) -> Option<i32> {
    board.after(line).map(|end| end.score(None))
}
