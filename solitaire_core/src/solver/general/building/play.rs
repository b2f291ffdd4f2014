//! Makes a step, and all that then happens by itself or is safe.

use super::{
    board::{Board, CELL, DOWN, HOME, LOOSE, TALON, is_card},
    facts::{Facts, Stock},
};
use crate::{
    cards::Rank,
    rules::{Build, EmptyColumn, Lift},
};

/// What the search chooses. A pile is given by its index, or as [`HOME`] or [`TALON`].
#[derive(Clone, Copy)]
pub enum Step {
    /// Use the stock once.
    Draw,
    /// Move `card` with what lies on it, after the `draws` that bring it to the top of the waste.
    Shift { card: u8, from: u8, to: u8, draws: u8 },
    /// Move the `count` cards on top of a column to cells.
    Park { from: u8, count: u8 },
    /// Move `card` with what lies on it, and send home the card that it lay on.
    Uncover { card: u8, from: u8, to: u8 },
}

/// Told of each move that the player must make: its card and the place that it goes to, which is a
/// pile's top or [`HOME`]. Using the stock once is told as a move from [`TALON`] to itself.
pub trait Log: FnMut(u8, u8) {}
impl<T: FnMut(u8, u8)> Log for T {}

impl<const N: usize> Facts<N> {
    /// Makes `step`, and then every safe move.
    #[inline]
    pub fn play(&self, board: &mut Board<N>, step: Step, log: &mut impl Log) {
        match step {
            Step::Draw => {
                log(TALON, TALON);
                self.use_stock(board);
            }
            Step::Shift { card, from, to, draws } => {
                board.moves = board.moves.saturating_add(draws.into());
                self.shift(board, card, from, to, log);
                if from == HOME {
                    return;
                }
            }
            Step::Park { from, count } => {
                for _ in 0..count {
                    let cell = self.cells.clone().find(|&at| board.tops[at] == CELL).unwrap_or(0);
                    self.shift(board, board.tops[usize::from(from)], from, cell as u8, log);
                }
            }
            Step::Uncover { card, from, to } => {
                self.shift(board, card, from, to, log);
                self.shift(board, board.tops[usize::from(from)], from, HOME, log);
            }
        }
        self.send_safe_cards_home(board, log);
        self.empty_cells(board, log);
    }

    /// Gets a board that has just been laid out ready for the search.
    pub fn prepare(&self, board: &mut Board<N>, log: &mut impl Log) {
        (0..self.columns).for_each(|column| self.settle(board, column));
        self.send_safe_cards_home(board, log);
        self.empty_cells(board, log);
    }

    #[inline]
    fn shift(&self, board: &mut Board<N>, card: u8, from: u8, to: u8, log: &mut impl Log) {
        let (source, target) = (usize::from(from), usize::from(to));
        let onto = if to == HOME { HOME } else { board.tops[target] };
        log(card, onto);
        board.moves = board.moves.saturating_add(1);
        let top = match from {
            HOME => {
                let own = [self.suit(card) + 4, self.suit(card)];
                let at = own.into_iter().find(|&at| board.heights[at] == self.rank(card) + 1);
                at.into_iter().for_each(|at| board.heights[at] -= 1);
                board.left += 1;
                card
            }
            TALON => card,
            _ => {
                let below = self.below(board, card);
                board.in_reserve -= u8::from(source == self.reserve);
                std::mem::replace(&mut board.tops[source], below)
            }
        };
        board.places[usize::from(card)] = onto;
        if to == HOME {
            self.foundation_for(board, card).into_iter().for_each(|at| board.heights[at] += 1);
            board.left -= 1;
        } else {
            board.tops[target] = top;
            if is_card(onto) && (self.lift != Lift::Run || self.are_holders_alike(board)) {
                board.places[usize::from(card)] |= LOOSE;
            }
        }
        if from == TALON {
            self.take_from_talon(board, card);
        }
        for column in [source.min(target), source.max(target)] {
            if column < self.columns {
                self.settle(board, column);
            }
        }
    }

    fn use_stock(&self, board: &mut Board<N>) {
        board.moves = board.moves.saturating_add(1);
        let drawn = usize::from(board.drawn);
        if let Stock::Rows { .. } = self.stock {
            for (top, &card) in board.tops[..self.columns].iter_mut().zip(&self.talon[drawn..]) {
                board.places[usize::from(card)] = std::mem::replace(top, card);
                (board.drawn, board.in_talon) = (board.drawn + 1, board.in_talon - 1);
            }
            return (0..self.columns).for_each(|column| self.settle(board, column));
        }
        let count = (board.in_talon - board.in_waste).min(self.draw as u8);
        if count == 0 {
            (board.drawn, board.in_waste, board.recycles_left) = (0, 0, board.recycles_left - 1);
        } else {
            let last = self.in_talon(board, drawn..self.talon.len()).nth(usize::from(count) - 1);
            (board.drawn, board.in_waste) =
                (last.map_or(0, |at| at as u8 + 1), board.in_waste + count);
        }
    }

    /// Those of `indices` at which the talon still has its card.
    #[inline]
    pub fn in_talon(
        &self,
        board: &Board<N>,
        indices: std::ops::Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        indices.filter(|&at| board.places[usize::from(self.talon[at])] == TALON)
    }

    /// Takes `card` out of the talon, which leaves those before it in the waste.
    fn take_from_talon(&self, board: &mut Board<N>, card: u8) {
        (board.drawn, board.in_waste) = (0, 0);
        for (end, &before) in (1..).zip(&self.talon).take_while(|&(_, &it)| it != card) {
            let is_left = board.places[usize::from(before)] == TALON;
            board.drawn = if is_left { end } else { board.drawn };
            board.in_waste += u8::from(is_left);
        }
        board.in_talon -= 1;
    }

