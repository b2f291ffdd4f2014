//! Compares what is about to be drawn with the frame before.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::view::ExtractedView,
    sprite_render::{
        ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpriteAssetEvents,
    },
    ui_render::{ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType},
};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput, egui::epaint::Primitive};

use super::areas::ChangedAreas;

/// One thing that is drawn: a hash of how it looks, and the physical pixels that it may touch.
type Drawn = (u64, Rect);

pub fn find(
    view: Single<&ExtractedView, With<Camera2d>>,
    (sprites, slices): (Res<ExtractedSprites>, Res<ExtractedSlices>),
    nodes: Res<ExtractedUiNodes>,
    egui: Query<(&EguiRenderOutput, &EguiPixelsPerPoint)>,
    image_events: Res<SpriteAssetEvents>,
    mut before: Local<HashMap<u64, Rect>>,
    mut egui_before: Local<Vec<Rect>>,
    mut changed: ResMut<ChangedAreas>,
) {
    let pixels_from_world = pixels_from_world(&view);
    let sprites = sprites.sprites.iter();
    let sprites = sprites.map(|it| (it.image_handle_id, sprite(it, &slices, pixels_from_world)));
    let nodes = nodes.uinodes.iter().map(|it| (it.image, node(it, &nodes.glyphs)));
    let mut now = HashMap::with_capacity(before.len());
    for (image, (hash, area)) in sprites.chain(nodes) {
        let is_new = |event: &AssetEvent<Image>| event.is_added(image) || event.is_modified(image);
        if before.remove(&hash).is_none() || image_events.images.iter().any(is_new) {
            changed.add(area);
        }
        now.insert(hash, area);
    }
    std::mem::replace(&mut *before, now).into_values().for_each(|gone| changed.add(gone));

    // egui's own pass draws all that it has, so whatever lies under that is drawn again too.
    let shapes = egui.iter().flat_map(|(output, scale)| egui_areas(output, scale.pixels_per_point));
    let gone = std::mem::replace(&mut *egui_before, shapes.collect());
    gone.iter().chain(&*egui_before).for_each(|&area| changed.add(area));
}

fn pixels_from_world(view: &ExtractedView) -> Mat4 {
    let half = view.viewport.zw().as_vec2() / 2.0;
    let pixels_from_clip = Mat4::from_translation(half.extend(0.0))
        * Mat4::from_scale(Vec3::new(half.x, -half.y, 1.0));
    pixels_from_clip * view.clip_from_view * view.world_from_view.to_matrix().inverse()
}

fn sprite(sprite: &ExtractedSprite, slices: &ExtractedSlices, pixels_from_world: Mat4) -> Drawn {
    let own = match sprite.kind {
        ExtractedSpriteKind::Single { anchor, custom_size, .. } => {
            // A sprite has no size only while it is blank.
            let size = custom_size.unwrap_or_default();
            Rect::from_center_size(-anchor * size, size)
        }
        ExtractedSpriteKind::Slices { ref indices } => {
            let slices = slices.slices.get(indices.clone()).into_iter().flatten();
            slices
                .fold(Rect::EMPTY, |all, it| all.union(Rect::from_center_size(it.offset, it.size)))
        }
    };
    let place = pixels_from_world * sprite.transform.to_matrix();
    let area = bounds(own, |corner| place.transform_point3(corner.extend(0.0)).xy());
    let mut hasher = FixedHasher.build_hasher();
    (sprite.main_entity, sprite.image_handle_id).hash(&mut hasher);
    write(&mut hasher, &[&place.to_cols_array(), &sides(own), &sprite.color.to_f32_array()]);
    (hasher.finish(), area)
}

fn node(node: &ExtractedUiNode, glyphs: &[ExtractedGlyph]) -> Drawn {
    let mut hasher = FixedHasher.build_hasher();
    node.image.hash(&mut hasher);
    let own = match node.item {
        ExtractedUiItem::Node { color, rect, border_radius, border, node_type, .. } => {
            let corners: [f32; 4] = border_radius.into();
            let edges = sides(Rect { min: border.min_inset, max: border.max_inset });
            write(&mut hasher, &[&color.to_f32_array(), &sides(rect), &corners, &edges]);
            hasher.write_u32(if let NodeType::Border(flags) = node_type { flags } else { 0 });
            Rect::from_center_size(Vec2::ZERO, rect.size())
        }
        ExtractedUiItem::Glyphs { ref range } => {
            glyphs.get(range.clone()).into_iter().flatten().fold(Rect::EMPTY, |all, glyph| {
                let (colour, place) = (glyph.color.to_f32_array(), glyph.translation.to_array());
                write(&mut hasher, &[&colour, &place, &sides(glyph.rect)]);
                all.union(Rect::from_center_size(glyph.translation, glyph.rect.size()))
            })
        }
    };
    let place = node.transform;
    let area = bounds(own, |corner| place.transform_point2(corner));
    let area = node.clip.map_or(area, |clip| area.intersect(clip));
    write(&mut hasher, &[&place.to_cols_array(), &sides(area), &[node.z_order]]);
    (hasher.finish(), area)
}

fn egui_areas(output: &EguiRenderOutput, scale: f32) -> impl Iterator<Item = Rect> {
    output.paint_jobs.iter().map(move |job| {
        let area = match &job.primitive {
            Primitive::Mesh(mesh) => mesh.calc_bounds().intersect(job.clip_rect),
            Primitive::Callback(_) => job.clip_rect,
        } * scale;
        Rect { min: Vec2::new(area.min.x, area.min.y), max: Vec2::new(area.max.x, area.max.y) }
    })
}

/// The upright rectangle around `own`, once its corners have been moved by `place`.
fn bounds(own: Rect, place: impl Fn(Vec2) -> Vec2) -> Rect {
    let corners = [own.min, own.max, own.min.with_x(own.max.x), own.min.with_y(own.max.y)];
    corners.map(place).into_iter().fold(Rect::EMPTY, |all, corner| all.union_point(corner))
}

fn sides(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}

fn write(hasher: &mut impl Hasher, numbers: &[&[f32]]) {
    numbers.iter().copied().flatten().for_each(|number| hasher.write_u32(number.to_bits()));
}
