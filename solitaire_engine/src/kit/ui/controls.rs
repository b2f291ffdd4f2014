//! Things to operate: buttons, choices and switches.

use std::sync::Arc;

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, ui::InteractionDisabled};

use super::{
    AccessLabel, AccessRole, ControlAction, Element, SetLevel, column, note, row, styled, symbol,
    text, wrapping,
};
use crate::{
    contract::Chord,
    kit::{
        art::Symbol,
        theme::{BackgroundPaint, BorderPaint, Colour},
    },
};

/// The height of a button with one line of text.
pub const BUTTON_HEIGHT: f32 = 36.0;

/// What a click or a tap on this node does.
#[derive(Component, Clone)]
#[component(storage = "SparseSet")]
pub struct Clickable(pub ControlAction);

/// A stop for the keyboard's focus.
#[derive(Component, Clone, Default)]
#[require(TabIndex, Outline = Outline::new(px(2), px(1), Color::NONE))]
#[component(storage = "SparseSet")]
pub struct Focusable {
    /// What Enter does.
    pub enter: Option<ControlAction>,
    /// What the left and right arrows do. Without it, they move the focus.
    pub sideways: Option<[ControlAction; 2]>,
}

/// A key that clicks this control while its screen shows.
#[derive(Component, Clone)]
#[component(storage = "SparseSet")]
pub struct Shortcut(pub Chord);

/// What a control is called when the pointer rests on it. Its [`Shortcut`] is named too.
#[derive(Component, Clone)]
#[component(storage = "SparseSet")]
pub struct Tooltip(pub String);

/// How a control is coloured.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub enum ControlStyle {
    /// An ordinary button.
    Plain,
    /// The button that most players want.
    Primary,
    /// A button that destroys something.
    Danger,
    /// The option in force.
    Chosen,
    /// No background until it is pointed at.
    Bare,
    /// A button that starts something, but is not the main one.
    Strong,
    /// A whole navy panel that is one button.
    Plaque,
    /// Something that has been won.
    Prize,
    /// A small, sunken button that stands for an option.
    Chip,
}

impl ControlStyle {
    /// The colour of the control's text.
    pub fn text_colour(self) -> Colour {
        match self {
            Self::Primary | Self::Chosen => Colour::DarkText,
            Self::Danger => Colour::Bad,
            Self::Strong => Colour::StrongText,
            Self::Plain | Self::Bare | Self::Plaque | Self::Prize | Self::Chip => Colour::Text,
        }
    }

    /// The colour of its background, brighter when it is pointed at.
    pub fn background(self, hovered: bool) -> Colour {
        match (self, hovered) {
            (Self::Primary, true) => Colour::BrightGold,
            (Self::Primary, false) => Colour::Gold,
            (Self::Chosen, _) => Colour::Chosen,
            (Self::Prize, false) => Colour::GoldTint,
            (Self::Plain | Self::Danger | Self::Bare | Self::Prize | Self::Chip, true) => {
                Colour::Lit
            }
            (Self::Chip, false) => Colour::Inset,
            (Self::Plain | Self::Danger, false) | (Self::Plaque, true) => Colour::Raised,
            (Self::Bare, false) => Colour::Clear,
            (Self::Strong, true) => Colour::LitStrong,
            (Self::Strong, false) => Colour::Strong,
            (Self::Plaque, false) => Colour::Panel,
        }
    }
}

/// Makes `content` a control that the pointer can operate.
pub fn clickable(look: ControlStyle, act: ControlAction, content: Element) -> Element {
    let rim = match look {
        ControlStyle::Bare => Colour::Clear,
        ControlStyle::Plain | ControlStyle::Chosen => Colour::ButtonEdge,
        ControlStyle::Danger => Colour::Bad,
        ControlStyle::Plaque | ControlStyle::Prize => Colour::Hairline,
        ControlStyle::Primary | ControlStyle::Strong | ControlStyle::Chip => Colour::Rim,
    };
    content
        .with((look, Clickable(act), BackgroundPaint(look.background(false)), BorderPaint(rim)))
        .style(|node| {
            (node.border, node.border_radius) = (UiRect::all(px(1)), BorderRadius::all(px(10)));
        })
}

/// Makes `content` a control that the pointer and the keyboard can operate.
pub fn control(look: ControlStyle, act: ControlAction, content: Element) -> Element {
    clickable(look, act.clone(), content).with(Focusable { enter: Some(act), sideways: None })
}

/// A button with a symbol and a word.
pub fn button(look: ControlStyle, icon: Symbol, label: String, act: ControlAction) -> Element {
    control(look, act, button_face(look, icon, label))
}

/// A button that steps through something. With no `step` left it fades but keeps the focus, so
/// that one Enter too many cannot press its neighbour.
pub fn step_button(
    icon: Symbol,
    label: String,
    shows_word: bool,
    step: Option<ControlAction>,
) -> Element {
    let colour = if step.is_some() { Colour::Text } else { Colour::Disabled };
    let face = tool_face(icon, label, shows_word, colour);
    match step {
        Some(step) => control(ControlStyle::Plain, step, face),
        None => control(ControlStyle::Plain, ControlAction::nothing(), face)
            .with((InteractionDisabled, BorderPaint(Colour::Line))),
    }
}

/// The inside of a button.
pub fn button_face(look: ControlStyle, icon: Symbol, label: String) -> Element {
    tool_face(icon, label, true, look.text_colour())
}

