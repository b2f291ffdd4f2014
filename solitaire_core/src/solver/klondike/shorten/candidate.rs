//! The start of a line, with its cost, and the ways to continue it.

use super::arrangement::Arrangement;
use crate::{
    rules::Position,
    solver::{
        card_set::CardSet,
        klondike::{
            card_order::CardOrder,
            places::PlaceSet,
            route::{KlondikeStep, route},
            state::{MacroMove, State},
            talon::Talon,
        },
    },
};

/// One way to make a macro move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// The [`CardSet::index`] of the card.
    card: u8,
    /// An index into [`Arrangement::after_moving`], or else [`ROUTED`].
    way: u8,
}

/// The way that [`route`] finds. That is slow, but takes back any number of cards.
const ROUTED: u8 = 3;

/// The position after some macro moves.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cards: Arrangement,
    pub talon: Talon,
    /// The cards at the talon's places.
    pub stock: CardSet,
    pub waste: PlaceSet,
    bases_moved: u16,
    draws: u16,
}

impl Candidate {
    /// The position of `position`, whose state is `state`.
    pub fn start(position: &Position, order: &CardOrder, state: &State) -> Self {
        let cards = Arrangement::of(position, state.tableau);
        let State { talon, stock, bases_moved, .. } = *state;
        Self { cards, talon, stock, waste: order.waste, bases_moved, draws: 0 }
    }

    /// The moves so far, other than recycles and each card's first move to its foundation.
    pub fn cost(&self) -> u32 {
        u32::from(self.cards.cost + self.draws)
    }

    pub fn state(&self) -> State {
        let state = State::new(self.cards.tableau, self.talon, self.stock, self.cards.up);
        State { bases_moved: self.bases_moved, ..state }
    }

    /// A number that is equal for candidates that have the same future, and seldom otherwise.
    pub fn hash(&self) -> u64 {
        let talon = self.talon.left.bits() << 10 | (self.waste.highest().index() as u64 & 31) << 5;
        let rest = (talon | u64::from(self.talon.recycles)) << 16 | u64::from(self.bases_moved);
        (self.cards.hash() ^ rest).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
    }

    /// The cards of which one is moved next in some shortest win.
    fn cards_to_try(&self, order: &CardOrder) -> CardSet {
        let mut showing = self.cards.tableau.bases;
        if !self.waste.is_empty() && self.talon.keeps_its_order(order.draw) {
            showing |= order.card_at(self.waste.highest());
        }
        let up = self.cards.up;
        (showing & up.next_up()).iter().find(|card| card.is_spare(up)).unwrap_or(CardSet::DECK)
    }

    /// Calls `visit` with each way to make a macro move that is worth trying. If `thorough`, that
    /// includes the moves that need rare ways of taking cards back.
    pub fn visit_children(
        &self,
        order: &CardOrder,
        thorough: bool,
        mut visit: impl FnMut(Choice, &Self),
    ) {
        let state = self.state();
        for mv in state.macro_moves(order, self.cards_to_try(order)) {
            let ways = self.cards.after_moving(order, mv.card, state.is_worth_placing(order, mv));
            let is_possible = || state.visit_children(order, mv, |_, _| Some(())).is_some();
            let needs_route = thorough && ways.iter().all(Option::is_none) && is_possible();
            let routed = needs_route.then(|| self.routed(order, mv)).flatten();
            for (way, cards) in (0..).zip(ways.iter().chain([&routed])) {
                if let Some(cards) = cards {
                    let choice = Choice { card: mv.card.index() as u8, way };
                    visit(choice, &self.with_card_moved(order, mv, *cards));
                }
            }
        }
    }

    /// The child that `choice` leads to.
    pub fn after(&self, order: &CardOrder, choice: Choice) -> Option<Self> {
        let mv = self.macro_move(order, choice);
        let cards = match choice.way {
            ROUTED => self.routed(order, mv),
            way => self.cards.after_moving(order, mv.card, way > 0)[usize::from(way)],
        };
        Some(self.with_card_moved(order, mv, cards?))
    }

    /// The steps that make `choice`. The writer sends the spare cards up by itself.
    pub fn steps(&self, order: &CardOrder, choice: Choice) -> Option<Vec<KlondikeStep>> {
        let (mv, before) = (self.macro_move(order, choice), &self.cards);
        if choice.way == ROUTED {
            return route(order, before.tableau, before.up, &[mv]);
        }
        let up = before.after_moving(order, mv.card, true)[usize::from(choice.way)]?.up;
        // A card goes up after those of lower rank, and comes back after those of higher rank.
        let mut steps: Vec<_> = (up & !before.up & !mv.card).iter().map(KlondikeStep::Up).collect();
        let taken_back: Vec<_> = (before.up & !up).iter().map(KlondikeStep::ToColumn).collect();
        steps.extend(taken_back.into_iter().rev());
        steps.push(if up.intersects(mv.card) {
            KlondikeStep::Up(mv.card)
        } else {
            KlondikeStep::ToColumn(mv.card)
        });
        Some(steps)
    }

    fn macro_move(&self, order: &CardOrder, choice: Choice) -> MacroMove {
        let card = CardSet::at(choice.card.into());
        MacroMove { card, pick: self.talon.picks_at(order.places_of(card & self.stock)) }
    }

    fn routed(&self, order: &CardOrder, mv: MacroMove) -> Option<Arrangement> {
        let steps = route(order, self.cards.tableau, self.cards.up, &[mv])?;
        steps.into_iter().try_fold(self.cards, |cards, step| cards.after_step(order, step))
    }

    /// The position after `mv`, which leaves these `cards`.
    fn with_card_moved(&self, order: &CardOrder, mv: MacroMove, cards: Arrangement) -> Self {
        let mut child = Self { cards, ..*self };
        child.cards.send_spare_cards_up();
        if mv.moves_base() {
            child.bases_moved += order.column_weight(mv.card);
        } else {
            let place = mv.pick.places();
            child.draws += self.talon.draws_to(place, self.waste, order.draw) as u16;
            child.talon = self.talon.after(mv.pick, order.draw);
            child.stock ^= mv.card;
            child.waste = self.talon.left & place.below();
        }
        child
    }
}
