//! What `game_state.json` holds: the game on the table at its top level, and the others in lists.

use std::sync::Arc;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use solitaire_core::{
    GameMode,
    session::{EndedGame, Game, KeptGame, KeptStatus, Session},
};
use uuid::Uuid;

use super::{
    json::{JsonObject, check_format, parse},
    notice::SetAsideReason,
};
use crate::records::saved_game::SavedGame;

const FORMAT: u64 = 2;
/// Room for tens of thousands of waiting games, in MiB.
pub const SIZE_LIMIT: u64 = 64;

/// The unfinished games, and the finished ones that may not be in the history yet.
#[derive(Clone, Debug, Default)]
pub struct SavedSession {
    pub session: Option<Session>,
    /// Keeping these here lets the table be saved without waiting for the history.
    pub unrecorded: Vec<EndedGame>,
}

/// A game in one of the lists.
#[derive(Serialize, Deserialize)]
struct ListedGame {
    #[serde(flatten)]
    game: SavedGame,
    /// Whether a waiting game's recorded loss counts meanwhile.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lost: bool,
    /// When an unrecorded game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<DateTime<FixedOffset>>,
}

/// The file's text, on one line, as the tools read it.
pub fn write(session: &Session, unrecorded: &[Arc<EndedGame>]) -> String {
    let listed = |game, lost, ended| ListedGame { game: SavedGame::new(game), lost, ended };
    let kept_if = |is_given_up: bool| -> Vec<ListedGame> {
        let games = session.kept().iter();
        let games = games.filter(|kept| (kept.status == KeptStatus::GivenUp) == is_given_up);
        games
            .map(|kept| listed(&kept.game, kept.status == KeptStatus::WaitingAsLost, None))
            .collect()
    };
    let unrecorded = unrecorded.iter().map(|ended| listed(&ended.game, false, Some(ended.at)));
    let mut file = json!(SavedGame::new(session.table()));
    file["format"] = FORMAT.into();
    file["kept"] = json!(kept_if(false));
    file["given_up"] = json!(kept_if(true));
    file["unrecorded"] = unrecorded.map(|game| json!(game)).collect();
    file["helped"] = json!(session.helped_deals());
    file.to_string()
}

/// Every game of `text` that can be read, and what is wrong with the first that cannot.
pub fn read(text: &str, now: DateTime<FixedOffset>) -> (SavedSession, Option<SetAsideReason>) {
    let fields = match parse(text).and_then(|fields| check_format(fields, FORMAT)) {
        Ok(fields) => fields,
        Err(reason) => return (SavedSession::default(), Some(reason)),
    };
    let mut reader = GameReader { fields, now, fault: None };
    let table = reader.game(&reader.fields.clone().into()).map(|(game, _)| game);

    let mut kept = Vec::new();
    for (game, _) in reader.list("given_up") {
        kept.push(KeptGame { game, status: KeptStatus::GivenUp });
    }
    for (game, listed) in reader.list("kept") {
        let status = if listed.lost { KeptStatus::WaitingAsLost } else { KeptStatus::Waiting };
        kept.push(KeptGame { game, status });
    }
    // Format 1 recorded its `displaced` game as lost, unless that only waited for practice to end.
    let in_practice = table.as_ref().is_some_and(|game| game.mode == GameMode::Practice);
    for (game, _) in reader.list("displaced") {
        let status = if in_practice { KeptStatus::Waiting } else { KeptStatus::WaitingAsLost };
        kept.push(KeptGame { game, status });
    }

    let unrecorded = reader.list("unrecorded").into_iter();
    let mut unrecorded: Vec<EndedGame> = unrecorded
        .map(|(game, listed)| EndedGame { game, at: listed.ended.unwrap_or(now) })
        .collect();
    // A file that another tool wrote can hold a finished game that is not in the history.
    let finished = table.clone().filter(|game| game.is_over() && game.is_worth_recording());
    unrecorded.extend(finished.map(|game| EndedGame { game, at: now }));
    let mut session = session_of(table, kept);
    if let Some((session, helped)) = session.as_mut().zip(reader.fields.get("helped")) {
        // The history has the help with a game whose rules are not known yet.
        let deals = helped.as_array().into_iter().flatten();
        session.remember_help(&Vec::from_iter(
            deals.filter_map(|it| Deserialize::deserialize(it).ok()),
        ));
    }
    (SavedSession { session, unrecorded }, reader.fault)
}

/// A session of these games. With none for the table, the last that waited goes there.
fn session_of(table: Option<Game>, mut kept: Vec<KeptGame>) -> Option<Session> {
    let table = table.or_else(|| {
        let last = kept.iter().rposition(|kept| kept.status != KeptStatus::GivenUp)?;
        Some(kept.remove(last).game)
    })?;
    Some(Session::new(table, kept))
}

struct GameReader {
    fields: JsonObject,
    now: DateTime<FixedOffset>,
    fault: Option<SetAsideReason>,
}

impl GameReader {
    /// The games under `key`, which holds a list of them, one, or none.
    fn list(&mut self, key: &str) -> Vec<(Game, ListedGame)> {
        let games = match self.fields.remove(key) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Array(games)) => games,
            Some(game) => vec![game],
        };
        games.iter().filter_map(|game| self.game(game)).collect()
    }

    fn game(&mut self, json: &Value) -> Option<(Game, ListedGame)> {
        let listed = ListedGame::deserialize(json).map_err(SetAsideReason::damaged);
        match listed.and_then(|listed| Ok((listed.game.to_game()?, listed))) {
            Ok((mut game, listed)) => {
                if game.id.is_nil() {
                    let name = format!("{}{json}", self.now);
                    game.id = Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes());
                }
                Some((game, listed))
            }
            Err(reason) => {
                self.fault.get_or_insert(reason);
                None
            }
        }
    }
}
