//! What never changes during a search: which card lies under which, and the order of the stock.

use super::{
    cards::{Cards, KINGS, bit, each, index, on_foundations, set_of},
    position::Position,
    tableau::Tableau,
    talon::{Places, ROW, Talon, UNLIMITED},
};
use crate::{Board, DrawMode, PileType};

/// In how many ways the columns can have lost bases: 2 × 3 × … × 8.
pub const DIGS: usize = 40_320;

pub struct Layout {
    pub draw: DrawMode,
    /// For a base or a face-down card, the card under it, if any.
    under: [Cards; 52],
    /// For a base or a face-down card, all the cards under it.
    beneath: [Cards; 52],
    /// For a base or a face-down card, how many cards are under it.
    depth: [u8; 52],
    /// For a base or a face-down card, its column.
    column: [u8; 52],
    row: [Cards; ROW],
    place: [u8; 52],
    /// The places of the cards that start in the waste.
    pub waste: Places,
}

impl Layout {
    /// The layout of `board`, and the position that it is in.
    pub fn of(board: &Board) -> (Self, Position) {
        let (waste, stock) = (board.pile(PileType::Waste), board.pile(PileType::Stock));
        let mut layout = Self {
            draw: board.rules().draw,
            under: [0; 52],
            beneath: [0; 52],
            depth: [0; 52],
            column: [0; 52],
            row: [0; ROW],
            place: [0; 52],
            waste: (1 << waste.len()) - 1,
        };
        for (place, &card) in (0..).zip(waste.iter().chain(stock.iter().rev())) {
            layout.row[usize::from(place)] = bit(card);
            layout.place[index(bit(card))] = place;
        }

        let up = on_foundations(board);
        let mut tableau = Tableau { loose: up, ..Tableau::default() };
        for (column, pile) in (0..).zip(PileType::columns()) {
            let mut top = 0;
            for (depth, &card) in (0..).zip(board.pile(pile).iter().take(board.face_down(pile) + 1))
            {
                let at = index(bit(card));
                (layout.under[at], layout.depth[at], layout.column[at]) = (top, depth, column);
                layout.beneath[at] = set_of(&board.pile(pile)[..depth.into()]);
                top = bit(card);
            }
            tableau.loose |= set_of(board.movable(pile)) & !top;
            layout.expose(&mut tableau, top);
        }

        let recycles = board.recycles_left().map_or(UNLIMITED, |n| n.min(UNLIMITED.into()) as u8);
        let stock = ((1 << stock.len()) - 1) << waste.len();
        let talon = Talon::new(layout.waste, stock, recycles, layout.draw);
        let position = Position::new(tableau, talon, layout.cards_at(talon.left), up);
        (layout, position)
    }

    /// The tableau once `card`, a base or a stock card, has been played.
    pub fn release(&self, mut tableau: Tableau, card: Cards) -> Tableau {
        tableau.loose |= card;
        if tableau.bases & card != 0 {
            tableau.bases ^= card;
            self.expose(&mut tableau, self.under[index(card)]);
        }
        tableau
    }

    fn expose(&self, tableau: &mut Tableau, card: Cards) {
        if card == 0 || (card & KINGS != 0 && self.depth(card) == 0) {
            tableau.loose |= card;
            tableau.vacancies += 1;
        } else {
            tableau.bases |= card;
        }
    }

    /// How many cards lie under a base.
    pub fn depth(&self, base: Cards) -> u8 {
        self.depth[index(base)]
    }

    /// All the cards under a base.
    pub fn beneath(&self, base: Cards) -> Cards {
        self.beneath[index(base)]
    }

    /// What playing `base` adds to [`Position::dug`], in which each column is a digit.
    pub fn dig(&self, base: Cards) -> u16 {
        [1, 2, 6, 24, 120, 720, 5040][usize::from(self.column[index(base)])]
    }

    /// The card at one place of the stock's row.
    pub fn card_at(&self, place: Places) -> Cards {
        self.row[index(place)]
    }

    /// The places of some cards of the stock's row.
    pub fn places_of(&self, cards: Cards) -> Places {
        each(cards).fold(0, |set, card| set | 1 << self.place[index(card)])
    }

    /// The cards at some places of the stock's row.
    pub fn cards_at(&self, places: Places) -> Cards {
        each(places).fold(0, |set, place| set | self.card_at(place))
    }
}
