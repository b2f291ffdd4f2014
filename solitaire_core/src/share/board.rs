//! A position of FreeCell as the text that fc-solve and PySolFC call a board.
//!
//! Saved games hold what is written here, so what it means never changes.

use super::{
    board_error::BoardError,
    board_lines::{self, Line},
};
use crate::{
    cards::{Card, Rank, Suit},
    rules::{PileType, Position, Setup, SetupError, Variant},
};

const COLUMNS: usize = 8;
const CELLS: usize = 4;
/// The cards in each row of a new deal that is written as it lies on the table.
const DEALT_ROWS: [usize; 7] = [8, 8, 8, 8, 8, 8, 4];

/// Reads a board as fc-solve, PySolFC or `make-microsoft-freecell-board` writes it, or as a person
/// types it: a line for each column with its top card last, and lines for the foundations and the
/// cells if they have cards. A new deal can also be in rows.
///
/// ```
/// let deal = solitaire_core::Rules::from(solitaire_core::Variant::FREECELL).deal("24".parse()?);
/// let text = solitaire_core::write_board(&deal);
/// assert!(text.contains(": 4C 2C 9C 8C QS 4S 2H"));
/// assert!(solitaire_core::read_board(&text)?.has_same_future(&deal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_board(text: &str) -> Result<Position, BoardError> {
    let text = text.replace("\r\n", "\n");
    let lines =
        (1..).zip(text.split(['\n', '\r'])).map(|(number, line)| board_lines::read(number, line));
    let lines: Vec<Result<Line, BoardError>> = lines.collect();
    // A sentence can have a word or two that read as cards, such as "as" and "ad".
    if lines.iter().filter(|line| !matches!(line, Ok(Line::Blank | Line::Other))).count() < 3 {
        return Err(BoardError::NotABoard);
    }
    let lines: Vec<Line> = lines.into_iter().collect::<Result<_, _>>()?;

    let mut setup = Setup::default();
    setup.piles.extend((0..).map(PileType::Tableau).zip(columns(&lines)?));
    let mut cells = Vec::new();
    for line in lines {
        match line {
            Line::Cells(cards) => cells.extend(cards),
            Line::Foundations(tops) => tops.into_iter().for_each(|top| {
                let ranks = Rank::all().take(top.rank().value().into());
                let pile = setup.piles.entry(PileType::foundation(top.suit())).or_default();
                pile.extend(ranks.map(|rank| Card::new(rank, top.suit())));
            }),
            _ => {}
        }
    }
    if cells.iter().skip(CELLS).any(Option::is_some) {
        return Err(BoardError::TooManyCells);
    }
    setup
        .piles
        .extend((0..CELLS as u8).map(PileType::Cell).zip(cells.into_iter().map(Vec::from_iter)));
    Position::from_setup(Variant::FREECELL.into(), &setup).map_err(|error| match error {
        SetupError::Duplicate(card) | SetupError::TooMany { card, .. } => {
            BoardError::Duplicate(card)
        }
        SetupError::Missing(card) => BoardError::Missing(card),
        _ => BoardError::NotABoard,
    })
}

/// Writes a position of FreeCell as a board that [`read_board`] and fc-solve read.
pub fn write_board(position: &Position) -> String {
    let top =
        |suit| position.top(PileType::foundation(suit)).map_or('0', |card| card.rank().letter());
    let foundations = Suit::ALL.map(|suit| format!(" {}-{}", suit.letter(), top(suit))).concat();
    let cell = |pile| position.top(pile).map_or(" -".into(), |card| format!(" {card}"));
    let cells: String = position.description().cell_piles().map(cell).collect();
    let mut text = format!("Foundations:{foundations}\nFreecells:{cells}\n");
    for column in position.description().column_piles() {
        let cards: String = position.pile(column).iter().map(|card| format!(" {card}")).collect();
        text += &format!(":{cards}\n");
    }
    text
}

/// The eight columns that `lines` give.
fn columns(lines: &[Line]) -> Result<Vec<Vec<Card>>, BoardError> {
    let (mut lists, mut is_marked) = (Vec::new(), false);
    for (number, line) in (1..).zip(lines) {
        if let Line::Cards { cards, marked, column } = line {
            lists.push((number, cards.clone()));
            is_marked |= marked;
            if column.is_some_and(|column| column != lists.len()) {
                return Err(BoardError::ColumnOrder(number));
            }
        }
    }
    let found = lists.len();
    if !is_marked && lists.iter().map(|(_, cards)| cards.len()).eq(DEALT_ROWS) {
        let column = |at| lists.iter().filter_map(|(_, row)| row.get(at)).copied().collect();
        return Ok((0..COLUMNS).map(column).collect());
    }
    // Blank lines between columns are empty columns if that makes exactly eight.
    if let (Some(&(first, _)), Some(&(last, _))) = (lists.first(), lists.last())
        && found < COLUMNS
    {
        let blanks = (first..last).filter(|number| lines[number - 1] == Line::Blank);
        lists.extend(blanks.map(|number| (number, Vec::new())));
        lists.sort();
    }
    match lists.len() {
        COLUMNS => Ok(lists.into_iter().map(|(_, cards)| cards).collect()),
        _ => Err(BoardError::Columns(found)),
    }
}
