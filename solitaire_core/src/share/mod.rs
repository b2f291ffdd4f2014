//! A deal or a whole game as one short line of text.
//!
//! A line is `ferrous1-DEAL-RULES-MOVES-CHECK`, and a deal alone has no `MOVES`. People keep these
//! lines, so what one means never changes; another format takes another number after `ferrous`.

mod packing;

use std::str::FromStr;

use crate::{Board, DealNumber, DrawMode, GameState, Rules, Scoring};

const NAME: &str = "ferrous";
const VERSION: &str = "1";
const SCORINGS: [(Scoring, char); 3] =
    [(Scoring::Standard, 's'), (Scoring::Vegas, 'v'), (Scoring::None, 'n')];

/// A numbered deal under its rules, with the moves made so far, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// The deal.
    pub deal: DealNumber,
    /// The game, which started from that deal.
    pub game: GameState,
}

/// Why text is not a shared game, or a game cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The text does not start as a shared game does.
    #[error("this is not a shared game: those start with {NAME}{VERSION}-")]
    NotAGame,
    /// The line is in a format that this release does not know.
    #[error("this line comes from a newer version of the game")]
    NewerVersion,
    /// The text has a character that no line has.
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

    /// Reads a line, whatever its spaces, letter case and line breaks.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let line = tidy(text)?;
        let parts: Vec<&str> = line.split('-').collect();
        let (deal, rules, moves, check) = match parts[1..] {
            [deal, rules, check] => (deal, rules, "", check),
            [deal, rules, moves, check] => (deal, rules, moves, check),
            [] | [_] | [_, _] => return Err(ShareError::CutOff),
            _ => return Err(ShareError::Damaged),
        };
        if check.len() < packing::CHECK_LENGTH {
            return Err(ShareError::CutOff);
        }
        if check != packing::check(&line[..line.len() - check.len() - 1]) {
            return Err(ShareError::Damaged);
        }
        let deal = deal.parse().or(Err(ShareError::BadDeal))?;
        let rules = read_rules(rules).ok_or(ShareError::BadRules)?;
        Ok(Self { deal, game: packing::unpack(Board::deal(deal, rules), moves)? })
    }
}

/// The text as it was written, if it is a line of this version.
fn tidy(text: &str) -> Result<String, ShareError> {
    if text.len() > SharedGame::MAX_BYTES {
        return Err(ShareError::TooLong);
    }
    // Chat programs break long words with soft hyphens and spaces of no width.
    let invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let line = text.replace(|c: char| c.is_whitespace() || invisible(c), "").to_ascii_lowercase();
    if line.is_empty() {
        return Err(ShareError::Empty);
    }
    let rest = line.strip_prefix(NAME).ok_or(ShareError::NotAGame)?;
    match rest.split(|c: char| !c.is_ascii_digit()).next() {
        Some(VERSION) => {}
        Some("") | None => return Err(ShareError::NotAGame),
        Some(_) => return Err(ShareError::NewerVersion),
    }
    match line.chars().find(|&c| !c.is_ascii_alphanumeric() && c != '-') {
        Some(stray) => Err(ShareError::StrayCharacter(stray)),
        None => Ok(line),
    }
}

/// The rules are the draw, a letter for the scoring, and the pass limit if there is one: `3v3`.
fn heading(deal: DealNumber, rules: Rules) -> String {
    let (draw, (_, scoring)) = (rules.draw.count(), SCORINGS[rules.scoring as usize]);
    let passes = rules.passes.map(|passes| passes.to_string()).unwrap_or_default();
    format!("{NAME}{VERSION}-{deal}-{draw}{scoring}{passes}")
}

fn read_rules(text: &str) -> Option<Rules> {
    let (scoring, (draw, passes)) =
        SCORINGS.iter().find_map(|&(scoring, letter)| Some((scoring, text.split_once(letter)?)))?;
    let draw = DrawMode::try_from(draw.parse::<u64>().ok()?).ok()?;
    let passes = if passes.is_empty() { None } else { Some(passes.parse().ok()?) };
    Some(Rules { draw, passes, scoring })
}

fn checked(line: String) -> String {
    format!("{line}-{}", packing::check(&line))
}
