//! The medals of the achievements.

use super::{ArtError, canvas::Canvas};

/// Draws the medal of the achievement `id`.
pub fn draw(_canvas: &mut Canvas, id: &'static str) -> Result<(), ArtError> {
    Err(ArtError::UnknownBadge(id))
}
