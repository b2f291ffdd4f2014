//! The figures for every filter, in a list that is quick to index once per game and filter.

use std::{
    ops::{Index, IndexMut},
    sync::LazyLock,
};

use solitaire_core::{Choice, ModeKind, PerVariant, Variant};

use super::{figures::Figures, filter::Filter};

// How many choices a field of a filter has at most, "any" included.
const MODES: usize = ModeKind::RECORDED.len() + 2;
const VALUES: usize = 4;

static NO_GAMES: LazyLock<Figures> = LazyLock::new(Figures::default);

/// The figures for every filter. Only those that let a game through take room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FiguresByFilter(PerVariant<Vec<Option<Box<Figures>>>>);

impl FiguresByFilter {
    /// Each variant that may have games.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.0.variants()
    }
}

impl Index<Filter> for FiguresByFilter {
    type Output = Figures;

    fn index(&self, filter: Filter) -> &Figures {
        self.0[filter.variant].get(place(filter)).and_then(Option::as_deref).unwrap_or(&NO_GAMES)
    }
}

impl IndexMut<Filter> for FiguresByFilter {
    fn index_mut(&mut self, filter: Filter) -> &mut Figures {
        let (figures, place) = (&mut self.0[filter.variant], place(filter));
        if figures.len() <= place {
            figures.resize(place + 1, None);
        }
        figures[place].get_or_insert_default()
    }
}

fn place(filter: Filter) -> usize {
    let value = |choice: Option<Choice>| match choice {
        None | Some(Choice::Passes(_)) => 0,
        Some(Choice::Draw(draw)) => draw.count(),
        Some(Choice::Scoring(scoring)) => scoring as usize + 1,
        Some(Choice::Suits(suits)) => suits.count().ilog2() as usize + 1,
    };
    let choices = filter.choices.into_iter().fold(0, |place, it| place * VALUES + value(it));
    let mode = filter.mode.map_or(0, |mode| mode as usize + 1);
    (choices * MODES + mode) * 2 + usize::from(filter.unaided)
}
