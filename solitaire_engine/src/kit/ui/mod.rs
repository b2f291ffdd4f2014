//! Widgets. A screen is a function from state to a [`Page`] of [`Element`]s, built afresh whenever
//! that state changes; `OverlayPlugin` shows it and works its controls.

mod access;
mod controls;
mod element;
mod field;
mod page;
mod parts;

pub use self::{access::*, controls::*, element::*, field::*, page::*, parts::*};
