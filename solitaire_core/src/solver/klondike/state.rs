//! A position up to the moves that can be taken back, and the macro moves that lead on from it.
//!
//! Only two things cannot be undone by another move: moving a base, and moving a stock card.
//! They are the search's only moves, so it has no cycles and is at most 52 deep.

use super::{
    card_order::CardOrder,
    foundations::MaxFoundations,
    places::{PickSet, PlaceSet, ROW},
    tableau::Tableau,
    talon::{Talon, UNLIMITED},
};
use crate::{rules::Position, solver::card_set::CardSet};

/// All the positions that reversible moves lead between.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub tableau: Tableau,
    pub talon: Talon,
    /// The cards at the talon's places.
    pub stock: CardSet,
    /// The highest foundations that sending cards up and taking them back can reach.
    pub foundations: MaxFoundations,
    /// How many bases each column has lost, as one number in which each column is a digit.
    pub bases_moved: u16,
    /// Whether this is a state of a relaxed game; see `relaxed.rs`.
    pub relaxed: bool,
    /// The places in the stock's row that the cards of a relaxed game's reserve came from.
    pub reserved: PlaceSet,
}

/// Moving a base or a stock card, with whatever draws and reversible moves that takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MacroMove {
    pub card: CardSet,
    /// How a stock card is reached. It is empty for a base.
    pub pick: PickSet,
}

impl MacroMove {
    pub const fn of_base(card: CardSet) -> Self {
        Self { card, pick: PickSet::EMPTY }
    }

    pub const fn moves_base(self) -> bool {
        self.pick.is_empty()
    }
}

impl State {
    /// The state of `position`, and the order of its cards.
    pub fn of(position: &Position) -> (CardOrder, Self) {
        let (order, tableau) = CardOrder::of(position);
        let row = PlaceSet::first(position.cards_in_talon());
        let recycles =
            position.recycles_left().map_or(UNLIMITED, |n| n.min(UNLIMITED.into()) as u8);
        let talon = Talon::new(order.waste, row & !order.waste, recycles, order.draw);
        let state =
            Self::new(tableau, talon, order.cards_at(row), CardSet::on_foundations(position));
        (order, state)
    }

    pub fn new(tableau: Tableau, talon: Talon, stock: CardSet, up: CardSet) -> Self {
        let space = tableau.space();
        let allowed = space.max_foundations(tableau.foundation_limit());
        Self {
            tableau,
            talon,
            stock,
            foundations: allowed.reachable_from(up, &space),
            bases_moved: 0,
            relaxed: false,
            reserved: PlaceSet::EMPTY,
        }
    }

    pub fn is_won(&self) -> bool {
        self.tableau.bases.is_empty() && self.talon.left.is_empty()
    }

    /// Identifies the state within one search, in 48 bits, leaving out the reach and the recycles.
    pub fn key(&self) -> u64 {
        // The reserve is the end of the row, so its first place says which cards it has. The four
        // lowest tags are those of the real game's groups of foundations.
        let tag = match self.relaxed {
            false => self.foundations.group.into(),
            true => 4 + self.reserved.index() as u64,
        };
        let columns = tag << u16::BITS | u64::from(self.bases_moved);
        columns << ROW | (self.talon.left | self.reserved).bits()
    }

    /// A base that can go up at no cost.
    pub fn safe_base(&self) -> Option<MacroMove> {
        self.safe_cards(self.tableau.bases).next().map(MacroMove::of_base)
    }

    /// A stock card that can go up at no cost.
    pub fn safe_stock_card(&self, order: &CardOrder) -> Option<MacroMove> {
        let free = self.talon.free_to_take(order.draw);
        let among = if free == self.talon.left { self.stock } else { order.cards_at(free) };
        let card = self.safe_cards(among).next()?;
        Some(MacroMove { card, pick: order.places_of(card).free_picks() })
    }

    /// The cards in `among` that can go up, and that nothing needs in the columns.
    pub fn safe_cards(&self, among: CardSet) -> impl Iterator<Item = CardSet> {
        let up = self.foundations.union();
        (up.next_up() & among).iter().filter(move |card| card.is_spare(up))
    }

    /// Whether `mv` gains anything by going to a column. Emptying a column helps only if a king needs it.
    pub fn is_worth_placing(&self, order: &CardOrder, mv: MacroMove) -> bool {
        let Tableau { bases, loose, reserve, vacancies } = self.tableau;
        let in_sight = bases | loose | reserve | self.stock;
        !mv.moves_base() || order.depth(mv.card) > 0 || in_sight.count_kings() > vacancies
    }

    /// Calls `visit` with each state that `mv` can lead to, and whether the card went up, until it
    /// returns something. Mostly there is one such state or none.
    pub fn visit_children<T>(
        &self,
        order: &CardOrder,
        mv: MacroMove,
        mut visit: impl FnMut(&Self, bool) -> Option<T>,
    ) -> Option<T> {
        let mut groups_seen = 0;
        for goes_up in [true, false] {
            let (space, needed, gained) = if goes_up {
                (self.tableau.space_uncovering(mv.card), mv.card.lower_in_suit(), mv.card)
            } else if self.is_worth_placing(order, mv) {
                (self.tableau.space_placing(mv.card), CardSet::EMPTY, CardSet::EMPTY)
            } else {
                break;
            };
            for highest in self.foundations.including(needed) {
                for up in space.max_foundations(highest).including(needed) {
                    let mut child = self.with_card_moved(order, mv);
                    let space = child.tableau.space();
                    let allowed = space.max_foundations(child.tableau.foundation_limit());
                    child.foundations = allowed.reachable_from(up | gained, &space);
                    let group = 1 << child.foundations.group;
                    if groups_seen & group == 0 {
                        groups_seen |= group;
                        let found = visit(&child, goes_up);
                        if found.is_some() || child.foundations.count() == allowed.count() {
                            return found;
                        }
                    }
                }
            }
        }
        None
    }

    /// The cards after `mv`. The caller has still to work out the foundations.
    pub fn with_card_moved(&self, order: &CardOrder, mv: MacroMove) -> Self {
        let mut after = Self { tableau: order.after_moving(self.tableau, mv.card), ..*self };
        if mv.moves_base() {
            after.bases_moved += order.column_weight(mv.card);
        } else {
            after.talon = self.talon.after(mv.pick, order.draw);
            after.stock ^= mv.card;
        }
        after
    }
}
