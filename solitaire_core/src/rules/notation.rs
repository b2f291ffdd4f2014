//! Moves as text: `t3-t5x4 w-f +`.
//!
//! Stored games use this notation, so what it means never changes.

use std::fmt;

use super::{
    chosen::Rules,
    description::FoundationRule,
    moves::{Move, ParseMoveError},
    pile::PileType,
    released_notation::ReleasedNotation,
};

const HOW_TO_WRITE: &str = "write + to draw or deal, or SOURCE-TARGET with piles of this game, \
    then x and a count if more than one card moves, as in t3-t5x4 or t1-f";

impl Rules {
    /// Reads one move in the game's notation, whether or not it is legal in any position.
    pub fn parse_move(self, text: &str) -> Result<Move, ParseMoveError> {
        let word = text.trim().to_ascii_lowercase();
        let (parsed, how_to_write) = match ReleasedNotation::of(self.variant()) {
            Some(notation) => (notation.parse(&word), notation.how_to_write),
            None => (parse(self, &word), HOW_TO_WRITE),
        };
        parsed.ok_or_else(|| ParseMoveError { text: text.chars().take(20).collect(), how_to_write })
    }

    /// Reads a line that [`Self::write_moves`] wrote.
    pub(crate) fn parse_moves(self, text: &str) -> Result<Vec<Move>, ParseMoveError> {
        text.split_whitespace().map(|word| self.parse_move(word)).collect()
    }

    /// Writes one move in the game's notation.
    pub fn write_move(self, mv: Move) -> String {
        self.write_moves(&[mv])
    }

    /// Writes moves as one line, separated by spaces.
    pub fn write_moves(self, moves: &[Move]) -> String {
        let released = ReleasedNotation::of(self.variant());
        let mut line = String::with_capacity(4 * moves.len());
        for &mv in moves {
            match released {
                Some(notation) => notation.write(mv, &mut line),
                None => line += &mv.to_string(),
            }
            line.push(' ');
        }
        line.pop();
        line
    }
}

fn parse(rules: Rules, word: &str) -> Option<Move> {
    if word == "+" {
        return Some(Move::Draw);
    }
    let description = rules.description();
    let pile = |name: &str| name.parse().ok().filter(|&pile| description.has(pile));
    let (source, rest) = word.split_once('-').filter(|&(source, _)| source != "f")?;
    let (target, count) = rest.split_once('x').map_or((rest, None), |(to, n)| (to, Some(n)));
    let (from, to): (PileType, PileType) = (pile(source)?, pile(target)?);
    match count {
        None if target == "f" => Some(Move::ToFoundation(from)),
        _ if to.is_foundation() => None,
        None if description.foundations == Some(FoundationRule::Pairs) => {
            Some(Move::pair(from, to))
        }
        None => Some(Move::To(from, to)),
        Some(count) => {
            count.parse().ok().filter(|&count| count > 1).map(|count| Move::Run { from, to, count })
        }
    }
}

/// This is the notation of most games. What is stored or shown is written by
/// [`Rules::write_move`], which knows those that have their own.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("+"),
            Self::ToFoundation(from) => write!(f, "{from}-f"),
            Self::To(from, to) | Self::Pair(from, to) => write!(f, "{from}-{to}"),
            Self::Run { from, to, count } => write!(f, "{from}-{to}x{count}"),
        }
    }
}
