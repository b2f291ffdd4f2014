//! Cards can be read where they overlap.

use std::{ops::Range, sync::LazyLock};

use solitaire_core::{Card, DeckStyle};

use super::{CARD, Faces, Picture, rasterise};

/// Where a deck's marks lie, in card units, and how small it gets.
struct Layout {
    /// The width of a small card that must still be legible, in pixels.
    width: u32,
    /// How much of a card shows in the tightest column.
    column: f32,
    /// How much shows in the waste's fan.
    fan: f32,
    /// Nothing but the index starts above this.
    body: f32,
    /// The span of the suit that a column shows.
    suit_beside: Range<f32>,
    /// The area of the suit that the waste shows.
    suit_below: (Range<f32>, Range<f32>),
}

fn layout(style: DeckStyle) -> Layout {
    match style {
        DeckStyle::LargeIndex => Layout {
            width: 60,
            column: 70.0,
            fan: 105.0,
            body: 120.0,
            suit_beside: 113.0..170.0,
            suit_below: (8.0..105.0, 145.0..247.0),
        },
        DeckStyle::Classic | DeckStyle::Dark | DeckStyle::FourColour => Layout {
            width: 70,
            column: 54.0,
            fan: 75.0,
            body: 72.0,
            suit_beside: 190.0..242.0,
            suit_below: (8.0..46.0, 72.0..106.0),
        },
    }
}

/// A face in pixels, read in card units.
struct Face {
    card: Card,
    width: u32,
    rgba: Vec<u8>,
}

impl Face {
    fn new(card: Card, style: DeckStyle, letters: [char; 4]) -> Self {
        let width = layout(style).width;
        let rgba =
            rasterise(Picture::Face(card, Faces { letters, ..style.into() }), width, width * 7 / 5)
                .unwrap();
        Self { card, width, rgba }
    }

    /// The relative luminance of each pixel that lies wholly in an area.
    fn luminances(&self, across: Range<f32>, down: Range<f32>) -> Vec<f32> {
        let scale = self.width as f32 / CARD.0;
        let pixels = |units: &Range<f32>| {
            (units.start * scale).ceil() as usize..(units.end * scale).floor() as usize
        };
        let rows = pixels(&down).map(|y| &self.rgba[4 * y * self.width as usize..]);
        rows.flat_map(|row| pixels(&across).map(|x| luminance(&row[4 * x..]))).collect()
    }

    fn paper(&self) -> f32 {
        self.luminances(220.0..235.0, 58.0..70.0)[0]
    }

    fn is_blank(&self, across: Range<f32>, down: Range<f32>) -> bool {
        let (paper, area) = (self.paper(), self.luminances(across, down));
        !area.is_empty() && area.iter().all(|&shade| shade == paper)
    }

    /// Which pixels of an area are ink: more than half way from the paper to a WCAG contrast of
    /// 4 or better. An area with no such contrast has no ink.
    fn ink(&self, across: Range<f32>, down: Range<f32>) -> Vec<bool> {
        let (paper, area) = (self.paper(), self.luminances(across, down));
        let depth = |shade: f32| (shade.sqrt() - paper.sqrt()).abs();
        let legible = area.iter().filter(|&&shade| contrast(shade, paper) >= 4.0);
        let full = legible.map(|&shade| depth(shade)).reduce(f32::max).unwrap_or(f32::INFINITY);
        area.iter().map(|&shade| depth(shade) > full / 2.0).collect()
    }
}

