//! Cards that are quick to draw and clear at a few pixels wide: paper, a rank and a pip.

use resvg::tiny_skia::Transform;
use solitaire_core::{Card, DeckStyle, EmptyMark, Rank, Suit};

use super::{
    canvas::{CARD, Canvas, Drawing},
    error::ArtError,
    face::{Faces, rank_text},
    lettering::{Line, Word},
    miniature_layout::Shape,
    palette::{Colour, Palette},
    pips,
};

const INLAY: Colour = Colour(0xf5cf_7c70);

/// The parts of the cards, each read once.
pub struct SimpleCards {
    paper: Drawing,
    court: Drawing,
    back: Drawing,
    mark: Drawing,
    hole: Drawing,
    /// Each suit's pip in ink and as an inlay, in the order of [`Suit::ALL`].
    pips: Vec<(Drawing, Drawing)>,
    /// From the ace up.
    ranks: Vec<Word>,
}

impl SimpleCards {
    /// Reads the parts.
    pub fn new() -> Result<Self, ArtError> {
        let pip = |suit| {
            let svg = pips::symbol(suit);
            Ok((Drawing::in_colour(svg, ink(suit))?, Drawing::in_colour(svg, INLAY)?))
        };
        let word = |rank| Word::bold(&rank_text(rank, Faces::default().letters));
        Ok(Self {
            paper: Drawing::new(svg!("miniature/paper"), None)?,
            court: Drawing::new(svg!("miniature/court"), None)?,
            back: Drawing::new(svg!("miniature/back"), None)?,
            mark: Drawing::new(svg!("miniature/mark"), None)?,
            hole: Drawing::new(svg!("miniature/hole"), None)?,
            pips: Suit::ALL.into_iter().map(pip).collect::<Result<_, ArtError>>()?,
            ranks: Rank::all().map(word).collect::<Result<_, _>>()?,
        })
    }

    /// Draws `shape` in the place of a card.
    pub fn draw(&self, canvas: &mut Canvas, shape: Shape) {
        let (here, middle) = (Transform::identity(), CARD.0 / 2.0);
        match shape {
            Shape::Hole => canvas.put(&self.hole, here),
            Shape::Back => canvas.put(&self.back, here),
            Shape::Mark(mark) => {
                canvas.put(&self.mark, here);
                if let EmptyMark::Suit(suit) = mark {
                    canvas.put(&self.pips[suit as usize].1, pips::at((middle, 175.0), 116.0));
                }
            }
            Shape::Strip(card) => self.draw_index(canvas, card),
            Shape::Face(card) => {
                self.draw_index(canvas, card);
                let is_court = card.rank() >= Rank::JACK;
                if is_court {
                    canvas.put(&self.court, here);
                }
                let (down, size) = if is_court { (240.0, 112.0) } else { (218.0, 148.0) };
                canvas.put(&self.pips[card.suit() as usize].0, pips::at((middle, down), size));
            }
        }
    }

    fn draw_index(&self, canvas: &mut Canvas, card: Card) {
        canvas.put(&self.paper, Transform::identity());
        canvas.put(&self.pips[card.suit() as usize].0, pips::at((196.0, 50.0), 62.0));
        let centre = if card.rank().value() == 10 { 72.0 } else { 54.0 };
        let line = Line { centre, baseline: 80.0, height: 60.0, max_width: 100.0 };
        self.ranks[card.rank().steps_from(Rank::ACE)].write(canvas, line, ink(card.suit()));
    }
}

fn ink(suit: Suit) -> Colour {
    Palette::of(suit, DeckStyle::Classic).ink
}
