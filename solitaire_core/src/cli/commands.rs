//! The commands, and the game that each is about.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{
    autoplay,
    batch::{Input, answer_each},
    coach, deal, grade, odds, play, puzzles, released, review, solve,
    start::Scope,
    tune,
};
use crate::rules::{Description, Variant};

/// Deals, plays and solves games of patience, as Ferrous Solitaire does.
#[derive(Parser)]
#[command(name = "patience", version)]
struct Patience {
    #[command(subcommand)]
    command: PatienceCommand,
    /// Take the game from a description of your own
    #[arg(long, value_name = "FILE", global = true)]
    rules: Option<PathBuf>,
}

#[derive(Subcommand)]
enum PatienceCommand {
    /// List the games, each with its id and its name
    Games,
    /// Refit one of the sets of weights that the solvers and the players use
    #[command(hide = true)]
    Tune(tune::Options),
    #[command(flatten)]
    Common(Command<NamedGame>),
}

#[derive(Args)]
#[command(allow_missing_positional = true)]
struct NamedGame {
    /// The game's id, as `patience games` lists it
    #[arg(required_unless_present = "rules")]
    game: Option<String>,
}

/// The tool of one game, which its commands therefore do not name.
#[derive(Parser)]
#[command(version)]
struct OneGameTool {
    #[command(subcommand)]
    command: Command<OwnGame>,
}

#[derive(Args)]
struct OwnGame {}

#[derive(Subcommand)]
enum Command<Game: Args> {
    /// Print a numbered deal
    Deal {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        options: deal::Options,
    },
    /// Read one game a line from standard input, and print the position after its moves
    Play(Input),
    /// Read one game a line from standard input, and say whether it can still be won, and how
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: solve::Options,
    },
    /// Read one game a line from standard input, and play it on by following the game's hints
    Coach {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: coach::Options,
    },
    /// Read one game a line from standard input, and grade its moves and say why it was lost
    Review(Input),
    /// Read one game of Klondike a line from standard input, and play it on without seeing any
    /// hidden card
    Autoplay(autoplay::Options),
    /// Solve many deals on every core, and print how many can be won
    Odds {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        options: odds::Options,
    },
    /// Find rated puzzles in numbered deals, and print one a line
    Puzzles {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        options: puzzles::Options,
    },
    /// Grade winnable deals by how often a simple player wins them, and print a table as JSON
    Grade {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        options: grade::Options,
    },
}

/// Runs `patience`.
pub fn run() -> ExitCode {
    let example = r#"Example: echo '{"variant": "golf", "deal": 1, "moves": "+"}' | patience play"#;
    let Patience { command, rules } = parse(Patience::command().after_help(example));
    let outcome = rules.as_deref().map(load).transpose().and_then(|own| {
        let scope = own.map_or(Scope::AnyGame, Scope::Described);
        let variant = |named: NamedGame| match own {
            Some(variant) => Ok(variant),
            None if named.game.as_ref().is_some_and(|game| Path::new(game).is_file()) => {
                Err(io::Error::other("that is a file, and no game's id: put --rules before it"))
            }
            None => named.game.unwrap_or_default().parse().map_err(io::Error::other),
        };
        match command {
            PatienceCommand::Games => list_games(own),
            PatienceCommand::Tune(options) => options.print(),
            PatienceCommand::Common(command) => command.run(scope, variant),
        }
    });
    exit_code("patience", outcome)
}

/// Runs the tool of one of the released games.
pub fn run_for(variant: Variant) -> ExitCode {
    let OneGameTool { command } = parse(released::name_tool(OneGameTool::command(), variant));
    exit_code(variant.id(), command.run(Scope::OneGame(variant), |_| Ok(variant)))
}

impl<Game: Args> Command<Game> {
    fn run(
        self,
        scope: Scope,
        variant: impl Fn(Game) -> io::Result<Variant>,
    ) -> io::Result<ExitCode> {
        match self {
            Self::Deal { game, options } => options.print(variant(game)?),
            Self::Play(input) => answer_each(scope, input, |game| Ok(play::answer(game.board()))),
            Self::Solve { input, options } => {
                answer_each(scope, input, |game| Ok(options.answer(game)))
            }
            Self::Coach { input, options } => {
                answer_each(scope, input, |game| Ok(options.answer(game)))
            }
            Self::Review(input) => answer_each(scope, input, |game| Ok(review::answer(game))),
            Self::Autoplay(options) => {
                answer_each(scope, Input::default(), |game| options.answer(game))
            }
            Self::Odds { game, options } => options.print(variant(game)?),
            Self::Puzzles { game, options } => options.print(variant(game)?),
            Self::Grade { game, options } => {
                options.print(variant(game)?).map(|()| ExitCode::SUCCESS)
            }
        }
    }
}

fn parse<T: FromArgMatches>(command: clap::Command) -> T {
    T::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

fn list_games(own: Option<Variant>) -> io::Result<ExitCode> {
    let mut out = io::stdout().lock();
    for variant in Variant::all().chain(own) {
        writeln!(out, "{:<15} {}", variant.id(), variant.description().name)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Adds the game that the file at `path` describes.
fn load(path: &Path) -> io::Result<Variant> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    // One byte past the limit is enough to have the description refused.
    let limit = Description::MAX_BYTES as u64 + 1;
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    if bytes.len() <= Description::MAX_BYTES && str::from_utf8(&bytes).is_err() {
        return Err(io::Error::other(format!("{name} is not UTF-8 text; save it as UTF-8")));
    }
    Variant::named_after_file(&name, &String::from_utf8_lossy(&bytes)).map_err(io::Error::other)
}

/// The status to exit with. An error is reported on standard error.
fn exit_code(tool: &str, outcome: io::Result<ExitCode>) -> ExitCode {
    match outcome {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would panic if standard error were closed too.
            writeln!(io::stderr(), "{tool}: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader has all that it wants and has gone, as with `| head`.
fn is_closed_pipe(error: &io::Error) -> bool {
    /// Windows has three errors for a closed pipe, and the standard library knows the other two.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    // Some shells make their pipes from sockets, which are reset when closed with unread data.
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}
