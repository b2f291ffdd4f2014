//! What the weights of each family are fitted to.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{family::Family, features::Feature, player::FairPlayer, weights::weights};
use crate::{
    rules::{Position, Rules, Variant},
    solver::objective::Objective,
};

/// The weights that a family uses.
type Weights = BTreeMap<Feature, i32>;

/// The steady player's weights for the family with this number, on its built-in games.
pub fn of<const FAMILY: usize>() -> Objective<Weights> {
    let shipped = Feature::VARIANTS.iter().copied().zip(weights(Family::VARIANTS[FAMILY]));
    Objective {
        shipped: shipped.filter(|&(_, weight)| weight != 0).collect(),
        measure: "cost of a game: 0 for a win, and otherwise 1 and the share of the cards left",
        rules: || {
            let games = Variant::all().filter(|&game| game > Variant::SPIDER);
            let is_member = |game: &Variant| Family::of(game.description()) as usize == FAMILY;
            games.filter(is_member).map(Rules::from).collect()
        },
        cost,
    }
}

fn cost(weights: &Weights, position: &Position) -> f64 {
    let mut player = FairPlayer::steady(position.description());
    weights.iter().for_each(|(&feature, &weight)| player.0.weights[feature as usize] = weight);
    match position.after(&player.play_out(position)).map(|end| end.cards_done()) {
        Some((done, all)) if done < all => 2.0 - done as f64 / all as f64,
        _ => 0.0,
    }
}
