//! Plans by the cards seen, for hints, grades and the judging of moves.

use std::collections::HashSet;

use super::{
    beam::{Beam, Shape},
    evaluation::Purpose,
    frontier::Node,
    line,
    model::{Effect, Model, SpiderStep, State},
    runs::Runs,
    steps::StepFilter,
    weights::Weights,
};
use crate::{
    cards::Suits,
    rules::Position,
    solver::{budget::Budget, idea::Idea},
};

/// How far an erratic player's weights are changed.
const ERRATIC_PERCENT: i32 = 35;

/// Plans as a player would who sees no hidden card.
#[derive(Clone, Copy)]
pub struct FairPlayer {
    /// The width of the beam.
    pub(super) width: usize,
    pub(super) weights: Weights,
}

impl FairPlayer {
    /// The player whose ideas the hints are chosen from.
    pub const CAREFUL: Self = Self { width: 32, weights: Weights::FAIR };
    /// The player behind the chances of a review.
    pub const STEADY: Self = Self { width: 12, ..Self::CAREFUL };

    /// A player with a beam of `width`, whose weights `seed` varies.
    pub fn erratic(width: usize, seed: u32) -> Self {
        Self { width, weights: Weights::FAIR.perturbed(seed, ERRATIC_PERCENT) }
    }

    /// Whether always taking the best idea wins from `position`.
    pub fn wins(self, position: &Position) -> bool {
        let mut position = position.clone();
        loop {
            let Some(idea) = self.ideas(&position).next() else { return position.is_won() };
            if idea.moves.into_iter().any(|mv| position.play(mv).is_err()) {
                return false;
            }
        }
    }

    /// The ideas for `position`, the best first. Each ends in progress.
    ///
    /// Those that advance or improve the columns come first, then those that deal, then the rest.
    pub fn ideas(self, position: &Position) -> impl Iterator<Item = Idea> {
        let (model, start) = Model::of_cards_seen(position, Runs::new(self.weights));
        let mut beam =
            Beam::new(model, Shape { width: self.width, most_alike: 4, steps: StepFilter::Likely });
        let mut budget = Budget::unlimited();
        let reached = beam.explore(vec![Node::new(start)], &mut budget).unwrap_or_default();

        let mut scored: Vec<_> =
            reached.iter().map(|&node| (beam.score(&node, Purpose::Play), node)).collect();
        scored.sort_by_key(|&(score, _)| score);
        // Progress is an improvement only if rearranging the cards alone does not do as well.
        let rearranged = scored.iter().position(|(_, node)| node.effect == Effect::Nothing);
        let (mut good, mut harmful) = (Vec::new(), Vec::new());
        for (rank, (_, node)) in scored.into_iter().enumerate() {
            match node.effect {
                Effect::Nothing => {}
                Effect::RemovesBreak if rearranged.is_some_and(|best| best < rank) => {
                    harmful.push(node)
                }
                Effect::RemovesBreak | Effect::Advances => good.push(node),
            }
        }
        let dealing = beam.ready_to_deal(reached, &mut budget).unwrap_or_default();

        let kinds =
            [(good, None, false), (dealing, Some(SpiderStep::DEAL), false), (harmful, None, true)];
        let ends = kinds.into_iter().flat_map(|(nodes, last, is_last_resort)| {
            nodes.into_iter().map(move |node| (node, last, is_last_resort))
        });
        let mut known = HashSet::new();
        ends.filter_map(move |(node, last, is_last_resort)| {
            let mut steps = beam.steps_to(&node);
            steps.extend(last);
            steps.truncate(steps_to_keep(&mut beam.model, start, &steps));
            if !known.insert(steps.clone()) {
                return None;
            }
            // A shortcut can bring the progress forward.
            steps = line::without_detours(position, steps);
            steps.truncate(steps_to_keep(&mut beam.model, start, &steps));
            Some(Idea { moves: line::moves(position, &steps)?, is_last_resort })
        })
    }
}

/// Whether the player that grades deals wins in one numbered try.
///
/// With more suits the player looks further, and with four it may start again several times.
/// Otherwise hardly a deal would be easy.
pub fn wins_try(position: &Position, attempt: u32) -> bool {
    let (width, games) = match position.rules().options().suits {
        Suits::One => (1, 1),
        Suits::Two => (3, 1),
        Suits::Four => (8, 8),
    };
    let seed = |game| attempt.wrapping_mul(games).wrapping_add(game);
    (0..games).any(|game| FairPlayer::erratic(width, seed(game)).wins(position))
}

/// How many of `steps` it takes to advance, or else to remove the last break that they remove.
fn steps_to_keep(model: &mut Model, mut state: State, steps: &[SpiderStep]) -> usize {
    let mut keep = 0;
    for (count, &step) in (1..).zip(steps) {
        match model.play(&mut state, step) {
            Effect::Nothing => {}
            Effect::RemovesBreak => keep = count,
            Effect::Advances => return count,
        }
    }
    keep
}
