//! A position up to the moves that can be taken back, and the plays that lead on from it.
//!
//! Only two things cannot be undone by another move: playing a base, and playing a stock card.
//! They are the search's only moves, so it has no cycles and is at most 52 deep.

use super::{
    cards::{Cards, KINGS, before, each, is_spare, next_up, pairs},
    layout::Layout,
    tableau::{Peaks, Tableau},
    talon::{Places, Talon, places},
};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub tableau: Tableau,
    pub talon: Talon,
    /// The highest foundations that sending cards up and taking them back can reach.
    pub peaks: Peaks,
    /// Tells this group of peaks from the others that the same cards allow.
    group: u8,
    pub easier: bool,
    /// How many bases each column has lost.
    pub dug: u32,
    pub stock: Cards,
    /// The places of the reserve's cards.
    pub reserved: Places,
}

/// A base or a stock card to play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Play {
    pub card: Cards,
    /// The stock card's bit in [`Talon::reach`], or 0 for a base.
    pub pick: u64,
}

impl Position {
    pub fn new(tableau: Tableau, talon: Talon, stock: Cards, up: Cards) -> Self {
        let position =
            Self { tableau, talon, peaks: Peaks::default(), group: 0, easier: false, dug: 0, stock, reserved: 0 };
        position.around(up, &position.all_peaks())
    }

    pub fn is_won(&self) -> bool {
        self.tableau.bases == 0 && self.talon.left == 0
    }

    /// Names the position within its layout, in 52 bits, leaving out the reach and the recycles.
    pub fn key(&self) -> u64 {
        // The reserve is the end of the row, so its size says which cards it has.
        let sizes = u64::from(self.reserved.count_ones()) << 2 | u64::from(self.group);
        (sizes << 21 | u64::from(self.easier) << 20 | u64::from(self.dug)) << 24 | self.talon.left | self.reserved
    }

    /// An easier game, in which all of the stock's row but `kept` joins the reserve.
    pub fn relaxed(&self, layout: &Layout, kept: Places) -> Self {
        let mut easier = *self;
        easier.reserved |= self.talon.left & !kept;
        easier.tableau.reserve |= layout.cards_at(self.talon.left & !kept);
        easier.talon = self.talon.front(kept, layout.draw);
        easier.stock &= !easier.tableau.reserve;
        easier.lend(layout, 0)
    }

    pub fn lend(mut self, layout: &Layout, loan: Cards) -> Self {
        self.tableau.reserve ^= loan;
        self.tableau.loose |= loan;
        self.reserved ^= layout.places_of(loan);
        self.peaks = Peaks::default();
        self.peaks.add(self.tableau.ceiling());
        self.group = 0;
        self.easier = true;
        self
    }

    pub fn loans(&self, layout: &Layout, play: Play, loans: &mut Vec<Cards>) {
        let Play { card, pick } = play;
        let from = loans.len();
        let up = self.peaks.as_slice()[0];
        self.tableau.baring(card).loans(up, before(card), 0, loans, from);
        if pick != 0 || layout.depth(card) > 0 || self.wants_vacancy(layout) {
            self.tableau.placing(card).loans(up, 0, 0, loans, from);
        }
    }

    /// A base that can go up at no cost.
    pub fn safe_base(&self) -> Option<Play> {
        self.safe_cards(self.tableau.bases).map(|card| Play { card, pick: 0 })
    }

    /// A stock card that can go up at no cost.
    pub fn safe_stock_card(&self, layout: &Layout) -> Option<Play> {
        let free = self.talon.free_to_take(layout.draw);
        let card = self.safe_cards(if free == self.talon.left { self.stock } else { layout.cards_at(free) })?;
        Some(Play { card, pick: layout.places_of(card) })
    }

    fn safe_cards(&self, among: Cards) -> Option<Cards> {
        let ceiling = self.tableau.ceiling();
        each(next_up(ceiling) & among).find(|&card| is_spare(card, ceiling))
    }

