//! Cards as illustrations, in the player's own deck. They are given by name, and `#` is a back.

use bevy::prelude::*;
use solitaire_data::Settings;

use crate::kit::{
    art::Picture,
    layout::CARD_ASPECT,
    ui::{Element, column, picture_of_width},
};

/// The picture of the card with this name.
pub fn sample_card(name: &str, settings: &Settings) -> Picture {
    name.parse()
        .map_or(Picture::Back(settings.card_back), |it| Picture::Face(it, settings.deck.into()))
}

/// Cards one under another. The steps are how much shows of a covered face and of a covered back.
pub fn sample_pile(
    names: &str,
    width: f32,
    [face_step, back_step]: [f32; 2],
    settings: &Settings,
) -> Element {
    let height = width * CARD_ASPECT;
    let mut showing = height;
    let cards = names.split(' ').map(|name| {
        let card = sample_card(name, settings);
        let step = if matches!(card, Picture::Face(..)) { face_step } else { back_step };
        let overlap = (std::mem::replace(&mut showing, step) - height).round();
        picture_of_width(card, width).style(move |node| node.margin.top = px(overlap))
    });
    column(0.0, cards)
}
