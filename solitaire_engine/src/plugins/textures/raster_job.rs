//! A picture at one size in physical pixels.

use std::path::Path;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use image::imageops::FilterType;
use solitaire_core::{CardBack, TableStyle};

use crate::kit::{
    art::{OwnKind, Picture, rasterise, rasterise_own},
    artwork::{Artwork, own_picture_path},
    layout::Layout,
};

/// The longest side of a texture that every desktop graphics driver takes.
const LONGEST: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RasterJob {
    picture: Picture,
    pixels: UVec2,
    /// Clear pixels on every side, which keep the edges of a tilted card smooth.
    border: u32,
}

impl RasterJob {
    pub fn for_sprite(artwork: &Artwork, letters: [char; 4], layout: &Layout) -> Self {
        let picture = artwork.picture.printed_with(letters, layout.arrangement.large_index);
        let border = matches!(artwork.picture, Picture::Face(..) | Picture::Back(_)).into();
        Self { picture, border, ..Self::scaled(artwork, layout.scale_factor) }
    }

    pub fn for_node(artwork: &Artwork, letters: [char; 4], layout: &Layout) -> Self {
        let picture = artwork.picture.printed_with(letters, false);
        Self { picture, ..Self::scaled(artwork, layout.scale_factor * layout.ui_scale) }
    }

    /// Which of the player's own pictures it is of, if any.
    pub fn own_kind(self) -> Option<OwnKind> {
        match self.picture {
            Picture::Back(CardBack::Own) => Some(OwnKind::Back),
            Picture::Table(TableStyle::Own) => Some(OwnKind::Table),
            _ => None,
        }
    }

    fn scaled(artwork: &Artwork, scale: f32) -> Self {
        let pixels = (artwork.size * scale).round().as_uvec2().max(UVec2::ONE);
        Self { picture: artwork.picture, pixels, border: 0 }
    }

    pub fn size(self) -> UVec2 {
        self.pixels + 2 * self.border
    }

    /// A glow is stretched around whatever it rings, with its corners kept as drawn.
    pub fn image_mode(self, layout: &Layout) -> SpriteImageMode {
        if self.picture != Picture::Glow {
            return SpriteImageMode::Auto;
        }
        let border = BorderRect::all((self.pixels.x * 2 / 7) as f32);
        SpriteImageMode::Sliced(TextureSlicer {
            border,
            max_corner_scale: layout.scale_factor.recip(),
            ..default()
        })
    }

    /// `folder` is the player's. Without its picture, the usual design stands in.
    pub fn image(self, folder: Option<&Path>) -> Image {
        let UVec2 { x: width, y: height } = self.pixels.min(UVec2::splat(LONGEST - 2));
        let own = self.own_kind().zip(folder).and_then(|(kind, folder)| {
            let photo = image::open(own_picture_path(kind, folder)).ok()?;
            let photo = photo.resize_to_fill(width, height, FilterType::Triangle).into_rgba8();
            Some(rasterise_own(kind, width, height, &photo))
        });
        let mut pixels = match own.unwrap_or_else(|| rasterise(self.picture, width, height)) {
            Ok(pixels) => pixels,
            Err(error) => {
                error!("{:?} cannot be drawn: {error}", self.picture);
                return Image::transparent();
            }
        };
        let size = UVec2::new(width, height) + 2 * self.border;
        if self.border > 0 {
            let (stride, margin) = (4 * size.x as usize, 4 * self.border as usize);
            let mut framed = vec![0; stride * size.y as usize];
            let rows = framed.chunks_mut(stride).skip(self.border as usize);
            for (row, source) in rows.zip(pixels.chunks(4 * width as usize)) {
                row[margin..stride - margin].copy_from_slice(source);
            }
            pixels = framed;
        }
        let mut image = Image::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        // Filtering costs a software renderer dearly, and these are either never tilted or blurred.
        use Picture::{LiftedShadow, Marker, Shadow, Table};
        if matches!(self.picture, Table(_) | Marker(..) | Shadow | LiftedShadow) {
            image.sampler = ImageSampler::nearest();
        }
        image
    }
}
