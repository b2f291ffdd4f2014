//! The table as a user interface sees it, whatever the variant.

mod grid;
mod view;

pub use self::{
    grid::{ColumnSize, Fan, Grid, Slot},
    view::{CardId, CardView, EmptyMark, PileView, TableView},
};
