//! The best-first search that decides a position.

mod forms;
mod lifted;
mod queue;
mod ranker;
mod reached;
mod survey;
mod visits;
mod weights;

use self::{
    forms::Form,
    queue::Queue,
    reached::{Edge, Reached},
    survey::{LayerCosts, Survey},
    visits::Visits,
};
pub use self::{
    forms::{Packed, Whole},
    weights::{FAST, StepWeights},
};
use super::{
    layers::Layers,
    state::State,
    step::{FreeCellStep, Place},
};
use crate::solver::{
    budget::{Budget, Stopped},
    card_set::CardSet,
};

/// Stands for all the steps of a state that split a run. They seldom help, so they are ranked
/// only once this comes out of the queue.
const SPLITS: FreeCellStep = FreeCellStep::new(CardSet::EMPTY, 0, Place::CELL, Place::CELL);

/// The steps of a win, or `None` once every state that `start` leads to has been tried.
/// A state is left out unless `may_win` holds for it.
pub fn decide(
    form: impl Form,
    start: &State,
    layers: &Layers,
    weights: &StepWeights,
    budget: &mut Budget,
    mut may_win: impl FnMut(&State, &mut Budget) -> Result<bool, Stopped>,
) -> Result<Option<Vec<FreeCellStep>>, Stopped> {
    if start.is_won() {
        return Ok(Some(Vec::new()));
    }
    let costs = LayerCosts::new(layers, weights);
    let mut reached = Reached::new(form);
    let mut queue = Queue::new(Survey::new(&costs, start).cost);
    let mut visits = Visits::new();
    let (mut state, mut edge, mut just_moved) =
        (*start, Edge { from: 0, step: SPLITS }, CardSet::EMPTY);
    while !state.is_won() {
        if may_win(&state, budget)?
            && let Some(from) = reached.add(&state, edge)
        {
            budget.spend(reached.bytes() + queue.bytes())?;
            let mut survey = Survey::new(&costs, &state);
            survey.cost += visits.cost(&state, survey.buried, weights);
            visits.count(&state, survey.buried);
            survey.rank_steps(just_moved, |cost, step| queue.push(cost, Edge { from, step }));
            queue.push(survey.cost_of_splits(), Edge { from, step: SPLITS });
        }
        let (parent, next) = loop {
            let Some(next @ Edge { from, step }) = queue.pop() else { return Ok(None) };
            let parent = reached.state(from);
            if step != SPLITS {
                break (parent, next);
            }
            let mut survey = Survey::new(&costs, &parent);
            survey.cost += visits.cost(&parent, survey.buried, weights);
            survey.rank_splits(|cost, step| queue.push(cost, Edge { from, step }));
        };
        state = parent.after(next.step, layers);
        edge = next;
        // A single card need not move twice running, as it
        // could have gone to its second place at once.
        let is_plain = state.up == parent.up && next.step.count == 1;
        just_moved = if is_plain { next.step.card() } else { CardSet::EMPTY };
    }
    Ok(Some(reached.steps_to(edge)))
}
