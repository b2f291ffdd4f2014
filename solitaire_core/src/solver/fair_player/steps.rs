//! The moves that a player thinks about, which use only cards that have been seen.

use super::seen::Seen;
use crate::{
    cards::Rank,
    rules::{EmptyColumn, FoundationRule, Move, PileType, Position},
};

/// A move, after the draws that bring its card into play.
#[derive(Clone, Copy)]
pub struct Step {
    pub draws: u8,
    pub mv: Move,
}

impl Step {
    /// Plays it and then every safe move of a card that was seen. `note` is told each move, and
    /// the position before it.
    pub fn play(self, position: &mut Position, seen: Seen, mut note: impl FnMut(&Position, Move)) {
        let mut play = |position: &mut Position, mv| {
            note(position, mv);
            position.play(mv).is_ok()
        };
        for _ in 0..self.draws {
            play(position, Move::Draw);
        }
        play(position, self.mv);
        while safe_move(position, seen).is_some_and(|mv| play(position, mv)) {}
    }
}

/// Calls `visit` with each step, and the position in which its move is made.
pub fn for_each_step(position: &Position, seen: Seen, mut visit: impl FnMut(&Position, Step)) {
    let sources = position.grid().piles();
    for_each_move(position, seen, sources, |mv| visit(position, Step { draws: 0, mv }));
    let can_plan_draws = position.description().has(PileType::Waste) && position.stock_is_seen();
    if !can_plan_draws || safe_move(position, seen).is_some() {
        return;
    }
    let (mut drawn, mut stock_sizes) = (position.clone(), 0_u128);
    for draws in 1.. {
        // Once the stock has a size that it had before, the same cards follow.
        stock_sizes |= 1 << drawn.pile(PileType::Stock).len();
        if drawn.play(Move::Draw).is_err()
            || stock_sizes >> drawn.pile(PileType::Stock).len() & 1 == 1
        {
            break;
        }
        if let Some(mv) = safe_move(&drawn, seen) {
            return visit(&drawn, Step { draws, mv });
        }
        let uses_drawn_card = |mv| match mv {
            Move::To(from, to) | Move::Pair(from, to) => is_drawn(from) || is_drawn(to),
            Move::ToFoundation(from) => is_drawn(from),
            Move::Draw | Move::Run { .. } => false,
        };
        let waste_takes = drawn.description().waste_takes.is_some();
        let sources = drawn.grid().piles().filter(|&pile| waste_takes || is_drawn(pile));
        for_each_move(&drawn, seen, sources, |mv| {
            if uses_drawn_card(mv) {
                visit(&drawn, Step { draws, mv });
            }
        });
    }
}

/// The moves that take a seen card out of play: home, or onto a waste that takes cards.
pub fn takes(position: &Position, seen: Seen) -> Vec<Move> {
    let mut takes = Vec::new();
    for_each_move(position, seen, position.grid().piles(), |mv| {
        if mv.is_take() {
            takes.push(mv);
        }
    });
    takes
}

fn is_drawn(pile: PileType) -> bool {
    matches!(pile, PileType::Stock | PileType::Waste)
}

fn safe_move(position: &Position, seen: Seen) -> Option<Move> {
    let is_seen =
        |mv: &Move| matches!(*mv, Move::ToFoundation(from) if seen.top(position, from).is_some());
    position.safe_move().filter(is_seen)
}

/// The legal moves from `sources`, but for draws and those that only change a card's place for
/// one like it. One empty cell or column stands for the rest.
fn for_each_move(
    position: &Position,
    seen: Seen,
    sources: impl Iterator<Item = PileType>,
    mut visit: impl FnMut(Move),
) {
    let game = position.description();
    let mut offer = |from, to, count| position.validate(from, to, count).map(&mut visit).is_ok();
    // For each rank, the columns whose top card has it.
    let (mut columns, mut empty_column) = ([0_u64; Rank::COUNT + 1], None);
    let pairs = game.foundations == Some(FoundationRule::Pairs);
    for column in game.column_piles() {
        match seen.top(position, column) {
            Some(top) => columns[position.steps_up(top)] |= 1 << column.index(),
            None if position.top(column).is_none() => _ = empty_column.get_or_insert(column),
            None => {}
        }
    }
    let empty_column = empty_column.filter(|_| game.columns.empty != EmptyColumn::Nothing);
    let empty_cell = game.cell_piles().find(|&cell| position.top(cell).is_none());
    let in_columns = |mut set: u64| {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| PileType::Tableau(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            first
        })
    };
    let mut earlier_sources = Vec::new();
    for from in sources {
        let cards = position.movable(from).iter().rev().zip(position.card_ids(from).iter().rev());
        for (count, (&card, _)) in (1..).zip(cards.take_while(|&(_, &id)| seen.has(id))) {
            if count == 1 && !from.is_foundation() {
                offer(from, PileType::Foundation(0), 1);
                if game.waste_takes.is_some() && from != PileType::Stock {
                    offer(from, PileType::Waste, 1);
                }
                empty_cell.filter(|_| !from.is_cell()).map(|cell| offer(from, cell, 1));
            }
            if pairs {
                let partners = (Rank::COUNT - 2).checked_sub(position.steps_up(card));
                let in_layout = in_columns(partners.map_or(0, |steps| columns[steps]));
                let others = [PileType::Stock, PileType::Waste, PileType::Reserve].into_iter();
                for to in in_layout.chain(others.filter(|&it| seen.top(position, it).is_some())) {
                    if !earlier_sources.contains(&to) {
                        offer(from, to, 1);
                    }
                }
                earlier_sources.push(from);
            } else if game.columns.build.is_some() {
                for to in in_columns(columns[position.steps_up(card) + 1]) {
                    offer(from, to, count);
                }
            }
            let is_whole_column = from.is_column() && count == position.pile(from).len();
            empty_column.filter(|_| !is_whole_column).map(|to| offer(from, to, count));
        }
    }
}
