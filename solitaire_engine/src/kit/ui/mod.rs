//! Widgets. A screen is a function from state to a [`Page`] of [`Element`]s, built afresh whenever
//! that state changes; `OverlayPlugin` shows it and works its controls.

mod controls;
mod element;
mod field;
mod level;
mod meaning;
mod page;
mod parts;
mod rules;
mod words;

pub use self::{
    controls::*, element::*, field::*, level::*, meaning::*, page::*, parts::*, rules::*, words::*,
};
