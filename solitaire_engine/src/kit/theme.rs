//! The interface's colours and type, for bevy_ui and egui alike.
//!
//! Widgets name a [`Colour`] by its job. The [`Theme`] in force says what that looks like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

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
    /// A screen's panel.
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
    /// What dims the table behind the bar and behind a screen.
    Shade,
    /// A button on the bar.
    Glass,
    /// The same, when it is pointed at.
    LitGlass,
    /// The rings around a move that lost.
    Mistake,
    /// The coach's card.
    Paper,
    /// A button on it that is pointed at.
    LitPaper,
    /// Text on paper.
    PaperText,
    /// An explanation on paper.
    PaperMuted,
    /// A warning on paper.
    PaperWarning,
    /// Nothing.
    Clear,
}

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Ivory and gold on deep green.
    Standard,
    /// White and yellow on black, with an edge on every control.
    HighContrast,
}

impl Theme {
    /// What `colour` looks like.
    pub fn colour(self, colour: Colour) -> Color {
        let [standard, high_contrast]: [u32; 2] = match colour {
            Colour::Text => [0xf3f1e7ff, 0xffffffff],
            Colour::Muted => [0xb2c0b8ff, 0xe8e8e8ff],
            Colour::Disabled => [0xf3f1e738, 0x8a8a8aff],
            Colour::DarkText => [0x1e190cff, 0x000000ff],
            Colour::Gold => [0xe6b856ff, 0xffe14dff],
            Colour::BrightGold => [0xf5cf7cff, 0xfff2a8ff],
            Colour::Cursor => [0x8fdcffff, 0x5cf2ffff],
            Colour::Good => [0x7fd6a0ff, 0x7dffabff],
            Colour::Bad => [0xffa896ff, 0xffb3a6ff],
            Colour::Panel => [0x17201dff, 0x000000ff],
            Colour::Inset => [0x0f1614ff, 0x101010ff],
            Colour::Raised => [0x25312dff, 0x181818ff],
            Colour::Lit => [0x33423dff, 0x404040ff],
            Colour::Line => [0x364540ff, 0xc8c8c8ff],
            Colour::Rim => [0x00000000, 0xc8c8c8ff],
            Colour::Shade => [0x000000b0, 0x000000f8],
            Colour::Glass => [0xffffff04, 0x181818ff],
            Colour::LitGlass => [0xffffff09, 0x404040ff],
            Colour::Mistake => [0xff4a3dff, 0xff4a3dff],
            Colour::Paper => [0xfdfaf2ff, 0x000000ff],
            Colour::LitPaper => [0xf0e6cdff, 0x404040ff],
            Colour::PaperText => [0x16213eff, 0xffffffff],
            Colour::PaperMuted => [0x39435aff, 0xe8e8e8ff],
            Colour::PaperWarning => [0x9c1623ff, 0xffb3a6ff],
            Colour::Clear => [0, 0],
        };
        let rgba = if self == Self::Standard { standard } else { high_contrast };
        Srgba::from_u8_array(rgba.to_be_bytes()).into()
    }

    /// The same, for egui.
    pub fn egui(self, colour: Colour) -> Color32 {
        let [red, green, blue, alpha] = self.colour(colour).to_srgba().to_u8_array();
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

/// The colour of a node's text.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextPaint(pub Colour);

/// The colour of a node's background.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackgroundPaint(pub Colour);

/// The colour of a node's border.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct BorderPaint(pub Colour);

impl SettingsResource {
    /// The interface's colours.
    pub fn theme(&self) -> Theme {
        if self.high_contrast { Theme::HighContrast } else { Theme::Standard }
    }
}
