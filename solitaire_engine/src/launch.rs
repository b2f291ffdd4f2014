//! What the outside world hands to the game, and which plugin gets each part of it.

use std::{path::PathBuf, sync::Arc};

use bevy::{app::PluginGroupBuilder, prelude::*};
use solitaire_core::session::Session;
use solitaire_data::{Clock, Opened, Players, Settings, Store, is_new_folder, sync::syncs_through};
// The program that launches the game depends on no other crate of ours.
pub use {
    solitaire_core::{Choice, DealNumber, ModeKind, OptionKey, Variant},
    solitaire_data::{AlreadyRunning, Language, ThreadJob, Threads, default_folder, find_own_game},
};

use crate::{
    common::failure::Mishap,
    contract::{ContractPlugin, LastSteps, Waker},
    plugins::{self, game::StartFlags},
};

/// The data folder, the clock, the random source and the command line. As a plugin group, it is
/// the whole game.
pub struct Launch {
    /// The data folder.
    pub store: Arc<Store>,
    /// The players, of whom `store` is the current one's. `None` if there is no data folder.
    pub players: Option<Players>,
    /// A shared folder that the command line says to sync through.
    pub sync_folder: Option<PathBuf>,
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
    /// The game that the command line asks for.
    pub flags: StartFlags,
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
    /// Whether sign-ins go in the system's keyring, rather than in the data folder.
    pub keyring: bool,
    /// How the store's thread asks for a frame.
    pub waker: Waker,
    /// What must be done before the program ends.
    pub last_steps: LastSteps,
    /// What went wrong before this launch, for the player to be told.
    pub mishaps: Vec<Mishap>,
}

impl Launch {
    /// Opens `folder`; with `None`, nothing is kept. If `sync_folder` is one player's already, it
    /// opens that player, so that a shortcut never merges two people's histories.
    pub fn open(
        folder: Option<PathBuf>,
        sync_folder: Option<PathBuf>,
        clock: Clock,
        seed: [u8; 32],
    ) -> Result<Self, AlreadyRunning> {
        let waker = Waker::default();
        let is_first = folder.as_deref().is_some_and(is_new_folder);
        let mut players = folder.map(Players::open).transpose()?;
        if let Some((players, shared)) = players.as_mut().zip(sync_folder.as_ref()) {
            let mut all = std::iter::once(players.current()).chain(players.list());
            if let Some(owner) = all.find(|it| syncs_through(&it.folder, shared)).map(|it| it.id) {
                players.select(owner).ok();
            }
        }
        let Opened { store, settings, sessions } = match &players {
            Some(players) => players.open_store(clock.clone(), waker.callback())?,
            None => Store::open(None, clock.clone(), waker.callback())?,
        };
        let store = Arc::new(store);
        Ok(Self {
            store,
            players,
            sync_folder,
            settings,
            sessions,
            is_first,
            clock,
            seed,
            flags: StartFlags::default(),
            locales: Vec::new(),
            keyring: false,
            waker,
            last_steps: LastSteps::default(),
            mishaps: Vec::new(),
        })
    }
}

impl PluginGroup for Launch {
    fn build(self) -> PluginGroupBuilder {
        let Self {
            store,
            players,
            sync_folder,
            mut settings,
            sessions,
            is_first,
            clock,
            seed,
            flags,
            locales,
            keyring,
            waker,
            last_steps,
            mishaps,
        } = self;
        for choice in flags.choices() {
            settings.choose(flags.wanted_variant().unwrap_or_default(), choice);
        }
        let (threads, history) = (store.threads().clone(), store.history());
        let locale = locales.first().cloned();
        PluginGroupBuilder::start::<Self>()
            // The game needs all of these, and each may use the resources of those before it.
            .add(ContractPlugin { clock, threads, waker, last_steps })
            .add(plugins::pacing::PacingPlugin)
            .add(plugins::storage::StoragePlugin { store, settings, players, keyring, locale })
            .add(plugins::language::LanguagePlugin { locales })
            .add(plugins::keys::KeysPlugin)
            .add(plugins::game::GamePlugin { seed, sessions, flags })
            .add(plugins::give_up::GiveUpPlugin)
            .add(plugins::input::InputPlugin)
            .add(plugins::window::DesktopPlugin)
            .add(plugins::table::TablePlugin)
            .add(plugins::card::CardPlugin)
            .add(plugins::animation::AnimationPlugin)
            .add(plugins::overlay::OverlayPlugin)
            .add(plugins::egui::EguiSetupPlugin)
            // Any one of these can be left out.
            .add(plugins::frame_log::FrameLogPlugin)
            .add(plugins::redraw::RedrawPlugin)
            .add(plugins::textures::TexturePlugin)
            .add(plugins::typeface::TypefacePlugin)
            .add(plugins::toast::ToastPlugin)
            .add(plugins::mishaps::MishapsPlugin(mishaps))
            .add(plugins::remarks::RemarksPlugin)
            .add(plugins::hud::HudPlugin)
            .add(plugins::home::HomePlugin)
            .add(plugins::library::LibraryPlugin)
            .add(plugins::help::HelpPlugin)
            .add(plugins::won::WonPlugin)
            .add(plugins::settings::SettingsPlugin)
            .add(plugins::looks::LooksPlugin)
            .add(plugins::stats::StatsPlugin)
            .add(plugins::progress::ProgressPlugin)
            .add(plugins::coach::CoachPlugin { is_first_launch: is_first })
            .add(plugins::ghost::GhostPlugin)
            .add(plugins::par::ParPlugin)
            .add(plugins::points::PointsPlugin)
            .add(plugins::modes::ModesPlugin)
            .add(plugins::review::ReviewPlugin)
            .add(plugins::puzzles::PuzzlesPlugin { seed, history: history.clone() })
            .add(plugins::clipboard::ClipboardPlugin)
            .add(plugins::share::SharePlugin)
            .add(plugins::sync::SyncPlugin { history, keyring, folder: sync_folder })
            .add(plugins::players::PlayersPlugin)
            .add(plugins::chooser::ChooserPlugin)
            .add(plugins::access::AccessPlugin)
            .add(plugins::sound::SoundPlugin)
            .add(plugins::sound::SpeakerPlugin)
    }
}
