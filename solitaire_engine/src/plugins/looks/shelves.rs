//! The looks of one kind, each as a picture of itself.

use bevy::prelude::*;
use solitaire_core::{CardBack, Celebration, DeckStyle, TableStyle};
use solitaire_data::Settings;

use super::{own_picture::ChoosePicture, preview};
use crate::{
    common::sample_cards::sample_card,
    contract::ChangeSettingsEvent,
    kit::{
        art::{OwnKind, Picture, Symbol},
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, button, clickable,
            column, grid, picture, picture_of_width, row, stepping, styled, symbol,
        },
    },
};

/// A kind of look. As an event, it shows that kind.
#[derive(Event, Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shelf {
    Deck,
    #[default]
    Back,
    Table,
    Celebration,
}

/// One thing to pick. As an event, it puts that in the preview.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Look {
    Deck(DeckStyle),
    Back(CardBack),
    Table(TableStyle),
    Celebration(Celebration),
}

impl Shelf {
    pub const ALL: [Self; 4] = [Self::Deck, Self::Back, Self::Table, Self::Celebration];

    fn chosen(self, settings: &Settings) -> Look {
        match self {
            Self::Deck => Look::Deck(settings.deck),
            Self::Back => Look::Back(settings.card_back),
            Self::Table => Look::Table(settings.table),
            Self::Celebration => Look::Celebration(settings.celebration),
        }
    }
}

impl Look {
    pub fn all() -> impl Iterator<Item = Self> {
        let cards = DeckStyle::ALL.map(Self::Deck).into_iter().chain(CardBack::ALL.map(Self::Back));
        cards.chain(TableStyle::ALL.map(Self::Table)).chain(Celebration::ALL.map(Self::Celebration))
    }

    pub fn level(self) -> u32 {
        match self {
            Self::Deck(_) => 1,
            Self::Back(back) => back.level(),
            Self::Table(table) => table.level(),
            Self::Celebration(celebration) => celebration.level(),
        }
    }

    pub fn name(self, strings: &Strings) -> String {
        match self {
            Self::Deck(deck) => strings.named("deck", deck),
            Self::Back(back) => strings.named("back", back),
            Self::Table(table) => strings.named("table", table),
            Self::Celebration(celebration) => strings.named("celebration", celebration),
        }
    }

    pub fn is_in(self, settings: &Settings) -> bool {
        Shelf::ALL.into_iter().any(|shelf| shelf.chosen(settings) == self)
    }

    pub fn put_in(self, settings: &mut Settings) {
        match self {
            Self::Deck(deck) => settings.deck = deck,
            Self::Back(back) => settings.card_back = back,
            Self::Table(table) => settings.table = table,
            Self::Celebration(celebration) => settings.celebration = celebration,
        }
    }

    /// Its picture, for a cell of this `width`.
    fn sample(self, width: f32, settings: &Settings) -> Element {
        let wide = Vec2::new(width - 12.0, 0.62 * width).round();
        match self {
            Self::Deck(deck) => {
                let settings = Settings { deck, ..settings.clone() };
                let cards = ["AS", "JD", "QC", "KH"].map(|name| {
                    picture_of_width(sample_card(name, &settings), (0.42 * width).round()).style(
                        |node| node.margin = UiRect::horizontal(px(-(0.125 * width).round())),
                    )
                });
                row(0.0, cards)
            }
            Self::Back(back) => picture_of_width(Picture::Back(back), (0.78 * width).round()),
            Self::Table(table) => picture(Picture::Table(table), wide)
                .style(|node| node.border_radius = BorderRadius::all(px(6))),
            Self::Celebration(celebration) => preview::outline_of(celebration, wide),
        }
    }
}

/// The looks of `shelf` in a sheet of this `width`. One that is above the player's `level` can be tried
/// in the preview, whose looks are `shown`, but not kept.
pub fn parts(
    shelf: Shelf,
    shown: &Settings,
    settings: &Settings,
    level: u32,
    width: f32,
    strings: &Strings,
) -> Vec<Element> {
    let (current, kept) = (shelf.chosen(shown), shelf.chosen(settings));
    let is_on_shelf = |look: &Look| std::mem::discriminant(look) == std::mem::discriminant(&kept);
    let mut looks: Vec<Look> = Look::all().filter(is_on_shelf).collect();
    looks.extend((!looks.contains(&kept)).then_some(kept));
    let is_open = |look: Look| look.level() <= level || look == kept;
    let pick = |look: Look| match is_open(look) {
        true => {
            ControlAction::send(look).and(ChangeSettingsEvent::new(move |all| look.put_in(all)))
        }
        false => ControlAction::send(look),
    };
    let across = match shelf {
        Shelf::Deck => 2.0,
        Shelf::Back => 5.0,
        Shelf::Table | Shelf::Celebration => 3.0,
    };
    let cell_width = ((width + 4.0) / across - 5.0).floor();
    let cells = looks.iter().map(|&look| {
        let colour = if look == kept { Colour::Gold } else { Colour::Text };
        let (name, needs) = (look.name(strings), strings.level(look.level()));
        let label = match is_open(look) {
            true => styled(&name, 12.0, 500, colour).with(TextLayout::justify(Justify::Center)),
            false => row(
                2.0,
                [
                    symbol(Symbol::Lock, 13.0, Colour::Muted),
                    styled(look.level().to_string(), 12.0, 500, Colour::Muted),
                ],
            ),
        };
        clickable(
            ControlStyle::Bare,
            pick(look),
            column(3.0, [look.sample(cell_width, settings), label]),
        )
        .with((
            AccessRole::Option(look == current),
            AccessLabel { name, description: (!is_open(look)).then_some(needs) },
        ))
        .with(BorderPaint(if look == current { Colour::Gold } else { Colour::Clear }))
        .style(|node| {
            (node.align_items, node.border) = (AlignItems::Center, UiRect::all(px(2)));
            node.padding = UiRect::new(px(0), px(0), px(4), px(2));
        })
    });
    let cells = grid(cell_width, 4.0, cells)
        .with((
            AccessRole::Choice,
            AccessLabel::name(strings.named("looks", shelf)),
            stepping(current, &looks, pick),
        ))
        .style(|node| node.border_radius = BorderRadius::all(px(10)));
    let own = match shelf {
        Shelf::Back => Some(OwnKind::Back),
        Shelf::Table => Some(OwnKind::Table),
        Shelf::Deck | Shelf::Celebration => None,
    };
    let own = own.map(|kind| {
        button(
            ControlStyle::Plain,
            Symbol::Picture,
            strings.get("picture-open"),
            ControlAction::send(ChoosePicture(kind)),
        )
    });
    [cells].into_iter().chain(own).collect()
}
