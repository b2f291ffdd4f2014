//! The front of a card, with pips or a court figure.
//!
//! Cards overlap, so the rank and a suit both fit in the top 54 units, for a tight column, and in
//! the left 75, for the waste fan. Nothing else starts above 72, where an easy column cuts it.

use resvg::tiny_skia::Transform;
use solitaire_core::{Card, DeckStyle, Rank, Suit};

use super::{
    canvas::Canvas,
    error::ArtError,
    lettering::{self, Line},
    palette::Palette,
    pips::{self, FIELD_CENTRE},
};

/// The size of a court card's arch.
pub const PORTRAIT: (f32, f32) = (220.0, 259.0);

/// How the fronts of the cards are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Faces {
    /// The deck.
    pub style: DeckStyle,
    /// The letters of the ace, the jack, the queen and the king.
    pub letters: [char; 4],
    /// Whether they have the large indices of that deck, in the colours of their own.
    pub is_large: bool,
}

impl Default for Faces {
    fn default() -> Self {
        DeckStyle::default().into()
    }
}

impl From<DeckStyle> for Faces {
    fn from(style: DeckStyle) -> Self {
        Self { style, letters: ENGLISH_LETTERS, is_large: style == DeckStyle::LargeIndex }
    }
}

/// The usual [`Faces::letters`].
pub const ENGLISH_LETTERS: [char; 4] = ['A', 'J', 'Q', 'K'];

/// Draws the king of clubs in his arch, without the rest of his card.
pub fn draw_coach(canvas: &mut Canvas) -> Result<(), ArtError> {
    let palette = Palette::of(Suit::Clubs, DeckStyle::default());
    let to_corner = [Transform::from_translate(-15.0, -77.5)];
    canvas.stamp(svg!("courts/niche"), palette.niche, &to_corner)?;
    canvas.stamp(svg!("courts/king_of_clubs"), palette.robe, &to_corner)?;
    canvas.stamp(svg!("courts/sill"), palette.paper, &to_corner)
}

/// Draws the face of `card`.
pub fn draw(canvas: &mut Canvas, card: Card, faces: Faces) -> Result<(), ArtError> {
    let palette = Palette::of(card.suit(), faces.style);
    canvas.blank_card(palette.paper, palette.edge);
    let mut symbols = vec![pips::at((218.0, 30.0), 41.0), pips::at((28.0, 88.0), 28.0)];
    if let Some(figure) = court_figure(card) {
        canvas.draw_in(svg!("courts/niche"), palette.niche)?;
        canvas.draw_in(figure, palette.robe)?;
        canvas.draw_in(svg!("courts/sill"), palette.paper)?;
    } else if card == Card::new(Rank::ACE, Suit::Spades) {
        canvas.draw_in(svg!("ace_of_spades"), palette.ink)?;
    } else if card.rank() == Rank::ACE {
        canvas.draw(svg!("ace_wreath"))?;
        symbols.push(pips::at(FIELD_CENTRE, 104.0));
    } else {
        symbols.extend(pips::layout(card.rank()));
    }
    canvas.stamp(pips::symbol(card.suit()), palette.ink, &symbols)?;

    let rank = rank_text(card.rank(), faces.letters);
    let centre = if rank.chars().count() > 1 { 40.0 } else { 29.0 };
    let line = Line { centre, baseline: 48.5, height: 38.5, max_width: 57.0 };
    lettering::write(canvas, &rank, line, palette.ink)
}

/// A rank as it is printed on a card that has these [`Faces::letters`].
pub fn rank_text(rank: Rank, letters: [char; 4]) -> String {
    let [ace, jack, queen, king] = letters;
    match rank {
        Rank::ACE => ace.to_string(),
        Rank::JACK => jack.to_string(),
        Rank::QUEEN => queen.to_string(),
        Rank::KING => king.to_string(),
        _ => rank.value().to_string(),
    }
}

fn court_figure(card: Card) -> Option<&'static str> {
    Some(match (card.rank(), card.suit()) {
        (Rank::JACK, Suit::Clubs) => svg!("courts/jack_of_clubs"),
        (Rank::JACK, Suit::Diamonds) => svg!("courts/jack_of_diamonds"),
        (Rank::JACK, Suit::Hearts) => svg!("courts/jack_of_hearts"),
        (Rank::JACK, Suit::Spades) => svg!("courts/jack_of_spades"),
        (Rank::QUEEN, Suit::Clubs) => svg!("courts/queen_of_clubs"),
        (Rank::QUEEN, Suit::Diamonds) => svg!("courts/queen_of_diamonds"),
        (Rank::QUEEN, Suit::Hearts) => svg!("courts/queen_of_hearts"),
        (Rank::QUEEN, Suit::Spades) => svg!("courts/queen_of_spades"),
        (Rank::KING, Suit::Clubs) => svg!("courts/king_of_clubs"),
        (Rank::KING, Suit::Diamonds) => svg!("courts/king_of_diamonds"),
        (Rank::KING, Suit::Hearts) => svg!("courts/king_of_hearts"),
        (Rank::KING, Suit::Spades) => svg!("courts/king_of_spades"),
        _ => return None,
    })
}
