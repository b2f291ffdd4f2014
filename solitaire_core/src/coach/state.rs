//! The coach itself: what it remembers, and how it comes to a verdict and a hint.

use super::{
    advice::{Advice, Outlook},
    adviser,
    budgets::Budgets,
    memory::Memory,
    plan::Plan,
    planner::Planner,
    veto::Veto,
};
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict},
};

/// Gives hints. It keeps to an idea while the player follows it, so hints never go in circles.
///
/// It knows positions by their cards, so one coach serves through undos and new deals.
#[derive(Clone, Debug)]
pub struct Coach {
    pub(super) limits: Limits,
    pub(super) peeks: bool,
    pub(super) memory: Memory,
    /// The latest position that a study left undecided.
    pub(super) undecided: Option<Position>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::with_limits(Limits::default())
    }
}

impl Coach {
    /// A coach that keeps each search within these limits, as well as the variant's [`Budgets`].
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits, peeks: true, memory: Memory::new(), undecided: None }
    }

    /// A coach whose advice depends only on the cards seen. It asks no solver, so it answers at
    /// once, its outlook is unknown until the game is won, and its hints may lose.
    pub fn without_peeking() -> Self {
        Self { peeks: false, ..Self::default() }
    }

    /// The verdict and the hint for `board`, searching only if they are not known already.
    pub fn advise(&mut self, board: &Position, cancelled: &dyn Fn() -> bool) -> Advice {
        if let Some(advice) = self.recall(board) {
            return advice;
        }
        let (outlook, proof) = self.assess(board, cancelled);
        self.plan(board, outlook, proof, cancelled)
    }

    /// The advice for `board`, if it takes no search.
    pub fn recall(&self, board: &Position) -> Option<Advice> {
        if board.is_won() {
            return Some(Plan::new(board, Outlook::Winnable, Vec::new()).advice_at(0));
        }
        self.memory.find(board).map(|(plan, done)| plan.advice_at(done))
    }

    /// A line that wins from `board` and starts with `first`, if that was given as a hint.
    pub(crate) fn winning_line(&self, board: &Position, first: Move) -> Option<Vec<Move>> {
        self.memory.winning_line(board, first)
    }

    /// The verdict, with the line that a hint has to do as well as.
    fn assess(&self, board: &Position, cancelled: &dyn Fn() -> bool) -> (Outlook, Vec<Move>) {
        if !self.peeks {
            return (Outlook::Unknown, Vec::new());
        }
        let outlook = match self.memory.verdict_at_end(board) {
            Some((outlook, proof)) if !proof.is_empty() => return (outlook, proof),
            Some((Outlook::Unwinnable, _)) => Outlook::Unwinnable,
            _ if self.memory.follows_a_loss(board) => Outlook::Unwinnable,
            _ => match self.decide(board, cancelled) {
                Verdict::Winnable(line) => return (Outlook::Winnable, line),
                Verdict::Unwinnable => Outlook::Unwinnable,
                Verdict::Unknown => Outlook::Unknown,
            },
        };
        let is_for_points = board.rules().is_vegas();
        (
            outlook,
            if is_for_points { adviser::best_scoring_line(board, cancelled) } else { Vec::new() },
        )
    }

    /// A short search comes before an adapted win, whose line may only take the last move back.
    fn decide(&self, board: &Position, cancelled: &dyn Fn() -> bool) -> Verdict {
        if let Some(line) = self.memory.carried_win(board) {
            return Verdict::Winnable(line);
        }
        let Budgets { first_look, verdict, .. } = adviser::budgets(board);
        match self.solve(board, first_look, cancelled) {
            Verdict::Unknown if first_look < verdict => match self.memory.adapted_win(board) {
                Some(line) => Verdict::Winnable(line),
                None => self.solve(board, verdict, cancelled),
            },
            found => found,
        }
    }

    pub(super) fn solve(
        &self,
        board: &Position,
        nodes: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Verdict {
        let limits = Limits { nodes: nodes.min(self.limits.nodes), ..self.limits };
        solver::solve(board, limits, cancelled).verdict
    }

    /// Makes and keeps a plan from `board`, and gives its first advice.
    pub(super) fn plan(
        &mut self,
        board: &Position,
        outlook: Outlook,
        proof: Vec<Move>,
        cancelled: &dyn Fn() -> bool,
    ) -> Advice {
        let mut plan = Plan::new(board, outlook, proof);
        if !(self.peeks && solver::is_dead_end(board)) {
            self.planner(board, cancelled).complete(&mut plan);
        }
        plan.note_dead_end();
        let advice = plan.advice_at(0);
        if !cancelled() {
            self.memory.add(plan);
        }
        advice
    }

    pub(super) fn planner<'a>(
        &self,
        board: &Position,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Planner<'a> {
        Planner {
            veto: self.peeks.then(|| Veto::new(self.limits, adviser::budgets(board), cancelled)),
        }
    }
}
