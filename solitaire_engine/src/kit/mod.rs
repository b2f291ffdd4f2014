//! Tools that every plugin may use. Nothing here belongs to one feature.

pub mod art;
pub mod artwork;
pub mod depth;
pub mod keymap;
pub mod layout;
pub mod pasteboard;
pub mod placement;
pub mod text;
pub mod theme;
pub mod ui;
pub mod waker;
