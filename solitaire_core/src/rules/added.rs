//! The games that are not built in. They last as long as the program, so their number is limited.

use std::{
    collections::BTreeMap,
    sync::{PoisonError, RwLock},
};

use super::description::{Description, DescriptionError, Fault};

/// The most descriptions that are added in all.
const MOST: usize = 16_384;
/// The most of those from [`Source::Stored`], so that others' rules never crowd out the player's.
const MOST_STORED: usize = 4096;

static GAMES: RwLock<Games> =
    RwLock::new(Games { list: Vec::new(), by_id: BTreeMap::new(), count: 0, stored: 0 });

/// One description of a game that was added.
pub struct Added {
    pub id: String,
    pub description: Description,
    /// The description as [`Description::to_text`] writes it.
    pub text: String,
}

/// Where a description comes from. Of several with the same rules, the last kind gives the game its
/// name and its layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A history, a save or a shared line.
    Stored,
    HouseRules,
    File,
}

struct Games {
    list: Vec<Game>,
    by_id: BTreeMap<&'static str, usize>,
    count: usize,
    stored: usize,
}

struct Game {
    current: &'static Added,
    source: Source,
    /// Every description that it has had, so that going back to one takes no more room.
    all: Vec<&'static Added>,
}

/// The added game at `index`, which [`add`] or [`find`] gave.
pub fn get(index: usize) -> &'static Added {
    GAMES.read().unwrap_or_else(PoisonError::into_inner).list[index].current
}

/// The index of the added game with this id.
pub fn find(id: &str) -> Option<usize> {
    GAMES.read().unwrap_or_else(PoisonError::into_inner).by_id.get(id).copied()
}

/// Adds a game unless its `id` is known, and gives its index. `file` is named in an error.
pub fn add(
    file: &str,
    id: String,
    description: Description,
    source: Source,
) -> Result<usize, DescriptionError> {
    if let Some(index) = find(&id).filter(|_| source == Source::Stored) {
        return Ok(index);
    }
    let refusal = |fault| DescriptionError { file: file.into(), line: 1, fault };
    // Games are saved with this text, so it must be one that can be read.
    let text = description.to_text();
    Description::read(file, &text).map_err(|error| refusal(error.fault))?;

    let games = &mut *GAMES.write().unwrap_or_else(PoisonError::into_inner);
    let index = games.by_id.get(id.as_str()).copied().unwrap_or(games.list.len());
    if let Some(game) = games.list.get_mut(index) {
        if source < game.source {
            return Ok(index);
        }
        if let Some(known) = game.all.iter().find(|known| known.text == text) {
            (game.current, game.source) = (known, source);
            return Ok(index);
        }
    }
    if games.count == MOST || (source == Source::Stored && games.stored == MOST_STORED) {
        return Err(refusal(Fault::TooManyGames));
    }
    games.count += 1;
    games.stored += usize::from(source == Source::Stored);
    let current: &Added = Box::leak(Box::new(Added { id, description, text }));
    if let Some(game) = games.list.get_mut(index) {
        (game.current, game.source) = (current, source);
        game.all.push(current);
    } else {
        games.by_id.insert(&current.id, index);
        games.list.push(Game { current, source, all: vec![current] });
    }
    Ok(index)
}
