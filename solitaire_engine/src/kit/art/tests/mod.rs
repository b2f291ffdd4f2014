//! What a player would see, checked on the pixels.

mod arches;
mod games;
mod legibility;
mod surfaces;

use std::collections::HashSet;

use solitaire_core::{
    Achievement, Card, CardBack, DeckStyle, EmptyMark, Rank, Suit, TableStyle, Variant,
};
use strum::VariantArray;

use super::{
    CARD, Faces, GameLook, Metal, OwnKind, Picture, Pip, Subject, Symbol, WideSubject,
    error::{ArtError, MAX_SIDE},
    palette::Palette,
    rank_text, rasterise, rasterise_own,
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
    let letters = Faces::default().letters;
    for style in DeckStyle::ALL {
        all.extend(Card::ALL.map(|card| Picture::Face(card, Faces { letters, ..style.into() })));
    }
    all.extend(CardBack::ALL.map(Picture::Back));
    all.extend(TableStyle::ALL.map(Picture::Table));
    all.extend(
        [EmptyMark::Plain, EmptyMark::Recycle, EmptyMark::Spent, EmptyMark::King, EmptyMark::Cell]
            .map(|mark| Picture::Marker(mark, letters)),
    );
    all.extend(Suit::ALL.map(|suit| Picture::Marker(EmptyMark::Suit(suit), letters)));
    all.push(Picture::Marker(EmptyMark::King, ['A', 'V', 'D', 'R']));
    all.extend(Rank::all().map(|rank| Picture::BaseMarker(Suit::Hearts, rank, letters)));
    all.extend(badges().into_iter().flat_map(|id| [Picture::Badge(id), Picture::IronBadge(id)]));
    all.extend(Symbol::VARIANTS.iter().copied().map(Picture::Symbol));
    all.extend(Suit::ALL.map(Pip::Suit).map(Picture::Pip));
    all.extend([0, 1, 50, 99, 100].map(Picture::Ring));
    all.extend(games::heads_of_families().map(Subject::Game).map(Picture::Niche));
    all.extend(
        [
            Subject::Daily,
            Subject::Puzzles,
            Subject::Ladder,
            Subject::TimeAttack,
            Subject::Zen,
            Subject::Library,
            Subject::Players,
        ]
        .map(Picture::Niche),
    );
    all.extend(games::heads_of_families().map(Picture::SmallNiche));
    all.extend(
        [WideSubject::Mistakes, WideSubject::Today, WideSubject::Streak].map(Picture::WideNiche),
    );
    all.extend(solitaire_core::course::Lesson::all().map(Picture::Lesson));
    all.push(Picture::Miniature(Variant::default()));
    for metal in Metal::CROWNS.into_iter().chain([Metal::Iron]) {
        all.extend([Picture::Crown(metal), Picture::Trophy(metal)]);
    }
    all.extend([Picture::Flame, Picture::WinArch, Picture::Rays, Picture::Mountain]);
    all.extend([Picture::Peak, Picture::Outline, Picture::Pip(Pip::Star)]);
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
        let shared = matches!(picture, Picture::Face(card, Faces { style: DeckStyle::FourColour, .. })
            if matches!(card.suit(), Suit::Hearts | Suit::Spades));
        assert_eq!(seen.insert(rgba), !shared, "{picture:?}");
    }
}

#[test]
fn a_picture_for_tinting_is_all_white() {
    for picture in every_picture() {
        if matches!(picture, Picture::Symbol(_) | Picture::Pip(_) | Picture::Ring(_)) {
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

#[test]
fn ranks_are_numbers_or_the_letters_given() {
    let ranks: Vec<_> = Rank::all().map(|rank| rank_text(rank, ['A', 'V', 'D', 'R'])).collect();
    assert_eq!(ranks.join(" "), "A 2 3 4 5 6 7 8 9 10 V D R");
}

#[test]
fn only_all_five_deals_make_a_diamond_crown() {
    let [bronze, silver, gold, diamond] = Metal::CROWNS.map(Some);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(Metal::of_crown),
        [None, bronze, silver, gold, gold, diamond]
    );
    assert_eq!(diamond, Some(Metal::Diamond));
}

#[test]
fn a_ring_fills_clockwise_from_the_top_over_a_faint_track() {
    // The opacity in the middle of each quarter of the ring.
    let quarters = |percent| {
        let rows = arches::rows(Picture::Ring(percent), 100);
        [(81, 19), (81, 81), (19, 81), (19, 19)].map(|(x, y): (usize, usize)| rows[y][x][3])
    };
    assert_eq!(quarters(0), [64; 4]);
    assert_eq!(quarters(25), [255, 64, 64, 64]);
    assert_eq!(quarters(75), [255, 255, 255, 64]);
    assert_eq!([quarters(100), quarters(255)], [[255; 4]; 2]);
}

#[test]
fn a_peak_fades_out_before_any_edge() {
    let rows = arches::rows(Picture::Peak, 245);
    let sides = rows.iter().flat_map(|row| [&row[0], &row[244]]);
    assert!(sides.chain(&rows[0]).chain(&rows[rows.len() - 1]).all(|pixel| pixel[3] < 6));
}
