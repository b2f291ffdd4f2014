//! Widgets. A screen is a function from state to a [`Page`] of [`Element`]s. It is run again
//! whenever a resource that it reads has changed; `OverlayPlugin` shows it and works its controls.
//!
//! The widgets' components are stored sparsely. In tables, each one that is added would move all
//! the rest of its node.

mod access;
mod any_component;
mod control_action;
mod controls;
mod element;
mod field;
mod motion;
mod page;
mod panels;
mod parts;
mod pictures;
mod showing;
mod view;

pub use self::{
    access::*, control_action::*, controls::*, element::*, field::*, motion::*, page::*, panels::*,
    parts::*, pictures::*, showing::*, view::*,
};
