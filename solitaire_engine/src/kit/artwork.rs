//! Showing a picture: say which and how large, and `TexturePlugin` supplies the pixels.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    art::{HALO_MARGIN, OwnKind, Picture},
    layout::{Layout, translation},
};

/// The picture that a `Sprite` or an `ImageNode` shows.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Artwork {
    /// The picture.
    pub picture: Picture,
    /// Its size: in logical pixels for a sprite, in interface units for a node.
    pub size: Vec2,
}

impl Artwork {
    /// A picture the size of a card.
    pub fn card(picture: Picture, layout: &Layout) -> Self {
        Self { picture, size: layout.card }
    }

    /// A shadow or a glow, which reaches beyond its card on every side.
    pub fn halo(picture: Picture, layout: &Layout) -> Self {
        Self { picture, size: layout.card + 2.0 * halo_margin(layout) }
    }
}

/// How many pictures of their own the players have chosen since the launch. Written by `LooksPlugin`.
#[derive(Resource, Default)]
pub struct OwnPicturesResource(pub u32);

/// Where the player who has `folder` keeps a picture of their own.
pub fn own_picture_path(kind: OwnKind, folder: &Path) -> PathBuf {
    folder.join(if kind == OwnKind::Back { "card-back.jpg" } else { "table.jpg" })
}

/// How far a shadow or a glow reaches beyond its card.
fn halo_margin(layout: &Layout) -> f32 {
    (layout.card.x * HALO_MARGIN * layout.scale_factor).round() / layout.scale_factor
}

/// A sprite that draws nothing until its [`Artwork`] is ready.
pub fn blank_sprite() -> Sprite {
    Sprite::from_image(bevy::image::TRANSPARENT_IMAGE_HANDLE)
}

/// The visibility of something that shows only under a condition.
pub fn visible_if(condition: bool) -> Visibility {
    if condition { Visibility::Inherited } else { Visibility::Hidden }
}

/// Stretches `sprite` into a glowing ring around `area`, and gives the rest of its components.
pub fn ring(sprite: &mut Sprite, area: Rect, z: f32, layout: &Layout) -> (Artwork, Transform) {
    let margin = halo_margin(layout);
    sprite.custom_size = Some(area.inflate(margin).size());
    (Artwork::halo(Picture::Glow, layout), Transform::from_translation(translation(area, z)))
}
