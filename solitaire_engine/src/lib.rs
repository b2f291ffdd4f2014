//! The game as Bevy plugins, one to a feature.
//!
//! Input becomes a request, `GamePlugin` puts it to the session, and a state event tells the other
//! plugins what happened. Add a [`Launch`] as a plugin group to an app that has Bevy's own plugins.
//!
//! Each of these modules may use only those before it: [`contract`], [`kit`], [`common`],
//! [`plugins`], [`launch`].

pub mod common;
pub mod contract;
pub mod kit;
pub mod launch;
pub mod plugins;

pub use self::launch::Launch;
