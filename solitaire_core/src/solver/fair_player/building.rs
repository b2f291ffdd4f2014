//! What a player notices where cards are put in order.

use super::{
    features::{Counts, Feature},
    seen::Seen,
};
use crate::{
    cards::{Card, Rank, Suit},
    rules::{Build, EmptyColumn, FoundationRule, Lift, PileType, Position},
};

const HIGHEST: usize = Rank::COUNT - 1;

pub fn count(position: &Position, seen: Seen, counts: &mut Counts) {
    let game = position.description();
    let by_suit = game.foundations == Some(FoundationRule::Suits);
    let mut heights = [if by_suit { Rank::COUNT } else { 0 }; Suit::ALL.len()];
    for pile in game.foundation_piles().filter(|_| by_suit) {
        let height = &mut heights[pile.index() % Suit::ALL.len()];
        *height = position.pile(pile).len().min(*height);
    }
    let (mut wanted, mut misplaced, mut empty) = (0, 0, 0);
    for column in game.column_piles() {
        misplaced |= count_column(position, seen, column, by_suit.then_some(&heights), counts);
        empty += usize::from(position.top(column).is_none());
        if let Some(top) = seen.top(position, column) {
            counts.add_if(Feature::AceOnTop, position.steps_up(top) == 0);
            wanted |= builders(position, top);
        }
    }
    counts.add(Feature::BreakCanMove, (wanted & misplaced).count_ones() as usize);
    if game.columns.empty != EmptyColumn::Nothing {
        counts.add(Feature::EmptyColumn, empty);
    }
    let room = position.free_cells() + if game.columns.empty.takes_any() { empty } else { 0 };
    counts.add(Feature::Cramped, 12 / (1 + room));
    if game.columns.build != Some(Build::SameSuit) {
        let lowest = heights.into_iter().min().unwrap_or(0);
        counts.add(Feature::Uneven, heights.iter().map(|it| it.saturating_sub(lowest + 2)).sum());
    }
    if position.recycles_left() == Some(0) {
        let waste = position.pile(PileType::Waste).iter();
        counts.add(Feature::LowInWaste, waste.map(|&it| HIGHEST - position.steps_up(it)).sum());
    }
}

/// The bit of `card` in a set that is ordered by suit, and then by the steps to its foundation.
fn bit(position: &Position, card: Card) -> u64 {
    1 << (16 * card.suit() as usize + position.steps_up(card))
}

/// The cards that can be built on `holder`.
fn builders(position: &Position, holder: Card) -> u64 {
    let Some(build) = position.description().columns.build else { return 0 };
    let same_rank = Suit::ALL.into_iter().map(|suit| Card::new(holder.rank(), suit));
    let fitting = same_rank.filter(|&card| build.suits_fit(card, holder));
    fitting.fold(0, |set, card| set | bit(position, card) >> 1)
}

/// Counts what one column has, and gives its cards that can be lifted from where they do not fit.
fn count_column(
    position: &Position,
    seen: Seen,
    column: PileType,
    heights: Option<&[usize; Suit::ALL.len()]>,
    counts: &mut Counts,
) -> u64 {
    let (game, length) = (position.description(), position.pile(column).len());
    let needs_one_suit = game.needs_runs_in_suit();
    let face_down = position.face_down(column);
    counts.add(Feature::OverFaceDown, if face_down > 0 { length - face_down } else { 0 });
    let (mut under, mut all_under, mut lowest, mut misplaced) = (None, 0, HIGHEST, 0);
    for (at, card) in seen.cards(position, column).enumerate() {
        let holder = std::mem::replace(&mut under, card);
        let Some(card) = card else {
            counts.add_if(if at == 0 { Feature::OtherBase } else { Feature::Break }, true);
            counts.add(Feature::LowBase, if at == 0 { HIGHEST / 2 } else { 0 });
            continue;
        };
        let (steps, bit) = (position.steps_up(card), bit(position, card));
        if at == 0 {
            counts.add_if(Feature::OtherBase, steps < HIGHEST);
            counts.add(Feature::LowBase, HIGHEST - steps);
            misplaced = bit;
        } else if let Some(holder) = holder.filter(|&holder| position.builds_on(card, holder)) {
            counts.add_if(Feature::OffSuit, needs_one_suit && holder.suit() != card.suit());
        } else {
            counts.add(Feature::Break, 1);
            counts.add_if(Feature::BreakOverLower, steps > lowest);
            counts.add_if(Feature::BreakOverHolder, all_under & bit << 1 != 0);
            counts.add_if(Feature::KingOnCards, steps == HIGHEST);
            misplaced = if game.columns.lift == Lift::Any { misplaced | bit } else { bit };
        }
        counts.add_if(Feature::OverLower, steps > lowest);
        counts.add_if(Feature::OverOwnSuit, all_under & (bit - (bit >> steps)) != 0);
        match heights.map(|heights| steps.saturating_sub(heights[card.suit() as usize])) {
            Some(0) => counts.add(Feature::OverNext, length - 1 - at),
            Some(1 | 2) => counts.add(Feature::OverSoon, length - 1 - at),
            _ => {}
        }
        (all_under, lowest) = (all_under | bit, lowest.min(steps));
    }
    // Its own top card is no place for any of them.
    misplaced & !under.map_or(0, |top| builders(position, top))
}
