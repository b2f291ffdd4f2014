//! Takes the best of a variant's ideas that the solver allows.

use super::{
    Idea,
    plan::Plan,
    veto::{Ruling, Veto},
};
use crate::{Move, Solvable};

/// Makes plans.
pub struct Planner<'a> {
    /// `None` for a coach that does not peek.
    pub veto: Option<Veto<'a>>,
}

impl Planner<'_> {
    /// Adds ideas to `plan` until it is sure to get the player somewhere.
    pub fn complete<P: Solvable>(&mut self, plan: &mut Plan<P>) {
        while self.add_best_idea(plan).is_some_and(|moves| self.must_go_on(plan, &moves)) {}
    }

    /// A complete plan that starts with `idea`, if that is allowed. `start` has no steps.
    pub fn starting_with<P: Solvable>(&mut self, start: &Plan<P>, idea: &Idea) -> Option<Plan<P>> {
        let Ruling::Allowed(proof) = self.rule(start, &idea.moves) else { return None };
        let mut plan = start.clone();
        plan.extend(&idea.moves, None, proof);
        if self.must_go_on(&plan, &idea.moves) {
            self.complete(&mut plan);
        }
        Some(plan)
    }

    /// Whether `moves`, the last of `plan`, are a draw that more draws could bring round again.
    /// A coach that peeks plans on from there, so that it never leads the player past a card only
    /// to come back for it.
    fn must_go_on<P: Solvable>(&self, plan: &Plan<P>, moves: &[Move]) -> bool {
        let can_come_round =
            |before: &P| before.recycles_left().is_none() && !before.is_progress(Move::Draw);
        self.veto.is_some()
            && moves == [Move::Draw]
            && plan.steps.last().is_some_and(|step| can_come_round(&step.before))
    }

    /// Adds the best idea that is allowed, or else the start of the proof, and returns its moves.
    fn add_best_idea<P: Solvable>(&mut self, plan: &mut Plan<P>) -> Option<Vec<Move>> {
        let (mut trap, mut chosen) = (None, None);
        // An idea that sends up a card which may have to come back is kept as a second choice.
        let mut second_choice = None;
        for (rank, idea) in plan.end.ideas().into_iter().enumerate() {
            if idea.is_last_resort && second_choice.is_some() {
                break;
            }
            match self.rule(plan, &idea.moves) {
                Ruling::Allowed(proof) if is_taken_back(&plan.end, &idea.moves, &proof) => {
                    second_choice.get_or_insert((idea.moves, proof));
                }
                Ruling::Allowed(proof) => {
                    chosen = Some((idea.moves, proof));
                    break;
                }
                Ruling::Loses if rank == 0 => trap = self.losing_first_move(plan, &idea.moves),
                Ruling::Loses | Ruling::Unproven => {}
            }
        }
        let (moves, proof) = chosen.or(second_choice).unwrap_or_else(|| {
            let (moves, rest) = plan.proof.split_at(moves_to_progress(&plan.end, &plan.proof));
            (moves.to_vec(), rest.to_vec())
        });
        plan.extend(&moves, trap, proof);
        (!moves.is_empty()).then_some(moves)
    }

    /// The first of `moves`, which lose, if it loses by itself. A draw on the way to a card that
    /// must not be played tempts nobody, so it does not count.
    fn losing_first_move<P: Solvable>(&mut self, plan: &Plan<P>, moves: &[Move]) -> Option<Move> {
        let (&first, rest) = moves.split_first()?;
        let loses = rest.is_empty()
            || first != Move::Draw && matches!(self.rule(plan, &[first]), Ruling::Loses);
        loses.then_some(first)
    }

    fn rule<P: Solvable>(&mut self, plan: &Plan<P>, moves: &[Move]) -> Ruling {
        match &mut self.veto {
            Some(veto) => veto.rule(&plan.end, plan.outlook, &plan.proof, moves),
            None => Ruling::Allowed(Vec::new()),
        }
    }
}

/// How many moves of `line` it takes to make progress, or all of them if none does.
fn moves_to_progress(board: &impl Solvable, line: &[Move]) -> usize {
    let mut board = board.clone();
    let is_progress = |&mv: &Move| board.is_progress(mv) || board.play(mv).is_err();
    line.iter().position(is_progress).map_or(line.len(), |last| last + 1)
}

/// Whether `proof` takes back a card that `idea`, which comes before it, sends up.
fn is_taken_back(board: &impl Solvable, idea: &[Move], proof: &[Move]) -> bool {
    let mut board = board.clone();
    let mut sent_up = Vec::new();
    for &mv in idea {
        if let Move::ToFoundation(from) = mv {
            sent_up.extend(board.top(from));
        }
        board.play(mv).ok();
    }
    let takes_one_back = |&mv: &Move| {
        let is_back = matches!(mv, Move::ToColumn(from, _)
            if from.is_goal() && board.top(from).is_some_and(|card| sent_up.contains(&card)));
        board.play(mv).ok();
        is_back
    };
    !sent_up.is_empty() && proof.iter().any(takes_one_back)
}
