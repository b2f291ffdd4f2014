//! Widgets. A screen is a function from state to a [`Page`] of [`Element`]s, built afresh whenever
//! that state changes; `OverlayPlugin` shows it and works its controls.
//!
//! The widgets' components are stored sparsely. In tables, each one that is added would move all
//! the rest of its node.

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
