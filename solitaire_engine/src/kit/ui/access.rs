//! What a widget is to someone who cannot see it. Buttons and plain text need none of this.

use std::sync::Arc;

use bevy::prelude::*;

use super::ControlAction;

/// What kind of thing a node is.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(storage = "SparseSet")]
pub enum AccessRole {
    /// A screen's panel.
    Dialog,
    /// The bar along the top.
    Toolbar,
    /// A notice or a button on the table, outside the bar.
    Banner,
    /// The title of a group.
    Heading,
    /// Text in several pieces that is read as one, such as a figure with its label.
    Phrase,
    /// Text that says what went wrong.
    Alert,
    /// Text that is read out whenever it changes.
    Status,
    /// A picture, which its [`AccessLabel`] name stands for.
    Picture,
    /// A set of options.
    Choice,
    /// One of them, and whether it is in force.
    Option(bool),
    /// A switch, and whether it is on.
    Switch(bool),
    /// A level from 0 to 100.
    Meter(u8),
    /// Something that only repeats what is said elsewhere.
    Decoration,
}

/// A node's name, where its own text does not give it.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[component(storage = "SparseSet")]
pub struct AccessLabel {
    /// The name.
    pub name: String,
    /// More about it.
    pub description: Option<String>,
}

impl AccessLabel {
    /// A name alone.
    pub fn name(name: impl Into<String>) -> Self {
        Self { name: name.into(), description: None }
    }
}

/// What setting an [`AccessRole::Meter`] to a level from 0 to 100 does.
#[derive(Component, Clone)]
#[component(storage = "SparseSet")]
pub struct SetLevel(pub Arc<dyn Fn(f64) -> ControlAction + Send + Sync>);
