//! Everything that the game keeps: unfinished games, the history, its totals, and settings.
//!
//! A [`Store`] takes commands without blocking, and threads of its own do the disk work.
//!
//! Each module uses only those above it in this list:
//!
//! | Module | Job |
//! |---|---|
//! | `released` | The names that files had before there was more than one game. |
//! | `settings`, `threads` | The player's preferences, and threads that report when they stop. |
//! | `records`, `daily_post` | What is stored, as types, and what other players are shown. |
//! | `disk` | The files of the data folder. |
//! | `totals` | Everything that is computed from the records. |
//! | `store` | The [`Store`] and its threads. |
//! | `players` | The [`Players`] on one computer, each with a store. |
//! | [`sync`] | The exchange of records with other devices. |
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
//! let mut game = Game::new(uuid::Uuid::from_u128(1), "617".parse()?, Default::default());
//! game.state.draw()?;
//! opened.store.record(EndedGame { game, at: noon });
//! assert!(opened.store.flush(Duration::from_secs(60)));
//!
//! let updates = opened.store.poll();
//! assert!(matches!(updates.last(), Some(Update::Summary(all)) if all.stats().games_lost == 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily_post;
mod disk;
mod players;
mod records;
mod released;
mod settings;
mod store;
pub mod sync;
mod threads;
mod totals;

pub use daily_post::{DailyPost, DailyResult};
pub use disk::{
    error::AlreadyRunning,
    file::replace_bytes as replace_file,
    game_files::{BadGameFile, find_own_game},
    notice::{Notice, SaveFailure, SetAsideReason},
    typed_path::typed_path,
};
pub use players::{Player, PlayerId, Players, error::PlayerError, household};
pub use records::{
    game_record::{GameRecord, WithoutMoves},
    stats_snapshot::StatsSnapshot,
};
pub use settings::{
    all::{AnimationSpeed, ClickBehaviour, Settings, WindowSize},
    language::Language,
};
pub use store::{
    clock::Clock,
    csv_export::ExportedGames,
    error::{ExportError, HistoryError, ReplayError},
    handle::{Opened, Store, default_folder, is_new_folder, suggested_elsewhere},
    history::History,
    past_games::GamePage,
    update::{Earned, PersonalBest, Update},
};
pub use threads::{StoppedThread, ThreadJob, Threads, Wake};
pub use totals::{
    figures::{Figures, RatePoint},
    filter::Filter,
    habit_trend::HabitTrend,
    mode_progress::{DailyWin, ModeProgress},
    offer::Offer,
    own_games::{OwnGame, OwnGames},
    review_totals::{GameAccuracy, LossCounts, OwnMistake, ReviewTotals},
    summary::{AchievementRecord, GoalProgress, PlayerProgress, Summary},
};
