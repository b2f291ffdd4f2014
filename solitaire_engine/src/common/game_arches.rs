//! The headline games side by side, each under its arch.

use bevy::prelude::*;
use solitaire_core::Variant;

use crate::kit::{
    art::{Picture, Subject},
    layout::Layout,
    text::Strings,
    theme::Colour,
    ui::{
        AccessRole, Element, SCREEN_MARGIN, WaitsForPictures, column, picture_of_width, row, sheet,
        styled,
    },
};

/// The narrowest and the widest that an arch is, where they all lie in one row.
const WIDTHS: (f32, f32) = (138.0, 260.0);
/// How many lie side by side in a window that is too narrow for that.
const ACROSS_WHEN_NARROW: usize = 3;

/// How the arches lie in one window.
#[derive(Clone, Copy)]
pub struct Arches {
    /// The width of each.
    pub each: f32,
    /// The room between two.
    pub gap: f32,
    across: usize,
}

impl Arches {
    /// The largest that fit, where all but the arches' pictures takes `other_height`.
    pub fn fitting(layout: &Layout, other_height: f32) -> Self {
        let room = layout.interface_width() - 2.0 * SCREEN_MARGIN;
        let gap = if room > 1000.0 { 16.0 } else { 8.0 };
        let widest = |across: usize| (room + gap) / across as f32 - gap;
        let all = Variant::HEADLINERS.len();
        let across = if widest(all) >= WIDTHS.0 { all } else { ACROSS_WHEN_NARROW };
        let aspect = Picture::Niche(Subject::Game(Variant::default())).aspect();
        let by_height = (layout.interface_height() - other_height) / aspect;
        let each = widest(across).min(by_height.clamp(WIDTHS.0 + 12.0, WIDTHS.1)).floor();
        Self { each, gap, across }
    }

    /// The width of them all.
    pub fn width(self) -> f32 {
        (self.each + self.gap) * self.across as f32 - self.gap
    }

    /// Whether they take two rows, with a place to spare in the second.
    pub fn has_two_rows(self) -> bool {
        self.across < Variant::HEADLINERS.len()
    }

    /// Whether each has room for a second line on its button.
    pub fn is_roomy(self) -> bool {
        self.each >= 190.0
    }

    /// Lays out what [`Arches::game`] makes.
    pub fn lay_out(self, arches: impl IntoIterator<Item = Element>) -> Element {
        row(self.gap, arches).with(WaitsForPictures).style(|node| {
            (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(self.gap));
            (node.align_items, node.justify_content) =
                (AlignItems::Stretch, JustifyContent::Center);
            // Rounding must not push the last onto a line of its own.
            node.margin = UiRect::horizontal(px(-2));
        })
    }

    /// A game's arch and name, over a `line` about it and its `buttons`.
    pub fn game(
        self,
        variant: Variant,
        line: Element,
        buttons: Element,
        strings: &Strings,
    ) -> Element {
        let (size, edge) = if self.is_roomy() { (26.0, 14.0) } else { (19.0, 7.0) };
        let name = styled(strings.variant(variant), size, 700, Colour::Text)
            .with((AccessRole::Heading, TextLayout::justify(Justify::Center)));
        let parts = [name, line, buttons.style(|node| node.margin.top = auto())];
        let arch = Picture::Niche(Subject::Game(variant));
        under_an_arch(arch, self.each, edge, column(edge / 2.0 - 1.0, parts))
    }
}

/// An `arch` of this `width`, and under it `content` on ivory, with a margin of `edge`.
pub fn under_an_arch(arch: Picture, width: f32, edge: f32, content: Element) -> Element {
    let top = (width * arch.aspect()).round() - 1.0;
    let panel = sheet(content).style(|node| {
        // The sheet's clear edge lies outside the arch's, and under its foot.
        (node.flex_grow, node.margin) = (1.0, UiRect::new(px(-1), px(-1), px(top), px(0)));
        node.padding = UiRect::new(px(edge), px(edge), px(edge / 2.0), px(edge));
        node.border_radius = BorderRadius::bottom(px(12));
    });
    // Out of the flow, or the layout would keep the height that the text has when narrowest.
    let arch = picture_of_width(arch, width).placed_at(Vec2::ZERO);
    column(0.0, [arch, panel]).style(|node| node.width = px(width))
}
