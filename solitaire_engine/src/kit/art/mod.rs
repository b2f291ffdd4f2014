//! Every picture in the game, rasterised from vectors at the exact size asked for.
//!
//! The drawings are the SVG files in `assets/art`; the modules here colour and compose them.

/// The text of `assets/art/<name>.svg`.
macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/art/", $name, ".svg"))
    };
}

mod arrow;
mod back;
mod badge;
mod canvas;
mod error;
mod face;
mod games;
mod large_face;
mod lettering;
mod marker;
mod miniature;
mod miniature_cards;
mod miniature_layout;
mod niche;
mod own;
mod palette;
mod pips;
mod prize;
mod puzzles;
mod ring;
mod symbol;
mod table;
#[cfg(test)]
mod tests;

use solitaire_core::{Card, CardBack, EmptyMark, Rank, Suit, TableStyle, Variant, course::Lesson};

use canvas::{CARD, Canvas};
pub use face::{ENGLISH_LETTERS, Faces, rank_text};
pub use games::GameLook;
pub use niche::Subject;
pub use own::{OwnKind, rasterise_own};
use palette::WHITE;
pub use pips::Pip;
pub use prize::Metal;
pub use puzzles::WideSubject;
pub use symbol::Symbol;

pub use self::error::ArtError;

/// The margin around the card in a shadow or a glow, in card widths.
pub const HALO_MARGIN: f32 = 0.2;

/// The height of [`Picture::Coach`], in widths.
pub const COACH_ASPECT: f32 = face::PORTRAIT.1 / face::PORTRAIT.0;

