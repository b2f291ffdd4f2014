//! A deal or a whole game as one short line of text.
//!
//! A line is `ferrous1-DEAL-RULES-MOVES-CHECK`, and a deal alone has no `MOVES`. People keep these
//! lines, so what one means never changes; another format takes another number after `ferrous`.

mod packing;
mod pasted;
mod rules_code;
mod search;

use std::str::FromStr;

use crate::{
    cards::DealNumber,
    rules::{GameState, Rules},
};

const NAME: &str = "ferrous";
const VERSION: &str = "1";

/// A numbered deal under its rules, with the moves made so far, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// The deal.
    pub deal: DealNumber,
    /// The game, which started from that deal.
    pub game: GameState,
}

/// Why text is not a shared game, or a game cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ShareError {
    /// There is no text, or only spaces.
    #[error("there is no text")]
    Empty,
    /// The text is longer than [`SharedGame::MAX_BYTES`].
    #[error("the text is longer than {} bytes", SharedGame::MAX_BYTES)]
    TooLong,
    /// The game has more than [`SharedGame::MAX_MOVES`] moves.
    #[error("the game has more than {} moves", SharedGame::MAX_MOVES)]
    TooManyMoves,
    /// Nothing in the text starts as a shared game does.
    #[error("this is not a shared game: those start with {NAME}{VERSION}-")]
    NotAGame,
    /// The line is in a format that this release does not know.
    #[error("this line comes from a newer version of the game")]
    NewerVersion,
    /// The line has a character inside it that no line has.
    #[error("{0:?} does not belong in a shared game")]
    StrayCharacter(char),
    /// The line stops before its end.
    #[error("the end of the line is missing")]
    CutOff,
    /// The line disagrees with its check: something was changed, lost or added.
    #[error("part of the line was changed, lost or added")]
    Damaged,
    /// The line's deal does not exist.
    #[error("the line names no deal")]
    BadDeal,
    /// The line's rules do not exist.
    #[error("the line's rules are unknown")]
    BadRules,
    /// A move, counted from 1, cannot be made.
    #[error("move {0} is illegal")]
    IllegalMove(usize),
}

impl SharedGame {
    /// The longest text that is read, spaces included.
    pub const MAX_BYTES: usize = 16 * 1024;
    /// The most moves in a shared game.
    pub const MAX_MOVES: usize = 5000;

    /// The line for a deal alone.
    pub fn deal_line(deal: DealNumber, rules: Rules) -> String {
        checked(heading(deal, rules))
    }

    /// The line for `game`, which started from `deal`, with its moves net of undos.
    pub fn game_line(deal: DealNumber, game: &GameState) -> Result<String, ShareError> {
        let heading = heading(deal, game.board().rules());
        match game.moves().len() {
            0 => Ok(checked(heading)),
            1..=Self::MAX_MOVES => Ok(checked(format!("{heading}-{}", packing::pack(game)))),
            _ => Err(ShareError::TooManyMoves),
        }
    }
}

impl FromStr for SharedGame {
    type Err = ShareError;

    /// Reads the first line in `text` that agrees with its check, whatever surrounds it, and whatever
    /// its spaces, letter case and line breaks.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > SharedGame::MAX_BYTES {
            return Err(ShareError::TooLong);
        }
        let line = search::find_line(text)?;
        let mut parts = line.split('-');
        let [deal, rules, moves] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let deal = deal.parse().or(Err(ShareError::BadDeal))?;
        let rules = rules_code::read(rules).ok_or(ShareError::BadRules)?;

        Ok(Self { deal, game: packing::unpack(rules.deal(deal), moves)? })
    }
}

fn heading(deal: DealNumber, rules: Rules) -> String {
    format!("{NAME}{VERSION}-{deal}-{}", rules_code::write(rules))
}

fn checked(line: String) -> String {
    format!("{line}-{}", packing::check(&line))
}
