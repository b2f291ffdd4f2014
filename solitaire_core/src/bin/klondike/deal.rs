//! `klondike deal`.

use std::io::{self, Write};

use solitaire_core::{Board, DealNumber, PileType, Rules};

use crate::play::Cards;

/// Prints a deal as JSON, or as it lies on the table with face-down cards in brackets.
pub fn print(number: DealNumber, json: bool) -> io::Result<()> {
    let board = Board::deal(number, Rules::default());
    let cards = Cards::of(&board);
    let mut out = io::stdout().lock();
    if json {
        return writeln!(out, "{}", serde_json::to_string(&cards)?);
    }

    writeln!(out, "Deal {number}\n\n 1    2    3    4    5    6    7")?;
    for row in 0..7 {
        let cells = PileType::columns().map(|column| match board.pile(column).get(row) {
            Some(card) if row < board.face_down(column) => format!("[{card}] "),
            Some(card) => format!(" {card}  "),
            None => " ".repeat(5),
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    let stock: Vec<String> = cards.stock.iter().map(ToString::to_string).collect();
    writeln!(out, "\nStock, first drawn first:\n{}", stock.join(" "))
}
