//! What surrounds a page: a sheet, the bar of a full screen, or the parts around a replay.

use bevy::{
    prelude::*,
    ui_widgets::{ScrollArea, ScrollbarThumb},
};

use super::{
    height::KeepsHeight,
    motion::SlidesIn,
    root::{ScreenRoot, ScrollTrack},
};
use crate::{
    common::words::Words,
    contract::{Action, ScreenBehaviour, ScreenEvent},
    kit::{
        art::{Picture, Symbol},
        layout::{BAR_HEIGHT, Layout, LayoutResource},
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Focusable, Page,
            PageStyle, SCREEN_MARGIN, WaitsForPictures, clickable, column, heading,
            picture_of_width, plaque, row, sheet, tool_face, top_bar, wrapping,
        },
    },
};

/// The room between a sheet's edge and what it holds.
const MARGIN: f32 = 22.0;
/// The narrowest interface in which the bar's way back has a word.
const WITH_BACK_WORD: f32 = 700.0;
/// The narrowest in which the game's name is whole beside the tools of the home screen.
const WITH_GAME_NAME: f32 = 470.0;

/// The lowest sheet beside a replay whose buttons stay in place while the rest scrolls.
const WITH_FIXED_BUTTONS: f32 = 190.0;

pub fn frame(
    In((behaviour, page)): In<(ScreenBehaviour, Page)>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Element {
    let Page { style, title, width, body, footer } = page;
    let is_bright =
        matches!(style, PageStyle::Replay { .. } | PageStyle::Celebration(_) | PageStyle::Menu);
    let shade = if is_bright { Colour::Clear } else { Colour::Shade };
    let side = ((layout.interface_width() - width) / 2.0).max(SCREEN_MARGIN);
    let has_back_word = layout.interface_width() >= WITH_BACK_WORD;
    let back_face = |id, look: ControlStyle| {
        tool_face(Symbol::Back, words.get(id), has_back_word, look.text_colour())
    };
    let back =
        || back_button(ControlStyle::Plain, back_face("go-back", ControlStyle::Plain), &words);
    let mut backdrop = None;
    let dialog = match style {
        PageStyle::Sheet(emblem) => {
            let header = sheet_header(emblem, &title, &words);
            let dialog = sheet(column(
                0.0,
                [header, scrolling(body, MARGIN), buttons(footer, JustifyContent::End)],
            ));
            let width = width.min((0.96 * layout.interface_width()).floor());
            let dialog =
                dialog.with((SlidesIn, BorderPaint(Colour::Hairline))).style(move |node| {
                    (node.width, node.max_height) = (px(width), percent(95));
                    node.padding = UiRect::ZERO;
                });
            if behaviour.keeps_height { dialog.with(KeepsHeight) } else { dialog }
        }
        PageStyle::Full(tools) => {
            let body = scrolling(body, side).with(SlidesIn).style(|node| node.padding.top = px(6));
            whole_window(column(0.0, [bar([back()], &title, tools), body]))
        }
        PageStyle::List { tools, beside } => {
            let beside = beside
                .style(|node| (node.flex_shrink, node.margin) = (0.0, UiRect::vertical(px(10))));
            let both = row(0.0, [scrolling(body, SCREEN_MARGIN).grow(), beside])
                .with(SlidesIn)
                .style(|node| {
                    (node.flex_grow, node.flex_basis, node.min_height) = (1.0, px(0), px(0));
                    (node.align_items, node.padding) = (
                        AlignItems::Stretch,
                        UiRect::new(px(side - SCREEN_MARGIN), px(side), px(0), px(0)),
                    );
                });
            whole_window(column(0.0, [bar([back()], &title, tools), both]))
        }
        PageStyle::Middle => {
            whole_window(column(0.0, [bar([back()], &title, vec![]), in_the_middle(body, side)]))
        }
        PageStyle::Home { tools, is_back_gold } => {
            let look = if is_back_gold { ControlStyle::Primary } else { ControlStyle::Plain };
            let mut back = back_button(look, back_face("home-resume", look), &words);
            if is_back_gold {
                let enter = Some(ControlAction::send(ScreenEvent::Back));
                back = back.with(Focusable { enter, sideways: None });
            }
            let body = in_the_middle(body, side);
            let name = (layout.interface_width() >= WITH_GAME_NAME)
                .then(|| heading(&title).with(TextLayout::no_wrap()));
            let name = row(10.0, [picture_of_width(Picture::Icon, 34.0)]).holding(name);
            let tools = row(6.0, tools).style(|node| node.justify_content = JustifyContent::End);
            let parts = [row(0.0, [back]).grow(), name.with(AccessRole::Decoration), tools.grow()];
            whole_window(column(0.0, [top_bar(parts), body]))
        }
        PageStyle::Menu => {
            let height = layout.interface_height() - BAR_HEIGHT - 12.0;
            plaque(column(0.0, [scrolling(body, 6.0)])).style(|node| {
                (node.position_type, node.right, node.top) =
                    (PositionType::Absolute, px(8), px(BAR_HEIGHT + 6.0));
                (node.width, node.max_height, node.padding) = (px(width), px(height), UiRect::ZERO);
            })
        }
        PageStyle::Ending => ending(body, footer, width, &layout),
        PageStyle::Celebration(behind) => {
            backdrop = Some(
                whole_window(behind)
                    .with((AccessRole::Decoration, WaitsForPictures))
                    .placed_at(Vec2::ZERO),
            );
            ending(body, footer, width, &layout)
        }
        PageStyle::Replay { tools, controls } => {
            let parts = around_a_replay(body, footer, controls, &layout);
            whole_window(column(0.0, [bar([back()], &title, tools)]).holding(parts))
        }
    };
    let dialog = dialog.with((AccessRole::Dialog, AccessLabel::name(title)));
    // In a row, all its text would first be measured at its narrowest.
    whole_window(column(0.0, backdrop).holding([dialog]).centred())
        .with((ScreenRoot, GlobalZIndex(1), BackgroundPaint(shade)))
        .placed_at(Vec2::ZERO)
}

fn whole_window(element: Element) -> Element {
    element.style(|node| (node.width, node.height) = (percent(100), percent(100)))
}

fn in_the_middle(body: Vec<Element>, margin: f32) -> Element {
    scrolling(body, margin)
        .with(SlidesIn)
        .style(|node| node.justify_content = JustifyContent::Center)
}

fn back_button(look: ControlStyle, face: Element, words: &Words) -> Element {
    let button = clickable(look, ControlAction::send(ScreenEvent::Back), face);
    words.with_key_of(Action::Escape, button)
}

fn sheet_header(emblem: Element, name: &str, words: &Words) -> Element {
    let close = tool_face(Symbol::Close, words.get("close"), false, Colour::Muted);
    let close = back_button(ControlStyle::Bare, close, words)
        .style(|node| node.align_self = AlignSelf::Start);
    row(14.0, [emblem, heading(name).with(AccessRole::Decoration).grow(), close]).style(|node| {
        (node.padding, node.flex_shrink) = (UiRect::new(px(MARGIN), px(10), px(14), px(8)), 0.0);
    })
}

fn ending(body: Vec<Element>, footer: Vec<Element>, width: f32, layout: &Layout) -> Element {
    let width = width.min(layout.interface_width());
    let body = scrolling(body, SCREEN_MARGIN).style(|node| node.flex_grow = 0.0);
    column(0.0, [body, buttons(footer, JustifyContent::Center)])
        .with((SlidesIn, WaitsForPictures))
        .style(move |node| (node.width, node.max_height) = (px(width), percent(100)))
}

fn bar(lead: impl IntoIterator<Item = Element>, name: &str, tools: Vec<Element>) -> Element {
    // A name that has no room is cut short, rather than pushing the tools out.
    let name = row(0.0, [heading(name).with((TextLayout::no_wrap(), AccessRole::Decoration))]);
    let name =
        name.grow().style(|node| (node.overflow, node.margin.left) = (Overflow::clip_x(), px(6)));
    top_bar(lead).holding([name]).holding(tools)
}

/// The parts of a page, which scroll if they must, with this `margin` at either side.
fn scrolling(parts: Vec<Element>, margin: f32) -> Element {
    let parts = parts.into_iter().map(|part| part.style(|node| node.flex_shrink = 0.0));
    // Clipped, or text would count in the scrolling with the height that it has when narrowest.
    let parts = column(12.0, parts).style(|node| {
        (node.flex_shrink, node.overflow) = (0.0, Overflow::clip_y());
        node.overflow_clip_margin = OverflowClipMargin::border_box().with_margin(4.0);
    });
    let area = column(0.0, [parts]).with(ScrollArea).style(move |node| {
        (node.padding, node.overflow) = (UiRect::axes(px(margin), px(6)), Overflow::scroll_y());
        node.min_height = px(0);
    });
    let track = Node {
        position_type: PositionType::Absolute,
        width: px(7),
        right: px(4),
        top: px(4),
        bottom: px(4),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(4)), ..default() };
    let scrollbar = Element::new((track, ScrollTrack))
        .holding([Element::new((thumb, BackgroundPaint(Colour::Clear)))]);
    column(0.0, [area, scrollbar]).style(|node| (node.min_height, node.flex_grow) = (px(0), 1.0))
}

