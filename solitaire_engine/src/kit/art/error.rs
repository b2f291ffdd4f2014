//! Why a picture could not be drawn.

use resvg::usvg;

/// The longest side of a picture, in pixels: the largest texture that graphics cards take.
pub const MAX_SIDE: u32 = 16_384;

/// Why a picture could not be drawn.
#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    /// A side was zero or too long.
    #[error("cannot draw a picture of {0}x{1} pixels: each side must be from 1 to {MAX_SIDE}")]
    Size(u32, u32),
    /// A player's picture does not have the size that it was said to have.
    #[error("a picture of {0}x{1} pixels cannot be {2} bytes long")]
    Pixels(u32, u32, usize),
    /// No medal has this id.
    #[error("there is no badge for the achievement {0:?}")]
    UnknownBadge(&'static str),
    /// An embedded drawing is malformed.
    #[error("a built-in drawing is not valid SVG: {0}")]
    Svg(#[from] usvg::Error),
    /// The embedded font could not supply some lettering.
    #[error("the built-in font cannot draw {0:?}")]
    Lettering(String),
}
