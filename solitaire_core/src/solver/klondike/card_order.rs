//! What never changes during a search: which card lies under which, and the order of the stock.

use super::{
    piles::COLUMNS,
    places::{PlaceSet, ROW},
    tableau::Tableau,
};
use crate::{
    rules::{DrawMode, PileType, Position},
    solver::card_set::CardSet,
};

/// How many values a state's `bases_moved` has: column `n` loses 0 to `n` bases, so 2 × 3 × … × 8.
pub const BASES_MOVED_VALUES: usize = 40_320;
/// The value of each column's digit in a state's `bases_moved`.
const COLUMN_WEIGHTS: [u16; 7] = [1, 2, 6, 24, 120, 720, 5040];

/// The order of the cards when the search starts. Arrays of 52 are indexed by [`CardSet::index`].
pub struct CardOrder {
    pub draw: DrawMode,
    /// For a base or a face-down card, the card under it, if any.
    next_under: [CardSet; 52],
    /// For a base or a face-down card, all the cards under it.
    all_under: [CardSet; 52],
    /// For a base or a face-down card, how many cards are under it.
    depth: [u8; 52],
    /// For a base or a face-down card, its column.
    column: [u8; 52],
    /// The card at each place of the stock's row.
    row: [CardSet; ROW],
    /// For a card of the stock's row, its place.
    place: [u8; 52],
    /// The places of the cards that start in the waste.
    pub waste: PlaceSet,
}

impl CardOrder {
    /// The order of the cards of `position`, and its tableau.
    pub fn of(position: &Position) -> (Self, Tableau) {
        let (waste, stock) = (position.pile(PileType::Waste), position.pile(PileType::Stock));
        let mut order = Self {
            draw: position.rules().options().draw,
            next_under: [CardSet::EMPTY; 52],
            all_under: [CardSet::EMPTY; 52],
            depth: [0; 52],
            column: [0; 52],
            row: [CardSet::EMPTY; ROW],
            place: [0; 52],
            waste: PlaceSet::first(waste.len()),
        };
        for (place, &card) in (0..).zip(waste.iter().chain(stock.iter().rev())) {
            let card = CardSet::single(card);
            order.row[usize::from(place)] = card;
            order.place[card.index()] = place;
        }

        let up = CardSet::on_foundations(position);
        let mut tableau = Tableau { loose: up, ..Tableau::default() };
        for (column, pile) in (0..).zip(COLUMNS) {
            let (mut top, mut all_under) = (CardSet::EMPTY, CardSet::EMPTY);
            let up_to_base = position.pile(pile).iter().take(position.face_down(pile) + 1);
            for (depth, &card) in (0..).zip(up_to_base) {
                let card = CardSet::single(card);
                order.next_under[card.index()] = top;
                order.all_under[card.index()] = all_under;
                order.depth[card.index()] = depth;
                order.column[card.index()] = column;
                top = card;
                all_under |= card;
            }
            tableau.loose |= CardSet::of(position.movable(pile)) & !top;
            order.expose(&mut tableau, top);
        }

        (order, tableau)
    }

    /// The tableau once `card`, a base or a stock card, has been moved.
    pub fn after_moving(&self, mut tableau: Tableau, card: CardSet) -> Tableau {
        tableau.loose |= card;
        if tableau.bases.intersects(card) {
            tableau.bases ^= card;
            self.expose(&mut tableau, self.next_under[card.index()]);
        }
        tableau
    }

    /// Makes `card`, if there is one, the first face-up card of its column.
    fn expose(&self, tableau: &mut Tableau, card: CardSet) {
        if card.is_empty() || (card.intersects(CardSet::KINGS) && self.depth(card) == 0) {
            tableau.loose |= card;
            tableau.vacancies += 1;
        } else {
            tableau.bases |= card;
        }
    }

    /// How many cards lie under a base.
    pub fn depth(&self, base: CardSet) -> u8 {
        self.depth[base.index()]
    }

    /// All the cards under a base.
    pub fn all_under(&self, base: CardSet) -> CardSet {
        self.all_under[base.index()]
    }

    /// What moving `base` adds to a state's `bases_moved`.
    pub fn column_weight(&self, base: CardSet) -> u16 {
        COLUMN_WEIGHTS[usize::from(self.column[base.index()])]
    }

    /// The card at one place of the stock's row.
    pub fn card_at(&self, place: PlaceSet) -> CardSet {
        self.row[place.index()]
    }

    /// The places of some cards of the stock's row.
    pub fn places_of(&self, cards: CardSet) -> PlaceSet {
        // The remainder changes nothing, and spares the compiler a check of the range.
        cards.iter().map(|card| PlaceSet::at(u32::from(self.place[card.index()]) % 64)).collect()
    }

    /// The cards at some places of the stock's row.
    pub fn cards_at(&self, places: PlaceSet) -> CardSet {
        places.iter().map(|place| self.card_at(place)).collect()
    }
}
