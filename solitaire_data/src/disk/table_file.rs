//! `game_state.json`: the game on the table, and the one that it displaced.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{DiskError, Folder, Log, json::with_format};
use crate::{
    Game, SavedTable, SetAsideReason,
    body::{Body, Outcome},
    game_line::GameLine,
    settings::Values,
};

const NAME: &str = "game_state.json";

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    current: GameLine,
    displaced: Option<GameLine>,
}

/// Remembers what the file held, so that it never replaces a game that it has not seen.
#[derive(Default)]
pub struct TableFile {
    seen: Option<Values>,
}

impl TableFile {
    /// Reads the table, less any game whose win reached the history just before a crash.
    pub fn open(folder: &Folder, now: DateTime<FixedOffset>) -> (Self, Option<SavedTable>) {
        let values = folder.read(NAME).ok().flatten();
        let Some(mut table) = values.as_ref().and_then(|values| parse(values).ok()) else {
            return Default::default();
        };
        for game in [&mut table.current].into_iter().chain(&mut table.displaced) {
            if game.id.is_nil() {
                game.id = Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{now}{game:?}").as_bytes());
            }
        }
        table.displaced.take_if(|game| just_won(folder, game));
        (Self { seen: values }, Some(table).filter(|table| !just_won(folder, &table.current)))
    }

    /// Sets aside a file that is not the one last read or written, then writes `table`, if any.
    pub fn save(
        &mut self,
        folder: &mut Folder,
        table: Option<&SavedTable>,
    ) -> Result<(), DiskError> {
        let found = folder.read(NAME).and_then(|found| match found {
            Some(found) if Some(&found) != self.seen.as_ref() => {
                Err(parse(&found).err().unwrap_or(SetAsideReason::UnknownGames))
            }
            ours => Ok(ours),
        });
        let found = found.or_else(|reason| folder.set_aside(NAME, reason).map(|()| None))?;
        if let Some(SavedTable { current, displaced }) = table {
            let (current, displaced) =
                (GameLine::new(current), displaced.as_ref().map(GameLine::new));
            let values = with_format(json!(Stored { current, displaced }));
            if found.as_ref() != Some(&values) {
                // On one line, as `klondike` reads it.
                folder.write(NAME, &Value::from(values.clone()).to_string())?;
                self.seen = Some(values);
            }
        }
        Ok(())
    }
}

fn parse(values: &Values) -> Result<SavedTable, SetAsideReason> {
    let stored = Stored::deserialize(values).map_err(SetAsideReason::damaged)?;
    Ok(SavedTable {
        current: stored.current.to_game()?,
        displaced: stored.displaced.as_ref().map(GameLine::to_game).transpose()?,
    })
}

fn just_won(folder: &Folder, game: &Game) -> bool {
    let records = Log::tail(folder, game.id).unwrap_or_default();
    records.iter().filter_map(Body::of).any(|body| {
        matches!(body, Body::Game(body) if body.game == game.id && body.outcome == Outcome::Won)
    })
}
