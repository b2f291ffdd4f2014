//! The command `deal`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde::Serialize;

use super::play::{columns, stock, tableau};
use crate::{Card, DealNumber, PileType, Position, VariantRules, spider::Suits};

/// Which deal to print, and how.
#[derive(clap::Args)]
pub struct Options {
    /// The deal's number, from 1 to 2147483647
    #[arg(allow_negative_numbers = true)]
    number: DealNumber,
    /// Print the cards as JSON, which `play` reads as a game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Cards {
    #[serde(skip_serializing_if = "Option::is_none")]
    suits: Option<Suits>,
    tableau: Vec<Vec<Card>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stock: Vec<Card>,
}

impl Options {
    /// Prints the deal as JSON, or as it lies on the table with face-down cards in brackets.
    pub fn print(&self, rules: VariantRules) -> io::Result<ExitCode> {
        let position = rules.deal(self.number);
        let mut out = io::stdout().lock();
        if self.json {
            let suits = if let VariantRules::Spider(suits) = rules { Some(suits) } else { None };
            let cards = Cards { suits, tableau: tableau(&position), stock: stock(&position) };
            writeln!(out, "{}", serde_json::to_string(&cards)?)?;
        } else {
            writeln!(out, "Deal {}\n", self.number)?;
            write_table(&mut out, &position)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write_table(out: &mut impl Write, position: &impl Position) -> io::Result<()> {
    let columns = columns(position);
    let heading: String = columns.iter().map(|column| format!(" {}   ", column.digit())).collect();
    writeln!(out, "{}", heading.trim_end())?;

    let piles = columns.into_iter().map(PileType::Tableau);
    let rows = piles.clone().map(|pile| position.pile(pile).len()).max().unwrap_or(0);
    for row in 0..rows {
        let cards = piles.clone().map(|pile| match position.pile(pile).get(row) {
            Some(card) if row < position.face_down(pile) => format!("[{card}] "),
            Some(card) => format!(" {card}  "),
            None => " ".repeat(5),
        });
        writeln!(out, "{}", cards.collect::<String>().trim_end())?;
    }

    let stock: Vec<String> = stock(position).iter().map(Card::to_string).collect();
    if !stock.is_empty() {
        writeln!(out, "\nStock, first drawn first:\n{}", stock.join(" "))?;
    }
    Ok(())
}
