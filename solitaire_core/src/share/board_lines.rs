//! What each line of a FreeCell board says.

use super::board_error::BoardError;
use crate::cards::{Card, Rank, Suit};

/// The words that stand for an empty cell, foundation or column, besides a row of dashes.
const BLANKS: [&str; 4] = ["*", "_", "empty", "none"];

/// One line of a board.
#[derive(PartialEq, Eq)]
pub enum Line {
    /// The top card of each foundation that has one.
    Foundations(Vec<Card>),
    Cells(Vec<Option<Card>>),
    /// A column or a row. It is `marked` if a colon or a number comes before it.
    Cards {
        cards: Vec<Card>,
        marked: bool,
        column: Option<usize>,
    },
    Blank,
    /// A title or a comment. If one had cards of the board, those are reported as missing.
    Other,
}

/// Reads the line with this `number`.
pub fn read(number: usize, text: &str) -> Result<Line, BoardError> {
    let text = plain(text);
    let is_gap = |it: char| it.is_whitespace() || ",;:=|.\"'`>()[]".contains(it);
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let refusal =
        |word: &str| BoardError::NotACard { line: number, word: word.chars().take(20).collect() };
    let place = |&word: &&str| {
        if is_blank(word) { Ok(None) } else { word.parse().map(Some).map_err(|_| refusal(word)) }
    };
    let (column, rest) = match words[..] {
        _ if text.trim().is_empty() => return Ok(Line::Blank),
        _ if text.trim_start().starts_with('#') => return Ok(Line::Other),
        ["foundations" | "foundation" | "founds" | "home", ref rest @ ..] => {
            return foundations(rest).map(Line::Foundations).map_err(|word| refusal(&word));
        }
        ["freecells" | "cells" | "fc", ref rest @ ..] | ["free", "cells", ref rest @ ..] => {
            return rest.iter().map(place).collect::<Result<_, _>>().map(Line::Cells);
        }
        ["column" | "col" | "cascade", label, ref rest @ ..] | [label, ref rest @ ..]
            if label.len() == 1 && label.parse::<usize>().is_ok() =>
        {
            (label.parse().ok(), rest)
        }
        ref all => (None, all),
    };
    let has_colon = text.contains(':');
    let is_card = |word: &&&str| word.parse::<Card>().is_ok();
    let (known, leading) =
        (rest.iter().filter(is_card).count(), rest.iter().take_while(is_card).count());
    let has_cards = leading >= 2 || known > 0 && 2 * known >= rest.len();
    let is_empty_column = match rest {
        [] => has_colon,
        [word] => is_blank(word) && (has_colon || word.len() < 3 || BLANKS.contains(word)),
        _ => false,
    };
    if !is_empty_column && !has_cards {
        return Ok(Line::Other);
    }
    let cards = rest.iter().filter_map(|word| place(word).transpose()).collect::<Result<_, _>>()?;
    Ok(Line::Cards { cards, marked: has_colon || column.is_some(), column })
}

/// The text in lower case, with letters for the signs of the suits and one kind of dash.
fn plain(text: &str) -> String {
    let plain = |it: char| match it {
        '♣' | '♧' => Some('c'),
        '♦' | '♢' => Some('d'),
        '♥' | '♡' => Some('h'),
        '♠' | '♤' => Some('s'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        // These are the byte order mark, spaces of no width, and what makes a sign an emoji.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        other => Some(other.to_ascii_lowercase()),
    };
    text.chars().filter_map(plain).collect()
}

fn is_blank(word: &str) -> bool {
    BLANKS.contains(&word) || word.chars().all(|it| it == '-')
}

/// The top cards of foundations that are written as `H-5`, `H: 5`, `H5` or `5H`, or else the first
/// word that is none.
fn foundations(words: &[&str]) -> Result<Vec<Card>, String> {
    let parts = words.iter().filter(|word| !is_blank(word)).flat_map(|word| word.split('-'));
    let (mut parts, mut tops) = (parts.filter(|part| !part.is_empty()), Vec::new());
    while let Some(part) = parts.next() {
        let Some(suit) = part.chars().next().and_then(Suit::from_letter) else {
            tops.push(part.parse().map_err(|_| part)?);
            continue;
        };
        let rank = Some(&part[1..])
            .filter(|rank| !rank.is_empty())
            .or_else(|| parts.next())
            .unwrap_or_default();
        let is_named = |it: &Rank| {
            rank.parse() == Ok(it.value()) || rank.eq_ignore_ascii_case(&it.letter().to_string())
        };
        match Rank::all().find(is_named) {
            Some(rank) => tops.push(Card::new(rank, suit)),
            None if rank == "0" => {}
            None => return Err(format!("{}-{rank}", &part[..1])),
        }
    }
    Ok(tops)
}
