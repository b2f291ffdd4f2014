//! One-line text fields. Bevy's editor keeps the caret and the selection, and draws them.

use std::{collections::HashMap, time::Duration};

use bevy::{
    prelude::*,
    text::{EditableText, FontHinting, LineHeight, TextCursorStyle},
    ui::widget::{TextNodeFlags, TextScroll},
};

use super::{
    AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Focusable, button, caption,
    column, note, wrapping,
};
use crate::{
    contract::{BrowseFor, BrowseRequestEvent},
    kit::{
        art::Symbol,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour, TextPaint},
    },
};

/// A text field.
#[derive(Component, Clone, Debug, Default)]
#[require(Node, EditableText = editor(), TextCursorStyle, TextNodeFlags, TextScroll)]
#[require(bevy::ui::ContentSize)]
pub struct TextField {
    /// The name that its text goes by in [`FormResource`].
    pub id: &'static str,
    /// What it holds when its screen opens.
    pub initial: String,
    /// Whether it shows dots instead of its text.
    pub secret: bool,
}

/// A caret that blinked would keep an idle game drawing.
fn editor() -> EditableText {
    EditableText { cursor_blink_period: Duration::MAX, cursor_width: 0.12, ..default() }
}

impl TextField {
    /// What it shows for `text`.
    pub fn shown(&self, text: &str) -> String {
        text.chars().map(|letter| if self.secret { '•' } else { letter }).collect()
    }
}

/// The text of each field of the top screen. Written by `OverlayPlugin`.
#[derive(Resource, Default)]
pub struct FormResource(pub HashMap<&'static str, String>);

impl FormResource {
    /// The text of a field.
    pub fn text(&self, id: &str) -> String {
        self.0.get(id).cloned().unwrap_or_default()
    }
}

/// A text field in which Enter does `submit`.
pub fn text_field(field: TextField, submit: ControlAction) -> Element {
    let node = Node {
        height: px(38),
        padding: UiRect::axes(px(12), px(8)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    Element::new((field, node, Focusable { enter: Some(submit), sideways: None }))
        .with((TextFont::from_font_size(15.0), TextLayout::no_wrap(), LineHeight::Px(20.0)))
        .with((FontHinting::Disabled, TextPaint(Colour::Text)))
        .with((BackgroundPaint(Colour::Raised), BorderPaint(Colour::ButtonEdge)))
}

/// A text field under its label, which is the message that has the field's id.
pub fn form_field(field: TextField, submit: ControlAction, strings: &Strings) -> Element {
    field_with_button(field, submit, None, strings)
}

/// A [`form_field`] for a path, beside a button that opens the system's dialog.
pub fn path_field(
    field: TextField,
    wanted: BrowseFor,
    submit: ControlAction,
    strings: &Strings,
) -> Element {
    let browse = ControlAction::send(BrowseRequestEvent(field.id, wanted));
    let browse = button(ControlStyle::Plain, Symbol::Folder, strings.get("browse"), browse);
    field_with_button(field, submit, Some(browse), strings)
}

/// A [`form_field`], with a button after it if there is one.
pub fn field_with_button(
    field: TextField,
    submit: ControlAction,
    button: Option<Element>,
    strings: &Strings,
) -> Element {
    let (label, explanation) = (strings.get(field.id), strings.explanation(field.id));
    let field = text_field(field, submit)
        .with(AccessLabel { name: label.clone(), description: explanation.clone() });
    let field = match button {
        Some(button) => wrapping(8.0, [field.at_least(180.0), button]),
        None => field,
    };
    let explanation = explanation.map(|words| note(words).with(AccessRole::Decoration));
    column(4.0, [caption(&label).with(AccessRole::Decoration), field]).holding(explanation)
}
