//! What the outside world hands to the game.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use solitaire_core::session::Session;
use solitaire_data::{Clock, Opened, Settings, Store};
// For the program that launches the game, which knows no other crate of ours.
pub use {
    solitaire_core::{DealNumber, DrawMode, ModeKind},
    solitaire_data::{AlreadyRunning, ThreadJob, Threads, default_folder},
};

use crate::kit::waker::Waker;

/// The data folder, the clock, the random source and the command line.
/// Insert it before adding the plugins.
#[derive(Resource)]
pub struct Launch {
    /// The data folder.
    pub store: Arc<Store>,
    /// The settings as they were found there.
    pub settings: Settings,
    /// The saved sessions, the latest first. There are two if one could not be read for a while.
    pub sessions: Vec<Session>,
    /// Whether the data folder is new.
    pub is_first: bool,
    /// The time of day.
    pub clock: Clock,
    /// The seed of everything random.
    pub seed: [u8; 32],
    /// A deal to start with, in place of the saved game.
    pub deal: Option<DealNumber>,
    /// A mode to go to.
    pub mode: Option<ModeKind>,
    /// A draw to play from now on.
    pub draw: Option<DrawMode>,
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
    /// Whether sign-ins go in the system's keyring, rather than in the data folder.
    pub keyring: bool,
    /// How the store's thread asks for a frame.
    pub waker: Waker,
}

impl Launch {
    /// Opens `folder`; with `None`, nothing is kept.
    pub fn open(
        folder: Option<PathBuf>,
        clock: Clock,
        seed: [u8; 32],
    ) -> Result<Self, AlreadyRunning> {
        let waker = Waker::default();
        let is_first = folder.as_ref().is_some_and(|folder| !folder.exists());
        let Opened { store, settings, sessions } =
            Store::open(folder, clock.clone(), waker.callback())?;
        let store = Arc::new(store);
        Ok(Self {
            store,
            settings,
            sessions,
            is_first,
            clock,
            seed,
            deal: None,
            mode: None,
            draw: None,
            locales: Vec::new(),
            keyring: false,
            waker,
        })
    }
}
