//! Writes a game as its line, and reads it back.

use std::str::FromStr;

use super::{
    board::write_board,
    format::{MAX_BYTES, MAX_MOVES, NAME, ShareError, VERSION},
    packing, rules_code, search,
};
use crate::{
    cards::DealNumber,
    rules::{GameState, Rules},
};

/// A numbered deal under its rules, with the moves made so far, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// The deal.
    pub deal: DealNumber,
    /// The game, which started from that deal.
    pub game: GameState,
}

impl SharedGame {
    /// The longest text that is read, spaces included.
    pub const MAX_BYTES: usize = MAX_BYTES;
    /// The most moves in a shared game.
    pub const MAX_MOVES: usize = MAX_MOVES;

    /// The line for a deal alone. It carries the name and the rules of a game that is not built in.
    pub fn deal_line(deal: DealNumber, rules: Rules) -> String {
        checked(heading(deal, rules))
    }

    /// Its deal, unless it started from a position that was given, such as a pasted board.
    pub fn number(&self) -> Option<DealNumber> {
        self.game.is_of_deal(self.deal).then_some(self.deal)
    }

    /// The line for `game`, which started from `deal`, with its moves net of undos. A line cannot hold
    /// any other start, so such a game is written as the board that it has reached.
    pub fn game_line(deal: DealNumber, game: &GameState) -> Result<String, ShareError> {
        if !game.is_of_deal(deal) {
            return Ok(write_board(game.board()));
        }
        let heading = heading(deal, game.board().rules());
        let line = match game.moves().len() {
            0 => checked(heading),
            1..=Self::MAX_MOVES => checked(format!("{heading}-{}", packing::pack(game))),
            _ => return Err(ShareError::TooManyMoves),
        };
        // Only a line that carries its rules can be too long to be read.
        if line.len() > Self::MAX_BYTES { Err(ShareError::TooLong) } else { Ok(line) }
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
