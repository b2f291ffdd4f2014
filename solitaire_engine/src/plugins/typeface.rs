//! The font, and the textures that Bevy draws its letters into.

use std::collections::HashSet;

use bevy::{
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
};

use crate::kit::theme::FONT;

/// Up to this many sizes and weights stay ready, so that going between screens makes none anew.
pub const KEPT_SIZES: usize = 20;

/// Installs the font, and frees the sizes of it that no longer show.
#[derive(Default)]
pub struct TypefacePlugin;

impl Plugin for TypefacePlugin {
    fn build(&self, app: &mut App) {
        let crowded = |atlases: Res<FontAtlasSet>| atlases.len() > KEPT_SIZES;
        app.add_systems(Startup, install).add_systems(Last, free_unused.run_if(crowded));
    }
}

fn install(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))?)
}

/// Bevy would keep two megabytes for every size and weight that it has ever drawn.
fn free_unused(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<AssetId<Image>> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
