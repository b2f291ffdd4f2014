//! The cards of a layout that can still be cleared.

use std::collections::HashSet;

use super::{
    layout::{Layout, members},
    neighbours::NeighbourGame,
    pairs::PairGame,
};
use crate::{
    rules::Position,
    solver::{
        budget::{Budget, Stopped},
        general::model::{Goal, Model},
        reach::{Reach, for_each_state},
    },
};

/// Tries every order of taking cards, if the game is of this family.
pub fn reach(position: &Position, budget: &mut Budget) -> Option<Result<Reach, Stopped>> {
    let layout = Layout::of(position)?;
    let sets = match NeighbourGame::new(position, Goal::AnyWin) {
        Some(game) => sets_left(&game, |state| state.left & layout.cards, budget),
        None => {
            let game = PairGame::new(position, Goal::AnyWin)?;
            sets_left(&game, |state| state.left & layout.cards, budget)
        }
    };
    let ids = |set: u64| members(set).fold(0, |ids, card| ids | 1_u128 << layout.ids[card].index());
    Some(sets.map(|sets| {
        let cleared = sets.into_iter().map(|left| ids(layout.cards & !left));
        Reach::new(cleared.collect(), ids(layout.cards), 0)
    }))
}

/// What is `left` in each state of `model`.
fn sets_left<M: Model>(
    model: &M,
    left: impl Fn(&M::State) -> u64,
    budget: &mut Budget,
) -> Result<HashSet<u64>, Stopped> {
    let (mut sets, mut steps) = (HashSet::new(), Vec::new());
    let expand = |state: &M::State, children: &mut Vec<M::State>| {
        sets.insert(left(state));
        model.steps(state, &mut steps);
        children.extend(steps.drain(..).map(|step| model.after(state, step)));
    };
    for_each_state(
        model.start(),
        budget,
        |it| model.hash(it),
        |a, b| model.is_as_good(a, b),
        expand,
    )?;
    Ok(sets)
}