    /// The top card of the waste.
    #[inline]
    pub fn waste_top(&self, board: &Board<N>) -> Option<u8> {
        let has_waste = matches!(self.stock, Stock::Limited | Stock::Endless);
        board.drawn.checked_sub(1).filter(|_| has_waste).map(|at| self.talon[usize::from(at)])
    }

    /// Whole suits leave `column`, the reserve fills it, and its top card turns up.
    #[inline]
    fn settle(&self, board: &mut Board<N>, column: usize) {
        while !self.has_foundations && self.remove_whole_suit(board, column) {}
        let (top, spare) = (board.tops[column], board.tops[self.reserve]);
        if !is_card(top) {
            if self.empty == EmptyColumn::Reserve && is_card(spare) {
                board.tops[self.reserve] = self.below(board, spare);
                board.in_reserve -= 1;
                (board.places[usize::from(spare)], board.tops[column]) = (top, spare);
            }
        } else if board.places[usize::from(top)] == DOWN {
            board.places[usize::from(top)] = self.below(board, top);
        } else if self.are_holders_alike(board) {
            let (mut card, mut below) = (top, self.below(board, top));
            while self.is_run(board, card, below) {
                board.places[usize::from(card)] |= LOOSE;
                (card, below) = (below, self.below(board, below));
            }
        }
    }

    fn remove_whole_suit(&self, board: &mut Board<N>, column: usize) -> bool {
        let (mut suit, mut card) = ([0; Rank::COUNT], board.tops[column]);
        for (face, found) in (self.face(card) % 4..).step_by(4).take(Rank::COUNT).zip(&mut suit) {
            if self.face(card) != face || board.places[usize::from(card)] == DOWN {
                return false;
            }
            (*found, card) = (card, self.below(board, card));
        }
        suit.iter().for_each(|&card| board.places[usize::from(card)] = HOME);
        board.tops[column] = card;
        board.left -= Rank::COUNT as u8;
        true
    }

    #[inline]
    fn send_safe_cards_home(&self, board: &mut Board<N>, log: &mut impl Log) {
        if !self.has_foundations {
            return;
        }
        loop {
            let next = self.next_for_home(board);
            let goes = |card: u8| next >> self.face(card) & 1 == 1 && self.is_safe(board, card);
            // In draw three, taking a card from the waste shifts what later passes show.
            let shifts_nothing =
                self.draw == 1 || (self.stock == Stock::Limited && board.recycles_left == 0);
            let waste = || self.waste_top(board).filter(|&card| shifts_nothing && goes(card));
            let piles = board.tops[..=self.reserve].iter().copied().zip(0..);
            let found = piles.into_iter().find(|&(card, _)| goes(card));
            let Some((card, from)) = found.or_else(|| Some((waste()?, TALON))) else { return };
            self.shift(board, card, from, HOME, log);
        }
    }

    #[inline]
    fn empty_cells(&self, board: &mut Board<N>, log: &mut impl Log) {
        if !self.empties_cells {
            return;
        }
        loop {
            let tops = self.top_faces(board);
            let can_go = |&cell: &usize| self.holders(board.tops[cell]) & tops != 0;
            let Some(cell) = self.cells.clone().find(can_go) else { return };
            let card = board.tops[cell];
            let column = board.tops.iter().position(|&top| self.fits(card, top)).unwrap_or(0);
            self.shift(board, card, cell as u8, column as u8, log);
        }
    }

    /// The faces on top of the columns.
    #[inline]
    pub fn top_faces(&self, board: &Board<N>) -> u64 {
        board.tops[..self.columns].iter().fold(0, |faces, &top| faces | 1 << self.face(top))
    }

    /// The faces that the foundations take next.
    #[inline]
    pub fn next_for_home(&self, board: &Board<N>) -> u64 {
        let next = |at: usize| 1 << (4 * usize::from(board.heights[at]) + at % 4);
        if self.has_foundations { (0..N / 13).fold(0, |faces, at| faces | next(at)) } else { 0 }
    }

    /// Whether no win needs `card` anywhere but on a foundation. This holds wherever
    /// [`Position::safe_move`](crate::Position::safe_move) would send it there.
    pub fn is_safe(&self, board: &Board<N>, card: u8) -> bool {
        let matters_to_rows = || {
            self.lift == Lift::Any
                || self.stock == (Stock::Rows { needs_full_columns: true })
                || (self.empty == EmptyColumn::Reserve && is_card(board.tops[self.reserve]))
        };
        if self.has_rows_left(board) && matters_to_rows() {
            return false;
        }
        let (rank, suit) = (self.rank(card), self.suit(card));
        let lowest = |suit: usize| board.heights[suit + N / 13 - 4];
        let (own, same_colour) = (lowest(suit), lowest(3 - suit));
        let other_colour = lowest(suit ^ 1).min(lowest(suit ^ 2));
        let builders = match self.build {
            Some(Build::AlternatingColours) if N == 52 && self.lift != Lift::Any => {
                return rank <= other_colour + 1 && rank <= same_colour + 2;
            }
            Some(Build::AlternatingColours) => other_colour,
            Some(Build::SameColour) => same_colour,
            Some(Build::AnySuit) => other_colour.min(same_colour),
            Some(Build::SameSuit) | None => own,
        };
        // A card that comes back to lie on this one could hold a lower card in turn.
        rank <= builders.min(own) && (!self.gives_back || rank == 0)
    }
}
