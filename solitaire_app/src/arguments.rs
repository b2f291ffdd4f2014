//! The command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use solitaire_engine::{
    launch::{DealNumber, DrawMode, ModeKind, Suits, Variant},
    plugins::game::StartFlags,
};

/// Klondike, FreeCell and Spider. With no options, it carries on the game that you left.
#[derive(Parser)]
#[command(name = "ferrous-solitaire", version)]
pub struct Arguments {
    /// Go to this game, and carry it on if it is waiting
    #[arg(long, value_name = "klondike|freecell|spider", value_parser = variant)]
    game: Option<Variant>,
    /// Deal this number, from 1 to 2147483647. Undo brings back the classic game that it replaces
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealNumber>,
    /// Go to this mode, and carry on its game if one is waiting
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
    /// Play Klondike, and draw this many cards at a time from now on
    #[arg(long, value_name = "1|3", value_parser = draw_mode)]
    draw: Option<DrawMode>,
    /// Play Spider, with this many suits from now on
    #[arg(long, value_name = "1|2|4", conflicts_with = "draw")]
    suits: Option<Suits>,
    /// Keep games and settings in this folder, in place of the usual one
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// From now on, sync through this folder, which your other devices share. It must exist
    #[arg(long, value_name = "DIR")]
    pub sync_folder: Option<PathBuf>,
}

impl Arguments {
    /// Reads the command line. The error may also be the help or the version.
    pub fn read() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse()?;
        match conflict(arguments.flags()) {
            Some(cause) => Err(Self::command().error(ErrorKind::ArgumentConflict, cause)),
            None => Ok(arguments),
        }
    }

    /// The game that they ask for.
    pub fn flags(&self) -> StartFlags {
        let Self { game, deal, mode, draw, suits, .. } = *self;
        StartFlags { variant: game, deal, mode: mode.map(Into::into), draw, suits }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Classic,
    Daily,
    Zen,
    #[value(alias = "time_attack", alias = "time attack", alias = "timeattack")]
    TimeAttack,
    Challenge,
}

impl From<Mode> for ModeKind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Daily => Self::Daily,
            Mode::Zen => Self::Zen,
            Mode::TimeAttack => Self::TimeAttack,
            Mode::Challenge => Self::Challenge,
        }
    }
}

fn variant(name: &str) -> Result<Variant, &'static str> {
    name.replace([' ', '-'], "").parse().or(Err("the games are klondike, freecell and spider"))
}

fn draw_mode(count: &str) -> Result<DrawMode, &'static str> {
    let count = count.trim().parse::<u64>().ok();
    count.and_then(|count| count.try_into().ok()).ok_or("draw must be 1 or 3")
}

/// Why the options do not go together, if they do not.
fn conflict(flags: StartFlags) -> Option<&'static str> {
    let is_other_than = |variant| flags.wanted_variant() != Some(variant);
    if flags.deal.is_some() && flags.mode.is_some_and(|mode| mode != ModeKind::Classic) {
        Some("a numbered deal is a classic game, so --deal goes with no other --mode")
    } else if flags.draw.is_some() && is_other_than(Variant::Klondike) {
        Some("only Klondike has a draw, so --draw goes with no other --game")
    } else if flags.suits.is_some() && is_other_than(Variant::Spider) {
        Some("only Spider has a choice of suits, so --suits goes with no other --game")
    } else {
        None
    }
}
