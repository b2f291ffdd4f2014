//! A simulated player who knows some ideas and nothing else, and sees no hidden card.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::ideas::{Idea, Play, uncovered};
use crate::{
    review::{habit::is_join_in_suit, transfer::Transfer},
    rules::{Move, PileType, Position, Variant},
    solver::fair_player::is_progress,
};

/// The moves of a game from `start`, and whether they win.
///
/// Each of `ideas` in turn rules out the moves that go against it. The player makes any move that
/// is left, as `seed` decides, but draws to a waste only if there is no other.
pub fn play(start: &Position, ideas: &[Idea], seed: u64) -> (Vec<Move>, bool) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut moves) = (start.clone(), Vec::new());
    // No card moves twice without progress in between, so play never goes in circles.
    let (mut moved, mut idle_draws) = (Vec::new(), 0);
    loop {
        let pass = position.cards_in_talon() + 1;
        let is_endless = position.recycles_left().is_none();
        let mut plays = sensible_plays(&position);
        plays.retain(|play| match play {
            Some(it) => !moved.contains(&it.card.id) || is_progress(&position, it.mv),
            None => !is_endless || idle_draws < 2 * pass,
        });
        // After a whole pass in vain, any move is better than another.
        if is_endless && idle_draws >= pass && plays.len() > 1 {
            plays.retain(Option::is_some);
        }
        ideas.iter().for_each(|idea| idea.rule_out(&position, &mut plays));
        plays.retain(|play| play.is_some() || !position.description().has(PileType::Waste));
        let chosen = plays.choose(&mut rng).copied().flatten();
        let mv = chosen.map_or(Move::Draw, |it| it.mv);
        if is_progress(&position, mv) {
            (moved, idle_draws) = (Vec::new(), 0);
        }
        moved.extend(chosen.map(|it| it.card.id));
        idle_draws += usize::from(chosen.is_none());
        if is_endless && chosen.is_none() && idle_draws > 2 * pass || position.play(mv).is_err() {
            return (moves, position.is_won());
        }
        moves.push(mv);
    }
}

/// A safe card to send up, or a king that needs no partner.
pub fn obvious_move(position: &Position) -> Option<Move> {
    let is_pyramid = position.rules().variant() == Variant::PYRAMID;
    let piles = position.grid().piles().filter(|_| is_pyramid);
    let mut kings =
        piles.filter_map(|pile| position.validate(pile, PileType::Foundation(0), 1).ok());
    position.safe_move().or_else(|| kings.next())
}

/// Every distinct move.
pub fn all_plays(position: &Position) -> Vec<Play> {
    position.distinct_moves().into_iter().map(|mv| Transfer::of(position, mv)).collect()
}

/// The moves that a beginner would think of: an obvious one, or else all that are not aimless.
pub fn sensible_plays(position: &Position) -> Vec<Play> {
    if let Some(mv) = obvious_move(position) {
        return vec![Transfer::of(position, mv)];
    }
    let mut plays = all_plays(position);
    plays.retain(|play| play.is_none_or(|it| !is_aimless(position, it)));
    plays
}

/// Whether the move takes a card back, or splits a run to no end.
fn is_aimless(position: &Position, it: Transfer) -> bool {
    let Some(holder) = uncovered(position, it).filter(|_| it.to.is_column()) else {
        return it.mv.takes_back();
    };
    let splits_run = it.count < position.movable(it.from).len();
    let only_changes_holder = it.onto.is_some() && position.builds_on(it.card.card, holder);
    (splits_run || only_changes_holder)
        && position.foundation_for(holder).is_none()
        && !is_join_in_suit(position, it.mv)
}
