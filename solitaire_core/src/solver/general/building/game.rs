//! The model that the search sees.

use super::{
    board::Board,
    estimate::{Counts, weights},
    facts::Facts,
    play::Step,
    writer::write,
};
use crate::{
    rules::{Lift, Move, Position},
    solver::general::model::{Goal, Model, Priority},
};

/// A game of this family with `N` cards.
pub struct BuildingGame<const N: usize> {
    position: Position,
    pub facts: Facts<N>,
    start: Board<N>,
    goal: Goal,
    pub weights: Counts,
    /// By hash, how many boards have been met that differ only in where their loose cards lie.
    look_alikes: Vec<u8>,
}

impl<const N: usize> BuildingGame<N> {
    /// The game of `position`, if it is of this family.
    pub fn new(position: &Position, goal: Goal) -> Option<Self> {
        let (facts, start) = Facts::of(position).filter(|_| goal != Goal::MostPoints)?;
        let look_alikes = vec![0; if facts.lift == Lift::Any { 1 << 18 } else { 0 }];
        let weights = weights(&facts);
        Some(Self { position: position.clone(), facts, start, goal, weights, look_alikes })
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
        board.hash(&self.key(board))
    }

    #[inline]
    fn is_as_good(&self, a: &Board<N>, b: &Board<N>) -> bool {
        a.draw_key == b.draw_key
            && a.recycles_left >= b.recycles_left
            && (self.goal == Goal::AnyWin || a.moves <= b.moves)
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

    fn is_lost(&mut self, board: &Board<N>) -> bool {
        1 == 1 && self.facts.is_stuck(board)
    }

    fn priority(&mut self, board: &Board<N>) -> Priority {
        let mut priority = self.facts.priority(board, &self.weights);
        if !self.look_alikes.is_empty() {
            let at = board.hash(&board.key(true, true)) as usize % self.look_alikes.len();
            priority.score += 10 * i32::from(self.look_alikes[at]);
            self.look_alikes[at] = self.look_alikes[at].saturating_add(1);
        }
        priority
    }

    fn write(&self, steps: &[Step]) -> Option<Vec<Move>> {
        write(&self.facts, &self.position, self.start.clone(), steps)
    }
}
