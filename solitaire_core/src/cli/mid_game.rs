//! A position of Klondike, FreeCell or Spider as `play` answers it, read back.

use std::collections::BTreeMap;

use super::game_line::{GameLine, LineError, cards};
use crate::{
    cards::{Card, Rank, Suit},
    rules::{PileType, Position, Rules, Setup, Variant},
};

/// The fields that a new deal does not need.
const FIELDS: [&str; 5] = ["down", "waste", "cells", "foundations", "completed"];
/// The cards that a deal of Klondike leaves in the stock.
const KLONDIKE_STOCK: usize = 24;

/// Whether `line` says more than a new deal's cards.
pub fn is_given(line: &GameLine) -> bool {
    FIELDS.iter().any(|name| line.json(name) != "null")
}

/// The position of `line`, whose columns and stock are in `setup` already.
pub fn position(line: &GameLine, rules: Rules, mut setup: Setup) -> Result<Position, LineError> {
    let columns = rules.description().columns.count;
    let expected = format!("{columns} whole numbers");
    if let Some(down) = line.field::<Vec<usize>>("down", &expected)? {
        if down.len() != columns {
            return Err(LineError::Field {
                name: "down",
                expected,
                found: line.json("down").into(),
            });
        }
        setup.face_down = rules.description().column_piles().zip(down).collect();
    }
    if let Some(waste) = line.field::<Vec<String>>("waste", "a list of cards")? {
        setup.piles.insert(PileType::Waste, cards(&waste)?);
    }
    let cells: Option<Vec<Option<String>>> = line.field("cells", "a list of cards and nulls")?;
    for (index, name) in (0..=u8::MAX).zip(cells.unwrap_or_default()) {
        setup.piles.insert(PileType::Cell(index), cards(name.as_slice())?);
    }
    add_foundations(line, &mut setup)?;
    if let Some(completed) = line.field("completed", "a whole number")? {
        add_completed_suits(completed, rules, &mut setup)?;
    }
    setup.recycles = line.field("recycles", "a whole number")?.unwrap_or(0);
    setup.points = line.field("score", "a whole number")?;
    let position = Position::from_setup(rules, &setup)?;
    match (rules.variant() == Variant::KLONDIKE).then(|| flaw_in_klondike(&position)).flatten() {
        Some(flaw) => Err(LineError::NotFromADeal(flaw)),
        None => Ok(position),
    }
}

fn add_foundations(line: &GameLine, setup: &mut Setup) -> Result<(), LineError> {
    let (name, expected) =
        ("foundations", "an object that maps C, D, H and S to numbers from 0 to 13");
    let heights: Option<BTreeMap<char, usize>> = line.field(name, expected)?;
    for (letter, height) in heights.unwrap_or_default() {
        let Some(suit) = Suit::from_letter(letter).filter(|_| height <= Rank::COUNT) else {
            return Err(LineError::Field {
                name,
                expected: expected.into(),
                found: line.json(name).into(),
            });
        };
        setup.piles.insert(PileType::foundation(suit), from_ace(suit, height));
    }
    Ok(())
}

/// Adds `count` whole suits to the foundations. The aces that are not given tell which they are.
fn add_completed_suits(count: usize, rules: Rules, setup: &mut Setup) -> Result<(), LineError> {
    let mut aces: Vec<Card> =
        rules.deck().into_iter().filter(|it| it.rank() == Rank::ACE).collect();
    for card in setup.piles.values().flatten() {
        if let Some(at) = aces.iter().position(|ace| ace == card) {
            aces.remove(at);
        }
    }
    if aces.len() < count {
        return Err(LineError::Completed(count));
    }
    let suits = aces.into_iter().take(count).map(|ace| from_ace(ace.suit(), Rank::COUNT));
    setup.piles.extend((0..).map(PileType::Foundation).zip(suits));
    Ok(())
}

fn from_ace(suit: Suit, count: usize) -> Vec<Card> {
    Rank::all().take(count).map(|rank| Card::new(rank, suit)).collect()
}

/// What shows that no deal leads to `position`, if anything. Klondike's solver relies on all of this.
fn flaw_in_klondike(position: &Position) -> Option<String> {
    if position.cards_in_talon() > KLONDIKE_STOCK {
        return Some(format!("the stock and the waste have more than {KLONDIKE_STOCK} cards"));
    }
    (1..).zip(position.description().column_piles()).find_map(|(number, column)| {
        let down = position.face_down(column);
        if down >= number {
            return Some(format!("column {number} has {down} cards face down"));
        }
        let is_run = down + position.movable(column).len() == position.pile(column).len();
        (!is_run).then(|| format!("the face-up cards of column {number} are not a run"))
    })
}
