//! Tools for drawing and wording that any plugin may use. They hold no feature's logic.

pub mod art;
pub mod artwork;
pub mod background;
pub mod card_forms;
pub mod depth;
pub mod flights;
pub mod layout;
pub mod placement;
pub mod plots;
pub mod text;
pub mod theme;
pub mod ui;
#[cfg(windows)]
pub mod window_messages;