    /// The plays worth trying. Some may turn out to have no place.
    pub fn plays(&self, layout: &Layout) -> impl Iterator<Item = Play> {
        let Tableau { bases, loose, reserve, .. } = self.tableau;
        let next = self.peaks.as_slice().iter().fold(0, |set, &peak| set | next_up(peak));
        let hopeful = next | pairs(bases | loose | reserve) >> 4 | KINGS;
        let bases = each(bases & hopeful).map(|card| Play { card, pick: 0 });
        let stock =
            each(self.talon.reach).map(|pick| Play { card: layout.cards_at(places(pick)), pick });
        bases.chain(stock.filter(move |play| play.card & hopeful != 0))
    }

    /// Whether a king that is in sight could be short of a column.
    pub fn wants_vacancy(&self, layout: &Layout) -> bool {
        let Tableau { bases, loose, reserve, vacancies } = self.tableau;
        let in_sight = bases | loose | reserve | self.stock;
        (in_sight & KINGS).count_ones() > vacancies.into()
    }

    /// Calls `visit` with each position that `play` can lead to, and whether the card went up,
    /// until it returns something. Mostly there is one position or none.
    pub fn follow<T>(
        &self,
        layout: &Layout,
        play: Play,
        mut visit: impl FnMut(&Self, bool) -> Option<T>,
    ) -> Option<T> {
        let Play { card, pick } = play;
        let mut next = None;
        let mut groups_seen = 0;
        for goes_up in [true, false] {
            let (seating, needed, gained) = if goes_up {
                (self.tableau.baring(card), before(card), card)
            } else if pick != 0 || layout.depth(card) > 0 || self.wants_vacancy(layout) {
                (self.tableau.placing(card), 0, 0)
            } else {
                break;
            };
            for &peak in self.peaks.as_slice().iter().filter(|&peak| needed & !peak == 0) {
                for &up in seating.peaks(peak).as_slice().iter().filter(|&up| needed & !up == 0) {
                    let (after, all) = next.get_or_insert_with(|| self.after(layout, play));
                    let child = after.around(up | gained, all);
                    if groups_seen & 1 << child.group == 0 {
                        groups_seen |= 1 << child.group;
                        let found = visit(&child, goes_up);
                        if found.is_some() || child.peaks.as_slice().len() == all.as_slice().len() {
                            return found;
                        }
                    }
                }
            }
        }
        None
    }

    fn after(&self, layout: &Layout, play: Play) -> (Self, Peaks) {
        let after = self.played(layout, play);
        (after, after.all_peaks())
    }

    pub fn played(&self, layout: &Layout, play: Play) -> Self {
        let mut after = Self { tableau: layout.release(self.tableau, play.card), ..*self };
        if play.pick == 0 {
            after.dug += layout.column_unit(play.card);
        } else {
            after.talon = self.talon.after(play.pick, layout.draw);
            after.stock ^= play.card;
        }
        after
    }

    fn all_peaks(&self) -> Peaks {
        self.tableau.seating().peaks(self.tableau.ceiling())
    }

    /// This position with those of `all` its peaks that the foundations `up` can reach.
    /// Two peaks are joined when the columns allow some foundations below both.
    fn around(&self, up: Cards, all: &Peaks) -> Self {
        let peaks = all.as_slice();
        if peaks.len() == 1 {
            return Self { peaks: *all, group: 0, ..*self };
        }
        let seating = self.tableau.seating();
        let members = |set: u64| each(set).map(|member| member.trailing_zeros() as usize);
        let everyone = (1 << peaks.len()) - 1;
        let mut joined = members(everyone).fold(0, |set, at| set | u64::from(up & !peaks[at] == 0) << at);
        let mut asked = 0;
        while let Some(from) = members(joined & !asked).next() {
            asked |= 1 << from;
            for to in members(everyone & !joined) {
                joined |= u64::from(seating.peaks(peaks[from] & peaks[to]).any()) << to;
            }
        }
        let mut reached = Peaks::default();
        members(joined).for_each(|at| reached.add(peaks[at]));
        Self { peaks: reached, group: joined.trailing_zeros() as u8, ..*self }
    }
}
