//! The interface's colours and type, for bevy_ui and egui alike.
//!
//! Widgets name a [`Colour`] by its job. The [`Theme`] in force says what that looks like
//! on the [`Surface`] that the widget lies on.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use solitaire_core::Variant;

use super::art::GameLook;
use crate::contract::SettingsResource;

/// The typeface, with every weight.
pub const FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// A colour, by what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Ordinary text.
    Text,
    /// Labels and explanations.
    Muted,
    /// The text of a control that cannot be used now.
    Disabled,
    /// Text on gold.
    DarkText,
    /// What matters most, and where cards can go.
    Gold,
    /// Gold, when it is pointed at.
    BrightGold,
    /// Where the keyboard is.
    Cursor,
    /// Good news.
    Good,
    /// Errors, and what cannot be undone.
    Bad,
    /// A panel: navy, or an ivory sheet.
    Panel,
    /// Something sunk into a panel, and toasts.
    Inset,
    /// Something raised from a panel.
    Raised,
    /// The same, when it is pointed at; and the empty part of a bar.
    Lit,
    /// Edges and dividing lines.
    Line,
    /// The edge of a control, where its background alone is not enough.
    Rim,
    /// The edge of a button, which an ivory sheet needs.
    ButtonEdge,
    /// The gold line around a navy panel.
    Hairline,
    /// The option in force.
    Chosen,
    /// A button that starts something, but is not the main one.
    Strong,
    /// The same, when it is pointed at.
    LitStrong,
    /// Text on such a button.
    StrongText,
    /// What dims the table behind a screen.
    Shade,
    /// The marks of a move that lost.
    Mistake,
    /// The marks of a move that would have been better.
    Better,
    /// The background of good news.
    GoodTint,
    /// The background of something won.
    GoldTint,
    /// The background of bad news.
    BadTint,
    /// The colour of one game, for its pip.
    Game(Variant),
    /// A streak of days.
    Flame,
    /// A star that has been earned.
    Star,
    /// Nothing.
    Clear,
}

/// What a node and all that it holds lie on. Without one, that is navy or the dimmed felt.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub enum Surface {
    /// For bars, status and progress.
    #[default]
    Navy,
    /// For reading and choosing.
    Ivory,
}

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Navy, ivory and gold.
    Standard,
    /// White and yellow on black, with an edge on every control.
    HighContrast,
}

impl Theme {
    /// What `colour` looks like on navy, or on the table.
    pub fn colour(self, colour: Colour) -> Color {
        self.fill(colour, Surface::Navy)
    }

    /// What `colour` looks like as a background or an edge on `surface`.
    pub fn fill(self, colour: Colour, surface: Surface) -> Color {
        let [navy, ivory, high_contrast]: [u32; 3] = match colour {
            Colour::Text => [0xfdfaf2ff, 0x1b2e52ff, 0xffffffff],
            Colour::Muted => [0xbcc8deff, 0x4c515eff, 0xe8e8e8ff],
            Colour::Disabled => [0x66759aff, 0x9d998cff, 0x8a8a8aff],
            Colour::DarkText => [0x171d2bff, 0x171d2bff, 0x000000ff],
            Colour::Gold => [0xebc063ff, 0xebbb55ff, 0xffe14dff],
            Colour::BrightGold => [0xf8d78cff, 0xf5cf7cff, 0xfff2a8ff],
            Colour::Cursor => [0x8fdcffff, 0x0a6fd6ff, 0x5cf2ffff],
            Colour::Good => [0x5fe39aff, 0x14613aff, 0x7dffabff],
            Colour::Bad => [0xffb0a3ff, 0xac1626ff, 0xffb3a6ff],
            Colour::Panel => [0x1b2e52ff, 0xfdfaf2ff, 0x000000ff],
            Colour::Inset => [0x111d36ff, 0xf1e9d3ff, 0x101010ff],
            Colour::Raised => [0x2a3e64ff, 0xfffefaff, 0x181818ff],
            Colour::Lit => [0x354b76ff, 0xe6dabbff, 0x404040ff],
            Colour::Line => [0x46597fff, 0xd3c6a3ff, 0xc8c8c8ff],
            Colour::Rim => [0, 0, 0xc8c8c8ff],
            Colour::ButtonEdge => [0x46597fff, 0x1b2e52ff, 0xc8c8c8ff],
            Colour::Hairline => [0x9c7f3fff, 0xc9993cff, 0xc8c8c8ff],
            Colour::Chosen => [0xfdfaf2ff, 0xffffffff, 0xffe14dff],
            Colour::Strong => [0x2a3e64ff, 0x1b2e52ff, 0x181818ff],
            Colour::LitStrong => [0x354b76ff, 0x2c4576ff, 0x404040ff],
            Colour::StrongText => [0xfdfaf2ff, 0xfdfaf2ff, 0xffffffff],
            Colour::Shade => [0x000402b8, 0x000402b8, 0x000000f8],
            Colour::Mistake => [0xf0484fff, 0xf0484fff, 0xff4a3dff],
            Colour::Better => [0x5fe39aff, 0x5fe39aff, 0x7dffabff],
            Colour::GoodTint => [0x17693fff, 0xdcefddff, 0x06301aff],
            Colour::GoldTint => [0x4a4326ff, 0xfcedbfff, 0x302808ff],
            Colour::BadTint => [0x8c1a28ff, 0xfbe2dcff, 0x400a0aff],
            Colour::Game(variant) => {
                let look = GameLook::of(variant);
                [look.light << 8 | 0xff, look.colour << 8 | 0xff, 0xffffffff]
            }
            Colour::Flame => [0xff9a4dff, 0xe8742cff, 0xffe14dff],
            Colour::Star => [0xebc063ff, 0xd69f24ff, 0xffe14dff],
            Colour::Clear => [0; 3],
        };
        let rgba = match (self, surface) {
            (Self::HighContrast, _) => high_contrast,
            (Self::Standard, Surface::Navy) => navy,
            (Self::Standard, Surface::Ivory) => ivory,
        };
        Srgba::from_u8_array(rgba.to_be_bytes()).into()
    }

    /// What `colour` looks like as letters or a symbol on `surface`.
    pub fn ink(self, colour: Colour, surface: Surface) -> Color {
        match (self, surface, colour) {
            // Gold letters cannot be read on ivory.
            (Self::Standard, Surface::Ivory, Colour::Gold) => Color::srgb_u8(0x75, 0x50, 0x0c),
            _ => self.fill(colour, surface),
        }
    }

    /// The same, for egui.
    pub fn egui(self, colour: Colour) -> Color32 {
        let [red, green, blue, alpha] = self.colour(colour).to_srgba().to_u8_array();
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

/// The colour of a node's text or symbol.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub struct TextPaint(pub Colour);

/// The colour of a node's background.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub struct BackgroundPaint(pub Colour);

/// The colour of a node's border.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub struct BorderPaint(pub Colour);

impl SettingsResource {
    /// What the table's surface is multiplied by. In high contrast, it is all but black.
    pub fn felt_tint(&self) -> Color {
        if self.high_contrast { Color::srgb(0.35, 0.35, 0.35) } else { Color::WHITE }
    }

    /// The interface's colours.
    pub fn theme(&self) -> Theme {
        if self.high_contrast { Theme::HighContrast } else { Theme::Standard }
    }
}
