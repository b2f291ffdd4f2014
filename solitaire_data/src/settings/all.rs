//! All the settings as one struct, with their defaults.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use solitaire_core::{
    CardBack, DeckStyle, Difficulty, PerVariant, Rules, TableStyle, Variant, VariantRules,
    session::{PlayOptions, VariantOptions},
    spider::Suits,
};

use super::language::Language;

/// Preferences. All but volume, mute, scale, window and server follow the player to other devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The rules of Klondike's next deal, before Vegas limits its passes.
    #[serde(flatten)]
    pub rules: Rules,
    /// The difficulty of Klondike's next classic deal, if one is chosen.
    pub difficulty: Option<Difficulty>,
    /// The same for FreeCell.
    pub freecell_difficulty: Option<Difficulty>,
    /// Whether, in FreeCell, cards that are no longer needed below go up by themselves.
    pub freecell_auto_safe: bool,
    /// Whether, in FreeCell, the cards that the foundations need next are lit.
    pub freecell_light_next: bool,
    /// How many suits Spider's next deal has.
    pub spider_suits: Suits,
    /// The difficulty of Spider's next classic deal, if one is chosen.
    pub spider_difficulty: Option<Difficulty>,
    /// What a click on a card does.
    pub click: ClickBehaviour,
    /// Whether, in Klondike, cards that are no longer needed below go up by themselves.
    pub auto_safe: bool,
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
            rules: Rules::default(),
            difficulty: None,
            freecell_difficulty: None,
            freecell_auto_safe: true,
            freecell_light_next: false,
            spider_suits: Suits::default(),
            spider_difficulty: None,
            click: ClickBehaviour::default(),
            auto_safe: false,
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
        let (rules, difficulty, auto_safe) = match variant {
            Variant::Klondike => {
                (self.rules.with_vegas_passes().into(), self.difficulty, self.auto_safe)
            }
            Variant::FreeCell => {
                (VariantRules::FreeCell, self.freecell_difficulty, self.freecell_auto_safe)
            }
            Variant::Spider => {
                (VariantRules::Spider(self.spider_suits), self.spider_difficulty, false)
            }
        };
        VariantOptions { rules, difficulty, auto_safe }
    }

    /// All that bear on a game.
    pub fn play_options(&self) -> PlayOptions {
        let variants = PerVariant::from_fn(|variant| self.options_for(variant));
        PlayOptions { variants, timed: self.show_clock, auto_finish: self.auto_finish }
    }

    /// Chooses the difficulty of the classic deals of `variant`.
    pub fn set_difficulty(&mut self, variant: Variant, difficulty: Option<Difficulty>) {
        match variant {
            Variant::Klondike => self.difficulty = difficulty,
            Variant::FreeCell => self.freecell_difficulty = difficulty,
            Variant::Spider => self.spider_difficulty = difficulty,
        }
    }

    /// Whether, in `variant`, the cards that the foundations need next are lit.
    pub fn lights_next_cards(&self, variant: Variant) -> bool {
        variant == Variant::FreeCell && self.freecell_light_next
    }
}
