//! What a player would see, checked on the pixels.

mod arches;
mod legibility;

use std::collections::HashSet;

use solitaire_core::{
    Achievement, Card, CardBack, DeckStyle, EmptyMark, Suit, TableStyle, Variant,
};
use strum::VariantArray;

use super::{
    CARD, Metal, Picture, Subject, Symbol,
    error::{ArtError, MAX_SIDE},
    palette::Palette,
    rasterise,
};

#[test]
fn the_four_colour_deck_has_two_warm_suits_and_two_cool() {
    let inks = Suit::ALL.map(|suit| Palette::of(suit, DeckStyle::FourColour).ink.0);
    assert_eq!(HashSet::from(inks).len(), 4);
    for (suit, [red, _, blue, _]) in Suit::ALL.into_iter().zip(inks.map(u32::to_be_bytes)) {
        assert_eq!(red > blue, suit.is_red(), "{suit:?}");
    }
}

/// The id of every medal.
fn badges() -> HashSet<&'static str> {
    Achievement::ALL.iter().map(|achievement| achievement.id()).chain(["secret"]).collect()
}

fn every_picture() -> Vec<Picture> {
    let mut all = vec![Picture::Shadow, Picture::LiftedShadow, Picture::Glow, Picture::Icon];
    for style in DeckStyle::ALL {
        all.extend(Card::ALL.map(|card| Picture::Face(card, style)));
    }
    all.extend(CardBack::ALL.map(Picture::Back));
    all.extend(TableStyle::ALL.map(Picture::Table));
    all.extend(
        [EmptyMark::Plain, EmptyMark::Recycle, EmptyMark::Spent, EmptyMark::King, EmptyMark::Cell]
            .map(Picture::Marker),
    );
    all.extend(Suit::ALL.map(|suit| Picture::Marker(EmptyMark::Suit(suit))));
    all.extend(badges().into_iter().flat_map(|id| [Picture::Badge(id), Picture::IronBadge(id)]));
    all.extend(Symbol::VARIANTS.iter().copied().map(Picture::Symbol));
    all.extend(Suit::ALL.map(Picture::Pip));
    all.extend(Variant::HEADLINERS.map(Subject::Game).map(Picture::Niche));
    all.extend(
        [Subject::Daily, Subject::Ladder, Subject::TimeAttack, Subject::Zen].map(Picture::Niche),
    );
    all.extend(Variant::HEADLINERS.map(Picture::SmallNiche));
    for metal in [Metal::Iron, Metal::Bronze, Metal::Silver, Metal::Gold] {
        all.extend([Picture::Crown(metal), Picture::Trophy(metal)]);
    }
    all.extend([Picture::Flame, Picture::WinArch, Picture::Rays, Picture::Mountain]);
    all
}

#[test]
fn every_picture_is_drawn_and_is_its_own() {
    let mut seen = HashSet::new();
    for picture in every_picture() {
        let rgba = rasterise(picture, 50, 70).unwrap();
        assert_eq!(rgba.len(), 50 * 70 * 4);
        let opacities: Vec<_> = rgba.chunks(4).map(|pixel| pixel[3]).collect();
        match picture {
            Picture::Table(_) | Picture::Mountain => {
                assert!(opacities.iter().all(|&a| a == 255), "{picture:?}")
            }
            Picture::Rays => assert!(opacities.iter().max().is_some_and(|a| (5..32).contains(a))),
            _ => assert!(opacities[0] < 64 && opacities.iter().any(|&a| a > 32), "{picture:?}"),
        }
        // The four-colour deck keeps the classic hearts and spades.
        let shared = matches!(picture, Picture::Face(card, DeckStyle::FourColour)
            if matches!(card.suit(), Suit::Hearts | Suit::Spades));
        assert_eq!(seen.insert(rgba), !shared, "{picture:?}");
    }
}

#[test]
fn a_picture_for_tinting_is_all_white() {
    for picture in every_picture() {
        if matches!(picture, Picture::Symbol(_) | Picture::Pip(_)) {
            let rgba = rasterise(picture, 24, 24).unwrap();
            let white = rgba.chunks(4).all(|pixel| pixel[3] == 0 || pixel[..3] == [255; 3]);
            assert!(white, "{picture:?}");
        }
    }
}

#[test]
fn an_iron_badge_has_no_colour_or_shine() {
    for id in badges() {
        let rgba = rasterise(Picture::IronBadge(id), 48, 48).unwrap();
        for pixel in rgba.chunks(4).filter(|pixel| pixel[3] == 255) {
            assert!(pixel[0] <= pixel[2] && pixel[2] - pixel[0] < 40 && pixel[2] < 190, "{id}");
        }
    }
}

#[test]
fn a_window_squeezed_to_a_sliver_still_gets_its_pictures() {
    for picture in every_picture() {
        for (width, height) in [(1, 1), (300, 2)] {
            let rgba = rasterise(picture, width, height).unwrap();
            assert_eq!(rgba.len() as u32, 4 * width * height, "{picture:?}");
        }
    }
}

#[test]
fn an_impossible_size_or_an_unknown_badge_is_refused() {
    assert!(matches!(rasterise(Picture::Icon, 0, 9), Err(ArtError::Size(0, 9))));
    assert!(matches!(rasterise(Picture::Icon, 9, MAX_SIDE + 1), Err(ArtError::Size(..))));
    assert!(matches!(rasterise(Picture::Badge("x"), 9, 9), Err(ArtError::UnknownBadge("x"))));
}
