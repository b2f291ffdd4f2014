//! The table as a user interface sees it, whatever the variant.

mod grid;
mod view;

pub use self::{
    grid::{ColumnSize, Fan, Grid, PilePlace},
    view::{CardId, CardView, EmptyMark, PileView, TableView},
};
