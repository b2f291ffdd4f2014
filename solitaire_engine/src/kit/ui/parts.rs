//! Things to look at: text, boxes and pictures.

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures, FontHinting, LineHeight},
};

use super::{AccessLabel, AccessRole, Element};
use crate::kit::theme::{BackgroundPaint, BorderPaint, Colour, TextPaint};

/// The room to either side of what an [`inset`] holds.
const WELL_MARGIN: f32 = 14.0;

/// Text of any size, weight and colour.
pub fn styled(words: impl Into<String>, size: f32, weight: u16, colour: Colour) -> Element {
    let font = TextFont { weight: FontWeight(weight), ..TextFont::from_font_size(size) };
    Element::new((
        Text::new(words),
        font,
        TextPaint(colour),
        FontHinting::Disabled,
        LineHeight::RelativeToFont(1.3),
    ))
}

/// A figure that keeps its width as its digits change.
pub fn figure(words: impl Into<String>, size: f32, colour: Colour) -> Element {
    let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
    let font =
        TextFont { weight: FontWeight(650), font_features, ..TextFont::from_font_size(size) };
    styled(words, size, 600, colour).with((font, TextLayout::no_wrap()))
}

/// The name of a screen's subject.
pub fn title(words: impl Into<String>) -> Element {
    styled(words, 26.0, 650, Colour::Text)
}

/// The name of one part of a screen.
pub fn heading(words: impl Into<String>) -> Element {
    styled(words, 19.0, 650, Colour::Text)
}

/// Text that stands out by its weight and its colour.
pub fn strong(words: impl Into<String>, colour: Colour) -> Element {
    styled(words, 15.0, 600, colour)
}

/// Ordinary text.
pub fn text(words: impl Into<String>) -> Element {
    styled(words, 15.0, 400, Colour::Text)
}

/// A smaller, quieter explanation.
pub fn note(words: impl Into<String>) -> Element {
    styled(words, 13.0, 400, Colour::Muted)
}

/// What went wrong, and what to do about it.
pub fn alert(words: impl Into<String>) -> Element {
    styled(words, 14.0, 500, Colour::Bad).with(AccessRole::Alert)
}

/// A label in small capitals, over a figure or a group.
pub fn caption(words: &str) -> Element {
    // Screen readers spell capitals out.
    styled(words.to_uppercase(), 12.0, 600, Colour::Muted).with(AccessLabel::name(words))
}

/// Children side by side, `gap` apart.
pub fn row(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let node = Node { column_gap: px(gap), align_items: AlignItems::Center, ..default() };
    Element::new(node).holding(children)
}

/// Children side by side, or on further lines where there is no room.
pub fn wrapping(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    row(gap, children).style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)))
}

/// Children one under another, `gap` apart.
pub fn column(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let node = Node { row_gap: px(gap), flex_direction: FlexDirection::Column, ..default() };
    Element::new(node).holding(children)
}

/// Children in equal columns, `gap` apart: as many as fit with none narrower than `narrowest`.
pub fn grid(narrowest: f32, gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    Element::new(Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::minmax(
            GridTrackRepetition::AutoFit,
            MinTrackSizingFunction::Px(narrowest),
            MaxTrackSizingFunction::Fraction(1.0),
        ),
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    })
    .holding(children)
}

/// Children under a gold heading.
pub fn section(heading: &str, children: impl IntoIterator<Item = Element>) -> Element {
    column(8.0, [caption(heading).with((TextPaint(Colour::Gold), AccessRole::Heading))])
        .holding(children)
}

/// `content` on a sunken, rounded background.
pub fn inset(content: Element) -> Element {
    content.with(BackgroundPaint(Colour::Inset)).style(|node| {
        node.padding = UiRect::axes(px(WELL_MARGIN), px(10));
        node.border_radius = BorderRadius::all(px(10));
    })
}

/// A figure under its label, made small enough to be whole in a tile of this `width`.
pub fn narrow_tile(label: &str, value: String, width: f32) -> Element {
    // No digit is wider than 0.66 em, and no separator than half of that.
    let ems: f32 = value.chars().map(|it| if it.is_alphanumeric() { 0.66 } else { 0.33 }).sum();
    let size = ((width - 2.0 * WELL_MARGIN) / ems).floor().min(19.0);
    inset(column(2.0, [caption(label), figure(value, size, Colour::Text)]))
        .with(AccessRole::Phrase)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
}

/// A key's name, drawn as a key.
pub fn keycap(name: String) -> Element {
    row(0.0, [styled(name, 12.0, 600, Colour::Text).with(TextLayout::no_wrap())])
        .with((BackgroundPaint(Colour::Raised), BorderPaint(Colour::Line)))
        .style(|node| {
            node.padding = UiRect::axes(px(6), px(1));
            node.min_width = px(22);
            node.flex_shrink = 0.0;
            node.justify_content = JustifyContent::Center;
            node.border = UiRect::all(px(1));
            node.border_radius = BorderRadius::all(px(5));
        })
}

/// A bar filled to `fraction`, from 0 to 1.
pub fn progress_bar(fraction: f32, colour: Colour) -> Element {
    let bar = |width: f32, colour| {
        let border_radius = BorderRadius::MAX;
        let node = Node { width: percent(width), height: px(8), border_radius, ..default() };
        Element::new((node, BackgroundPaint(colour)))
    };
    bar(100.0, Colour::Lit).holding([bar(fraction.clamp(0.0, 1.0) * 100.0, colour)])
}

/// The path of something that has just been saved, which is read out.
pub fn saved_path(path: &std::path::Path) -> Element {
    let path = styled(path.display().to_string(), 15.0, 600, Colour::Gold)
        .with((AccessRole::Status, TextLayout::linebreak(LineBreak::WordOrCharacter)));
    inset(column(0.0, [path]))
}
