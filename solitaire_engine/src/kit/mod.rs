//! Tools for drawing and wording that any plugin may use. Nothing here knows of a feature.

pub mod art;
pub mod artwork;
pub mod clipboard;
pub mod depth;
pub mod layout;
pub mod placement;
pub mod text;
pub mod theme;
pub mod ui;
