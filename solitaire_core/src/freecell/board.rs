//! Where the 52 cards are.

use crate::{Card, Cell, Column, DealNumber, PileType, SetupError, Suit, setup};

/// The eight columns, from the left.
pub const COLUMNS: [Column; 8] = Column::first();

/// A position of FreeCell. It always holds 52 distinct cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: [Vec<Card>; COLUMNS.len()],
    cells: [Vec<Card>; Cell::ALL.len()],
    foundations: [Vec<Card>; Suit::ALL.len()],
}

impl Board {
    /// The start of a numbered deal, which is Microsoft's deal of that number.
    pub fn deal(number: DealNumber) -> Self {
        let mut deck = Card::ALL;
        number.shuffle(&mut deck);
        let mut columns: [Vec<Card>; COLUMNS.len()] = Default::default();
        for (index, card) in deck.into_iter().rev().enumerate() {
            columns[index % COLUMNS.len()].push(card);
        }
        Self::dealt(columns)
    }

    /// The start of any deal: the whole deck in eight columns of any length, bottom card first.
    pub fn from_cards(tableau: Vec<Vec<Card>>) -> Result<Self, SetupError> {
        let columns = setup::columns(tableau)?;
        setup::check_deck(columns.iter().flatten(), &Card::ALL)?;
        Ok(Self::dealt(columns))
    }

    fn dealt(columns: [Vec<Card>; COLUMNS.len()]) -> Self {
        Self { columns, cells: Default::default(), foundations: Default::default() }
    }

    /// How many cards of `suit` are on its foundation.
    pub fn height(&self, suit: Suit) -> u8 {
        self.foundations[suit as usize].len() as u8
    }

    /// How many cells are empty.
    pub fn free_cells(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_empty()).count()
    }

    /// The cards of `pile`, if FreeCell has it.
    pub(super) fn cards(&self, pile: PileType) -> Option<&[Card]> {
        let cards = match pile {
            PileType::Tableau(column) => self.columns.get(column.index()),
            PileType::Cell(cell) => self.cells.get(cell.index()),
            PileType::Foundation(suit) => self.foundations.get(suit as usize),
            _ => None,
        };
        cards.map(Vec::as_slice)
    }

    /// Makes a move that has been checked.
    pub(super) fn transfer(&mut self, from: PileType, to: PileType, count: usize) {
        let moved = self.cards_mut(from).map(|cards| cards.split_off(cards.len() - count));
        if let Some((target, moved)) = self.cards_mut(to).zip(moved) {
            target.extend(moved);
        }
    }

    fn cards_mut(&mut self, pile: PileType) -> Option<&mut Vec<Card>> {
        match pile {
            PileType::Tableau(column) => self.columns.get_mut(column.index()),
            PileType::Cell(cell) => self.cells.get_mut(cell.index()),
            PileType::Foundation(suit) => self.foundations.get_mut(suit as usize),
            _ => None,
        }
    }
}
