//! Why to draw unseen cards, where cards are taken off a layout.

use super::{
    clearing::{awaiting, freed_by, go_together, longest_streak, options},
    reason::Reason as Own,
};
use crate::{
    coach::{hint::Reason, played::Played},
    rules::{PileType, Position},
    solver::fair_player::{Family, Seen},
};

/// Why to leave what can be taken, or else what the draw may bring.
pub fn drawing(position: &Position) -> Option<Reason> {
    let (family, options) = (Family::of(position.description()), options(position));
    let own = match family {
        _ if !family.clears() => None,
        _ if !options.is_empty() => leaving(position, family, &options),
        Family::Pairs => wanting_partner(position),
        _ => position
            .description()
            .waste_takes
            .and(position.top(PileType::Waste))
            .map(Own::DrawsForStreak),
    };
    own.map(Reason::General)
}

fn leaving(position: &Position, family: Family, options: &[Played]) -> Option<Own> {
    let mut cards = options.iter().flat_map(Played::sources);
    let saved = cards.find_map(|(pile, it)| Some((it.card, awaiting(position, pile, it.card)?)));
    let leads_nowhere = |played: &Played| {
        played.turned == 0
            && freed_by(played).is_empty()
            && longest_streak(&played.after, Seen::of(position), 1) == 0
    };
    let first = options.first()?.head.card;
    Some(match (family, saved) {
        (Family::Pairs, Some((card, partner))) => Own::SavesForPartner(card, partner),
        (_, Some((card, neighbour))) => Own::SavesForNeighbour(card, neighbour),
        (Family::Streaks, None) if options.iter().all(leads_nowhere) => Own::KeepsForStreak(first),
        _ => Own::SavesForLater(first),
    })
}

/// Of the free cards whose partner may be among the unseen, one that is the last over most others.
fn wanting_partner(position: &Position) -> Option<Own> {
    let game = position.description();
    let frees = |place: PileType| {
        let is_last_cover = |covers: &&Vec<u8>| {
            let covers = covers.iter().map(|&cover| PileType::Tableau(cover));
            covers.filter(|&cover| position.top(cover).is_some()).eq([place])
        };
        game.columns.covered_by.iter().filter(is_last_cover).count()
    };
    let free =
        game.column_piles().filter_map(|place| Some((place, *position.movable(place).last()?)));
    let hopeful =
        free.filter(|&(_, card)| position.unseen_cards().any(|it| go_together(position, card, it)));
    hopeful.max_by_key(|&(place, _)| frees(place)).map(|(_, card)| Own::DrawsForPartner(card))
}
