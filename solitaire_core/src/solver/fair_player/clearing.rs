//! What a player notices where cards are taken off a layout, as neighbours or in pairs.

use super::{
    features::{Counts, Feature},
    seen::Seen,
};
use crate::{
    cards::{Card, Rank},
    rules::{Description, FoundationRule, Neighbours, PileType, Position},
};

/// A number for each rank, from the ace.
type PerRank<T> = [T; Rank::COUNT];

/// For each place, the sets of places that lie over and under it, directly or by way of others.
pub struct Covers {
    over: Vec<u64>,
    under: Vec<u64>,
}

impl Covers {
    pub fn of(description: &Description) -> Self {
        let columns = &description.columns;
        let (mut over, mut under) = (vec![0_u64; columns.count], vec![0; columns.count]);
        let mut from_the_front = Vec::from_iter(0..columns.count);
        from_the_front.sort_by_key(|&place| columns.rows[place]);
        for &place in &from_the_front {
            for &cover in &columns.covered_by[place] {
                over[place] |= over[usize::from(cover)] | 1 << cover;
            }
        }
        for &place in from_the_front.iter().rev() {
            for &cover in &columns.covered_by[place] {
                under[usize::from(cover)] |= under[place] | 1 << place;
            }
        }
        Self { over, under }
    }
}

fn rank_of(card: Card) -> usize {
    usize::from(card.rank().value() - 1)
}

pub fn count(position: &Position, seen: Seen, covers: &Covers, counts: &mut Counts) {
    let game = position.description();
    let filled = game.column_piles().filter(|&column| position.top(column).is_some());
    let left = filled.clone().fold(0, |set, column| set | 1 << column.index());
    // A card's rank can be counted without knowing where it lies, by those that have left.
    let (mut in_game, mut must_leave) = ([0; Rank::COUNT], [0; Rank::COUNT]);
    let (mut places, mut ranks_in_play): (PerRank<u64>, u16) = ([0; Rank::COUNT], 0);
    for column in filled {
        let (at, cards) = (column.index(), position.pile(column));
        let is_free = covers.over[at] & left == 0;
        counts.add(Feature::HeightSquared, cards.len().pow(2));
        counts.add(Feature::Buried, cards.len() - usize::from(is_free));
        counts.add(Feature::Covering, (covers.under[at] & left).count_ones() as usize);
        cards.iter().for_each(|&card| in_game[rank_of(card)] += 1);
        for card in seen.cards(position, column).flatten() {
            must_leave[rank_of(card)] += 1;
            places[rank_of(card)] |= 1 << at;
        }
        let top = seen.top(position, column).filter(|_| is_free);
        ranks_in_play |= top.map_or(0, |card| 1 << rank_of(card));
    }
    counts.add(Feature::RanksInPlay, ranks_in_play.count_ones() as usize);
    counts.add(Feature::RankSquared, must_leave.iter().map(|count| count * count).sum());

    let waste = position.pile(PileType::Waste);
    let is_spent = game.waste_takes.is_some() && position.recycles_left() == Some(0);
    let waste = &waste[if is_spent { waste.len().saturating_sub(1) } else { 0 }..];
    let aside = game.cell_piles().chain([PileType::Stock, PileType::Reserve]);
    let aside = aside.flat_map(|pile| position.pile(pile)).chain(waste);
    aside.for_each(|&card| in_game[rank_of(card)] += 1);
    match (game.waste_takes, game.foundations) {
        (Some(neighbours), _) => count_neighbours(neighbours, &in_game, &must_leave, counts),
        (_, Some(FoundationRule::Neighbours(neighbours))) => {
            let top = position.top(PileType::Foundation(0));
            top.into_iter().for_each(|card| in_game[rank_of(card)] += 1);
            count_neighbours(neighbours, &in_game, &must_leave, counts);
        }
        _ => count_partners(covers, &in_game, &places, counts),
    }
}

fn count_neighbours(
    neighbours: Neighbours,
    in_game: &PerRank<usize>,
    must_leave: &PerRank<usize>,
    counts: &mut Counts,
) {
    let wraps = neighbours == Neighbours::RoundTheCorner;
    for (rank, &needed) in must_leave.iter().enumerate() {
        let lower = (rank > 0 || wraps).then(|| in_game[(rank + Rank::COUNT - 1) % Rank::COUNT]);
        let higher = (rank + 1 < Rank::COUNT || wraps).then(|| in_game[(rank + 1) % Rank::COUNT]);
        let holders = lower.unwrap_or(0) + higher.unwrap_or(0);
        counts.add(Feature::Scarcity, 4 * needed * needed / holders.max(1));
        counts.add(Feature::Stranded, needed.saturating_sub(holders));
    }
}

/// A card never pairs with one that lies over or under it.
fn count_partners(
    covers: &Covers,
    in_game: &PerRank<usize>,
    places: &PerRank<u64>,
    counts: &mut Counts,
) {
    for (rank, partner) in (0..Rank::COUNT - 1).zip((0..Rank::COUNT - 1).rev()) {
        let mut unjudged = places[rank];
        while unjudged != 0 {
            let at = unjudged.trailing_zeros() as usize;
            unjudged &= unjudged - 1;
            let in_line = places[partner] & (covers.over[at] | covers.under[at]);
            let partners = in_game[partner] - in_line.count_ones() as usize;
            let features = [Feature::Stranded, Feature::OnePartner, Feature::TwoPartners];
            features.get(partners).into_iter().for_each(|&feature| counts.add(feature, 1));
        }
        let needed = places[rank].count_ones() as usize;
        counts.add(Feature::Scarcity, 4 * needed * needed / in_game[partner].max(1));
    }
}
