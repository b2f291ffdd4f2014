//! `klondike`: the rules of Ferrous Solitaire on the command line.

mod autoplay;
mod play;

use std::process::ExitCode;

use clap::Parser;
use solitaire_core::{
    Variant,
    cli::{GameLine, LineError, Start, Tool, coach, deal, grade, solve},
    klondike::{Board, DrawMode, Rules},
};

const TOOL: Tool<Board> = Tool { variant: Variant::Klondike, example_moves: "+ w3", read_start };

/// Deals and plays Klondike, as Ferrous Solitaire does.
#[derive(Parser)]
#[command(name = "klondike", version)]
enum Command {
    /// Print a numbered deal
    Deal(deal::Options),
    /// Read one game a line from standard input, and print the position after its moves
    #[command(after_help = r#"Example: echo '{"deal": 1, "moves": "6f 7f +"}' | klondike play"#)]
    Play,
    /// Read one game a line from standard input, and say whether it can still be won, and how
    #[command(after_help = r#"Example: echo '{"deal": 1, "draw": 3}' | klondike solve --short"#)]
    Solve(solve::Options),
    /// Read one game a line from standard input, and play it on by following the game's hints
    #[command(after_help = r#"Example: echo '{"deal": 1, "draw": 3}' | klondike coach"#)]
    Coach(coach::Options),
    /// Read one game a line from standard input, and play it on without seeing any hidden card
    #[command(after_help = r#"Example: echo '{"deal": 1, "draw": 3}' | klondike autoplay"#)]
    Autoplay(autoplay::Options),
    /// Grade winnable deals by how often the fair player wins them, and print a table as JSON
    #[command(after_help = "Example: klondike grade draw-three --count 10")]
    Grade(grade::Options<TableName>),
}

/// The tables that `grade` makes.
#[derive(Clone, Copy, clap::ValueEnum)]
enum TableName {
    /// Rows for Easy, Medium, Hard and Expert in draw one
    DrawOne,
    /// Rows for Easy, Medium, Hard and Expert in draw three
    DrawThree,
    /// A row for each day of the week, from Monday
    Daily,
    /// A row for each rung of the challenge ladder
    Ladder,
}

impl grade::TableName for TableName {
    fn table(self) -> grade::Table {
        let rules = TOOL.variant.into();
        match self {
            Self::DrawOne => grade::Table::graded(rules, 1000, 1),
            Self::DrawThree => {
                let three = Rules { draw: DrawMode::Three, ..Rules::default() };
                grade::Table::graded(three.into(), 1000, 100_001)
            }
            Self::Daily => grade::Table::daily(rules, 520),
            Self::Ladder => grade::Table::ladder(rules),
        }
    }
}

fn main() -> ExitCode {
    TOOL.exit_code(match Command::parse() {
        Command::Deal(options) => options.print(Variant::Klondike.into()),
        Command::Play => TOOL.answer_each(play::answer),
        Command::Solve(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Coach(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Autoplay(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Grade(options) => options.print().map(|()| ExitCode::SUCCESS),
    })
}

fn read_start(line: &GameLine) -> Result<Board, LineError> {
    let rules = Rules {
        draw: line.field("draw", "1 or 3")?.unwrap_or_default(),
        passes: line.field("passes", "null or a whole number from 1 to 255")?,
        scoring: line.word("scoring", r#""standard", "vegas" or "none""#)?.unwrap_or_default(),
    };
    Ok(match line.start("7 lists of cards", Some("a list of 24 cards"))? {
        Start::Deal(number) => Board::deal(number, rules),
        Start::Cards { tableau, stock } => Board::from_cards(tableau, stock, rules)?,
    })
}
