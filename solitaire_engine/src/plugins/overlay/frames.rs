//! What surrounds a page: a sheet, the bar of a full screen, or the parts around a replay.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{height::KeepsHeight, motion::SlidesIn, panel::ScreenRoot};
use crate::{
    common::words::Words,
    contract::{Action, Screen, ScreenBehaviour, ScreenEvent},
    kit::{
        art::Symbol,
        layout::{BAR_HEIGHT, Layout, LayoutResource, REPLAY_PARTS},
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Page, PageStyle,
            SCREEN_MARGIN, clickable, column, heading, row, sheet, tool_face, top_bar, wrapping,
        },
    },
};

/// The room between a sheet's edge and what it holds.
const MARGIN: f32 = 22.0;
/// The narrowest interface in which the bar's way back has a word.
const WITH_BACK_WORD: f32 = 700.0;

pub fn frame(
    In((screen, behaviour, page)): In<(Screen, ScreenBehaviour, Page)>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Element {
    let Page { style, title, width, body, footer } = page;
    let shade = if matches!(style, PageStyle::Replay(_)) { Colour::Clear } else { Colour::Shade };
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
            let side = ((layout.interface_width() - width) / 2.0).max(SCREEN_MARGIN);
            let body = scrolling(body, side).with(SlidesIn).style(|node| node.padding.top = px(6));
            whole_window(column(0.0, [bar(screen, &title, tools, &layout, &words), body]))
        }
        PageStyle::Ending => {
            let width = width.min(layout.interface_width());
            let body = scrolling(body, SCREEN_MARGIN).style(|node| node.flex_grow = 0.0);
            column(0.0, [body, buttons(footer, JustifyContent::Center)])
                .with(SlidesIn)
                .style(move |node| (node.width, node.max_height) = (px(width), percent(100)))
        }
        PageStyle::Replay(controls) => {
            let bar = bar(screen, &title, footer, &layout, &words);
            whole_window(column(0.0, [bar]).holding(around_a_replay(body, controls, &layout)))
        }
    };
    let dialog = dialog.with((AccessRole::Dialog, AccessLabel::name(title)));
    // In a row, all its text would first be measured at its narrowest.
    whole_window(column(0.0, [dialog]).centred())
        .with((ScreenRoot(screen), GlobalZIndex(1), BackgroundPaint(shade)))
        .placed_at(Vec2::ZERO)
}

fn whole_window(element: Element) -> Element {
    element.style(|node| (node.width, node.height) = (percent(100), percent(100)))
}

fn back_button(look: ControlStyle, face: Element, words: &Words) -> Element {
    let button = clickable(look, ControlAction::send(ScreenEvent::Back), face);
    words.keyed(words.keymap.first_chord(Action::Escape), button)
}

fn sheet_header(emblem: Element, name: &str, words: &Words) -> Element {
    let close = tool_face(Symbol::Close, words.get("close"), false, Colour::Muted);
    let close = back_button(ControlStyle::Bare, close, words)
        .style(|node| node.align_self = AlignSelf::Start);
    row(14.0, [emblem, heading(name).with(AccessRole::Decoration).grow(), close]).style(|node| {
        (node.padding, node.flex_shrink) = (UiRect::new(px(MARGIN), px(10), px(14), px(8)), 0.0);
    })
}

fn bar(screen: Screen, name: &str, tools: Vec<Element>, layout: &Layout, words: &Words) -> Element {
    let id = if screen == Screen::Home { "home-resume" } else { "go-back" };
    let face = tool_face(
        Symbol::Back,
        words.get(id),
        layout.interface_width() >= WITH_BACK_WORD,
        Colour::Text,
    );
    // A name that has no room is cut short, rather than pushing the tools out.
    let name = row(0.0, [heading(name).with((TextLayout::no_wrap(), AccessRole::Decoration))]);
    let name =
        name.grow().style(|node| (node.overflow, node.margin.left) = (Overflow::clip_x(), px(6)));
    top_bar([back_button(ControlStyle::Plain, face, words), name]).holding(tools)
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
    column(0.0, [area]).style(|node| (node.min_height, node.flex_grow) = (px(0), 1.0))
}

fn buttons(buttons: Vec<Element>, justify: JustifyContent) -> Element {
    let above = px(if buttons.is_empty() { 0 } else { 10 });
    wrapping(8.0, buttons).style(move |node| {
        node.padding = UiRect::new(px(MARGIN), px(MARGIN), above, px(16));
        (node.justify_content, node.flex_shrink) = (justify, 0.0);
    })
}

/// The controls under the cards, and the sheet beside them or, in a narrow window, under those.
fn around_a_replay(body: Vec<Element>, controls: Element, layout: &Layout) -> [Element; 2] {
    let (window, table) = (layout.window / layout.ui_scale, layout.table.max / layout.ui_scale);
    let (under, beside) = if table.x < window.x {
        (
            Rect::new(0.0, table.y, table.x, window.y),
            Rect::new(table.x - 8.0, BAR_HEIGHT, window.x, window.y),
        )
    } else {
        let below_controls = (table.y + REPLAY_PARTS.y).min(table.y.lerp(window.y, 0.55));
        (
            Rect::new(0.0, table.y - 6.0, window.x, below_controls + 6.0),
            Rect::new(0.0, below_controls - 6.0, window.x, window.y),
        )
    };
    let findings = sheet(column(0.0, [scrolling(body, 14.0)]))
        .style(|node| node.padding = UiRect::vertical(px(8)));
    [(controls, under), (findings, beside)].map(|(part, area)| {
        let area = area.inflate(-8.0);
        part.placed_at(area.min)
            .style(move |node| (node.width, node.height) = (px(area.width()), px(area.height())))
    })
}
