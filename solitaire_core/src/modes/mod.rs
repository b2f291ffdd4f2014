//! The ways to play, and the deals that each is played on.

mod challenge;
mod daily;
mod difficulty;
mod game_mode;
mod graded;
mod released;
mod stored;
mod tables;
mod time_attack;
mod winnable;

pub use self::{
    challenge::{Rung, RungError},
    daily::{daily_deal, daily_difficulty},
    difficulty::Difficulty,
    game_mode::{GameMode, ModeKind},
    graded::graded_deal,
    released::random_deal,
    time_attack::{RunId, TimeAttackRun},
    winnable::{proves_winnable, winnable_deal},
};
