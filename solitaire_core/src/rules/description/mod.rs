//! A game as data: the kinds of rule, and reading and writing its file.

mod covers;
mod dealing;
mod error;
mod kinds;
mod places;
mod read;
mod read_options;
mod read_points;
mod rule_lines;
mod toml_reader;
mod whole;
mod write;

pub use self::{
    error::{DescriptionError, Fault},
    kinds::{
        Build, ColumnRule, EmptyColumn, FoundationRule, Lift, Neighbours, Points, StockRule,
        WinRule,
    },
    whole::{Description, MAX_CARDS, MAX_PILES},
};
