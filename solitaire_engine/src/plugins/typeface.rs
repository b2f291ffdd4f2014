//! The font, and the textures that Bevy draws its letters into.

use std::{collections::HashSet, hash::BuildHasher};

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{
        ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
        TextLayoutInfo,
    },
    ui::UiSystems,
};

use crate::kit::theme::FONT;

/// Up to this many sizes and weights stay ready, so that going between screens makes none anew.
pub const KEPT_SIZES: usize = 30;
/// The side of a texture, in font sizes. It holds about a hundred letters.
const PAGE_SIDE: f32 = 10.0;

/// Installs the font, keeps its textures small, and frees the sizes of it that no longer show.
#[derive(Default)]
pub struct TypefacePlugin;

impl Plugin for TypefacePlugin {
    fn build(&self, app: &mut App) {
        let crowded = |atlases: Res<FontAtlasSet>| atlases.len() > KEPT_SIZES;
        let small_pages = add_small_pages.after(UiSystems::Layout).before(UiSystems::PostLayout);
        app.add_systems(Startup, install)
            .add_systems(PostUpdate, small_pages)
            .add_systems(Last, free_unused.run_if(crowded));
    }
}

fn install(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))?)
}

/// Gives each new size and weight a texture that fits it, before Bevy draws its letters. Bevy's
/// own takes two megabytes, and most of a millisecond to make.
fn add_small_pages(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: FontSmoothing::default(),
            };
            let side = (PAGE_SIDE * run.font_size()).clamp(64.0, 512.0) as u32;
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing)]
            });
        }
    }
}

/// Bevy would keep every size and weight that it has ever drawn.
fn free_unused(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<AssetId<Image>> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
