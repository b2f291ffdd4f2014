//! The settings one at a time, which is how they are changed, saved and synced.

use std::{collections::BTreeMap, num::NonZeroU8};

use serde::{Deserialize, Deserializer};
use solitaire_core::{
    CardBack, DeckStyle, Difficulty, DrawMode, Scoring, TableStyle, spider::Suits,
};
use strum::{IntoDiscriminant, IntoEnumIterator};

use super::{
    all::{AnimationSpeed, ClickBehaviour, Settings, WindowSize},
    language::Language,
};

/// Declares [`Setting`] and [`SettingKey`], and ties each variant to its field of [`Settings`].
macro_rules! settings {
    ($($name:ident($kind:ty) = $($field:ident).+;)*) => {
        /// One setting with its value. It serializes as the value alone.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, strum::EnumDiscriminants)]
        #[serde(untagged)]
        #[strum_discriminants(
            name(SettingKey),
            derive(PartialOrd, Ord, strum::EnumIter, strum::EnumString, strum::IntoStaticStr),
            strum(serialize_all = "snake_case")
        )]
        pub enum Setting {
            $($name($kind),)*
        }

        impl Setting {
            /// Reads the value of `key`, unless it has the wrong type or is out of range.
            pub fn read<'de>(key: SettingKey, value: impl Deserializer<'de>) -> Option<Self> {
                let setting = match key {
                    $(SettingKey::$name => Self::$name(Deserialize::deserialize(value).ok()?),)*
                };
                setting.is_within_limits().then_some(setting)
            }
        }

        impl Settings {
            pub(crate) fn get(&self, key: SettingKey) -> Setting {
                match key {
                    $(SettingKey::$name => Setting::$name(Clone::clone(&self.$($field).+)),)*
                }
            }

            pub(crate) fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$name(value) => self.$($field).+ = value,)*
                }
            }
        }
    };
}

// Each name, in snake case, is the key in `settings.json` and in `setting` records.
settings! {
    AnimationSpeed(AnimationSpeed) = animation_speed;
    AutoFinish(bool) = auto_finish;
    AutoSafe(bool) = auto_safe;
    CardBack(CardBack) = card_back;
    Click(ClickBehaviour) = click;
    Deck(DeckStyle) = deck;
    Difficulty(Option<Difficulty>) = difficulty;
    Draw(DrawMode) = rules.draw;
    FreecellAutoSafe(bool) = freecell_auto_safe;
    FreecellDifficulty(Option<Difficulty>) = freecell_difficulty;
    FreecellLightNext(bool) = freecell_light_next;
    FullScreen(bool) = full_screen;
    Guard(bool) = guard;
    HighContrast(bool) = high_contrast;
    HintsNeverPeek(bool) = hints_never_peek;
    InterfaceScale(u16) = interface_scale;
    Keys(BTreeMap<String, String>) = keys;
    Language(Option<Language>) = language;
    LeftHanded(bool) = left_handed;
    Maximised(bool) = maximised;
    Muted(bool) = muted;
    Passes(Option<NonZeroU8>) = rules.passes;
    ReducedMotion(bool) = reduced_motion;
    Scoring(Scoring) = rules.scoring;
    Server(String) = server;
    ShowClock(bool) = show_clock;
    ShowScore(bool) = show_score;
    ShowVerdict(bool) = show_verdict;
    SpiderDifficulty(Option<Difficulty>) = spider_difficulty;
    SpiderSuits(Suits) = spider_suits;
    Table(TableStyle) = table;
    Volume(u8) = volume;
    Window(Option<WindowSize>) = window;
    WinnableDeals(bool) = winnable_deals;
    WinnableVegasDeals(bool) = winnable_vegas_deals;
}

/// Values for some of the settings.
pub type PartialSettings = BTreeMap<SettingKey, Setting>;

impl SettingKey {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// Its name in files and records.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a new player on this computer starts with its present value.
    pub fn is_inherited(self) -> bool {
        self == Self::Language || !(self.is_synced() || self == Self::Server)
    }

    /// Whether it follows the player to other devices.
    pub fn is_synced(self) -> bool {
        !matches!(
            self,
            Self::Volume
                | Self::Muted
                | Self::InterfaceScale
                | Self::Window
                | Self::Maximised
                | Self::FullScreen
                | Self::Server
        )
    }
}

impl Setting {
    pub fn key(&self) -> SettingKey {
        self.discriminant()
    }

    /// Whether its value keeps to the limits that its type does not enforce.
    pub fn is_within_limits(&self) -> bool {
        let is_short = |text: &String| text.chars().count() <= Settings::MAX_KEY_CHARS;
        let fits = |side| (1..=WindowSize::MAX).contains(&side);
        match self {
            Self::Volume(volume) => *volume <= 100,
            Self::InterfaceScale(scale) => Settings::INTERFACE_SCALES.contains(scale),
            Self::Keys(keys) => {
                keys.len() <= Settings::MAX_KEYS
                    && keys.iter().all(|(action, key)| is_short(action) && is_short(key))
            }
            Self::Window(Some(size)) => fits(size.width) && fits(size.height),
            _ => true,
        }
    }
}

impl Settings {
    /// The settings that have another value in `before`.
    pub(crate) fn changes_since(&self, before: &Self) -> PartialSettings {
        let settings = SettingKey::all().map(|key| (key, self.get(key)));
        settings.filter(|(key, setting)| *setting != before.get(*key)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn every_field_has_a_key_with_its_name_and_value() {
        let settings = Settings::default();
        let by_key: Value =
            SettingKey::all().map(|key| (key.name(), json!(settings.get(key)))).collect();
        assert_eq!(by_key, json!(settings));
    }

    #[test]
    fn the_released_names_are_still_keys() {
        let names = "animation_speed auto_finish auto_safe card_back click deck difficulty draw \
            high_contrast interface_scale keys language left_handed muted passes reduced_motion \
            scoring server show_clock show_score show_verdict table volume window winnable_deals \
            winnable_vegas_deals";
        for name in names.split(' ') {
            assert_eq!(name.parse().map(SettingKey::name), Ok(name));
        }
    }
}
