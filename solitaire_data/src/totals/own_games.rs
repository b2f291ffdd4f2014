//! The games that the player has named, as the screens read them.

use solitaire_core::{Description, Variant};

use crate::{
    disk::game_files::{BadGameFile, MOST_GAMES},
    records::names::{name_key, visible_line},
};

/// The player's own games, and the files that give none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGames {
    /// The games, sorted by name. Several can have the same rules.
    pub games: Vec<OwnGame>,
    /// The files that are at fault, or could not be written, sorted by name.
    pub bad_files: Vec<BadGameFile>,
}

/// A game that the player has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    /// Its name, which is only ever text.
    pub name: String,
    /// Its rules.
    pub variant: Variant,
}

impl OwnGames {
    /// The most games that are listed.
    pub const MAX: usize = MOST_GAMES;

    /// The name that a game is saved under if `typed` is, unless nothing in that can be seen.
    pub fn tidy_name(typed: &str) -> Option<String> {
        visible_line(typed, Description::MAX_NAME_CHARS)
    }

    /// The name that the player has given these rules, or the first of several.
    pub fn name_of(&self, variant: Variant) -> Option<&str> {
        self.games.iter().find(|game| game.variant == variant).map(|game| game.name.as_str())
    }

    /// The game that saving under `typed` would replace.
    pub fn named(&self, typed: &str) -> Option<&OwnGame> {
        let key = name_key(&Self::tidy_name(typed)?);
        self.games.iter().find(|game| name_key(&game.name) == key)
    }
}
