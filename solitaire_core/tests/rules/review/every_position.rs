//! A search of every legal move, with no pruning, that checks which cards can be freed.

use std::collections::HashSet;

use solitaire_core::solver::reach;

use super::*;

/// Every position that can be reached from `start`, if there are no more than `most`.
pub fn every_position(start: &Position, most: usize) -> Option<Vec<Position>> {
    let key = |position: &Position| {
        let piles = position.grid().piles();
        let in_play = piles.filter(|pile| !pile.is_foundation() || pile.index() == 0);
        let mut key = vec![position.recycles_left().unwrap_or(0) as u8];
        for pile in in_play {
            // Only the top of a pile that gives no card back makes a difference.
            let is_spent = pile == PileType::Waste
                && position.description().waste_takes.is_some()
                && position.recycles_left() == Some(0);
            let is_pairs = position.description().foundations == Some(FoundationRule::Pairs);
            let depth = match pile {
                PileType::Foundation(_) => usize::from(!is_pairs),
                _ if is_spent => 1,
                _ => usize::MAX,
            };
            key.extend(position.card_ids(pile).iter().rev().take(depth).map(|id| id.index() as u8));
            key.push(128 + position.face_down(pile) as u8);
        }
        key
    };
    let (mut met, mut all, mut done) = (HashSet::from([key(start)]), vec![start.clone()], 0);
    while let Some(position) = all.get(done).cloned() {
        let next = position.legal_moves().into_iter().map(|mv| position.after(&[mv]).unwrap());
        all.extend(next.filter(|next| met.insert(key(next))));
        done += 1;
        if all.len() > most {
            return None;
        }
    }
    Some(all)
}

/// The pile that has `card`, and how many cards are under it.
pub fn place(position: &Position, card: CardId) -> (PileType, usize) {
    let find = |pile| Some((pile, position.card_ids(pile).iter().position(|&it| it == card)?));
    position.grid().piles().find_map(find).unwrap()
}

/// Whether `card` has been played between `start` and `later`.
pub fn is_freed(start: &Position, later: &Position, card: CardId) -> bool {
    let support = |position: &Position| match place(position, card) {
        (PileType::Stock | PileType::Waste, _) => Err(PileType::Stock),
        (pile @ (PileType::Tableau(_) | PileType::Reserve), at) if at > 0 => {
            Ok(position.card_ids(pile)[at - 1])
        }
        (pile, _) => Err(pile),
    };
    support(start) != support(later)
}

/// Checks the solver's answer for the first lost position of each of `deals` that is small enough.
/// Gives how many cards and pairs of cards it was right to call stuck.
fn confirmed(id: &str, deals: u64, most: usize) -> usize {
    let confirm = |deal| {
        let game = careless(rules_of(id), deal);
        let earlier =
            [30, 10, 3].map(|back| game.position(game.moves().len().saturating_sub(back)));
        let (all, start) = earlier.iter().find_map(|it| Some((every_position(it, most)?, it)))?;
        let found = reach(start, Limits::default(), NEVER).unwrap();
        let cards = Vec::from_iter(start.grid().piles().flat_map(|pile| start.card_ids(pile)));
        let freed = |later| {
            Vec::from_iter(cards.iter().filter(|&&&it| is_freed(start, later, it)).map(|&&it| it))
        };
        let sets: HashSet<Vec<CardId>> = all.iter().map(freed).collect();
        let is_in_the_way = |&card: &CardId| {
            let (pile, at) = place(start, card);
            let cards = start.pile(pile);
            !pile.is_column() || at == 0 || !start.builds_on(cards[at], cards[at - 1])
        };
        for set in sets {
            assert!(set.iter().all(|&card| found.can_free(&[card])), "{id} {deal}: {start:?}");
            let for_good = Vec::from_iter(set.into_iter().filter(is_in_the_way));
            assert!(found.can_free(&for_good), "{id} {deal}: {start:?}");
        }
        Some(cards.iter().filter(|&&&card| !found.can_free(&[card])).count())
    };
    (1..=deals).filter_map(confirm).sum()
}

const GAMES: [&str; 10] = [
    "klondike",
    "draw-three",
    "vegas",
    "pyramid",
    "tripeaks",
    "black-hole",
    "canfield",
    "yukon",
    "easthaven",
    "bakers-game",
];

#[test]
fn no_card_is_called_stuck_that_some_moves_can_free() {
    for id in GAMES {
        assert!(confirmed(id, 8, 1500) > 0, "{id}");
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn nor_is_one_in_many_more_games() {
    for id in GAMES.into_iter().chain(["freecell", "two-suits", "golf", "forty-thieves"]) {
        println!("{id}: {} stuck cards", confirmed(id, 60, 8000));
    }
}
