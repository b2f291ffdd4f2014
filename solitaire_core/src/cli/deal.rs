//! The command `deal`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use super::{parts::stock, play, released};
use crate::{
    cards::{Card, DealNumber, Suits},
    rules::{Choice, OptionKey, PileType, Position, Rules, Variant},
};

/// How many characters a card takes, with the gap after it.
const CARD_WIDTH: usize = 5;

/// Which deal to print, and how.
#[derive(clap::Args)]
pub struct Options {
    /// The deal's number, from 1 to 2147483647
    #[arg(allow_negative_numbers = true)]
    number: DealNumber,
    /// Print the cards as JSON, which `play` reads as a game
    #[arg(long)]
    json: bool,
    /// How many suits the deck has, in a game with that option: 1, 2 or 4
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    suits: Option<Suits>,
}

impl Options {
    /// Prints the deal as JSON, or as it lies on the table with face-down cards in brackets.
    pub fn print(&self, variant: Variant) -> io::Result<ExitCode> {
        if self.suits.is_some() && !variant.description().has_option(OptionKey::Suits) {
            return Err(io::Error::other(format!("{} has no option --suits", variant.id())));
        }
        let position =
            Rules::from(variant).with_all(self.suits.map(Choice::Suits)).deal(self.number);
        let mut out = io::stdout().lock();
        match released::deal_answer(&position) {
            Some(cards) if self.json => writeln!(out, "{}", serde_json::to_string(&cards)?)?,
            None if self.json => {
                writeln!(out, "{}", serde_json::to_string(&play::answer(&position))?)?
            }
            _ => {
                writeln!(out, "Deal {}\n", self.number)?;
                write_table(&mut out, &position)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write_table(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let columns = position.description().column_piles();
    if position.grid().has_covers {
        let places = position.grid().places.iter().filter(|place| place.pile.is_column());
        let mut places: Vec<_> = places.collect();
        places.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        for row in places.chunk_by(|a, b| a.y == b.y) {
            let indented =
                row.iter().map(|it| (it.pile, (it.x * (CARD_WIDTH + 1) as f32) as usize));
            write_columns(out, position, &indented.collect::<Vec<_>>())?;
        }
    } else {
        let piles: Vec<_> = columns.map(|pile| (pile, CARD_WIDTH * pile.index())).collect();
        write_columns(out, position, &piles)?;
    }
    let is_beside = |pile: &PileType| !pile.is_column() && *pile != PileType::Stock;
    for pile in position.grid().piles().filter(is_beside).filter(|&it| position.top(it).is_some()) {
        let cards = (0..position.pile(pile).len()).map(|at| card_at(position, pile, at));
        let name = if pile.is_foundation() { "f".into() } else { pile.to_string() };
        write!(out, "\n{name:<3}{}", cards.collect::<String>().trim_end())?;
    }
    if position.grid().piles().any(|pile| is_beside(&pile) && position.top(pile).is_some()) {
        writeln!(out)?;
    }
    let stock: Vec<String> = stock(position).iter().map(Card::to_string).collect();
    if !stock.is_empty() {
        writeln!(out, "\nStock, first drawn first:\n{}", stock.join(" "))?;
    }
    Ok(())
}

/// Writes piles side by side under their names, each as far from the left as is given with it.
fn write_columns(
    out: &mut impl Write,
    position: &Position,
    piles: &[(PileType, usize)],
) -> io::Result<()> {
    let mut write_row = |text: &dyn Fn(PileType) -> String| {
        let add = |line: String, &(pile, indent)| format!("{line:indent$}{}", text(pile));
        writeln!(out, "{}", piles.iter().fold(String::new(), add).trim_end())
    };
    write_row(&|pile| format!(" {}", released::column_name(position, pile)))?;
    let rows = piles.iter().map(|&(pile, _)| position.pile(pile).len()).max().unwrap_or(0);
    (0..rows).try_for_each(|row| write_row(&|pile| card_at(position, pile, row)))
}

fn card_at(position: &Position, pile: PileType, index: usize) -> String {
    match position.pile(pile).get(index) {
        Some(card) if index < position.face_down(pile) => format!("[{card}] "),
        Some(card) => format!(" {card}  "),
        None => String::new(),
    }
}
