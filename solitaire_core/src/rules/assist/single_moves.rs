//! How a run really moves where it goes one card at a time.

use crate::rules::{description::Lift, moves::Move, pile::PileType, position::Position};

impl Position {
    /// The source and the target of each single card's move, in order, where the legal move `mv`
    /// stands for several of those. Where its cards really move together, there are none.
    pub fn single_moves(&self, mv: Move) -> Vec<(PileType, PileType)> {
        let goes_singly = self.description().columns.lift == Lift::CardByCard && mv != Move::Draw;
        let Some((from, to, count @ 2..)) = self.resolve(mv).ok().filter(|_| goes_singly) else {
            return Vec::new();
        };
        let cells = self.description().cell_piles().filter(|&cell| self.top(cell).is_none());
        let columns: Vec<_> = self.spare_columns(to).collect();
        move_by_way_of(&cells.collect::<Vec<_>>(), &columns, from, to, count)
    }
}

fn move_by_way_of(
    cells: &[PileType],
    columns: &[PileType],
    from: PileType,
    to: PileType,
    count: usize,
) -> Vec<(PileType, PileType)> {
    let Some((&spare, others)) = columns.split_first().filter(|_| count > cells.len() + 1) else {
        let used = cells.iter().take(count.saturating_sub(1));
        let out = used.clone().map(|&cell| (from, cell));
        return out.chain([(from, to)]).chain(used.rev().map(|&cell| (cell, to))).collect();
    };
    // The upper half waits in a spare column while the lower half moves.
    let waiting = count / 2;
    [(from, spare, waiting), (from, to, count - waiting), (spare, to, waiting)]
        .into_iter()
        .flat_map(|(from, to, count)| move_by_way_of(cells, others, from, to, count))
        .collect()
}