/// The relative luminance of a pixel.
pub fn luminance(rgb: &[u8]) -> f32 {
    let linear = |channel: usize| ((f32::from(rgb[channel]) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
}

/// The WCAG contrast of two luminances.
pub fn contrast(one: f32, other: f32) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

/// The court letters of the game's languages.
const LETTERS: [[char; 4]; 4] =
    [['A', 'J', 'Q', 'K'], ['A', 'B', 'D', 'K'], ['A', 'V', 'D', 'R'], ['A', 'J', 'D', 'R']];

/// Each deck with each set of letters, at the size of a small window.
static DECKS: LazyLock<Vec<(DeckStyle, [Face; 52])>> = LazyLock::new(|| {
    let deck = |style, letters| (style, Card::ALL.map(|card| Face::new(card, style, letters)));
    DeckStyle::ALL.into_iter().flat_map(|style| LETTERS.map(|it| deck(style, it))).collect()
});

fn large_index_decks() -> impl Iterator<Item = &'static (DeckStyle, [Face; 52])> {
    DECKS.iter().filter(|(style, _)| *style == DeckStyle::LargeIndex)
}

/// Checks that the shape in one area, whatever its colour, is enough to tell a card's `meaning`:
/// each card looks more like all that share it than like any that do not.
fn assert_tells<T: PartialEq>(
    (style, deck): &(DeckStyle, [Face; 52]),
    (across, down): (Range<f32>, Range<f32>),
    meaning: fn(Card) -> T,
) {
    let marks = deck.each_ref().map(|face| (face.card, face.ink(across.clone(), down.clone())));
    for (card, mark) in &marks {
        let inked = mark.iter().filter(|&&ink| ink).count();
        assert!(inked * 12 > mark.len(), "{card} is faint or small in {style:?}");
        let (mut furthest_alike, mut nearest_unlike) = (0, usize::MAX);
        for (other, other_mark) in &marks {
            let difference = mark.iter().zip(other_mark).filter(|(a, b)| a != b).count();
            if meaning(*card) == meaning(*other) {
                furthest_alike = furthest_alike.max(difference);
            } else {
                nearest_unlike = nearest_unlike.min(difference);
            }
        }
        assert!(nearest_unlike > furthest_alike + inked / 10, "{card} can be misread in {style:?}");
    }
}

#[test]
fn rank_and_suit_can_be_read_in_the_tightest_column_and_in_the_waste() {
    for deck in &*DECKS {
        let Layout { column, fan, suit_beside, suit_below, .. } = layout(deck.0);
        assert_tells(deck, (8.0..fan, 8.0..column), Card::rank);
        assert_tells(deck, (suit_beside, 8.0..column), Card::suit);
        assert_tells(deck, suit_below, Card::suit);
    }
}

#[test]
fn an_overlapping_card_never_cuts_through_an_index() {
    for (style, deck) in &*DECKS {
        let Layout { column, fan, body, suit_beside, .. } = layout(*style);
        for face in deck {
            let blank = face.is_blank(8.0..242.0, column..body)
                && face.is_blank(fan..suit_beside.start, 8.0..column);
            assert!(blank, "{} in {style:?}", face.card);
        }
    }
}

#[test]
fn no_figure_pokes_out_below_its_niche() {
    for face in DECKS.iter().flat_map(|(_, deck)| deck) {
        assert!(face.is_blank(20.0..230.0, 339.0..346.5), "{}", face.card);
    }
}

#[test]
fn a_large_index_card_shows_a_huge_rank_and_the_waste_shows_none_of_it() {
    for deck in large_index_decks() {
        let Layout { fan, body, suit_below: (_, suit), .. } = layout(deck.0);
        assert_tells(deck, (fan..242.0, body..290.0), Card::rank);
        for face in &deck.1 {
            let only_the_suit = face.is_blank(8.0..fan, body..suit.start)
                && face.is_blank(8.0..fan, suit.end..339.0)
                && face.is_blank(fan - 1.0..fan + 6.0, suit.clone());
            assert!(only_the_suit, "{}", face.card);
        }
    }
}

#[test]
fn the_large_index_deck_is_white_with_black_and_a_red_that_stands_out_from_both() {
    for face in large_index_decks().flat_map(|(_, deck)| deck) {
        let ink = face.luminances(8.0..242.0, 8.0..70.0).into_iter().fold(1.0, f32::min);
        assert!(face.paper() > 0.999, "{}", face.card);
        if face.card.suit().is_red() {
            assert!(contrast(ink, 1.0) >= 5.5 && contrast(ink, 0.0) >= 3.5, "{}", face.card);
        } else {
            assert!(contrast(ink, 1.0) > 20.0, "{}", face.card);
        }
    }
}
