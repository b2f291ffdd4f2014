//! The reserves that were too little to win with. A stock that is part of one loses too.

use super::{layout::DIGS, position::Position};

/// The places of the largest lost reserves at one depth of digging, newest first.
type Shelf = [u32; 16];
/// Set in every reserve on a shelf, so that an unused slot covers nothing.
const USED: u32 = 1 << 31;

pub struct LostReserves {
    /// For each [`Position::dug`], its shelf counted from 1. Empty until first needed.
    shelf_numbers: Vec<u16>,
    shelves: Vec<Shelf>,
}

impl LostReserves {
    /// The most that the shelves can take, with room for their vector to double.
    pub const BYTES: usize = DIGS * size_of::<u16>() + (3 << 15) * size_of::<Shelf>();

    pub fn new() -> Self {
        Self { shelf_numbers: Vec::new(), shelves: Vec::new() }
    }

    pub fn cover(&self, position: &Position) -> bool {
        let cards = stock_of(position);
        match self.shelf_numbers.get(usize::from(position.dug)) {
            None | Some(0) => false,
            Some(&number) => {
                let shelf = &self.shelves[usize::from(number - 1)];
                shelf.iter().fold(false, |covered, lost| covered | (cards & !lost == 0))
            }
        }
    }

    /// Notes a lost relaxed position whose whole stock is in the reserve.
    pub fn add(&mut self, position: &Position) {
        self.shelf_numbers.resize(DIGS, 0);
        let number = &mut self.shelf_numbers[usize::from(position.dug)];
        if *number == 0 {
            self.shelves.push(Shelf::default());
            *number = self.shelves.len() as u16;
        }
        let (shelf, cards) = (&mut self.shelves[usize::from(*number - 1)], stock_of(position));
        let covered = shelf.iter().position(|lost| lost & !cards == 0);
        shelf.copy_within(..covered.unwrap_or(15), 1);
        shelf[0] = cards;
    }
}

fn stock_of(position: &Position) -> u32 {
    USED | (position.talon.left | position.reserved) as u32
}
