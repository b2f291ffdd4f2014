//! Pictures, symbols and the arches that a subject leads with.

use bevy::prelude::*;
use solitaire_core::{Card, DeckStyle, Variant};

use super::{AccessRole, Element, row};
use crate::kit::{
    art::{GameLook, Picture, Symbol},
    artwork::Artwork,
    theme::{BackgroundPaint, BorderPaint, Colour, Surface, TextPaint},
};

/// One of our pictures.
pub fn picture(picture: Picture, size: Vec2) -> Element {
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    Element::new((node, ImageNode::default(), Artwork { picture, size }))
}

/// A picture of this width, in its own shape.
pub fn picture_of_width(shown: Picture, width: f32) -> Element {
    picture(shown, (Vec2::new(1.0, shown.aspect()) * width).round())
}

/// A card's face.
pub fn card_face(card: Card, deck: DeckStyle, width: f32) -> Element {
    picture_of_width(Picture::Face(card, deck.into()), width)
}

/// One of the interface's symbols.
pub fn symbol(symbol: Symbol, size: f32, colour: Colour) -> Element {
    picture_of_width(Picture::Symbol(symbol), size).with(TextPaint(colour))
}

/// The pip of a game, in the game's colour.
pub fn pip(variant: Variant, size: f32) -> Element {
    picture_of_width(Picture::Pip(GameLook::of(variant).pip), size)
        .with(TextPaint(Colour::Game(variant)))
}

/// A ring that is filled to `fraction`, from 0 to 1, around `middle`.
pub fn ring(fraction: f32, size: f32, colour: Colour, middle: Element) -> Element {
    let ring = Picture::Ring((100.0 * fraction.clamp(0.0, 1.0)).round() as u8);
    let ring = picture_of_width(ring, size).with(TextPaint(colour)).placed_at(Vec2::ZERO);
    row(0.0, [ring, middle]).centred().style(|node| {
        (node.width, node.height, node.flex_shrink) = (px(size), px(size), 0.0);
    })
}

/// A gold symbol in a navy arch, for a subject that has no picture of its own.
pub fn symbol_in_arch(shown: Symbol) -> Element {
    row(0.0, [symbol(shown, 26.0, Colour::Gold)])
        .with((Surface::Navy, BackgroundPaint(Colour::Panel), BorderPaint(Colour::Gold)))
        .with(AccessRole::Decoration)
        .centred()
        .style(|node| {
            (node.width, node.height, node.flex_shrink) = (px(46), px(52), 0.0);
            (node.border, node.padding.top) = (UiRect::all(px(2)), px(4));
            node.border_radius = BorderRadius::px(23.0, 23.0, 5.0, 5.0);
        })
}
