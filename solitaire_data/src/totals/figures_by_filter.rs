//! The figures for every filter, in a table that is quick to index once per game and filter.

use std::ops::{Index, IndexMut};

use solitaire_core::{DrawMode, ModeKind, Scoring};

use super::{figures::Figures, filter::Filter};

/// Each level has one place for each choice of a field of [`Filter`], "any" included.
type ByAid = [Figures; 2];
type ByScoring = [ByAid; 4];
type ByDraw = [ByScoring; 3];
type ByMode = [ByDraw; 7];

/// The figures for every filter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FiguresByFilter(Box<ByMode>);

impl Index<Filter> for FiguresByFilter {
    type Output = Figures;

    fn index(&self, filter: Filter) -> &Figures {
        let [mode, draw, scoring, aid] = places(filter);
        &self.0[mode][draw][scoring][aid]
    }
}

impl IndexMut<Filter> for FiguresByFilter {
    fn index_mut(&mut self, filter: Filter) -> &mut Figures {
        let [mode, draw, scoring, aid] = places(filter);
        &mut self.0[mode][draw][scoring][aid]
    }
}

/// The filter's place at each level of the table.
fn places(filter: Filter) -> [usize; 4] {
    let mode = match filter.mode {
        None => 0,
        Some(ModeKind::Classic) => 1,
        Some(ModeKind::Daily) => 2,
        Some(ModeKind::Zen) => 3,
        Some(ModeKind::TimeAttack) => 4,
        Some(ModeKind::Challenge) => 5,
        Some(ModeKind::Practice) => 6,
    };
    let draw = match filter.draw {
        None => 0,
        Some(DrawMode::One) => 1,
        Some(DrawMode::Three) => 2,
    };
    let scoring = match filter.scoring {
        None => 0,
        Some(Scoring::Standard) => 1,
        Some(Scoring::Vegas) => 2,
        Some(Scoring::None) => 3,
    };
    [mode, draw, scoring, usize::from(filter.unaided)]
}
