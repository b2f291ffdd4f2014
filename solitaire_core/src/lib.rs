//! The rules of Klondike, with no window, files or clock.
//!
//! ```
//! use solitaire_core::{Board, DealNumber, GameState, Rules};
//!
//! let deal: DealNumber = "1".parse()?;
//! let mut game = GameState::new(Board::deal(deal, Rules::default()));
//! game.play_text("6f 7f")?;
//! assert_eq!(game.board().points(), 30);
//! game.undo()?;
//! assert_eq!(game.board().points(), 15);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod achievement;
mod card;
pub mod coach;
mod deal;
mod game;
mod goals;
pub mod klondike;
mod looks;
mod modes;
mod moves;
mod pile;
pub mod review;
pub mod session;
mod share;
pub mod solver;
mod xp;

pub use achievement::{Achievement, Condition, Measure, Win};
pub use card::{Card, ParseCardError, Rank, Suit};
pub use deal::{DealNumber, DealNumberError};
pub use game::{GameState, PlayTextError};
pub use goals::{GOAL_XP, Goal, GoalKind, Played, Week};
pub use klondike::{
    Board, DrawMode, DrawModeError, ParseMoveError, Rules, Scoring, SetupError, time_bonus,
    write_moves,
};
pub use looks::{CardBack, DeckStyle, TableStyle};
pub use modes::{
    Difficulty, GameMode, ModeKind, RunId, Rung, RungError, TimeAttackRun, daily_deal,
    daily_difficulty,
};
pub use moves::{Move, MoveError};
pub use pile::{Column, PileType};
pub use share::{ShareError, SharedGame};
pub use xp::{Level, Xp};
