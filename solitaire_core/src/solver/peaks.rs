//! The highest foundations that the columns allow.

use super::{
    cards::{Cards, each, index},
    tableau::Seating,
};

/// Foundations of which none is part of another. There are at most four: for each colour, one
/// choice of the suit that stays lower.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peaks {
    found: [Cards; 4],
    len: u8,
    /// Tells these peaks from others that the same cards allow, but no moves lead to.
    pub group: u8,
}

impl Peaks {
    pub fn only(up: Cards) -> Self {
        Self { found: [up, 0, 0, 0], len: 1, group: 0 }
    }

    pub fn count(&self) -> usize {
        self.len.into()
    }

    /// The peaks that include `needed`.
    pub fn above(&self, needed: Cards) -> impl Iterator<Item = Cards> {
        self.found[..self.count()].iter().copied().filter(move |peak| needed & !peak == 0)
    }

    /// The cards that are up in any of the peaks.
    pub fn union(&self) -> Cards {
        self.found.iter().fold(0, |set, peak| set | peak)
    }

    pub fn add(&mut self, up: Cards) {
        if self.len == 0 {
            *self = Self::only(up);
        } else if self.above(up).next().is_none() {
            let earlier = std::mem::take(self);
            for peak in earlier.above(0).filter(|peak| peak & !up != 0).chain([up]) {
                self.found[self.count()] = peak;
                self.len += 1;
            }
        }
    }

    /// The peaks that the foundations `up` can reach.
    /// Two peaks are joined when the columns allow some foundations below both.
    pub fn around(&self, up: Cards, seating: &Seating) -> Self {
        if self.len == 1 {
            return *self;
        }
        let (peaks, everyone) = (&self.found, (1 << self.len) - 1);
        let mut joined = each(everyone).filter(|&at| up & !peaks[index(at)] == 0).sum::<u64>();
        let mut asked = 0;
        while let Some(from) = each(joined & !asked).next() {
            asked |= from;
            for to in each(everyone & !joined) {
                if seating.peaks(peaks[index(from)] & peaks[index(to)]).len > 0 {
                    joined |= to;
                }
            }
        }
        let mut reached = Self { group: index(joined) as u8, ..Self::default() };
        for at in each(joined) {
            reached.found[reached.count()] = peaks[index(at)];
            reached.len += 1;
        }
        reached
    }
}
