//! The games that can be played, each known by its id.

use std::{borrow::Cow, fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    added::{self, Added, Source},
    built_in::BUILT_IN,
    description::{Description, DescriptionError},
    spelling::{nearest_word, tidy},
};

/// A built-in description is read when it is first needed, so that a launch reads few.
static READ: [OnceLock<Description>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];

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

    /// The game that a player's file describes. The same rules are always the same game, which takes
    /// this name and layout from now on. `file` is named in an error.
    pub fn from_description(file: &str, text: &str) -> Result<Self, DescriptionError> {
        Self::add(file, text, Source::File)
    }

    /// The game of a [`Self::text`] that was stored or sent. A game that is known keeps its name and
    /// layout. Only some thousands can be added in this way.
    pub fn from_stored(text: &str) -> Result<Self, DescriptionError> {
        Self::add("description", text, Source::Stored)
    }

    /// As [`Self::from_description`], but with the file's name for an id, as the tools answer.
    #[cfg(feature = "cli")]
    pub(crate) fn named_after_file(file: &str, text: &str) -> Result<Self, DescriptionError> {
        let id = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        added::add(file, tidy(&id), Description::read(file, text)?, Source::File)
            .map(Self::added_at)
    }

    /// Whether it is one of [`Self::all`], and not a game with house rules or from a player's file.
    pub const fn is_built_in(self) -> bool {
        (self.0 as usize) < BUILT_IN.len()
    }

    /// Its id, such as `forty-thieves`, or [that of its rules](Description::id) if it was added.
    pub fn id(self) -> &'static str {
        self.added().map_or_else(|| BUILT_IN[self.index()].0, |added| &added.id)
    }

    /// Its rules, and where its piles lie.
    #[expect(clippy::panic, reason = "a test reads every built-in description")]
    pub fn description(self) -> &'static Description {
        if let Some(added) = self.added() {
            return &added.description;
        }
        READ[self.index()].get_or_init(|| {
            let (id, text) = BUILT_IN[self.index()];
            Description::read(&format!("games/{id}.toml"), text).unwrap_or_else(|e| panic!("{e}"))
        })
    }

    /// The description that must be stored or sent with a game of it, unless it is built in.
    pub fn text(self) -> Option<&'static str> {
        self.added().map(|added| added.text.as_str())
    }

    /// The text of a player's file that has its rules under `name`, which must be one line.
    pub fn text_named(self, name: &str) -> String {
        self.renamed(name).to_text()
    }

    /// The game whose colour and pip it takes. That is itself, unless its description names one.
    pub fn family(self) -> Self {
        self.description().family.and_then(|id| id.parse().ok()).unwrap_or(self)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The game with this [`Self::index`].
    pub(super) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) fn add(file: &str, text: &str, source: Source) -> Result<Self, DescriptionError> {
        let description = Description::read(file, text)?;
        added::add(file, description.id(), description, source).map(Self::added_at)
    }

    pub(super) fn added(self) -> Option<&'static Added> {
        self.index().checked_sub(BUILT_IN.len()).map(added::get)
    }

    /// Its description with only this name, cut to fit, and still of its family.
    pub(super) fn renamed(self, name: &str) -> Description {
        let mut game = self.description().clone();
        game.name = name.chars().take(Description::MAX_NAME_CHARS).collect();
        game.also_called.clear();
        game.family = Some(self.family()).filter(|it| it.is_built_in()).map(Self::id);
        game
    }

    fn added_at(index: usize) -> Self {
        Self::at(BUILT_IN.len() + index)
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    /// Reads an added game's id, or a built-in one's whatever its letter case, spaces and punctuation.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
        }
        let exact = Self::all().find(|variant| variant.id() == text);
        let exact = exact.or_else(|| added::find(text).map(Self::added_at));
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