fn buttons(buttons: Vec<Element>, justify: JustifyContent) -> Element {
    let above = px(if buttons.is_empty() { 0 } else { 10 });
    wrapping(8.0, buttons).style(move |node| {
        node.padding = UiRect::new(px(MARGIN), px(MARGIN), above, px(16));
        (node.justify_content, node.flex_shrink) = (justify, 0.0);
    })
}

/// The controls under the cards, and the sheet beside them or, in a narrow window, under those.
fn around_a_replay(
    mut body: Vec<Element>,
    mut footer: Vec<Element>,
    controls: Element,
    layout: &Layout,
) -> [Element; 2] {
    let (window, table) = (layout.window / layout.ui_scale, layout.table.max / layout.ui_scale);
    let (under, beside) = if layout.has_side_sheet() {
        (
            Rect::new(0.0, table.y, table.x, window.y),
            Rect::new(table.x - 8.0, BAR_HEIGHT, window.x, window.y),
        )
    } else {
        let below_controls = table.y + layout.replay_controls_height();
        (
            Rect::new(0.0, table.y - 6.0, window.x, below_controls + 6.0),
            Rect::new(0.0, below_controls - 6.0, window.x, window.y),
        )
    };
    let (under, beside) = (under.inflate(-8.0), beside.inflate(-8.0));
    // A low sheet has no room for buttons that always show.
    if beside.height() < WITH_FIXED_BUTTONS {
        body.append(&mut footer);
    }
    let padding = UiRect::axes(px(14), px(if footer.is_empty() { 0 } else { 4 }));
    let footer = wrapping(6.0, footer.into_iter().map(|it| it.style(|node| node.flex_grow = 1.0)))
        .style(move |node| (node.padding, node.flex_shrink) = (padding, 0.0));
    let findings = sheet(column(0.0, [scrolling(body, 14.0), footer])).placed_at(beside.min);
    [
        controls.placed_at(under.min).style(move |node| {
            (node.width, node.height) = (px(under.width()), px(under.height()));
        }),
        findings.style(move |node| {
            (node.width, node.height) = (px(beside.width()), px(beside.height()));
            node.padding = UiRect::vertical(px(8));
        }),
    ]
}
