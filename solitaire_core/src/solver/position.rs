//! A position up to the moves that can be taken back, and the plays that lead on from it.
//!
//! Only two things cannot be undone by another move: playing a base, and playing a stock card.
//! They are the search's only moves, so it has no cycles and is at most 52 deep.

use super::{
    cards::{Cards, KINGS, before, each, is_spare, next_up},
    layout::Layout,
    peaks::Peaks,
    tableau::Tableau,
    talon::{Places, ROW, Talon},
};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub tableau: Tableau,
    pub talon: Talon,
    /// The cards at the talon's places.
    pub stock: Cards,
    /// The highest foundations that sending cards up and taking them back can reach.
    pub peaks: Peaks,
    /// How many bases each column has lost, as one number below [`super::layout::DIGS`].
    pub dug: u16,
    /// Whether this is a relaxed game.
    pub relaxed: bool,
    /// The places of the reserve's cards.
    pub reserved: Places,
}

/// A base or a stock card to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub card: Cards,
    /// The stock card's bit in [`Talon::reach`], or 0 for a base.
    pub pick: u64,
}

impl Position {
    pub fn new(tableau: Tableau, talon: Talon, stock: Cards, up: Cards) -> Self {
        let seating = tableau.seating();
        let peaks = seating.peaks(tableau.ceiling()).around(up, &seating);
        Self { tableau, talon, stock, peaks, dug: 0, relaxed: false, reserved: 0 }
    }

    pub fn is_won(&self) -> bool {
        self.tableau.bases == 0 && self.talon.left == 0
    }

    /// Names the position within its layout, in 48 bits, leaving out the reach and the recycles.
    pub fn key(&self) -> u64 {
        // The reserve is the end of the row, so its first place says which cards it has.
        let variant = match self.relaxed {
            false => self.peaks.group.into(),
            true => 4 + u64::from(self.reserved.trailing_zeros()),
        };
        (variant << 16 | u64::from(self.dug)) << ROW | self.talon.left | self.reserved
    }

    /// A base that can go up at no cost.
    pub fn safe_base(&self) -> Option<Play> {
        self.safe_cards(self.tableau.bases).next().map(|card| Play { card, pick: 0 })
    }

    /// A stock card that can go up at no cost.
    pub fn safe_stock_card(&self, layout: &Layout) -> Option<Play> {
        let free = self.talon.free_to_take(layout.draw);
        let among = if free == self.talon.left { self.stock } else { layout.cards_at(free) };
        self.safe_cards(among).next().map(|card| Play { card, pick: layout.places_of(card) })
    }

    /// The cards in `among` that can go up, and that nothing needs in the columns.
    pub fn safe_cards(&self, among: Cards) -> impl Iterator<Item = Cards> {
        let highest = self.peaks.union();
        each(next_up(highest) & among).filter(move |&card| is_spare(card, highest))
    }

    /// Whether `play` gains anything by going to a column. Emptying one is only for a king.
    pub fn is_worth_placing(&self, layout: &Layout, play: Play) -> bool {
        let Tableau { bases, loose, reserve, vacancies } = self.tableau;
        let kings_in_sight = (bases | loose | reserve | self.stock) & KINGS;
        play.pick != 0
            || layout.depth(play.card) > 0
            || kings_in_sight.count_ones() > vacancies.into()
    }

    /// Calls `visit` with each position that `play` can lead to, and whether the card went up,
    /// until it returns something. Mostly there is one position or none.
    pub fn follow<T>(
        &self,
        layout: &Layout,
        play: Play,
        mut visit: impl FnMut(&Self, bool) -> Option<T>,
    ) -> Option<T> {
        let mut groups_seen = 0;
        for goes_up in [true, false] {
            let (seating, needed, gained) = if goes_up {
                (self.tableau.baring(play.card), before(play.card), play.card)
            } else if self.is_worth_placing(layout, play) {
                (self.tableau.placing(play.card), 0, 0)
            } else {
                break;
            };
            for peak in self.peaks.above(needed) {
                for up in seating.peaks(peak).above(needed) {
                    let mut child = self.played(layout, play);
                    let seating = child.tableau.seating();
                    let all = seating.peaks(child.tableau.ceiling());
                    child.peaks = all.around(up | gained, &seating);
                    if groups_seen & 1 << child.peaks.group == 0 {
                        groups_seen |= 1 << child.peaks.group;
                        let found = visit(&child, goes_up);
                        if found.is_some() || child.peaks.count() == all.count() {
                            return found;
                        }
                    }
                }
            }
        }
        None
    }

    /// The cards after `play`, with the peaks still to be found.
    pub fn played(&self, layout: &Layout, play: Play) -> Self {
        let mut after = Self { tableau: layout.release(self.tableau, play.card), ..*self };
        if play.pick == 0 {
            after.dug += layout.dig(play.card);
        } else {
            after.talon = self.talon.after(play.pick, layout.draw);
            after.stock ^= play.card;
        }
        after
    }
}
