//! The cards of a game that is cleared, as bits of a set: four for each rank, from the ace.

use crate::{
    cards::{Card, CardId, Rank},
    rules::{DrawMode, PileType, Position, Scoring},
};

/// The lowest bit of each rank.
pub const ONES: u64 = 0x1_1111_1111_1111;
/// The four highest cards.
pub const KINGS: u64 = 0xf << 48;

/// The cards that are left in a game, and how they lie.
pub struct Layout {
    /// The cards in the columns.
    pub cards: u64,
    /// The waste from its bottom, and then the stock as it is drawn.
    pub talon: Vec<u8>,
    /// The pile that each card starts in.
    pub piles: [PileType; 64],
    /// The id that each card has in the position.
    pub ids: [CardId; 64],
    /// The cards that lie directly over each card.
    over: [u64; 64],
    /// The cards that each lies directly over.
    under: [u64; 64],
    /// The cards of each row that scores, with its points.
    rows: Vec<(u64, i32)>,
    /// The bottom cards of the peaks.
    peaks: u64,
    /// The points for the peaks that are still to be cleared, in order.
    peak_points: Vec<i32>,
}

impl Layout {
    /// The layout of `position`, if no card can ever be put in its columns.
    pub fn of(position: &Position) -> Option<Self> {
        let (game, columns) = (position.description(), &position.description().columns);
        let only_shrinks = !columns.takes_cards() && !game.deals_rows();
        let is_plain = game.packs == 1 && game.cells == 0 && !game.has_reserve;
        if !(only_shrinks && is_plain && position.rules().options().draw == DrawMode::One) {
            return None;
        }

        let (mut piles, mut used) = ([PileType::Stock; 64], [0; Rank::COUNT]);
        let mut ids = [CardId(0); 64];
        let mut number = |pile: PileType| -> Vec<u8> {
            let number = |(card, &id): (&Card, &CardId)| {
                let rank = card.rank().value() - 1;
                let bit = 4 * rank + used[usize::from(rank)];
                used[usize::from(rank)] += 1;
                piles[usize::from(bit)] = pile;
                ids[usize::from(bit)] = id;
                bit
            };
            position.pile(pile).iter().zip(position.card_ids(pile)).map(number).collect()
        };
        let stacks: Vec<Vec<u8>> = game.column_piles().map(&mut number).collect();
        let mut talon = number(PileType::Waste);
        talon.extend(number(PileType::Stock).iter().rev());

        let bottom = |column: u8| stacks[usize::from(column)].first().map_or(0, |card| 1 << card);
        let (mut over, mut under) = ([0; 64], [0; 64]);
        for (stack, covers) in stacks.iter().zip(&columns.covered_by) {
            let covers = covers.iter().fold(0, |set, &column| set | bottom(column));
            for (at, &card) in stack.iter().enumerate() {
                over[usize::from(card)] = stack.get(at + 1).map_or(covers, |next| 1 << next);
                members(over[usize::from(card)]).for_each(|it| under[it] |= 1 << card);
            }
        }
        let row = |(row, &points): (usize, &i32)| {
            let in_row = (0..).zip(&columns.rows).filter(|&(_, &it)| it == row);
            (in_row.fold(0, |set, (column, _)| set | bottom(column)), points)
        };
        let peaks_cleared = columns.peaks().filter(|&peak| bottom(peak) == 0).count();
        Some(Self {
            cards: set_of(stacks.iter().flatten()),
            talon,
            piles,
            ids,
            over,
            under,
            rows: game.points.rows.iter().enumerate().map(row).filter(|it| it.0 != 0).collect(),
            peaks: columns.peaks().fold(0, |set, peak| set | bottom(peak)),
            peak_points: game.points.peaks.iter().copied().skip(peaks_cleared).collect(),
        })
    }

    /// The cards of the columns that are in play at the start.
    pub fn free(&self) -> u64 {
        members(self.cards).filter(|&card| self.over[card] == 0).fold(0, |set, it| set | 1 << it)
    }

    /// The cards that are in play once `card` has left those that were `free`, with `left` to go.
    #[inline]
    pub fn free_after(&self, card: u8, free: u64, left: u64) -> u64 {
        let is_free = |it: usize| u64::from(self.over[it] & left == 0) << it;
        members(self.under[usize::from(card % 64)]).fold(free & left, |set, it| set | is_free(it))
    }

    /// Every card that must leave before `card` is in play.
    pub fn all_over(&self, card: usize) -> u64 {
        let (mut found, mut new) = (0, self.over[card]);
        while new != 0 {
            found |= new;
            new = members(new).fold(0, |set, it| set | self.over[it]) & !found;
        }
        found
    }

    /// The points for the rows and peaks that have been cleared when only `left` are left.
    pub fn points_for_clearing(&self, left: u64) -> i32 {
        let rows = self.rows.iter().filter(|(row, _)| row & left == 0).map(|(_, points)| points);
        rows.chain(self.peak_points.iter().take((self.peaks & !left).count_ones() as usize)).sum()
    }
}

/// Whether all points come from cards that leave, streaks, rows and peaks, and none is negative.
pub fn has_plain_score(position: &Position) -> bool {
    let points = &position.description().points;
    let turn_over = points.turn_over.iter();
    let mut gains = points.streak.iter().chain(&points.rows).chain(&points.peaks);
    position.rules().options().scoring == Scoring::Standard
        && !points.is_timed
        && points.least.is_none_or(|least| least <= position.points())
        && turn_over.chain([&points.each_move, &points.turn_up]).all(|&it| it == 0)
        && points.home >= 0
        && gains.all(|&it| it >= 0)
}

/// The cards of `set`, lowest first.
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let card = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        card
    })
}

/// The set of `cards`.
pub fn set_of<'a>(cards: impl IntoIterator<Item = &'a u8>) -> u64 {
    cards.into_iter().fold(0, |set, card| set | 1 << card)
}

/// How many cards of each rank `set` has, as hexadecimal digits.
pub fn count_by_rank(set: u64) -> u64 {
    let pairs = set - (set >> 1 & (ONES * 5));
    (pairs & (ONES * 3)) + (pairs >> 2 & (ONES * 3))
}

/// The cards that `card` leaves with, which for a king is itself.
pub fn partners(card: u8) -> u64 {
    if 1 << card & KINGS != 0 { 1 << card } else { 0xf << (44 - card / 4 * 4) }
}
