//! `freecell`: the rules of Ferrous Solitaire's FreeCell on the command line.

use std::{collections::BTreeMap, process::ExitCode};

use clap::Parser;
use serde::Serialize;
use solitaire_core::{
    Card, Cell, GameState, PileType, Position, Variant, VariantRules,
    cli::{GameLine, LineError, Start, Tool, coach, deal, grade, play, solve},
    freecell::Board,
};

const TOOL: Tool<Board> = Tool { variant: Variant::FreeCell, example_moves: "3a 27", read_start };

/// Deals, plays and solves FreeCell, as Ferrous Solitaire does.
#[derive(Parser)]
#[command(name = "freecell", version)]
enum Command {
    /// Print a numbered deal
    Deal(deal::Options),
    /// Read one game a line from standard input, and print the position after its moves
    #[command(after_help = r#"Example: echo '{"deal": 1, "moves": "5a 5b"}' | freecell play"#)]
    Play,
    /// Read one game a line from standard input, and decide whether it can be won after its moves
    #[command(after_help = r#"Example: echo '{"deal": 617}' | freecell solve --short"#)]
    Solve(solve::Options),
    /// Read one game a line from standard input, and play on by following the game's own hints
    #[command(after_help = r#"Example: echo '{"deal": 617}' | freecell coach"#)]
    Coach(coach::Options),
    /// Grade winnable deals by how often a simple player wins them, and print a table as JSON
    #[command(after_help = "Example: freecell grade graded --count 10")]
    Grade(grade::Options<TableName>),
}

/// The answer of `freecell play`.
#[derive(Serialize)]
struct PlayAnswer {
    tableau: Vec<Vec<Card>>,
    cells: [Option<Card>; Cell::ALL.len()],
    foundations: BTreeMap<char, usize>,
    won: bool,
    legal: Vec<String>,
}

/// The tables that `grade` makes.
#[derive(Clone, Copy, clap::ValueEnum)]
enum TableName {
    /// Rows for Easy, Medium, Hard and Expert
    Graded,
    /// A row for each day of the week, from Monday
    Daily,
    /// A row for each rung of the challenge ladder
    Ladder,
}

impl grade::TableName for TableName {
    fn table(self) -> grade::Table {
        let rules = TOOL.variant.into();
        match self {
            Self::Graded => grade::Table::graded(rules, 1000, 1),
            Self::Daily => grade::Table::daily(rules, 520),
            Self::Ladder => grade::Table::ladder(rules),
        }
    }
}

fn main() -> ExitCode {
    TOOL.exit_code(match Command::parse() {
        Command::Deal(options) => options.print(VariantRules::FreeCell),
        Command::Play => TOOL.answer_each(play_answer),
        Command::Solve(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Coach(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Grade(options) => options.print().map(|()| ExitCode::SUCCESS),
    })
}

fn read_start(line: &GameLine) -> Result<Board, LineError> {
    Ok(match line.start("8 lists of cards", None)? {
        Start::Deal(number) => Board::deal(number),
        Start::Cards { tableau, .. } => Board::from_cards(tableau)?,
    })
}

fn play_answer(game: &GameState<Board>) -> PlayAnswer {
    let board = game.board();
    PlayAnswer {
        tableau: play::tableau(board),
        cells: Cell::ALL.map(|cell| board.top(PileType::Cell(cell))),
        foundations: play::foundations(board),
        won: board.is_won(),
        legal: play::legal(board),
    }
}
