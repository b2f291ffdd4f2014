//! The model that the search sees.

use super::{
    board::{Board, hash},
    estimate::Estimator,
    facts::{Facts, Stock},
    free_talon::FreeTalon,
    play::Step,
    weights::Weights,
    writer::write,
};
use crate::{
    rules::{Move, Position},
    solver::{
        budget::{Budget, Stopped},
        general::model::{Goal, Model, Priority, mix},
    },
};

/// A game of this family with `N` cards.
pub struct BuildingGame<const N: usize> {
    position: Position,
    facts: Facts<N>,
    start: Board<N>,
    goal: Goal,
    estimator: Estimator<N>,
    free_talon: Option<FreeTalon>,
    /// How near a win the search has come.
    pub fewest_left: u8,
}

impl<const N: usize> BuildingGame<N> {
    /// The game of `position`, if it is of this family.
    pub fn new(position: &Position, goal: Goal) -> Option<Self> {
        Self::with_weights(position, goal, |facts| match (goal, Weights::of(facts)) {
            (Goal::FewestMoves { move_weight }, usual) => Weights { moves: move_weight, ..usual },
            (_, usual) => usual,
        })
    }

    /// The same, with other weights than those that were fitted.
    pub fn with_weights(
        position: &Position,
        goal: Goal,
        weights: impl Fn(&Facts<N>) -> Weights,
    ) -> Option<Self> {
        let (facts, start) = Facts::of(position, goal).filter(|_| goal != Goal::MostPoints)?;
        let estimator = Estimator::new(weights(&facts), goal, &start);
        Some(Self {
            position: position.clone(),
            free_talon: FreeTalon::new(&facts, &start),
            facts,
            fewest_left: start.left,
            start,
            goal,
            estimator,
        })
    }

    #[inline]
    fn key(&self, board: &Board<N>) -> [u8; N] {
        board.key(self.facts.are_holders_alike(board), !self.facts.has_rows_left(board))
    }
}

impl<const N: usize> Model for BuildingGame<N> {
    type State = Board<N>;
    type Step = Step;

    fn start(&self) -> Board<N> {
        let mut board = self.start.clone();
        self.facts.prepare(&mut board, &mut |_, _| {});
        board
    }

    fn steps(&self, board: &Board<N>, steps: &mut Vec<Step>) {
        self.facts.steps(board, steps);
    }

    #[inline]
    fn after(&self, board: &Board<N>, step: Step) -> Board<N> {
        let mut next = board.clone();
        self.facts.play(&mut next, step, &mut |_, _| {});
        next
    }

    #[inline]
    fn hash(&self, board: &Board<N>) -> u64 {
        let drawn = if self.facts.stock == Stock::Limited { board.drawn } else { 0 };
        mix(hash(&self.key(board)), drawn.into())
    }

    #[inline]
    fn is_as_good(&self, a: &Board<N>, b: &Board<N>) -> bool {
        self.facts.draws_reach(a, b)
            && a.recycles_left >= b.recycles_left
            && (self.goal == Goal::AnyWin || (a.moves <= b.moves && a.drawn == b.drawn))
            && self.key(a) == self.key(b)
    }

    fn final_cost(&self, board: &Board<N>) -> Option<i32> {
        self.least_cost(board).filter(|_| board.left == 0)
    }

    fn least_cost(&self, board: &Board<N>) -> Option<i32> {
        let to_send = if self.facts.has_foundations { board.left } else { 0 };
        Some(if self.goal == Goal::AnyWin {
            0
        } else {
            i32::from(board.moves) + i32::from(to_send)
        })
    }

    fn open(&mut self, board: &Board<N>, budget: &mut Budget) -> Result<bool, Stopped> {
        self.estimator.set_parent(board);
        match &mut self.free_talon {
            Some(relaxed) => relaxed.may_win(&self.facts, board, budget),
            None => Ok(!self.facts.is_stuck(board)),
        }
    }

    fn priority(&mut self, board: &Board<N>) -> Priority {
        self.fewest_left = self.fewest_left.min(board.left);
        self.estimator.priority(&self.facts, board)
    }

    fn write(&self, steps: &[Step]) -> Option<Vec<Move>> {
        write(&self.facts, &self.position, self.start.clone(), steps)
    }
}
