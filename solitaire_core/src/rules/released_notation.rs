//! The notations of Klondike, FreeCell and Spider: `+ w3 6f`, `3a 3h 41v3` and `47 + 05v2`.
//!
//! A pile is one character, and a move has a count only where the target leaves it open. Stored
//! games use these notations, so what they mean never changes.

use super::{moves::Move, pile::PileType, variant::Variant};
use crate::cards::{Rank, Suit};

const DIGITS: &str = "1234567890";

/// One game's notation.
pub struct ReleasedNotation {
    /// The characters of the columns and of the cells, from the left.
    columns: &'static str,
    cells: &'static str,
    /// The character of the foundations as a target.
    home: Option<char>,
    has_stock: bool,
    /// Whether the waste and the foundations are sources.
    has_waste: bool,
    /// Whether a run into an empty column has a count.
    has_counts: bool,
    /// The advice for text that is no move.
    pub how_to_write: &'static str,
}

const KLONDIKE: ReleasedNotation = ReleasedNotation {
    columns: "1234567",
    cells: "",
    home: Some('f'),
    has_stock: true,
    has_waste: true,
    has_counts: false,
    how_to_write: "write + to draw, or a source (w, 1-7, c, d, h, s) and a target (1-7, f)",
};

/// This is what `fc-solve -m -snx` writes.
const FREECELL: ReleasedNotation = ReleasedNotation {
    columns: "12345678",
    cells: "abcd",
    home: Some('h'),
    has_stock: false,
    has_waste: false,
    has_counts: true,
    how_to_write: "FreeCell takes a source (1-8, a-d) and a target (1-8, a-d, h), \
        then v and a count (2-9, a-d) for a run into an empty column",
};

const SPIDER: ReleasedNotation = ReleasedNotation {
    columns: DIGITS,
    cells: "",
    home: None,
    has_stock: true,
    has_waste: false,
    has_counts: true,
    how_to_write: "Spider takes + to deal, or a source and a target (1-9, 0), \
        then v and a count (2-9, a-c) for a run into an empty column",
};

impl ReleasedNotation {
    /// The notation of `variant`, if it has its own.
    pub const fn of(variant: Variant) -> Option<&'static Self> {
        match variant {
            Variant::KLONDIKE => Some(&KLONDIKE),
            Variant::FREECELL => Some(&FREECELL),
            Variant::SPIDER => Some(&SPIDER),
            _ => None,
        }
    }

    /// Reads a move in lower case.
    pub fn parse(&self, word: &str) -> Option<Move> {
        match *word.as_bytes() {
            [b'+'] if self.has_stock => Some(Move::Draw),
            [from, to] if self.home == Some(to.into()) => self.source(from).map(Move::ToFoundation),
            [from, to] => Some(Move::To(self.source(from)?, self.target(to)?)),
            [from, to, b'v', count] if self.has_counts => {
                let count = char::from(count).to_digit(16)? as u8;
                let mv = Move::Run { from: self.column(from)?, to: self.column(to)?, count };
                (2..=Rank::KING.value()).contains(&count).then_some(mv)
            }
            _ => None,
        }
    }

    /// Adds a move to `line`.
    pub fn write(&self, mv: Move, line: &mut String) {
        match mv {
            Move::Draw => line.push('+'),
            Move::ToFoundation(from) => line.extend([letter(from), self.home.unwrap_or('f')]),
            Move::To(from, to) | Move::Pair(from, to) => line.extend([letter(from), letter(to)]),
            Move::Run { from, to, count } => {
                line.extend([letter(from), letter(to), 'v']);
                line.extend(char::from_digit(count.into(), 16));
            }
        }
    }

    fn column(&self, letter: u8) -> Option<PileType> {
        self.columns.bytes().position(|it| it == letter).map(|at| PileType::Tableau(at as u8))
    }

    fn target(&self, letter: u8) -> Option<PileType> {
        let cell = || self.cells.bytes().position(|it| it == letter);
        self.column(letter).or_else(|| cell().map(|at| PileType::Cell(at as u8)))
    }

    fn source(&self, letter: u8) -> Option<PileType> {
        let foundation = || Suit::from_letter(letter.into()).map(PileType::foundation);
        match letter {
            b'w' if self.has_waste => Some(PileType::Waste),
            _ => self.target(letter).or_else(|| foundation().filter(|_| self.has_waste)),
        }
    }
}

fn letter(pile: PileType) -> char {
    let letters = match pile {
        PileType::Stock | PileType::Reserve => "+",
        PileType::Waste => "w",
        PileType::Cell(_) => "abcd",
        PileType::Foundation(_) => "cdhs",
        PileType::Tableau(_) => DIGITS,
    };
    letters.as_bytes().get(pile.index()).map_or('?', |&letter| letter.into())
}
