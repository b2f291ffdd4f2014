//! The games that can be played, each known by its id.

use std::{
    borrow::Cow,
    fmt,
    str::FromStr,
    sync::{OnceLock, PoisonError, RwLock},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    built_in::BUILT_IN,
    description::{Description, DescriptionError, Fault},
    spelling::{nearest_word, tidy},
};

/// A built-in description is read when it is first needed, so that a launch reads few.
static READ: [OnceLock<Description>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];

/// The id and the description of each game that was added. They last as long as the program.
static ADDED: RwLock<Vec<(&str, &Description)>> = RwLock::new(Vec::new());

/// A game of patience. Files, commands and message ids know it by its [id](Self::id).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(u16);

/// An id that no game has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {id:?}; the nearest is {nearest:?}")]
pub struct UnknownVariant {
    id: String,
    nearest: &'static str,
}

impl Variant {
    /// Klondike, which is the default.
    pub const KLONDIKE: Self = Self(0);
    /// FreeCell.
    pub const FREECELL: Self = Self(1);
    /// Spider.
    pub const SPIDER: Self = Self(2);
    /// Pyramid.
    pub const PYRAMID: Self = Self(3);
    /// TriPeaks.
    pub const TRIPEAKS: Self = Self(4);

    /// Every built-in game: those five, and then the rest by their ids.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..BUILT_IN.len() as u16).map(Self)
    }

    /// Adds the game that `text` describes. `file` is named in an error, and gives the game's id.
    pub fn from_description(file: &str, text: &str) -> Result<Self, DescriptionError> {
        let description = Description::read(file, text)?;
        let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
        let index = u16::try_from(BUILT_IN.len() + added.len()).map_err(|_| DescriptionError {
            file: file.into(),
            line: 1,
            fault: Fault::TooManyGames,
        })?;
        let id = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        added.push((tidy(&id).leak(), Box::leak(Box::new(description))));
        Ok(Self(index))
    }

    /// Its id, such as `forty-thieves`.
    pub fn id(self) -> &'static str {
        BUILT_IN.get(self.index()).map_or_else(|| self.added().0, |&(id, _)| id)
    }

    /// Its rules, and where its piles lie.
    #[expect(clippy::panic, reason = "a test reads every built-in description")]
    pub fn description(self) -> &'static Description {
        let Some(read) = READ.get(self.index()) else { return self.added().1 };
        read.get_or_init(|| {
            let (id, text) = BUILT_IN[self.index()];
            Description::read(&format!("games/{id}.toml"), text).unwrap_or_else(|e| panic!("{e}"))
        })
    }

    /// The game whose colour and pip it takes. That is itself, unless its description names one.
    pub fn family(self) -> Self {
        self.description().family.and_then(|id| id.parse().ok()).unwrap_or(self)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    fn added(self) -> (&'static str, &'static Description) {
        ADDED.read().unwrap_or_else(PoisonError::into_inner)[self.index() - BUILT_IN.len()]
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    /// Reads a built-in game's id, whatever its letter case, spaces and punctuation.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
        }
        let exact = Self::all().find(|variant| variant.id() == text);
        let found = exact.or_else(|| Self::all().find(|it| letters(it.id()).eq(letters(text))));
        found.ok_or_else(|| {
            let id: String = text.chars().take(40).collect();
            UnknownVariant { nearest: nearest_word(&tidy(&id), Self::all().map(Self::id)), id }
        })
    }
}

impl From<Variant> for &'static str {
    fn from(variant: Variant) -> Self {
        variant.id()
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(id: D) -> Result<Self, D::Error> {
        /// Borrows the id where it can, as a long history has one in most records.
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Id<'a>(#[serde(borrow)] Cow<'a, str>);

        Id::deserialize(id)?.0.parse().map_err(de::Error::custom)
    }
}
