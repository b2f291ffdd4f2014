//! Fills a plan in with the cards that go up and come back between its macro moves.

use std::collections::{HashSet, VecDeque};

use super::{card_order::CardOrder, state::MacroMove, tableau::Tableau};
use crate::solver::{card_set::CardSet, path_tree::PathTree};

/// Where one card goes. The draws and the shifts of runs that it takes are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KlondikeStep {
    Up(CardSet),
    ToColumn(CardSet),
}

impl KlondikeStep {
    pub fn card(self) -> CardSet {
        let (Self::Up(card) | Self::ToColumn(card)) = self;
        card
    }
}

/// The loose cards that can go up from foundations `up`.
pub fn cards_to_send_up(tableau: &Tableau, up: CardSet) -> impl Iterator<Item = CardSet> {
    let space = tableau.space();
    (up.next_up() & tableau.loose).iter().filter(move |&card| space.allows(up | card))
}

/// The cards that can come back from foundations `up`, and could be of use.
pub fn cards_to_take_back(tableau: &Tableau, up: CardSet) -> impl Iterator<Item = CardSet> {
    let space = tableau.space();
    up.tops().iter().filter(move |&card| !card.is_spare(up) && space.allows(up ^ card))
}

/// The ways to move a base or a stock card at once, the foundation first.
pub fn direct_steps(tableau: &Tableau, up: CardSet, card: CardSet) -> [Option<KlondikeStep>; 2] {
    let goes_up = up.next_up().intersects(card) && tableau.space_uncovering(card).allows(up);
    let fits = tableau.space_placing(card).allows(up);
    [goes_up.then_some(KlondikeStep::Up(card)), fits.then_some(KlondikeStep::ToColumn(card))]
}

/// Steps that make the moves of `plan` in order, and win if they are the last, taking back as few
/// cards as can be.
pub fn route(
    order: &CardOrder,
    start: Tableau,
    up: CardSet,
    plan: &[MacroMove],
) -> Option<Vec<KlondikeStep>> {
    let mut tableaux = vec![start];
    for mv in plan {
        tableaux.push(order.after_moving(tableaux[tableaux.len() - 1], mv.card));
    }
    let mut paths = PathTree::new();
    let mut seen = HashSet::with_capacity(128);
    // Steps forward go to the front, the best last. Taking a card back waits at the back.
    let mut open = VecDeque::from([(0, up, None)]);
    while let Some((done, up, at)) = open.pop_front() {
        if up == CardSet::DECK || (done == plan.len() && tableaux[done].loose != CardSet::DECK) {
            return Some(paths.path_to(at));
        }
        if !seen.insert(up.bits() | (done as u64) << 52) {
            continue;
        }
        let tableau = &tableaux[done];
        if let Some(card) = cards_to_send_up(tableau, up).find(|&card| card.is_spare(up)) {
            open.push_front((done, up | card, paths.extend(at, KlondikeStep::Up(card))));
            continue;
        }
        for card in cards_to_take_back(tableau, up) {
            open.push_back((done, up ^ card, paths.extend(at, KlondikeStep::ToColumn(card))));
        }
        let card = plan.get(done)?.card;
        let [direct, placed] = direct_steps(tableau, up, card);
        // The plan's card is spared a move if its own suit can be built up to it first.
        let in_the_way = card.lower_in_suit() & !up;
        let helps = |other: &CardSet| {
            in_the_way.is_subset_of(tableau.loose) && other.intersects(in_the_way)
        };
        let send_up = |other| (done, up | other, KlondikeStep::Up(other));
        let worst_first =
            (cards_to_send_up(tableau, up).filter(|other| !helps(other)).map(send_up))
                .chain(placed.map(|step| (done + 1, up, step)))
                .chain(cards_to_send_up(tableau, up).filter(helps).map(send_up))
                .chain(direct.map(|step| (done + 1, up | card, step)));
        for (done, up, step) in worst_first {
            open.push_front((done, up, paths.extend(at, step)));
        }
    }
    None
}
