//! The finished games as a CSV file, for a spreadsheet.

use std::{
    error::Error,
    fs::{self, File},
    io::ErrorKind,
    path::PathBuf,
};

use chrono::{NaiveDate, SecondsFormat};
use serde::Serialize;
use solitaire_core::{FinishedGame, GameMode};
use solitaire_sync::Record;

use super::{error::ExportError, history::History, list_separator::list_separator};
use crate::{
    disk::{error::DiskError, flush::flush_to_disk, typed_path::typed_path},
    records::game_record::GameRecord,
};

/// How many records are read at once, so that a long history takes little memory.
const CHUNK: usize = 2000;

const COLUMNS: [&str; 21] = [
    "date",
    "ended",
    "variant",
    "mode",
    "difficulty",
    "daily_date",
    "rung",
    "deal",
    "draw",
    "passes",
    "scoring",
    "suits",
    "outcome",
    "score",
    "seconds",
    "move_count",
    "undos",
    "hints",
    "helped",
    "xp",
    "moves",
];

/// A CSV file that has been written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedGames {
    /// Where it is.
    pub path: PathBuf,
    /// How many games it lists.
    pub games: usize,
}

/// Writes a new file at the path that the player has typed, or inside it if that is a folder.
pub fn export(
    history: &History,
    typed: &str,
    locale: &str,
    today: NaiveDate,
) -> Result<ExportedGames, ExportError> {
    let mut path = typed_path(typed).ok_or(ExportError::NoPath)?;
    let name = |copy: u32| match copy {
        1 => format!("ferrous-solitaire-{today}.csv"),
        _ => format!("ferrous-solitaire-{today}-{copy}.csv"),
    };
    // A mistyped folder must not become a file that no spreadsheet opens.
    if path.is_dir() || path.extension().is_none() {
        let mut paths = (1..).map(|copy| path.join(name(copy)));
        path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    }
    let file = File::create_new(&path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ExportError::AlreadyExists(path.clone()),
        _ => DiskError::at(&path)(error).into(),
    })?;
    match write_games(history, file, list_separator(locale)) {
        Ok(games) => Ok(ExportedGames { path, games }),
        Err(error) => {
            // Part of the games could be mistaken for all of them.
            fs::remove_file(&path).ok();
            Err(ExportError::Disk(format!("{}: {error}", path.display())))
        }
    }
}

fn write_games(history: &History, file: File, separator: u8) -> Result<usize, Box<dyn Error>> {
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&file);
    table.write_record(COLUMNS)?;
    let mut games = 0;
    for ids in history.games_in_order()?.chunks(CHUNK) {
        for row in history.records(ids)?.iter().filter_map(row) {
            table.serialize(row)?;
            games += 1;
        }
    }
    table.flush()?;
    flush_to_disk(&file)?;
    Ok(games)
}

/// The cells of one game, in the order of [`COLUMNS`]. Only the moves are free text.
fn row(record: &Record) -> Option<impl Serialize + use<>> {
    let game: GameRecord = serde_json::from_str(record.body.get()).ok()?;
    let with_moves = serde_json::from_str::<GameRecord<String>>(record.body.get());
    let moves = with_moves.map(|game| game.moves).unwrap_or_default();
    let (daily_date, rung) = match game.mode {
        Some(GameMode::Daily { date }) => (Some(date), None),
        Some(GameMode::Challenge { rung }) => (None, Some(rung.get())),
        _ => (None, None),
    };
    let has_score = game.rules().has_score(game.mode.unwrap_or_default());
    Some((
        (game.date, game.ended.to_rfc3339_opts(SecondsFormat::Secs, true), game.variant),
        (game.mode.map(GameMode::kind), game.chosen_difficulty(), daily_date, rung, game.deal),
        (game.draw, game.passes, game.scoring, game.suits),
        (game.outcome, has_score.then_some(game.score), game.seconds),
        (moves.split_whitespace().count(), game.undos, game.hints, game.is_aided(), game.xp),
        // Without the apostrophe, a spreadsheet takes `+ w3` for a formula and `12` for a number.
        format!("'{moves}"),
    ))
}
