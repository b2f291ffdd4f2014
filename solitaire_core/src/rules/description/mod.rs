//! A game as data: the kinds of rule, and reading them from a file.

mod covers;
mod dealing;
mod error;
mod kinds;
mod places;
mod read;
mod read_options;
mod read_points;
mod toml_reader;
mod whole;

pub use self::{
    error::{DescriptionError, Fault},
    kinds::{
        Build, ColumnRule, EmptyColumn, FoundationRule, Lift, Neighbours, Points, StockRule,
        WinRule,
    },
    whole::{Description, MAX_CARDS, MAX_PILES},
};
