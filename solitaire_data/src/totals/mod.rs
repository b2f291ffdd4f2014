//! Everything that is computed from the records. Nothing here reads a file or the clock.

pub mod eras;
pub mod figures;
pub mod figures_by_filter;
pub mod filter;
pub mod fold;
pub mod game_names;
pub mod habit_trend;
pub mod handovers;
pub mod mode_progress;
pub mod offer;
pub mod own_games;
pub mod puzzle_results;
pub mod resets;
pub mod results;
pub mod review_totals;
pub mod running_totals;
pub mod stored_rules;
pub mod summary;
pub mod synced_settings;
