//! Parts of a screen that move while it is new. `OverlayPlugin` moves them.

use bevy::prelude::*;

/// Text that counts up from nought to this value.
#[derive(Component, Clone, Copy)]
pub enum CountUp {
    /// A whole number.
    Number(i64),
    /// A time on the clock, in seconds.
    Clock(u64),
}

/// A bar that fills from one share of its track to another.
#[derive(Component, Clone, Copy)]
pub struct FillUp {
    /// Where it starts, from 0 to 1.
    pub from: f32,
    /// Where it ends.
    pub to: f32,
}
