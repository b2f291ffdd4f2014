//! The command line.

use std::path::{Path, PathBuf};

use clap::{
    Arg, ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser, ValueEnum,
    error::ErrorKind,
};
use solitaire_engine::{
    launch::{Choice, DealNumber, ModeKind, OptionKey, Variant, find_own_game},
    plugins::game::StartFlags,
};

/// Games of patience, with a coach. With no options, it carries on the game that you left.
#[derive(Parser)]
#[command(name = "ferrous-solitaire", version)]
pub struct Arguments {
    #[arg(long, value_name = "ID", help = game_help())]
    game: Option<String>,
    /// Deal this number, from 1 to 2147483647. Undo brings back the classic game that it replaces
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealNumber>,
    /// Go to this mode, and carry on its game if one is waiting
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
    #[command(flatten)]
    choices: Choices,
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
        // The player's own games are known only once the data folder is open.
        if arguments.game.as_ref().is_none_or(|id| id.parse::<Variant>().is_ok()) {
            arguments.flags(None)?;
        }
        Ok(arguments)
    }

    /// The game that they ask for, which may be one of those in the player's `folder`.
    pub fn flags(&self, folder: Option<&Path>) -> Result<StartFlags, clap::Error> {
        let error = |kind, cause: String| Self::command().error(kind, cause);
        let variant = self.game.as_ref().map(|name| find_game(name, folder)).transpose();
        let variant = variant.map_err(|cause| error(ErrorKind::InvalidValue, cause))?;
        let (deal, mode, choices) = (self.deal, self.mode.map(Into::into), self.choices.0);
        let flags = StartFlags { variant, deal, mode, choices };
        conflict(flags).map_or(Ok(flags), |cause| Err(error(ErrorKind::ArgumentConflict, cause)))
    }
}

fn find_game(name: &str, folder: Option<&Path>) -> Result<Variant, String> {
    name.parse::<Variant>().or_else(|unknown| {
        let own = folder.map_or(Ok(None), |folder| find_own_game(folder, name));
        own.map_err(|bad| bad.to_string())?.ok_or(format!("--game: {unknown}"))
    })
}

/// A flag for each rule that a game can have as an option, such as `--draw`.
#[derive(Clone, Copy)]
struct Choices([Option<Choice>; OptionKey::ALL.len()]);

impl Args for Choices {
    fn augment_args(command: Command) -> Command {
        OptionKey::ALL.into_iter().fold(command, |command, key| {
            let (name, allowed) =
                (key.name(), key.allowed_values().replace("null", "unlimited").replace('"', ""));
            let help =
                format!("Play with this option from now on, in a game that has it: {allowed}");
            let parse =
                move |text: &str| key.parse(text).ok_or(format!("{name} must be {allowed}"));
            command
                .arg(Arg::new(name).long(name).value_name("VALUE").help(help).value_parser(parse))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choices {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(OptionKey::ALL.map(|key| matches.get_one(key.name()).copied())))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choices| *self = choices)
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

fn game_help() -> String {
    let ids: Vec<&str> = Variant::all().map(Variant::id).collect();
    format!(
        "Go to this game, and carry it on if it is waiting: {}, or the name of one of your own",
        ids.join(", ")
    )
}

/// Why the options do not go together, if they do not.
fn conflict(flags: StartFlags) -> Option<String> {
    if flags.deal.is_some() && flags.mode.is_some_and(|mode| mode != ModeKind::Classic) {
        return Some(
            "a numbered deal is a classic game, so --deal goes with no other --mode".into(),
        );
    }
    let variant = flags.wanted_variant()?;
    let (game, mut keys) = (variant.description(), flags.choices().map(Choice::key));
    match keys.find(|&key| !game.has_option(key)) {
        Some(key) => Some(format!("{} has no option --{}", game.name, key.name())),
        None if flags.mode.is_some_and(|mode| !mode.is_open_to(variant)) => {
            Some(format!("{} has only the modes classic and zen", game.name))
        }
        None => None,
    }
}
