//! Each rule beside a picture of it, made from the player's own deck.

use bevy::prelude::*;
use solitaire_core::{EmptyMark, Variant};
use solitaire_data::Settings;

use crate::{
    common::sample_cards::sample_pile,
    kit::{
        art::{Picture, Symbol},
        text::Strings,
        theme::{Colour, Surface},
        ui::{AccessRole, Element, column, note, picture, picture_of_width, row, strong, symbol},
    },
};

const CARD_WIDTH: f32 = 46.0;
/// How much shows of a covered card.
const STEP: f32 = 13.0;
const PICTURE: Vec2 = Vec2::new(178.0, 124.0);

/// A part of a rule's picture, from the left.
#[derive(Clone, Copy)]
enum Part {
    /// A column of cards, of which `#` is a face-down one.
    Cards(&'static str),
    Empty(EmptyMark),
    Arrow,
}

fn rules(variant: Variant) -> [(&'static str, [Part; 3]); 4] {
    use Part::{Arrow, Cards, Empty};
    let aim = ("rule-aim", [Cards("3H"), Arrow, Cards("AH 2H")]);
    match variant {
        Variant::Klondike => [
            aim,
            ("rule-klondike-columns", [Cards("# # 8H 7C"), Arrow, Cards("# TD 9S")]),
            ("rule-klondike-kings", [Cards("# KS QD"), Arrow, Empty(EmptyMark::King)]),
            ("rule-klondike-stock", [Cards("#"), Arrow, Cards("5D")]),
        ],
        Variant::FreeCell => [
            aim,
            ("rule-freecell-columns", [Cards("KC 2D 8H"), Arrow, Cards("4S TD 9S")]),
            ("rule-freecell-cells", [Cards("AS QH"), Arrow, Empty(EmptyMark::Cell)]),
            (
                "rule-freecell-runs",
                [Cards("9C 8D 7S"), Empty(EmptyMark::Cell), Empty(EmptyMark::Cell)],
            ),
        ],
        Variant::Spider => [
            (
                "rule-spider-aim",
                [Cards("KS QS JS TS 9S"), Cards("8S 7S 6S 5S"), Cards("4S 3S 2S AS")],
            ),
            ("rule-spider-columns", [Cards("# # 8H"), Arrow, Cards("# 9S")]),
            ("rule-spider-runs", [Cards("# 7S 6S 5S"), Arrow, Empty(EmptyMark::Plain)]),
            ("rule-spider-stock", [Cards("# # #"), Arrow, Cards("# JS 4H")]),
        ],
    }
}

pub fn illustrated(variant: Variant, settings: &Settings, strings: &Strings) -> [Element; 4] {
    rules(variant).map(|(id, parts)| {
        let felt = picture(Picture::Table(settings.table), PICTURE)
            .placed_at(Vec2::ZERO)
            .style(|node| node.border_radius = BorderRadius::all(px(12)));
        let scene =
            row(0.0, [felt]).holding(parts.map(|part| draw(part, settings))).style(|node| {
                (node.width, node.height, node.flex_shrink) = (px(PICTURE.x), px(PICTURE.y), 0.0);
                node.justify_content = JustifyContent::SpaceEvenly;
            });
        let words = column(2.0, [strong(strings.get(id), Colour::Text)])
            .holding(strings.explanation(id).map(note));
        row(12.0, [scene, words.grow()]).with(AccessRole::Phrase)
    })
}

fn draw(part: Part, settings: &Settings) -> Element {
    match part {
        Part::Empty(mark) => picture_of_width(Picture::Marker(mark), CARD_WIDTH),
        Part::Arrow => symbol(Symbol::StepForward, 26.0, Colour::Gold).with(Surface::Navy),
        Part::Cards(cards) => sample_pile(cards, CARD_WIDTH, [STEP; 2], settings),
    }
}
