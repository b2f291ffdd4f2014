//! Takes the best of a variant's ideas that the solver allows.

use super::{
    adviser,
    plan::{Plan, order_is_irrelevant},
    veto::{Ruling, Veto},
};
use crate::{
    rules::{Move, Position},
    solver::Idea,
};

/// Makes plans.
pub struct Planner<'a> {
    /// `None` for a coach that does not peek.
    pub veto: Option<Veto<'a>>,
}

impl Planner<'_> {
    /// The ideas that it chooses from, the best first.
    pub fn ideas(&self, position: &Position) -> Vec<Idea> {
        if self.veto.is_some() { adviser::vetoed_ideas(position) } else { adviser::ideas(position) }
    }

    /// Adds ideas to `plan` until it is sure to get the player somewhere.
    pub fn complete(&mut self, plan: &mut Plan) {
        while self.add_best_idea(plan).is_some_and(|moves| self.must_go_on(plan, &moves)) {}
        self.note_costly_moves(plan);
    }

    /// A complete plan that starts with `idea`, if that is allowed and leads somewhere. `start`
    /// has no steps.
    pub fn starting_with(&mut self, start: &Plan, idea: &Idea) -> Option<Plan> {
        let Ruling::Allowed(proof) = self.rule(start, &idea.moves) else { return None };
        let mut plan = start.clone();
        plan.extend(&idea.moves, None, proof);
        if self.must_go_on(&plan, &idea.moves) {
            self.complete(&mut plan);
        } else {
            self.note_costly_moves(&mut plan);
        }
        plan.note_dead_end();
        (!plan.shows_dead_end(0)).then_some(plan)
    }

    /// Notes where a draw passes over a tempting move that scores less. This has a budget of its
    /// own, so that it never changes the choice of a move.
    fn note_costly_moves(&self, plan: &mut Plan) {
        let veto = self.veto.as_ref().filter(|_| plan.end.rules().is_vegas());
        let Some(mut veto) = veto.map(Veto::renewed) else { return };
        let (outlook, line) = (plan.outlook, plan.proof_from(0));
        let mut known = None;
        for (at, step) in plan.steps.iter_mut().enumerate() {
            let board = &step.before;
            if step.mv == Move::Draw {
                // Both rulings count, so that the reason for waiting gives no verdict away.
                let is_costly = |&mv: &Move| {
                    is_tempting(board, mv)
                        && matches!(
                            veto.rule(board, outlook, &line[at..], &[mv]),
                            Ruling::Loses | Ruling::ScoresLess
                        )
                };
                step.costly = known.or_else(|| board.legal_moves().into_iter().find(is_costly));
            }
            known = step.costly.filter(|&mv| order_is_irrelevant(board, mv, step.mv));
        }
    }

    /// Whether `moves`, the last of `plan`, are a draw that more draws could bring round again.
    /// A coach that peeks plans on from there, so that it never leads the player past a card only
    /// to come back for it.
    fn must_go_on(&self, plan: &Plan, moves: &[Move]) -> bool {
        let can_come_round = |before: &Position| {
            before.recycles_left().is_none() && !adviser::is_progress(before, Move::Draw)
        };
        self.veto.is_some()
            && moves == [Move::Draw]
            && plan.steps.last().is_some_and(|step| can_come_round(&step.before))
    }

    /// Adds the best idea that is allowed, or else the start of the proof, and returns its moves.
    fn add_best_idea(&mut self, plan: &mut Plan) -> Option<Vec<Move>> {
        let (mut trap, mut chosen) = (None, None);
        // An idea that sends up a card which may have to come back is kept as a second choice.
        let mut second_choice = None;
        let mut into_dead_end = None;
        for (rank, idea) in self.ideas(&plan.end).into_iter().enumerate() {
            if idea.is_last_resort && second_choice.is_some() {
                break;
            }
            match self.rule(plan, &idea.moves) {
                Ruling::Allowed(proof) if plan.leads_nowhere(&idea.moves) => {
                    into_dead_end.get_or_insert((idea.moves, proof));
                }
                Ruling::Allowed(proof) if is_taken_back(&plan.end, &idea.moves, &proof) => {
                    second_choice.get_or_insert((idea.moves, proof));
                }
                Ruling::Allowed(proof) => {
                    chosen = Some((idea.moves, proof));
                    break;
                }
                Ruling::Loses if rank == 0 => trap = self.losing_first_move(plan, &idea.moves),
                Ruling::Loses | Ruling::ScoresLess | Ruling::Unproven => {}
            }
        }
        let (moves, proof) = chosen
            .or(second_choice)
            .or(into_dead_end)
            .unwrap_or_else(|| adviser::split_proof(&plan.end, &plan.proof));
        plan.extend(&moves, trap, proof);
        (!moves.is_empty()).then_some(moves)
    }

    /// The first of `moves`, which lose, if it loses by itself. A draw on the way to a card that
    /// must not be played tempts nobody, so it does not count.
    fn losing_first_move(&mut self, plan: &Plan, moves: &[Move]) -> Option<Move> {
        let (&first, rest) = moves.split_first()?;
        let loses = rest.is_empty()
            || first != Move::Draw && matches!(self.rule(plan, &[first]), Ruling::Loses);
        loses.then_some(first)
    }

    fn rule(&mut self, plan: &Plan, moves: &[Move]) -> Ruling {
        match &mut self.veto {
            Some(veto) => veto.rule(&plan.end, plan.outlook, &plan.proof, moves),
            None => Ruling::Allowed(Vec::new()),
        }
    }
}

/// Whether `mv` sends a card up or turns one, so that a player wonders why a hint passes it over.
fn is_tempting(board: &Position, mv: Move) -> bool {
    let shows_card =
        board.after(&[mv]).is_some_and(|next| next.unseen_count() < board.unseen_count());
    matches!(mv, Move::ToFoundation(_)) || mv != Move::Draw && shows_card
}

/// Whether `proof` takes back a card that `idea`, which comes before it, sends up.
fn is_taken_back(board: &Position, idea: &[Move], proof: &[Move]) -> bool {
    let mut board = board.clone();
    let mut sent_up = Vec::new();
    for &mv in idea {
        if let Move::ToFoundation(from) = mv {
            sent_up.extend(board.top(from));
        }
        board.play(mv).ok();
    }
    let takes_one_back = |&mv: &Move| {
        let is_back = matches!(mv, Move::To(from, _)
            if from.is_foundation() && board.top(from).is_some_and(|card| sent_up.contains(&card)));
        board.play(mv).ok();
        is_back
    };
    !sent_up.is_empty() && proof.iter().any(takes_one_back)
}
