//! The rules of Klondike, FreeCell and Spider, with no window, files or clock.
//!
//! Each variant is a module whose board implements [`Position`]. [`VariantPosition`] holds any of
//! them, and [`GameState`] adds undo and the [`TableView`] that a user interface draws.
//!
//! ```
//! use solitaire_core::{GameState, Position, Variant, VariantRules};
//!
//! let rules = VariantRules::from(Variant::Klondike);
//! let mut game = GameState::new(rules.deal("1".parse()?));
//! game.play_text("6f 7f")?;
//! assert_eq!(game.board().score(None), 30);
//! game.undo()?;
//! assert_eq!(game.board().score(None), 15);
//! for pile in game.view().piles {
//!     println!("{:?} has {} cards", pile.place.pile, pile.cards.len());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod achievement;
mod assist;
mod bit_set;
mod budget;
mod card;
mod card_set;
#[cfg(feature = "cli")]
pub mod cli;
pub mod coach;
mod deal;
pub mod freecell;
mod game;
mod goals;
pub mod klondike;
mod looks;
mod modes;
mod moves;
mod notation;
mod path_tree;
mod pile;
mod position;
pub mod review;
pub mod session;
mod setup;
mod share;
mod solvable;
pub mod solver;
pub mod spider;
mod table;
mod variant;
mod xp;

pub use achievement::{Achievement, Condition, Measure, Win};
pub use card::{Card, ParseCardError, Rank, Suit};
pub use deal::{DealNumber, DealNumberError};
pub use game::{GameState, PlayTextError};
pub use goals::{FinishedGame, GOAL_XP, Goal, GoalKind, Week};
pub use klondike::{Board, DrawMode, DrawModeError, Rules, Scoring, time_bonus, write_moves};
pub use looks::{CardBack, DeckStyle, TableStyle};
pub use modes::{
    Difficulty, GameMode, ModeKind, RunId, Rung, RungError, TimeAttackRun, Trophy, daily_deal,
    daily_difficulty,
};
pub use moves::{Move, MoveEffects, MoveError};
pub use notation::ParseMoveError;
pub use pile::{Cell, Column, CompletedPile, PileType};
pub use position::Position;
pub use setup::SetupError;
pub use share::{ShareError, SharedGame};
pub use solvable::Solvable;
pub use table::{
    CardId, CardView, ColumnSize, EmptyMark, Fan, Grid, PilePlace, PileView, TableView,
};
pub use variant::{PerVariant, Variant, VariantPosition, VariantRules};
pub use xp::{Level, Xp};
