//! Widgets. A screen is a function from state to a [`Page`] of [`Element`]s, built afresh whenever
//! that state changes; `OverlayPlugin` shows it and works its controls.

mod access;
mod controls;
mod element;
mod field;
mod motion;
mod page;
mod panels;
mod parts;
mod pictures;

pub use self::{
    access::*, controls::*, element::*, field::*, motion::*, page::*, panels::*, parts::*,
    pictures::*,
};
