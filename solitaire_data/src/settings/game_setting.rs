//! The settings that each game has for itself. Which those are follows from its description.

use serde::{Deserialize, Deserializer, Serialize};
use solitaire_core::{
    Choice, Description, Difficulty, OptionKey, Variant, session::VariantOptions,
};

use crate::released::UNNAMED_GAME;

/// One of a game's own settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKey {
    Option(OptionKey),
    Difficulty,
    AutoSafe,
    LightNext,
}

/// Such a setting with its value. It serializes as the value alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum GameValue {
    Option(Choice),
    Difficulty(Option<Difficulty>),
    AutoSafe(bool),
    LightNext(bool),
}

/// The id of the game that the setting with this name is for, if that game is not built in.
pub fn own_game_of(name: &str) -> Option<String> {
    let name = name.replace('_', "-");
    let (digest, _) = name.strip_prefix(Description::ID_PREFIX)?.split_once('-')?;
    Some(format!("{}{digest}", Description::ID_PREFIX))
}

impl GameKey {
    /// The settings that `variant` has.
    pub fn all_of(variant: Variant) -> impl Iterator<Item = Self> {
        let (options, usual) = (OptionKey::ALL.map(Self::Option), VariantOptions::from(variant));
        let keys = options.into_iter().chain([Self::Difficulty, Self::AutoSafe, Self::LightNext]);
        keys.filter(move |key| match *key {
            Self::Option(key) => variant.description().has_option(key),
            Self::Difficulty => Difficulty::applies_to(usual.rules),
            Self::AutoSafe => usual.can_send_up(),
            Self::LightNext => usual.can_light_next(),
        })
    }

    /// Its name in files and records: the game's id with underscores, and then such as `auto_safe`.
    pub fn name(self, variant: Variant) -> String {
        let name = match self {
            Self::Option(key) => key.name(),
            Self::Difficulty => "difficulty",
            Self::AutoSafe => "auto_safe",
            Self::LightNext => "light_next",
        };
        match variant {
            UNNAMED_GAME => name.into(),
            _ => format!("{}_{name}", variant.id().replace('-', "_")),
        }
    }

    /// Reads its value, unless that has the wrong type or is out of range.
    pub fn read<'de>(self, value: impl Deserializer<'de>) -> Option<GameValue> {
        match self {
            Self::Option(key) => key.deserialize(value).map(GameValue::Option),
            Self::Difficulty => Deserialize::deserialize(value).map(GameValue::Difficulty),
            Self::AutoSafe => Deserialize::deserialize(value).map(GameValue::AutoSafe),
            Self::LightNext => Deserialize::deserialize(value).map(GameValue::LightNext),
        }
        .ok()
    }

    pub fn get(self, options: VariantOptions) -> GameValue {
        match self {
            Self::Option(key) => GameValue::Option(options.rules.options().get(key)),
            Self::Difficulty => GameValue::Difficulty(options.difficulty),
            Self::AutoSafe => GameValue::AutoSafe(options.auto_safe),
            Self::LightNext => GameValue::LightNext(options.light_next),
        }
    }
}

impl GameValue {
    pub fn key(self) -> GameKey {
        match self {
            Self::Option(choice) => GameKey::Option(choice.key()),
            Self::Difficulty(_) => GameKey::Difficulty,
            Self::AutoSafe(_) => GameKey::AutoSafe,
            Self::LightNext(_) => GameKey::LightNext,
        }
    }

    pub fn set(self, options: &mut VariantOptions) {
        match self {
            Self::Option(choice) => options.rules = options.rules.with(choice),
            Self::Difficulty(difficulty) => options.difficulty = difficulty,
            Self::AutoSafe(on) => options.auto_safe = on,
            Self::LightNext(on) => options.light_next = on,
        }
    }
}