/// The inside of a button that may have no room for its word, which its tooltip then gives.
pub fn tool_face(icon: Symbol, label: String, shows_word: bool, colour: Colour) -> Element {
    let word = shows_word.then(|| styled(&label, 15.0, 600, colour));
    let face = row(7.0, [symbol(icon, 20.0, colour)]).holding(word).centred().style(move |node| {
        (node.min_height, node.max_width) = (px(BUTTON_HEIGHT), percent(100));
        node.flex_shrink = 0.0;
        node.padding = UiRect::axes(px(if shows_word { 12 } else { 8 }), px(4));
    });
    if shows_word { face } else { face.with((AccessLabel::name(&label), Tooltip(label))) }
}

/// The rounded background of a set of options.
fn track(options: Element) -> Element {
    options
        .with((BackgroundPaint(Colour::Inset), BorderPaint(Colour::Rim), AccessRole::Choice))
        .style(|node| {
            (node.padding, node.border) = (UiRect::all(px(2)), UiRect::all(px(1)));
            (node.max_width, node.flex_shrink) = (percent(100), 0.0);
            node.border_radius = BorderRadius::all(px(17));
        })
}

/// One of several options, side by side; `pick` gives what choosing each does.
pub fn choice<T: Copy + PartialEq>(
    current: T,
    options: impl IntoIterator<Item = (T, String)>,
    pick: impl Fn(T) -> ControlAction,
) -> Element {
    marked_choice(current, options, |_| None, pick)
}

/// The same, where an option can have a `mark` before its label.
pub fn marked_choice<T: Copy + PartialEq>(
    current: T,
    options: impl IntoIterator<Item = (T, String)>,
    mark: impl Fn(T) -> Option<Element>,
    pick: impl Fn(T) -> ControlAction,
) -> Element {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let segments = values.iter().zip(labels).map(|(&value, label)| {
        let look = if value == current { ControlStyle::Chosen } else { ControlStyle::Bare };
        let label = styled(label, 14.0, 500, look.text_colour()).with(TextLayout::no_wrap());
        clickable(look, pick(value), row(5.0, mark(value)).holding([label]))
            .with(AccessRole::Option(value == current))
            .centred()
            .style(|node| {
                (node.height, node.padding) = (px(28), UiRect::horizontal(px(6)));
                (node.flex_grow, node.border_radius) = (1.0, BorderRadius::MAX);
            })
    });
    track(row(1.0, segments))
        .with(stepping(current, &values, &pick))
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
}

/// A focus stop at which the arrows step through `values`, and Enter goes round them.
pub fn stepping<T: Copy + PartialEq>(
    current: T,
    values: &[T],
    pick: impl Fn(T) -> ControlAction,
) -> Focusable {
    let at = values.iter().position(|&value| value == current).unwrap_or(0);
    let next = values.get(at + 1);
    let pick = |value: Option<&T>| pick(value.copied().unwrap_or(current));
    Focusable {
        enter: Some(pick(next.or(values.first()))),
        sideways: Some([pick(values.get(at.saturating_sub(1))), pick(next)]),
    }
}

/// A switch; `set` gives what turning it on or off does.
pub fn switch(on: bool, set: impl Fn(bool) -> ControlAction) -> Element {
    let size = px(18);
    let knob = Node { width: size, height: size, border_radius: BorderRadius::MAX, ..default() };
    let groove = Node {
        width: px(44),
        flex_shrink: 0.0,
        padding: UiRect::all(px(2)),
        border: UiRect::all(px(1)),
        margin: UiRect::vertical(px(3)),
        justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let look = if on { ControlStyle::Strong } else { ControlStyle::Plain };
    Element::new((groove, look, Clickable(set(!on)), stepping(on, &[false, true], set)))
        .with((
            AccessRole::Switch(on),
            BackgroundPaint(look.background(false)),
            BorderPaint(Colour::ButtonEdge),
        ))
        .holding([Element::new((
            knob,
            BackgroundPaint(if on { Colour::Gold } else { Colour::Disabled }),
        ))])
}

/// A level from 10 to 100, as ten rising bars; `set` gives what choosing each does.
pub fn meter(level: u8, set: impl Fn(u8) -> ControlAction + Send + Sync + 'static) -> Element {
    let steps: Vec<u8> = (10..=100).step_by(10).collect();
    let bars = steps.iter().map(|&step| {
        let colour = if step <= level { Colour::Gold } else { Colour::Lit };
        let (width, height) = (px(12), px(6 + step / 5));
        let bar = Node { width, height, border_radius: BorderRadius::all(px(3)), ..default() };
        clickable(
            ControlStyle::Bare,
            set(step),
            row(0.0, [Element::new((bar, BackgroundPaint(colour)))]),
        )
        .style(|node| (node.height, node.padding) = (px(32), UiRect::all(px(2))))
        .style(|node| node.align_items = AlignItems::End)
    });
    row(0.0, bars)
        .with((AccessRole::Meter(level), stepping(level.clamp(10, 100) / 10 * 10, &steps, &set)))
        .with(SetLevel(Arc::new(move |level| set(level.round() as u8))))
        .style(|node| node.border_radius = BorderRadius::all(px(8)))
}

/// A control with its label on the left, and an explanation if it needs one.
pub fn labelled(label: String, explanation: Option<String>, control: Element) -> Element {
    let control =
        control.with(AccessLabel { name: label.clone(), description: explanation.clone() });
    let words =
        column(0.0, [text(label)]).holding(explanation.map(note)).with(AccessRole::Decoration);
    wrapping(16.0, [words.at_least(170.0), control])
}
