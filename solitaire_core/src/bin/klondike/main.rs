//! `klondike`: the rules of Ferrous Solitaire on the command line.

mod autoplay;
mod batch;
mod deal;
mod game_line;
mod grade;
mod play;
mod solve;

use std::{io, process::ExitCode};

use clap::Parser;
use solitaire_core::DealNumber;

/// Deals and plays Klondike, as Ferrous Solitaire does.
#[derive(Parser)]
#[command(name = "klondike", version)]
enum Command {
    /// Print a numbered deal
    Deal {
        /// The deal's number, from 1 to 2147483647
        #[arg(allow_negative_numbers = true)]
        number: DealNumber,
        /// Print {"tableau", "stock"} as JSON
        #[arg(long)]
        json: bool,
    },
    /// Read one game a line from standard input, and print the position after its moves
    #[command(after_help = r#"Example: echo '{"deal": 1, "moves": "6f 7f +"}' | klondike play"#)]
    Play,
    /// Read one game a line from standard input, and say whether it can still be won, and how
    #[command(after_help = r#"Example: echo '{"deal": 1, "draw": 3}' | klondike solve --short"#)]
    Solve(solve::Options),
    /// Read one game a line from standard input, and play it on without seeing any hidden card
    #[command(after_help = r#"Example: echo '{"deal": 1, "draw": 3}' | klondike autoplay"#)]
    Autoplay(autoplay::Options),
    /// Grade winnable deals by how often the fair player wins them, and print a table as JSON
    #[command(after_help = "Example: klondike grade draw-three --count 10")]
    Grade(grade::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Deal { number, json } => deal::print(number, json).map(|()| ExitCode::SUCCESS),
        Command::Play => batch::answer_each(play::Position::of),
        Command::Solve(options) => batch::answer_each(|game| options.answer(game)),
        Command::Autoplay(options) => batch::answer_each(|game| options.answer(game)),
        Command::Grade(options) => options.print().map(|()| ExitCode::SUCCESS),
    };
    match outcome {
        Ok(code) => code,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("klondike: {error}");
            ExitCode::FAILURE
        }
    }
}
