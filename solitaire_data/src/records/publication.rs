//! The unfinished games that one device shows its others. This is never part of the history.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use solitaire_core::session::Game;
use solitaire_sync::{Record, wire::MAX_PUBLICATION_BYTES};

use super::saved_game::SavedGame;

/// What a publication adds to its games.
const OVERHEAD_BYTES: usize = r#"{"games":[]}"#.len();

/// An unfinished game as a device left it.
#[derive(Clone, Debug)]
pub struct LeftGame {
    pub game: Game,
    /// When it was first published as it is, by that device's clock.
    pub at: DateTime<Utc>,
}

/// Each game is read on its own, so that one from a newer version hides no other.
#[derive(Serialize, Deserialize)]
struct Publication {
    games: Vec<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct PublishedGame {
    at: DateTime<Utc>,
    #[serde(flatten)]
    saved: SavedGame,
}

impl LeftGame {
    /// The game in this JSON, if it can be played on. A `handover` record has the same fields.
    pub fn read(json: &RawValue) -> Option<Self> {
        let PublishedGame { at, saved } = serde_json::from_str(json.get()).ok()?;
        let game = saved.to_game().ok()?;
        (game.is_playable() && game.is_worth_recording()).then_some(Self { game, at })
    }
}

/// The games of a publication that can be played on.
pub fn read(publication: &Record) -> Vec<LeftGame> {
    let Ok(Publication { games }) = serde_json::from_str(publication.body.get()) else {
        return Vec::new();
    };
    games.iter().filter_map(|json| LeftGame::read(json)).collect()
}

/// The publication of as many of the first `games` as fit in one, if there are any.
pub fn write<'a>(games: impl Iterator<Item = (&'a Game, DateTime<Utc>)>) -> Option<Record> {
    let games = games.map(|(game, at)| PublishedGame { at, saved: SavedGame::new(game) });
    let mut bytes = OVERHEAD_BYTES;
    let fitting = games.filter_map(|game| to_raw_value(&game).ok()).take_while(|json| {
        bytes += json.get().len() + ",".len();
        bytes <= MAX_PUBLICATION_BYTES
    });
    let games: Vec<_> = fitting.collect();
    if games.is_empty() { None } else { Record::new(&Publication { games }).ok() }
}
