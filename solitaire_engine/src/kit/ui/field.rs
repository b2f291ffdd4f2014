//! One-line text fields. Their text lives outside the entities, so it outlasts a rebuilt screen.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Focusable, button, caption,
    column, note, row, text, wrapping,
};
use crate::{
    contract::BrowseRequestEvent,
    kit::{
        art::Symbol,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
    },
};

/// A text field. Its children are the text before the caret, the caret, and the text after.
#[derive(Component, Clone, Debug, Default)]
pub struct TextField {
    /// The name that its text goes by in [`FormResource`].
    pub id: &'static str,
    /// What it holds when its screen opens.
    pub initial: String,
    /// Whether it shows dots instead of its text.
    pub secret: bool,
}

/// What has been typed in a field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The text before the caret.
    pub before: String,
    /// The text after the caret.
    pub after: String,
    /// What an input method is composing at the caret. It shows, but is no part of the text yet.
    pub draft: String,
    /// Whether all of it is selected.
    pub selected: bool,
}

/// The fields of the top screen. Written by `OverlayPlugin`.
#[derive(Resource, Default)]
pub struct FormResource(pub HashMap<&'static str, Typed>);

impl FormResource {
    /// The text of a field.
    pub fn text(&self, id: &str) -> String {
        self.0.get(id).map(|typed| format!("{}{}", typed.before, typed.after)).unwrap_or_default()
    }
}

/// A text field in which Enter does `submit`.
pub fn text_field(field: TextField, submit: ControlAction) -> Element {
    let half = || {
        text("")
            .with((TextLayout::no_wrap(), BackgroundPaint(Colour::Clear)))
            .style(|node| node.flex_shrink = 0.0)
    };
    let caret = Node { width: px(2), height: px(20), flex_shrink: 0.0, ..default() };
    // Growing keeps short text on the left, while long text shows its end.
    let after = half().style(|node| node.flex_grow = 1.0);
    row(0.0, [half(), Element::new((caret, BackgroundPaint(Colour::Clear))), after])
        .with((field, Focusable { enter: Some(submit), sideways: None }))
        .with((BackgroundPaint(Colour::Raised), BorderPaint(Colour::ButtonEdge)))
        .style(|node| {
            node.height = px(38);
            node.padding = UiRect::horizontal(px(12));
            node.border = UiRect::all(px(1));
            node.border_radius = BorderRadius::all(px(8));
            node.justify_content = JustifyContent::FlexEnd;
            node.overflow = Overflow::clip();
        })
}

/// A text field under its label, which is the message that has the field's id.
pub fn form_field(field: TextField, submit: ControlAction, strings: &Strings) -> Element {
    field_with_button(field, submit, None, strings)
}

/// A [`form_field`] for a folder's path, beside a button that opens the system's dialog.
pub fn folder_field(field: TextField, submit: ControlAction, strings: &Strings) -> Element {
    let browse = ControlAction::send(BrowseRequestEvent(field.id));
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
