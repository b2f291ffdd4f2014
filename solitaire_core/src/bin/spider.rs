//! `spider`: the rules of Ferrous Solitaire's Spider on the command line.

use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;
use solitaire_core::{
    Card, GameState, Position, Variant, VariantRules,
    cli::{GameLine, LineError, Start, Tool, coach, deal, grade, play, solve},
    spider::{Board, Suits},
};

const TOOL: Tool<Board> = Tool { variant: Variant::Spider, example_moves: "47 +", read_start };

/// Deals, plays and solves Spider, as Ferrous Solitaire does.
#[derive(Parser)]
#[command(name = "spider", version)]
enum Command {
    /// Print a numbered deal
    Deal {
        #[command(flatten)]
        options: deal::Options,
        /// How many suits the deck has: 1, 2 or 4
        #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
        suits: Suits,
    },
    /// Read one game a line from standard input, and print the position after its moves
    #[command(
        after_help = r#"Example: echo '{"deal": 1, "suits": 2, "moves": "47 +"}' | spider play"#
    )]
    Play,
    /// Read one game a line from standard input, and say whether it can be won
    #[command(after_help = r#"Example: echo '{"deal": 1, "suits": 4}' | spider solve --short"#)]
    Solve(solve::Options),
    /// Read one game a line from standard input, and play it on by following the game's hints
    #[command(after_help = r#"Example: echo '{"deal": 1, "suits": 2}' | spider coach"#)]
    Coach(coach::Options),
    /// Grade winnable deals by how often a simple player wins them, and print a table as JSON
    #[command(after_help = "Example: spider grade one-suit --count 10")]
    Grade(grade::Options<TableName>),
}

/// The answer of `spider play`.
#[derive(Serialize)]
struct PlayAnswer {
    tableau: Vec<Vec<Card>>,
    down: Vec<usize>,
    stock: Vec<Card>,
    completed: usize,
    score: i32,
    won: bool,
    legal: Vec<String>,
}

/// The tables that `grade` makes.
#[derive(Clone, Copy, clap::ValueEnum)]
enum TableName {
    /// Rows for Easy, Medium, Hard and Expert in one suit
    OneSuit,
    /// Rows for Easy, Medium, Hard and Expert in two suits
    TwoSuits,
    /// Rows for Easy, Medium, Hard and Expert in four suits
    FourSuits,
    /// A row for each day of the week, from Monday
    Daily,
    /// A row for each rung of the challenge ladder
    Ladder,
}

impl grade::TableName for TableName {
    fn table(self) -> grade::Table {
        let rules = TOOL.variant.into();
        match self {
            Self::OneSuit => grade::Table::graded(rules, 500, 1),
            Self::TwoSuits => grade::Table::graded(VariantRules::Spider(Suits::Two), 500, 100_001),
            Self::FourSuits => {
                grade::Table::graded(VariantRules::Spider(Suits::Four), 200, 200_001)
            }
            Self::Daily => grade::Table::daily(rules, 520),
            Self::Ladder => grade::Table::ladder(rules),
        }
    }
}

fn main() -> ExitCode {
    TOOL.exit_code(match Command::parse() {
        Command::Deal { options, suits } => options.print(VariantRules::Spider(suits)),
        Command::Play => TOOL.answer_each(play_answer),
        Command::Solve(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Coach(options) => TOOL.answer_each(|game| options.answer(game)),
        Command::Grade(options) => options.print().map(|()| ExitCode::SUCCESS),
    })
}

fn read_start(line: &GameLine) -> Result<Board, LineError> {
    let suits = line.field("suits", "1, 2 or 4")?.unwrap_or_default();
    Ok(match line.start("10 lists of cards", Some("a list of cards"))? {
        Start::Deal(number) => Board::deal(number, suits),
        Start::Cards { tableau, stock } => Board::from_cards(tableau, stock, suits)?,
    })
}

fn play_answer(game: &GameState<Board>) -> PlayAnswer {
    let board = game.board();
    PlayAnswer {
        tableau: play::tableau(board),
        down: play::face_down(board),
        stock: play::stock(board),
        completed: board.completed(),
        score: board.score(None),
        won: board.is_won(),
        legal: play::legal(board),
    }
}
