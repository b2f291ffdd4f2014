//! All the settings as one struct, with their defaults.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use solitaire_core::{
    CardBack, Celebration, Choice, DeckStyle, TableStyle, Variant,
    session::{PlayOptions, VariantOptions},
};

use super::language::Language;

/// Preferences. Those that are about one computer, such as its volume, are not synced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The options of each game for which they are not the usual ones. [`Settings::options_for`]
    /// reads them.
    pub games: BTreeMap<Variant, VariantOptions>,
    /// What a click on a card does.
    pub click: ClickBehaviour,
    /// Whether a game that is certain to be won finishes itself.
    pub auto_finish: bool,
    /// Whether the clock shows.
    pub show_clock: bool,
    /// Whether the score shows.
    pub show_score: bool,
    /// How fast cards move.
    pub animation_speed: AnimationSpeed,
    /// Whether new games, Vegas aside, are proven winnable.
    pub winnable_deals: bool,
    /// Whether new Vegas games are proven winnable.
    pub winnable_vegas_deals: bool,
    /// Whether the bar always says if the game can still be won.
    pub show_verdict: bool,
    /// Whether hints use only the cards that the player has seen.
    pub hints_never_peek: bool,
    /// Whether the coach says at once when a move has thrown the win away.
    pub guard: bool,
    /// The card faces.
    pub deck: DeckStyle,
    /// The card backs.
    pub card_back: CardBack,
    /// The table's surface.
    pub table: TableStyle,
    /// How the cards fly off after a win.
    pub celebration: Celebration,
    /// Whether court cards show J, Q and K in every language.
    pub english_courts: bool,
    /// Whether the other players on this computer see this one's daily wins, and the other way round.
    pub household_table: bool,
    /// The language of the text; `None` follows the system.
    pub language: Option<Language>,
    /// Whether the table is mirrored for the left hand.
    pub left_handed: bool,
    /// Whether the high-contrast theme is on.
    pub high_contrast: bool,
    /// Whether motion that only decorates is left out.
    pub reduced_motion: bool,
    /// The size of the interface in percent, within [`Settings::INTERFACE_SCALES`].
    pub interface_scale: u16,
    /// Rebound keys, from an action's name to a key's text, both as typed. At most
    /// [`Settings::MAX_KEYS`].
    pub keys: BTreeMap<String, String>,
    /// Loudness, from 0 to 100.
    pub volume: u8,
    /// Whether sound is off.
    pub muted: bool,
    /// The window's last size, if it has had one.
    pub window: Option<WindowSize>,
    /// Whether the window was last maximised. Its size is then the one that it goes back to.
    pub maximised: bool,
    /// Whether it last filled the screen.
    pub full_screen: bool,
    /// The sync server's address as typed; empty for none.
    pub server: String,
}

/// What a click on a card does. Dragging always works.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum ClickBehaviour {
    /// One click sends the card to its best place.
    #[default]
    Single,
    /// A double click does.
    Double,
    /// One click selects the card, and the next places it.
    Select,
}

/// How fast cards move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum AnimationSpeed {
    /// Unhurried.
    Slow,
    /// The default.
    #[default]
    Normal,
    /// Quick.
    Fast,
    /// No motion at all.
    Instant,
}

/// A window's size in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    /// From 1 to [`WindowSize::MAX`].
    pub width: u32,
    /// From 1 to [`WindowSize::MAX`].
    pub height: u32,
}

impl WindowSize {
    /// The longest side that graphics cards can be relied on to draw.
    pub const MAX: u32 = 8192;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            games: BTreeMap::new(),
            click: ClickBehaviour::default(),

            auto_finish: true,
            show_clock: true,
            show_score: true,
            animation_speed: AnimationSpeed::default(),
            winnable_deals: true,
            winnable_vegas_deals: false,
            show_verdict: false,
            hints_never_peek: false,
            guard: false,
            deck: DeckStyle::default(),
            card_back: CardBack::default(),
            table: TableStyle::default(),
            celebration: Celebration::default(),
            english_courts: false,
            household_table: false,
            language: None,
            left_handed: false,
            high_contrast: false,
            reduced_motion: false,
            interface_scale: 100,
            keys: BTreeMap::new(),
            volume: 70,
            muted: false,
            window: None,
            maximised: false,
            full_screen: false,
            server: String::new(),
        }
    }
}

impl Settings {
    /// The sizes that the interface can have, in percent.
    pub const INTERFACE_SCALES: RangeInclusive<u16> = 100..=200;
    /// The most actions that can have a key of the player's choice.
    pub const MAX_KEYS: usize = 100;
    /// The longest action's name or key's text, so that all of them fit in one synced record.
    pub const MAX_KEY_CHARS: usize = 50;

    /// Those that bear on the games of `variant`.
    pub fn options_for(&self, variant: Variant) -> VariantOptions {
        self.games.get(&variant).copied().unwrap_or_else(|| variant.into())
    }

    /// Changes those that bear on the games of `variant`.
    pub fn change_options(&mut self, variant: Variant, change: impl FnOnce(&mut VariantOptions)) {
        let mut options = self.options_for(variant);
        change(&mut options);
        // Usual options are left out, so that equal settings compare as equal.
        match options == variant.into() {
            true => self.games.remove(&variant),
            false => self.games.insert(variant, options),
        };
    }

    /// Has the next deals of `variant` played with `choice`, if it has that option.
    pub fn choose(&mut self, variant: Variant, choice: Choice) {
        self.change_options(variant, |options| options.rules = options.rules.with(choice));
    }

    /// All that bear on a game.
    pub fn play_options(&self) -> PlayOptions {
        let variants = self.games.clone();
        PlayOptions { variants, timed: self.show_clock, auto_finish: self.auto_finish }
    }
}
