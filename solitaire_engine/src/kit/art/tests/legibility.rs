//! Cards can be read where they overlap.

use std::{ops::Range, sync::LazyLock};

use solitaire_core::{Card, DeckStyle};

use super::{CARD, Picture, rasterise};

/// How much of a card shows in the tightest column, and in the waste's fan, in card units.
const COLUMN_STRIP: f32 = 54.0;
const FAN_STRIP: f32 = 75.0;
/// Where an easy column cuts a card.
const EASY_STRIP: f32 = 72.0;

/// The width of a small card, in pixels.
const WIDTH: u32 = 70;

/// A face in pixels, read in card units.
struct Face {
    card: Card,
    rgba: Vec<u8>,
}

impl Face {
    fn new(card: Card, style: DeckStyle) -> Self {
        let rgba = rasterise(Picture::Face(card, style), WIDTH, WIDTH * 7 / 5).unwrap();
        Self { card, rgba }
    }

    /// The relative luminance of each pixel that lies wholly in an area.
    fn luminances(&self, across: Range<f32>, down: Range<f32>) -> Vec<f32> {
        let scale = WIDTH as f32 / CARD.0;
        let pixels = |units: &Range<f32>| {
            (units.start * scale).ceil() as usize..(units.end * scale).floor() as usize
        };
        let rows = pixels(&down).map(|y| &self.rgba[4 * y * WIDTH as usize..]);
        rows.flat_map(|row| pixels(&across).map(|x| luminance(&row[4 * x..]))).collect()
    }

    fn paper(&self) -> f32 {
        self.luminances(120.0..130.0, 20.0..30.0)[0]
    }

    /// Which pixels of an area are ink: more than half way from the paper to a WCAG contrast of
    /// 4 or better. An area with no such contrast has no ink.
    fn ink(&self, across: Range<f32>, down: Range<f32>) -> Vec<bool> {
        let (paper, area) = (self.paper(), self.luminances(across, down));
        let depth = |shade: f32| (shade.sqrt() - paper.sqrt()).abs();
        let contrast = |shade: f32| (shade.max(paper) + 0.05) / (shade.min(paper) + 0.05);
        let legible = area.iter().filter(|&&shade| contrast(shade) >= 4.0);
        let full = legible.map(|&shade| depth(shade)).reduce(f32::max).unwrap_or(f32::INFINITY);
        area.iter().map(|&shade| depth(shade) > full / 2.0).collect()
    }
}

fn luminance(rgb: &[u8]) -> f32 {
    let linear = |channel: usize| ((f32::from(rgb[channel]) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
}

/// Each deck, with its name, at the size of a small window.
static DECKS: LazyLock<[(String, [Face; 52]); 3]> = LazyLock::new(|| {
    DeckStyle::ALL.map(|style| (format!("{style:?}"), Card::ALL.map(|card| Face::new(card, style))))
});

/// Checks that the shape in one area, whatever its colour, is enough to tell a card's `meaning`:
/// each card looks more like all that share it than like any that do not.
fn assert_tells<T: PartialEq>(
    (name, deck): &(String, [Face; 52]),
    (across, down): (Range<f32>, Range<f32>),
    meaning: fn(Card) -> T,
) {
    let marks = deck.each_ref().map(|face| (face.card, face.ink(across.clone(), down.clone())));
    for (card, mark) in &marks {
        let inked = mark.iter().filter(|&&ink| ink).count();
        assert!(inked * 12 > mark.len(), "{card} is faint or small in {name}");
        let (mut furthest_alike, mut nearest_unlike) = (0, usize::MAX);
        for (other, other_mark) in &marks {
            let difference = mark.iter().zip(other_mark).filter(|(a, b)| a != b).count();
            if meaning(*card) == meaning(*other) {
                furthest_alike = furthest_alike.max(difference);
            } else {
                nearest_unlike = nearest_unlike.min(difference);
            }
        }
        assert!(nearest_unlike > furthest_alike + inked / 10, "{card} can be misread in {name}");
    }
}

#[test]
fn rank_and_suit_can_be_read_in_the_tightest_column_and_in_the_waste() {
    for deck in &*DECKS {
        assert_tells(deck, (8.0..FAN_STRIP, 8.0..COLUMN_STRIP), Card::rank);
        assert_tells(deck, (190.0..242.0, 8.0..COLUMN_STRIP), Card::suit);
        assert_tells(deck, (8.0..46.0, EASY_STRIP..106.0), Card::suit);
    }
}

#[test]
fn an_overlapping_card_never_cuts_through_an_index() {
    for (name, deck) in &*DECKS {
        for face in deck {
            let below = face.luminances(8.0..242.0, COLUMN_STRIP..EASY_STRIP);
            let beside = face.luminances(FAN_STRIP..190.0, 8.0..COLUMN_STRIP);
            let blank = below.iter().chain(&beside).all(|&shade| shade == face.paper());
            assert!(blank, "{} in {name}", face.card);
        }
    }
}

#[test]
fn no_figure_pokes_out_below_its_niche() {
    for face in DECKS.iter().flat_map(|(_, deck)| deck) {
        let foot = face.luminances(20.0..230.0, 339.0..346.5);
        assert!(foot.iter().all(|&shade| shade == face.paper()), "{}", face.card);
    }
}
