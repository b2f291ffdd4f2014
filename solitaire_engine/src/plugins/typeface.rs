//! The font, and the textures that Bevy draws its letters into.

use std::collections::HashSet;

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    prelude::*,
    sprite::update_text2d_layout,
    text::{FontAtlas, FontAtlasKey, FontAtlasSet, TextLayoutInfo},
    ui::UiSystems,
};
use image::imageops::crop_imm;

use crate::kit::theme::FONT;

/// Up to this many sizes and weights stay ready, so that going between screens makes none anew.
pub const KEPT_SIZES: usize = 30;
/// The width of our textures. Bevy's own are at least 512 square.
const PAGE_WIDTH: u32 = 256;
/// The heights that are tried for one, in font sizes. The first holds about a hundred letters.
const PAGE_HEIGHTS: [u32; 3] = [6, 12, 24];
/// Larger letters need all of Bevy's texture.
const LARGEST_MOVED: u32 = 64;

/// Installs the font, keeps its textures small, and frees the sizes of it that no longer show.
#[derive(Default)]
pub struct TypefacePlugin;

impl Plugin for TypefacePlugin {
    fn build(&self, app: &mut App) {
        let crowded = |atlases: Res<FontAtlasSet>| atlases.len() > KEPT_SIZES;
        let shrink = shrink_new_pages.after(UiSystems::PostLayout).after(update_text2d_layout);
        app.add_systems(Startup, install)
            .add_systems(PostUpdate, shrink.before(AssetEventSystems))
            .add_systems(Last, free_unused.run_if(crowded));
    }
}

fn install(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))?)
}

/// Bevy takes two megabytes for each size and weight, and sends one again with each new letter.
fn shrink_new_pages(
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    mut texts: Query<&mut TextLayoutInfo>,
) {
    for (font, pages) in atlases.iter_mut() {
        for page in pages.iter_mut().filter(|page| page.texture_atlas.size.x > PAGE_WIDTH) {
            let Some(small) = smaller_copy(page, font, &mut images) else { continue };
            for mut text in &mut texts {
                let glyphs = text.bypass_change_detection().glyphs.iter_mut();
                for info in glyphs.map(|glyph| &mut glyph.atlas_info) {
                    if info.texture == page.texture.id()
                        && let Some(rect) = moved(info.rect, page, &small)
                    {
                        (info.texture, info.rect) = (small.texture.id(), rect);
                    }
                }
            }
            images.remove(&std::mem::replace(page, small).texture);
        }
    }
}

fn smaller_copy(
    page: &FontAtlas,
    font: &FontAtlasKey,
    images: &mut Assets<Image>,
) -> Option<FontAtlas> {
    let size = Some(f32::from_bits(font.font_size_bits).ceil() as u32);
    let size = size.filter(|size| (1..=LARGEST_MOVED).contains(size))?;
    let pixels = images.get(&page.texture)?.clone().try_into_dynamic().ok()?.into_rgba8();
    PAGE_HEIGHTS.into_iter().find_map(|height| {
        let mut copy =
            FontAtlas::new(images, UVec2::new(PAGE_WIDTH, height * size), font.font_smoothing);
        for (&key, place) in &page.glyph_to_atlas_index {
            let area = page.texture_atlas.textures.get(place.glyph_index)?;
            let letter = crop_imm(&pixels, area.min.x, area.min.y, area.width(), area.height());
            let letter =
                Image::from_dynamic(letter.to_image().into(), true, RenderAssetUsages::MAIN_WORLD);
            copy.add_glyph(images, key, &letter, place.offset, place.is_alpha_mask).ok()?;
        }
        Some(copy)
    })
}

/// Where the letter that lies at `rect` of one page lies on the other.
fn moved(rect: Rect, from: &FontAtlas, to: &FontAtlas) -> Option<Rect> {
    let area = |page: &FontAtlas, key| {
        Some(page.texture_atlas.textures.get(page.get_glyph_index(key)?.glyph_index)?.as_rect())
    };
    let key = from.glyph_to_atlas_index.keys().find(|&&key| area(from, key) == Some(rect))?;
    area(to, *key)
}

/// Bevy would keep every size and weight that it has ever drawn.
fn free_unused(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<AssetId<Image>> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
