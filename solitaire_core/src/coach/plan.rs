//! The moves that the coach has settled on, up to its next choice.

use super::{
    advice::{Advice, Outlook},
    adviser,
    dead_end::leads_nowhere,
    hint::{Hint, Reason},
    moved_cards::MovedCards,
};
use crate::rules::{Move, Position};

/// One move of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub before: Position,
    pub mv: Move,
    pub trap: Option<Move>,
    /// A tempting move that a draw passes over because it scores less.
    pub costly: Option<Move>,
}

impl PlannedMove {
    /// The hint to wait with the costly move, if there is one.
    fn hint_to_wait(&self) -> Option<Hint> {
        let cards = MovedCards::of(&self.before, self.costly?)?;
        Some(Hint { mv: self.mv, reason: Reason::WaitsWith(cards) })
    }
}

/// Moves that the coach keeps to while the player follows them. No position comes twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub outlook: Outlook,
    pub steps: Vec<PlannedMove>,
    /// The position after the last step.
    pub end: Position,
    /// Moves from `end` that win or, in a lost game played for points, score the most.
    pub proof: Vec<Move>,
    /// Whether the cards seen at `end` show that it leads nowhere.
    pub is_dead_end: bool,
}

impl Plan {
    /// A plan with no steps yet.
    pub fn new(start: &Position, outlook: Outlook, proof: Vec<Move>) -> Self {
        Self { outlook, steps: Vec::new(), end: start.clone(), proof, is_dead_end: false }
    }

    /// Adds `moves`, after which `proof` holds. `trap` is a move that loses in place of the first.
    pub fn extend(&mut self, moves: &[Move], mut trap: Option<Move>, proof: Vec<Move>) {
        for &mv in moves {
            let before = self.end.clone();
            if self.end.play(mv).is_err() {
                break;
            }
            let next_trap = trap.filter(|&trap| order_is_irrelevant(&before, trap, mv));
            self.steps.push(PlannedMove { before, mv, trap, costly: None });
            trap = next_trap;
            // A round of the stock that only showed its cards is left out.
            let is_repeat = |step: &PlannedMove| step.before.has_same_future(&self.end);
            if let Some(first_visit) = self.steps.iter().position(is_repeat) {
                self.end = self.steps[first_visit].before.clone();
                self.steps.truncate(first_visit);
            }
        }
        self.proof = proof;
    }

    /// Looks at where the finished plan ends.
    pub fn note_dead_end(&mut self) {
        self.is_dead_end = self.leads_nowhere(&[]);
    }

    /// Whether it ends in a dead end, and shows no new card from step `at` on.
    pub fn shows_dead_end(&self, at: usize) -> bool {
        let knows_as_much =
            |step: &PlannedMove| step.before.unseen_count() == self.end.unseen_count();
        self.is_dead_end && self.steps.get(at).is_none_or(knows_as_much)
    }

    /// Whether `moves` from the end lead to a dead end. A plan that wins need not look.
    pub fn leads_nowhere(&self, moves: &[Move]) -> bool {
        self.outlook != Outlook::Winnable && leads_nowhere(&self.end, moves)
    }

    /// How many steps come before `board`, if the plan has a step for it.
    pub fn place_of(&self, board: &Position) -> Option<usize> {
        self.steps.iter().position(|step| is_same_to_player(&step.before, board))
    }

    pub fn ends_at(&self, board: &Position) -> bool {
        is_same_to_player(&self.end, board)
    }

    /// The moves from step `at` on.
    pub fn moves_from(&self, at: usize) -> Vec<Move> {
        self.steps.iter().skip(at).map(|step| step.mv).collect()
    }

    /// The moves from step `at` on, and then the proof.
    pub fn proof_from(&self, at: usize) -> Vec<Move> {
        [self.moves_from(at), self.proof.clone()].concat()
    }

    pub fn advice_at(&self, at: usize) -> Advice {
        let step = self.steps.get(at);
        let hint = step.and_then(|step| {
            step.hint_to_wait().or_else(|| adviser::explain(&step.before, &self.moves_from(at)))
        });
        Advice {
            outlook: self.outlook,
            hint,
            trap: hint.and(step).and_then(|step| step.trap),
            sees_no_way_forward: self.shows_dead_end(at),
        }
    }
}

/// Whether the positions have the same cards and rules, and the player knows as much in both.
fn is_same_to_player(a: &Position, b: &Position) -> bool {
    a.has_same_future(b) && a.rules() == b.rules() && a.unseen_count() == b.unseen_count()
}

/// Whether both orders of two moves lead to one position. If `a` loses now, it then does after `b`.
pub fn order_is_irrelevant(board: &Position, a: Move, b: Move) -> bool {
    let ends = board.after(&[a, b]).zip(board.after(&[b, a]));
    ends.is_some_and(|(one, other)| one.has_same_future(&other))
}
