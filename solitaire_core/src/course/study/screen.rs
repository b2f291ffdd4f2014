//! What someone knows who is shown a position, and did not see the moves that led to it.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    cards::{Card, Rank},
    rules::{FoundationRule, PileType, Position, Setup},
};

/// A position that looks like `position`, with every card that is not on the screen dealt afresh:
/// those face down, those under the top of the waste, and the pairs that were removed.
pub fn lookalike(position: &Position, seed: usize) -> Option<Position> {
    let has_pairs = position.description().foundations == Some(FoundationRule::Pairs);
    let out_of_sight = |pile: PileType| match pile {
        PileType::Waste => position.pile(pile).len().saturating_sub(1),
        PileType::Foundation(_) if has_pairs => position.pile(pile).len(),
        _ => position.face_down(pile),
    };
    let piles = || position.grid().piles();
    let mut cards = Vec::from_iter(
        piles().flat_map(|pile| &position.pile(pile)[..out_of_sight(pile)]).copied(),
    );
    cards.sort_unstable();
    cards.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));

    let mut setup = Setup { recycles: position.recycles(), ..Setup::default() };
    let home = PileType::Foundation(0);
    if has_pairs {
        setup.piles.insert(home, take_pairs(&mut cards, position.pile(home))?);
    }
    for pile in piles().filter(|&pile| !has_pairs || pile != home) {
        let mut dealt = cards.split_off(cards.len().checked_sub(out_of_sight(pile))?);
        dealt.extend(&position.pile(pile)[out_of_sight(pile)..]);
        setup.piles.insert(pile, dealt);
        setup.face_down.extend(pile.is_column().then(|| (pile, position.face_down(pile))));
    }
    Position::from_setup(position.rules(), &setup).ok()
}

/// Takes as many kings and pairs out of `cards` as `removed` has.
fn take_pairs(cards: &mut Vec<Card>, removed: &[Card]) -> Option<Vec<Card>> {
    let kings = removed.iter().filter(|card| card.rank() == Rank::KING).count();
    let mut taken = Vec::new();
    for _ in 0..kings {
        taken.push(cards.remove(cards.iter().position(|card| card.rank() == Rank::KING)?));
    }
    while taken.len() < removed.len() {
        let places = (0..cards.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
        let (at, later) = places.into_iter().find(|&(a, b)| cards[a].pairs_with(cards[b]))?;
        taken.extend([cards.remove(later), cards.remove(at)]);
    }
    Some(taken)
}
