//! Picks the rows of the tables of puzzles. `docs/developers/coach.md` has the commands.

use crate::puzzles::RatedPuzzle;

/// Puzzles whose ratings are no further apart than this are in one band.
const BAND: u16 = 150;

/// A table that is compiled in.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Table {
    Starter,
    Daily,
}

impl Table {
    /// A game's rows, by deal. Each is the one of `found` least like those picked before in its band.
    pub fn rows(self, mut found: Vec<RatedPuzzle>) -> Vec<String> {
        let (rows, ratings) = match self {
            Self::Starter => (61, 0..=u16::MAX),
            Self::Daily => (80, 850..=1700),
        };
        found.retain(|it| ratings.contains(&it.rating));
        let mut picked: Vec<RatedPuzzle> = Vec::new();
        for _ in 0..rows {
            let cost =
                |&at: &usize| picked.iter().map(|it| likeness(it, &found[at])).sum::<usize>();
            let Some(best) = (0..found.len()).min_by_key(cost) else { break };
            picked.push(found.remove(best));
        }
        picked.sort_by_key(|it| it.puzzle.deal);
        picked.iter().map(|it| format!("{}|{}", it.rating, it.puzzle.to_line())).collect()
    }
}

fn likeness(a: &RatedPuzzle, b: &RatedPuzzle) -> usize {
    let (kind, theme) = (a.puzzle.goal.kind() == b.puzzle.goal.kind(), a.theme == b.theme);
    let shared = usize::from(kind) + usize::from(theme);
    if a.rating.abs_diff(b.rating) <= BAND { 2 + 6 * shared } else { shared }
}
