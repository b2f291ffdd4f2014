//! A search that tries every move of one card. It has its own rules, and shares nothing with the
//! solver.

use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::*;

/// Cards are their indices, and both lists are sorted.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Table {
    heights: [u8; 4],
    cells: Vec<u8>,
    columns: Vec<Vec<u8>>,
}

/// Whether `board` can be won, unless that takes more than `most` positions to tell.
pub fn can_be_won(board: &Position, most: usize) -> Option<bool> {
    let mut seen = HashSet::from([Table::of(board)]);
    let mut open = BinaryHeap::from([(0, Table::of(board))]);
    while let Some((_, table)) = open.pop() {
        if table.heights == [13; 4] {
            return Some(true);
        }
        if seen.len() > most {
            return None;
        }
        let new = table.next().into_iter().filter(|next| seen.insert(next.clone()));
        open.extend(new.map(|next| (next.promise(), next)));
    }
    Some(false)
}

/// The moves of a shortest win, by the game's own rules, in which a run is one move.
pub fn fewest_moves(board: &Position) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut open = VecDeque::from([(0, board.clone())]);
    let cards_left: u8 = Suit::ALL.map(|suit| 13 - board.height(suit)).iter().sum();
    while let Some((moves, board)) = open.pop_front() {
        if board.is_won() {
            return Some(moves + usize::from(cards_left));
        }
        if seen.insert(Table::of(&board)) {
            for mv in board.legal_moves() {
                match mv {
                    Move::ToFoundation(_) => open.push_front((moves, after(&board, &[mv]))),
                    _ => open.push_back((moves + 1, after(&board, &[mv]))),
                }
            }
        }
    }
    None
}

impl Table {
    fn of(board: &Position) -> Self {
        let indices = |pile| board.pile(pile).iter().map(|card| card.index() as u8);
        let cells = board.description().cell_piles().flat_map(indices).collect();
        let columns = COLUMNS.map(|column| indices(column).collect()).into();
        Self { heights: Suit::ALL.map(|suit| board.height(suit)), cells, columns }.sorted()
    }

    fn sorted(mut self) -> Self {
        self.cells.sort_unstable();
        self.columns.sort_unstable();
        self
    }

    /// This only orders the search.
    fn promise(&self) -> i32 {
        let out_of_order = |column: &Vec<u8>| {
            (0..column.len())
                .filter(|&at| column[..at].iter().any(|&under| under < column[at]))
                .count()
        };
        let disorder: usize = self.columns.iter().map(out_of_order).sum();
        i32::from(self.heights.iter().sum::<u8>()) - (disorder + self.cells.len()) as i32
    }

    fn next(&self) -> Vec<Self> {
        let mut tables = Vec::new();
        for from in 0..8 + self.cells.len() {
            let mut rest = self.clone();
            let card =
                if from < 8 { rest.columns[from].pop() } else { Some(rest.cells.remove(from - 8)) };
            let Some(card) = card else { continue };
            let mut add = |change: &dyn Fn(&mut Self)| {
                let mut table = rest.clone();
                change(&mut table);
                tables.push(table.sorted());
            };
            let (suit, is_red) = (usize::from(card % 4), |card: u8| matches!(card % 4, 1 | 2));
            if rest.heights[suit] == card / 4 {
                add(&|table| table.heights[suit] += 1);
            }
            if rest.cells.len() < 4 {
                add(&|table| table.cells.push(card));
            }
            let holds = |&top: &u8| top / 4 == card / 4 + 1 && is_red(top) != is_red(card);
            for to in (0..8).filter(|&to| rest.columns[to].last().is_none_or(holds)) {
                add(&|table| table.columns[to].push(card));
            }
        }
        tables
    }
}