/// Something that [`rasterise`] can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// The front of a card, 1:1.4, with clear corners.
    Face(Card, Faces),
    /// The back of a card.
    Back(CardBack),
    /// The translucent outline of an empty pile, the size of a card, with [`Faces::letters`].
    Marker(EmptyMark, [char; 4]),
    /// The same for a foundation that starts with this rank.
    BaseMarker(Suit, Rank, [char; 4]),
    /// A faint outline of the top of a card, for a place that has been cleared.
    Outline,
    /// The shadow of a card at rest, centred, with [`HALO_MARGIN`] all round.
    Shadow,
    /// The wider shadow of a card in the hand, in the same box.
    LiftedShadow,
    /// A white ring around a card, to be tinted, in the same box.
    Glow,
    /// The opaque playing surface, of any shape.
    Table(TableStyle),
    /// The square medal of the achievement with this id, or `"secret"` for a hidden one.
    Badge(&'static str),
    /// The same medal in dull iron, for an achievement that is not yet earned.
    IronBadge(&'static str),
    /// An arrow from left to right, of any length.
    Arrow,
    /// The king of clubs in his arch, [`COACH_ASPECT`] times as tall as it is wide.
    Coach,
    /// The square icon of the application.
    Icon,
    /// A square icon in white, to be tinted.
    Symbol(Symbol),
    /// A square suit symbol or star in white, to be tinted.
    Pip(Pip),
    /// A square ring in white, to be tinted, filled clockwise from the top to this percentage.
    Ring(u8),
    /// An arched picture. A game's has an ivory rim as wide as itself, for a panel to continue.
    Niche(Subject),
    /// A game's simpler arch, which is legible from 56 pixels wide.
    SmallNiche(Variant),
    /// A half circle, with an ivory rim for a panel to continue.
    WideNiche(WideSubject),
    /// The arch of a lesson.
    Lesson(Lesson),
    /// A real deal of a game on its colour, under a low arch with a straight foot.
    Miniature(Variant),
    /// A crown.
    Crown(Metal),
    /// A square cup on a plinth.
    Trophy(Metal),
    /// The flame of a streak. Its pale middle is centred 64% of the way down.
    Flame,
    /// A violet mountain with a flag and rays, which fades out at its foot.
    Peak,
    /// A studded navy half circle, for a panel to continue. Its gold edge is 1/180 of its width.
    WinArch,
    /// Faint rays of light from the middle, to be stretched over the table.
    Rays,
    /// The opaque scene behind the ladder, with its summit at the top centre.
    Mountain,
}

impl Picture {
    /// The outline of an empty pile.
    pub const fn marker(mark: EmptyMark) -> Self {
        Self::Marker(mark, ENGLISH_LETTERS)
    }

    /// The same picture with other court `letters`, and with large indices if it `is_small`.
    #[must_use]
    pub fn printed_with(self, letters: [char; 4], is_small: bool) -> Self {
        match self {
            Self::Face(card, Faces { style, is_large, .. }) => {
                Self::Face(card, Faces { style, letters, is_large: is_large || is_small })
            }
            Self::Marker(mark, _) => Self::Marker(mark, letters),
            Self::BaseMarker(suit, rank, _) => Self::BaseMarker(suit, rank, letters),
            _ => self,
        }
    }

    /// Its height, in widths. A table and an arrow take any shape, and give 1.
    pub const fn aspect(self) -> f32 {
        let (width, height) = self.units();
        height / width
    }

    /// Its width and height, in the units that its drawings use.
    const fn units(self) -> (f32, f32) {
        let margins = 2.0 * HALO_MARGIN * CARD.0;
        match self {
            Self::Face(..)
            | Self::Back(_)
            | Self::Marker(..)
            | Self::BaseMarker(..)
            | Self::Outline => CARD,
            Self::Shadow | Self::LiftedShadow | Self::Glow => (CARD.0 + margins, CARD.1 + margins),
            Self::Table(_) | Self::Arrow => (1.0, 1.0),
            Self::Coach => face::PORTRAIT,
            Self::Badge(_) | Self::IronBadge(_) | Self::Icon => (badge::SIDE, badge::SIDE),
            Self::Symbol(_) => (symbol::SIDE, symbol::SIDE),
            Self::Pip(_) | Self::Ring(_) => (100.0, 100.0),
            Self::Niche(Subject::Game(_)) => niche::GAME,
            Self::Niche(_) | Self::Lesson(_) => niche::MODE,
            Self::WideNiche(_) => puzzles::WIDE,
            Self::SmallNiche(_) => niche::SMALL,
            Self::Miniature(_) => miniature_layout::SIZE,
            Self::Crown(_) => prize::CROWN,
            Self::Trophy(_) => prize::TROPHY,
            Self::Flame => prize::FLAME,
            Self::Peak => (490.0, 480.0),
            Self::WinArch => (540.0, 270.0),
            Self::Rays => (1280.0, 800.0),
            Self::Mountain => (1600.0, 900.0),
        }
    }
}

/// Draws `picture`, stretched to `width` by `height`, as straight-alpha sRGB RGBA8 rows.
pub fn rasterise(picture: Picture, width: u32, height: u32) -> Result<Vec<u8>, ArtError> {
    let units = match picture {
        Picture::Arrow => (arrow::HEIGHT * width as f32 / height as f32, arrow::HEIGHT),
        _ => picture.units(),
    };
    let mut canvas = Canvas::new(width, height, units)?;
    match picture {
        Picture::Face(card, faces) if faces.is_large => large_face::draw(&mut canvas, card, faces),
        Picture::Face(card, faces) => face::draw(&mut canvas, card, faces),
        Picture::Back(design) => back::draw(&mut canvas, design),
        Picture::Marker(mark, letters) => marker::draw(&mut canvas, mark, letters),
        Picture::BaseMarker(suit, rank, letters) => {
            marker::draw_base(&mut canvas, suit, &rank_text(rank, letters))
        }
        Picture::Outline => canvas.draw(svg!("markers/outline")),
        Picture::Shadow => canvas.draw(svg!("halos/shadow")),
        Picture::LiftedShadow => canvas.draw(svg!("halos/lifted_shadow")),
        Picture::Glow => canvas.draw(svg!("halos/glow")),
        Picture::Table(style) => table::draw(&mut canvas, style),
        Picture::Badge(id) => badge::draw(&mut canvas, id),
        Picture::IronBadge(id) => badge::draw_in_iron(&mut canvas, id),
        Picture::Arrow => arrow::draw(&mut canvas, units.0),
        Picture::Coach => face::draw_coach(&mut canvas),
        Picture::Icon => canvas.draw(svg!("icon")),
        Picture::Symbol(symbol) => canvas.draw(symbol::drawing(symbol)),
        Picture::Pip(pip) => canvas.draw_in(pip.drawing(), WHITE),
        Picture::Ring(percent) => ring::draw(&mut canvas, percent),
        Picture::Niche(subject) => niche::draw(&mut canvas, subject),
        Picture::SmallNiche(variant) => niche::draw_small(&mut canvas, variant),
        Picture::WideNiche(subject) => puzzles::draw_wide(&mut canvas, subject),
        Picture::Lesson(lesson) => puzzles::draw_lesson(&mut canvas, lesson),
        Picture::Miniature(variant) => miniature::draw(&mut canvas, variant),
        Picture::Crown(metal) => prize::draw(&mut canvas, svg!("prizes/crown"), metal),
        Picture::Trophy(metal) => prize::draw(&mut canvas, svg!("prizes/trophy"), metal),
        Picture::Flame => canvas.draw(svg!("prizes/flame")),
        Picture::Peak => canvas.draw(svg!("peak")),
        Picture::WinArch => canvas.draw(svg!("win_arch")),
        Picture::Rays => canvas.draw(svg!("rays")),
        Picture::Mountain => canvas.draw(svg!("mountain")),
    }?;
    Ok(match picture {
        // Opaque pixels are already straight, and these have millions.
        Picture::Table(_) | Picture::Mountain => canvas.pixmap.take(),
        _ => canvas.pixmap.take_demultiplied(),
    })
}
