//! The settings one at a time, which is how they are changed, saved and synced.

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use solitaire_core::{CardBack, Celebration, DeckStyle, TableStyle, Variant};

use super::{
    all::{AnimationSpeed, ClickBehaviour, Settings, WindowSize},
    game_setting::{GameKey, GameValue, own_game_of},
    language::Language,
};

/// Declares [`Setting`] and [`SettingKey`], and ties each case to its field of [`Settings`].
macro_rules! settings {
    ($($name:ident($kind:ty) = $field:ident;)*) => {
        /// One setting with its value. It serializes as the value alone.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($name($kind),)*
            Game(Variant, GameValue),
        }

        /// One setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum SettingKey {
            $($name,)*
            Game(Variant, GameKey),
        }

        /// The settings that no one game has for itself, each with its name.
        const COMMON: &[(SettingKey, &str)] = &[$((SettingKey::$name, stringify!($field)),)*];

        impl Setting {
            /// Reads the value of `key`, unless it has the wrong type or is out of range.
            pub fn read<'de>(key: SettingKey, value: impl Deserializer<'de>) -> Option<Self> {
                let setting = match key {
                    $(SettingKey::$name => Self::$name(Deserialize::deserialize(value).ok()?),)*
                    SettingKey::Game(variant, key) => Self::Game(variant, key.read(value)?),
                };
                setting.is_within_limits().then_some(setting)
            }

            pub fn key(&self) -> SettingKey {
                match self {
                    $(Self::$name(_) => SettingKey::$name,)*
                    Self::Game(variant, value) => SettingKey::Game(*variant, value.key()),
                }
            }
        }

        impl Serialize for Setting {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$name(value) => value.serialize(serializer),)*
                    Self::Game(_, value) => value.serialize(serializer),
                }
            }
        }

        impl Settings {
            pub(crate) fn get(&self, key: SettingKey) -> Setting {
                match key {
                    $(SettingKey::$name => Setting::$name(Clone::clone(&self.$field)),)*
                    SettingKey::Game(variant, key) => {
                        Setting::Game(variant, key.get(self.options_for(variant)))
                    }
                }
            }

            pub(crate) fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$name(value) => self.$field = value,)*
                    Setting::Game(variant, value) => self.change_options(variant, |it| value.set(it)),
                }
            }
        }
    };
}

// Each field's name is the key in `settings.json` and in `setting` records.
settings! {
    AnimationSpeed(AnimationSpeed) = animation_speed;
    AutoFinish(bool) = auto_finish;
    CardBack(CardBack) = card_back;
    Celebration(Celebration) = celebration;
    Click(ClickBehaviour) = click;
    Deck(DeckStyle) = deck;
    EnglishCourts(bool) = english_courts;
    FullScreen(bool) = full_screen;
    Guard(bool) = guard;
    HighContrast(bool) = high_contrast;
    HintsNeverPeek(bool) = hints_never_peek;
    HouseholdTable(bool) = household_table;
    InterfaceScale(u16) = interface_scale;
    Keys(BTreeMap<String, String>) = keys;
    Language(Option<Language>) = language;
    LeftHanded(bool) = left_handed;
    Maximised(bool) = maximised;
    Muted(bool) = muted;
    ReducedMotion(bool) = reduced_motion;
    Server(String) = server;
    ShowClock(bool) = show_clock;
    ShowScore(bool) = show_score;
    ShowVerdict(bool) = show_verdict;
    Table(TableStyle) = table;
    Volume(u8) = volume;
    Window(Option<WindowSize>) = window;
    WinnableDeals(bool) = winnable_deals;
    WinnableVegasDeals(bool) = winnable_vegas_deals;
}

/// Values for some of the settings.
pub type PartialSettings = BTreeMap<SettingKey, Setting>;

/// Every setting, with its name, but those of the games that are not built in.
static NAMES: LazyLock<BTreeMap<SettingKey, String>> = LazyLock::new(|| {
    let of_game = |variant| {
        GameKey::all_of(variant).map(move |key| (SettingKey::Game(variant, key), key.name(variant)))
    };
    let common = COMMON.iter().map(|&(key, name)| (key, name.into()));
    common.chain(Variant::all().flat_map(of_game)).collect()
});

impl SettingKey {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.keys().copied()
    }

    /// The setting with this name in files and records.
    pub fn named(name: &str) -> Option<Self> {
        let known = NAMES.iter().find(|&(_, known)| known == name).map(|(&key, _)| key);
        known.or_else(|| {
            Self::of_game(own_game_of(name)?.parse().ok()?).find(|it| it.name() == name)
        })
    }

    fn of_game(variant: Variant) -> impl Iterator<Item = Self> {
        GameKey::all_of(variant).map(move |key| Self::Game(variant, key))
    }

    /// Its name in files and records.
    pub fn name(self) -> Cow<'static, str> {
        match (NAMES.get(&self), self) {
            (None, Self::Game(variant, key)) => key.name(variant).into(),
            (name, _) => name.map_or("", String::as_str).into(),
        }
    }

    /// Whether a new player on this computer starts with its present value.
    pub fn is_inherited(self) -> bool {
        self == Self::Language
            || !(self.is_synced() || matches!(self, Self::Server | Self::HouseholdTable))
    }

    /// Whether it follows the player to other devices.
    pub fn is_synced(self) -> bool {
        !matches!(
            self,
            Self::Volume
                | Self::Muted
                | Self::HouseholdTable
                | Self::InterfaceScale
                | Self::Window
                | Self::Maximised
                | Self::FullScreen
                | Self::Server
        )
    }
}

impl Setting {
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
    /// [`SettingKey::all`], and those of each other game whose options are not the usual ones.
    pub(crate) fn keys(&self) -> impl Iterator<Item = SettingKey> {
        let own = self.games.keys().copied().filter(|variant| !variant.is_built_in());
        SettingKey::all().chain(own.flat_map(SettingKey::of_game))
    }

    /// The settings that have another value in `before`.
    pub(crate) fn changes_since(&self, before: &Self) -> PartialSettings {
        let settings = self.keys().chain(before.keys()).map(|key| (key, self.get(key)));
        settings.filter(|(key, setting)| *setting != before.get(*key)).collect()
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn each_game_has_keys_for_what_its_description_offers() {
        let has = |name| SettingKey::named(name).is_some();
        assert!(has("forty_thieves_auto_safe") && has("seahaven_light_next"));
        assert!(!has("golf_auto_safe") && !has("yukon_light_next") && !has("canfield_draw"));
    }

    #[test]
    fn the_released_names_are_still_keys() {
        let names = "animation_speed auto_finish auto_safe card_back click deck difficulty draw \
            high_contrast interface_scale keys language left_handed muted passes reduced_motion \
            scoring server show_clock show_score show_verdict table volume window winnable_deals \
            winnable_vegas_deals freecell_auto_safe freecell_difficulty freecell_light_next \
            spider_difficulty spider_suits";
        for name in names.split(' ') {
            assert_eq!(SettingKey::named(name).map(SettingKey::name), Some(name.into()));
        }
    }
}
