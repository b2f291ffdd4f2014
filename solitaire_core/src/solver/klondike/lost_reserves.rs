//! The reserves with which a relaxed game was lost. With the same bases moved, a state whose stock
//! cards are all in such a reserve is lost too.

use super::{card_order::BASES_MOVED_VALUES, state::State};

const SLOTS: usize = 16;
/// The places of the largest lost reserves with the same bases moved, newest first.
type Bucket = [u32; SLOTS];
/// Set in every reserve of a bucket, so that an unused slot includes nothing.
const USED: u32 = 1 << 31;

pub struct LostReserves {
    /// For each [`State::bases_moved`], its bucket counted from 1. It is empty until first needed.
    bucket_numbers: Vec<u16>,
    buckets: Vec<Bucket>,
}

impl LostReserves {
    /// The most memory that the buckets can take, with room for their vector to double.
    pub const BYTES: usize =
        BASES_MOVED_VALUES * size_of::<u16>() + (3 << 15) * size_of::<Bucket>();

    pub fn new() -> Self {
        Self { bucket_numbers: Vec::new(), buckets: Vec::new() }
    }

    /// Whether a lost reserve includes the whole stock of `state`.
    pub fn includes(&self, state: &State) -> bool {
        let cards = stock_of(state);
        match self.bucket_numbers.get(usize::from(state.bases_moved)) {
            None | Some(0) => false,
            Some(&number) => {
                let bucket = &self.buckets[usize::from(number - 1)];
                // Unlike `any`, a fold has no branches, so all slots are compared at once.
                bucket.iter().fold(false, |found, lost| found | (cards & !lost == 0))
            }
        }
    }

    /// Notes a lost relaxed state whose whole stock is in the reserve.
    pub fn add(&mut self, state: &State) {
        self.bucket_numbers.resize(BASES_MOVED_VALUES, 0);
        let number = &mut self.bucket_numbers[usize::from(state.bases_moved)];
        if *number == 0 {
            self.buckets.push(Bucket::default());
            *number = self.buckets.len() as u16;
        }
        let (bucket, cards) = (&mut self.buckets[usize::from(*number - 1)], stock_of(state));
        // The new reserve replaces one that is part of it, or else the oldest.
        let replaced = bucket.iter().position(|lost| lost & !cards == 0);
        bucket.copy_within(..replaced.unwrap_or(SLOTS - 1), 1);
        bucket[0] = cards;
    }
}

fn stock_of(state: &State) -> u32 {
    USED | (state.talon.left | state.reserved).bits() as u32
}
