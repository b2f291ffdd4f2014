//! Fills a plan in with the cards that go up and come back between its plays.

use std::collections::{HashSet, VecDeque};

use super::{
    cards::{Cards, DECK, each, is_spare, next_up, suit_of, tops},
    layout::Layout,
    position::Play,
    tableau::Tableau,
    trail::Trail,
};

/// Where one card goes. The draws and the shifts of runs that it takes are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up(Cards),
    ToColumn(Cards),
}

impl Step {
    pub fn card(self) -> Cards {
        let (Self::Up(card) | Self::ToColumn(card)) = self;
        card
    }
}

/// The loose cards that can go up from foundations `up`.
pub fn risers(tableau: &Tableau, up: Cards) -> impl Iterator<Item = Cards> {
    let seating = tableau.seating();
    each(next_up(up) & tableau.loose).filter(move |card| seating.allows(up | card))
}

/// The cards that can come back from foundations `up`, and could be of use.
pub fn fallers(tableau: &Tableau, up: Cards) -> impl Iterator<Item = Cards> {
    let seating = tableau.seating();
    each(tops(up)).filter(move |&card| !is_spare(card, up) && seating.allows(up ^ card))
}

/// The ways to play a base or a stock card at once, the foundation first.
pub fn releases(tableau: &Tableau, up: Cards, card: Cards) -> [Option<Step>; 2] {
    let goes_up = next_up(up) & card != 0 && tableau.baring(card).allows(up);
    let fits = tableau.placing(card).allows(up);
    [goes_up.then_some(Step::Up(card)), fits.then_some(Step::ToColumn(card))]
}

/// Steps that make the plays of `plan` in order, and win if they are the last, taking back as few
/// cards as can be.
pub fn route(layout: &Layout, start: Tableau, up: Cards, plan: &[Play]) -> Option<Vec<Step>> {
    let mut tableaux = vec![start];
    for play in plan {
        tableaux.push(layout.release(tableaux[tableaux.len() - 1], play.card));
    }
    let mut trail = Trail::new();
    let mut seen = HashSet::with_capacity(128);
    // Steps forward go to the front, the best last. Taking a card back waits at the back.
    let mut open = VecDeque::from([(0, up, None)]);
    while let Some((done, up, at)) = open.pop_front() {
        if up == DECK || (done == plan.len() && tableaux[done].loose != DECK) {
            return Some(trail.path_to(at));
        }
        if !seen.insert(up | (done as u64) << 52) {
            continue;
        }
        let tableau = &tableaux[done];
        if let Some(card) = risers(tableau, up).find(|&card| is_spare(card, up)) {
            open.push_front((done, up | card, trail.extend(at, Step::Up(card))));
            continue;
        }
        for card in fallers(tableau, up) {
            open.push_back((done, up ^ card, trail.extend(at, Step::ToColumn(card))));
        }
        let card = plan.get(done)?.card;
        let [direct, placed] = releases(tableau, up, card);
        // The plan's card is spared a move if its own suit can be built up to it first.
        let in_the_way = suit_of(card) & (card - 1) & !up;
        let helps = |riser: &Cards| in_the_way & !tableau.loose == 0 && riser & in_the_way != 0;
        let rise = |riser| (done, up | riser, Step::Up(riser));
        let worst_first = (risers(tableau, up).filter(|riser| !helps(riser)).map(rise))
            .chain(placed.map(|step| (done + 1, up, step)))
            .chain(risers(tableau, up).filter(helps).map(rise))
            .chain(direct.map(|step| (done + 1, up | card, step)));
        for (done, up, step) in worst_first {
            open.push_front((done, up, trail.extend(at, step)));
        }
    }
    None
}
