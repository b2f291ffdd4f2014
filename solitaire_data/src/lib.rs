//! Everything that the game keeps: unfinished games, the history, what is folded from it, and settings.
//!
//! A [`Store`] takes commands without blocking, and threads of its own do the disk work.
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//!
//! use solitaire_core::session::{EndedGame, Game};
//! use solitaire_data::{Store, Update};
//!
//! let folder = tempfile::tempdir()?;
//! let noon = "2027-01-04T12:00:00+01:00".parse()?;
//! let opened = Store::open(Some(folder.path().into()), Arc::new(move || noon), Arc::new(|| ()))?;
//!
//! let mut game = Game::new(uuid::Uuid::from_u128(1), "617".parse()?, opened.settings.rules);
//! game.state.draw()?;
//! opened.store.record(EndedGame { game, at: noon });
//! assert!(opened.store.flush(Duration::from_secs(60)));
//!
//! let updates = opened.store.poll();
//! assert!(matches!(updates.last(), Some(Update::Summary(all)) if all.stats().games_lost == 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod body;
mod disk;
mod figures;
mod history;
mod language;
mod ledger;
mod mode_progress;
mod saved_game;
mod settings;
mod stats;
mod store;
mod summary;
pub mod sync;
mod threads;
mod update;
mod worker;

pub use archive::{GamePage, ReplayError};
pub use figures::{Figures, Filter, RatePoint, RecentGame};
pub use history::{History, HistoryError};
pub use language::Language;
pub use mode_progress::{DailyWin, ModeProgress};
pub use settings::{AnimationSpeed, ClickBehaviour, Settings, WindowSize};
pub use stats::StatsSnapshot;
pub use store::{AlreadyRunning, Clock, Opened, Store, default_folder, suggested_elsewhere};
pub use summary::{AchievementRecord, GoalProgress, Offer, PlayerProgress, Summary};
pub use threads::{StoppedThread, ThreadJob, Threads, Wake};
pub use update::{Earned, Notice, PersonalBest, SaveFailure, SetAsideReason, Update};
