//! Draws the table and then the interface, within the changed areas.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_phase::{
            SortedPhaseItem, SortedRenderPhase, TrackedRenderPass, ViewSortedRenderPhases,
        },
        render_resource::{
            CachedRenderPipelineId, LoadOp, PipelineCache, RenderPassDescriptor, TextureId,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::areas::ChangedAreas;

/// Where this frame is drawn over the last picture. With `None`, that picture is of no use.
#[derive(Resource, Default)]
pub struct AreasToDraw(pub Option<Vec<URect>>);

pub fn take_areas(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    pipelines: Res<PipelineCache>,
    mut changed: ResMut<ChangedAreas>,
    mut to_draw: ResMut<AreasToDraw>,
    mut last_picture: Local<Option<TextureId>>,
) {
    let (view, target) = view.into_inner();
    let (picture, areas) = (target.main_texture().id(), changed.take(view.viewport.zw()));
    // A picture lacks whatever had no pipeline yet.
    let is_complete = pipelines.waiting_pipelines().next().is_none();
    let before = std::mem::replace(&mut *last_picture, is_complete.then_some(picture));
    to_draw.0 = (before == Some(picture)).then_some(areas);
}

/// Sprites are drawn from back to front, so a depth buffer would only cost time and memory.
pub fn drop_depth_test(
    mut sprites: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    mut pipelines: ResMut<PipelineCache>,
    mut without_test: Local<HashMap<CachedRenderPipelineId, CachedRenderPipelineId>>,
) {
    for sprite in sprites.values_mut().flat_map(|phase| phase.items.values_mut()) {
        sprite.pipeline = *without_test.entry(sprite.pipeline).or_insert_with(|| {
            // A pipeline has no descriptor while it is in the queue.
            pipelines.process_queue();
            let mut descriptor = pipelines.get_render_pipeline_descriptor(sprite.pipeline).clone();
            descriptor.depth_stencil = None;
            pipelines.queue_render_pipeline(descriptor)
        });
    }
}

pub fn draw(
    world: &World,
    to_draw: Res<AreasToDraw>,
    view: ViewQuery<(&ExtractedView, &ViewTarget, Option<&UiCameraView>)>,
    views: Query<&ExtractedView>,
    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    nodes: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let camera = view.entity();
    let (view, target, interface) = view.into_inner();
    let mut picture = target.get_color_attachment();
    if to_draw.0.is_some() {
        picture.ops.load = LoadOp::Load;
    }
    let whole = [URect { min: UVec2::ZERO, max: view.viewport.zw() }];
    let areas = to_draw.0.as_deref().unwrap_or(&whole);

    if let Some(sprites) = sprites.get(&view.retained_view_entity) {
        let pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &[Some(picture)],
            ..default()
        });
        draw_within(areas, pass, sprites, camera, world);
    }
    if let Some(&UiCameraView(interface)) = interface
        && let Some(nodes) =
            views.get(interface).ok().and_then(|it| nodes.get(&it.retained_view_entity))
    {
        let pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &[Some(target.get_color_attachment())],
            ..default()
        });
        draw_within(areas, pass, nodes, interface, world);
    }
}

fn draw_within<'w, Item: SortedPhaseItem>(
    areas: &[URect],
    mut pass: TrackedRenderPass<'w>,
    items: &SortedRenderPhase<Item>,
    view: Entity,
    world: &'w World,
) {
    for area in areas {
        pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
        if let Err(error) = items.render(&mut pass, world, view) {
            error!("a part of the window cannot be drawn: {error}");
        }
    }
}

/// While this exists, the picture reaches the window in another way than by its swap chain.
#[derive(Resource)]
pub struct SkipsSwapChain;
