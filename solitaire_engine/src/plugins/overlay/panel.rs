//! Puts the top screen's page in a panel.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{focus::ScreenMemory, height::KeepsHeight};
use crate::{
    common::words::Words,
    contract::{Action, Screen, ScreenBehaviour, ScreenEvent, ScreenStack},
    kit::{
        layout::LayoutResource,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, FormResource, Page,
            Pages, TextField, Typed, button_face, clickable, column, row, styled,
        },
    },
};

const MARGIN: f32 = 24.0;

/// Whether the top screen must be built again.
#[derive(Resource, Default)]
pub struct Outdated(pub bool);

/// The root of the screen that shows.
#[derive(Component)]
pub struct ScreenRoot(Screen);

/// A panel that takes the bar's place.
#[derive(Component)]
pub struct Dock;

pub fn fit_dock(dock: Single<&mut Node, With<Dock>>, layout: Res<LayoutResource>) {
    dock.into_inner()
        .map_unchanged(|node| &mut node.height)
        .set_if_neq(px(layout.bar_height() / layout.ui_scale));
}

pub fn rebuild(
    world: &mut World,
    roots: &mut QueryState<(Entity, &ScreenRoot)>,
    bodies: &mut QueryState<(Entity, &ChildOf, &mut ScrollPosition), With<ScrollArea>>,
    fields: &mut QueryState<&TextField>,
) -> Result {
    if !std::mem::take(&mut world.resource_mut::<Outdated>().0) {
        return Ok(());
    }
    if let Ok((root, &ScreenRoot(screen))) = roots.single(world) {
        let scroll = bodies.single(world)?.2.y;
        if let Some(place) = world.resource_mut::<ScreenMemory>().0.get_mut(&screen) {
            place.scroll = scroll;
        }
        world.despawn(root);
    }
    let Some(screen) = world.resource::<ScreenStack>().top() else { return Ok(()) };
    let (build, behaviour) =
        *world.resource::<Pages>().0.get(&screen).ok_or("a screen has no page")?;
    let page = world.run_system(build)?;
    world.run_system_cached_with(frame, (screen, behaviour, page))?.spawn(world);

    let scroll = world.resource_mut::<ScreenMemory>().0.entry(screen).or_default().scroll;
    let (body, parent, mut position) = bodies.single_mut(world)?;
    position.y = scroll;
    let parent = parent.clone();
    scrollbar(body).with(parent).spawn(world);

    for TextField { id, initial, .. } in fields.iter(world).cloned().collect::<Vec<_>>() {
        let typed = Typed { before: initial, ..default() };
        world.resource_mut::<FormResource>().0.entry(id).or_insert(typed);
    }
    Ok(())
}

fn frame(
    In((screen, behaviour, page)): In<(Screen, ScreenBehaviour, Page)>,
    words: Words,
) -> Element {
    let escape = words.keymap.first_chord(Action::ESCAPE);
    let close = button_face(ControlStyle::Bare, words.get("close"));
    let close = clickable(ControlStyle::Bare, ControlAction::send(ScreenEvent::Back), close);
    let title =
        styled(&page.title, if behaviour.shows_replay { 16.0 } else { 22.0 }, 650, Colour::Text)
            .with(AccessRole::Decoration)
            .grow();
    let header = row(12.0, [title, words.keyed(ControlStyle::Bare, escape, close)]).style(|node| {
        node.padding = UiRect::new(px(MARGIN), px(MARGIN - 12.0), px(14), px(8));
        node.flex_shrink = 0.0;
    });

    let parts = page.body.into_iter().map(|part| part.style(|node| node.flex_shrink = 0.0));
    // Clipped, or text would count in the scrolling with the height that it has when narrowest.
    let parts = column(16.0, parts).style(|node| {
        (node.flex_shrink, node.overflow) = (0.0, Overflow::clip_y());
        node.overflow_clip_margin = OverflowClipMargin::border_box().with_margin(4.0);
    });
    let body = column(16.0, [parts]).with(ScrollArea).style(|node| {
        node.padding = UiRect::axes(px(MARGIN), px(4));
        node.overflow = Overflow::scroll_y();
        node.min_height = px(0);
    });
    let body = column(0.0, [body]).style(|node| (node.min_height, node.flex_grow) = (px(0), 1.0));

    if behaviour.shows_replay {
        let dock = column(0.0, [header, body]).with((
            BackgroundPaint(Colour::Panel),
            AccessRole::Dialog,
            AccessLabel::name(page.title),
        ));
        return row(0.0, [dock.with(Dock).style(|node| node.width = percent(100))])
            .with((ScreenRoot(screen), GlobalZIndex(1)))
            .style(|node| {
                (node.width, node.position_type) = (percent(100), PositionType::Absolute)
            });
    }

    let above_footer = px(if page.footer.is_empty() { 0 } else { 14 });
    let footer = row(8.0, page.footer).style(move |node| {
        node.padding = UiRect::new(px(MARGIN), px(MARGIN), above_footer, px(20));
        node.justify_content = JustifyContent::End;
        (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(8));
        node.flex_shrink = 0.0;
    });

    let panel = column(0.0, [header, body, footer])
        .with((
            BackgroundPaint(Colour::Panel),
            BorderPaint(Colour::Line),
            AccessRole::Dialog,
            AccessLabel::name(page.title),
        ))
        .style(move |node| {
            (node.width, node.max_width) = (px(page.width), percent(96));
            node.max_height = percent(95);
            node.border = UiRect::all(px(1));
            node.border_radius = BorderRadius::all(px(16));
        });
    let panel = if behaviour.keeps_height { panel.with(KeepsHeight) } else { panel };
    row(0.0, [panel])
        .with((ScreenRoot(screen), GlobalZIndex(1), BackgroundPaint(Colour::Shade)))
        .style(|node| {
            (node.width, node.height) = (percent(100), percent(100));
            node.position_type = PositionType::Absolute;
            node.justify_content = JustifyContent::Center;
        })
}

fn scrollbar(body: Entity) -> Element {
    let track = Node {
        position_type: PositionType::Absolute,
        width: px(7),
        right: px(8),
        top: px(4),
        bottom: px(4),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(4)), ..default() };
    Element::new((track, Scrollbar::new(body, ControlOrientation::Vertical, 32.0)))
        .holding([Element::new((thumb, BackgroundPaint(Colour::Clear)))])
}

/// How far a scroll area can scroll, in interface units.
pub fn scroll_range(body: &ComputedNode) -> f32 {
    (body.content_size().y - body.size().y).max(0.0) * body.inverse_scale_factor
}

pub fn show_scrollbar(
    body: Single<&ComputedNode, With<ScrollArea>>,
    thumb: Single<&mut BackgroundPaint, With<ScrollbarThumb>>,
) {
    // By colour, as it is too late in the frame to change what is visible.
    let needed = scroll_range(&body) > 5.0;
    thumb.into_inner().0 = if needed { Colour::Line } else { Colour::Clear };
}
