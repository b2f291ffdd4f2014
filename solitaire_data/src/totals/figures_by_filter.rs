//! The figures for every filter, in a table that is quick to index once per game and filter.

use std::{
    ops::{Index, IndexMut},
    sync::LazyLock,
};

use solitaire_core::{ModeKind, Variant, spider::Suits};

use super::{figures::Figures, filter::Filter};

// How many choices each field of a filter has, "any" included. A variant has a draw or suits.
const MODES: usize = ModeKind::RECORDED.len() + 2;
const DRAWS_OR_SUITS: usize = Suits::Four.count() + 1;
const SCORINGS: usize = 4;

static NO_GAMES: LazyLock<Figures> = LazyLock::new(Figures::default);

/// The figures for every filter. Only those that let a game through take room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiguresByFilter(Vec<Option<Box<Figures>>>);

impl Default for FiguresByFilter {
    fn default() -> Self {
        Self(vec![None; Variant::ALL.len() * MODES * DRAWS_OR_SUITS * SCORINGS * 2])
    }
}

impl Index<Filter> for FiguresByFilter {
    type Output = Figures;

    fn index(&self, filter: Filter) -> &Figures {
        self.0[place(filter)].as_deref().unwrap_or(&NO_GAMES)
    }
}

impl IndexMut<Filter> for FiguresByFilter {
    fn index_mut(&mut self, filter: Filter) -> &mut Figures {
        self.0[place(filter)].get_or_insert_default()
    }
}

fn place(filter: Filter) -> usize {
    let mode = filter.mode.map_or(0, |mode| mode as usize + 1);
    let draw = filter.draw.map(|draw| draw.count());
    let draw_or_suits = draw.or(filter.suits.map(Suits::count)).unwrap_or(0);
    let scoring = filter.scoring.map_or(0, |scoring| scoring as usize + 1);
    [
        (MODES, mode),
        (DRAWS_OR_SUITS, draw_or_suits),
        (SCORINGS, scoring),
        (2, filter.unaided.into()),
    ]
    .into_iter()
    .fold(filter.variant as usize, |place, (choices, choice)| place * choices + choice)
}
