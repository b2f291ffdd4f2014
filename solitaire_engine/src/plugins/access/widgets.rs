//! The top screen, or else the bar, as a screen reader meets it.

use accesskit::{Action, Node as Item, NodeId, Role, Toggled};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
    ui::InteractionDisabled,
};

use super::tree::{Key, Outline, Target, node_at};
use crate::{
    contract::*,
    kit::{text::Strings, ui::*},
};

#[derive(QueryData)]
pub struct Widget {
    node: &'static Node,
    size: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    children: Option<&'static Children>,
    meaning: Option<&'static Meaning>,
    spoken: Option<&'static Spoken>,
    text: Option<&'static Text>,
    field: Option<&'static TextField>,
    click: Option<&'static Clickable>,
    stop: Option<&'static Focusable>,
    shortcut: Option<&'static Shortcut>,
    disabled: Has<InteractionDisabled>,
}

#[derive(SystemParam)]
pub struct Widgets<'w, 's> {
    widgets: Query<'w, 's, Widget>,
    tops: Query<'w, 's, (Entity, &'static Meaning)>,
    focus: Res<'w, ScreenFocusResource>,
    form: Res<'w, FormResource>,
    strings: Res<'w, Strings>,
}

/// Where a walk has got to. Nodes are known by their place, which outlasts a rebuilt screen.
struct Walk<'a> {
    outline: &'a mut Outline,
    screen: Option<Screen>,
    count: u32,
}

impl Widgets<'_, '_> {
    pub fn describe(&self, screen: Option<Screen>, outline: &mut Outline) -> Vec<NodeId> {
        let wanted = if screen.is_some() { Meaning::Dialog } else { Meaning::Toolbar };
        let mut walk = Walk { outline, screen, count: 0 };
        let tops = self.tops.iter().filter(|(_, meaning)| **meaning == wanted);
        tops.flat_map(|(top, _)| self.visit(top, None, &mut walk)).collect()
    }

    fn shown(&self, entity: Entity) -> Option<WidgetItem<'_, '_>> {
        let widget = self.widgets.get(entity).ok()?;
        (widget.node.display != Display::None && widget.meaning != Some(&Meaning::Decoration))
            .then_some(widget)
    }

    /// All the words in a node, or the name that stands for them.
    fn words(&self, entity: Entity) -> String {
        let Some(widget) = self.shown(entity) else { return String::new() };
        let own = widget.spoken.map(|spoken| &spoken.name).or(widget.text.map(|text| &text.0));
        own.cloned().unwrap_or_else(|| self.words_of_children(&widget))
    }

    fn words_of_children(&self, widget: &WidgetItem) -> String {
        let parts = widget.children.into_iter().flatten().map(|&child| self.words(child));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ").replace(".,", ".")
    }

    /// The nodes for `entity`. `stop` is the focus stop that it lies within.
    fn visit(&self, entity: Entity, stop: Option<Entity>, walk: &mut Walk) -> Vec<NodeId> {
        let Some(widget) = self.shown(entity) else { return Vec::new() };
        let stop = widget.stop.map(|_| entity).or(stop);
        let inside = |walk: &mut Walk| -> Vec<NodeId> {
            widget
                .children
                .into_iter()
                .flatten()
                .flat_map(|&child| self.visit(child, stop, walk))
                .collect()
        };
        let Some(role) = role(&widget) else { return inside(walk) };
        walk.count += 1;
        let key = Key::Widget(walk.screen, walk.count, role);

        let area = Rect::from_center_size(widget.place.translation, widget.size.size());
        let mut item = node_at(role, self.words(entity), area);
        self.add_state(&widget, &mut item);
        if matches!(role, Role::Dialog | Role::Toolbar | Role::RadioGroup) {
            item.set_children(inside(walk));
        }

        // The keyboard's place in a choice is the option in force.
        let has_keyboard = match widget.meaning {
            Some(Meaning::Option(chosen)) => *chosen,
            Some(Meaning::Choice) => false,
            _ => widget.stop.is_some(),
        };
        let focused = has_keyboard && stop == self.focus.0;
        if role == Role::Dialog && walk.outline.focus.is_none() {
            // There is nothing to step through, so it is all read at once.
            item.set_description(self.words_of_children(&widget));
            item.add_action(Action::Focus);
        }
        let click = widget.click.filter(|_| !widget.disabled).map(|click| click.0.clone());
        let steps =
            widget.stop.filter(|_| role == Role::Slider).and_then(|stop| stop.sideways.clone());
        let id = walk.outline.add(key, item, Some(Target::Control { stop, click, steps }));
        if focused || role == Role::Dialog {
            walk.outline.focus.get_or_insert(id);
        }
        vec![id]
    }

    fn add_state(&self, widget: &WidgetItem, item: &mut Item) {
        match widget.meaning {
            Some(&(Meaning::Option(on) | Meaning::Switch(on))) => {
                item.set_toggled(Toggled::from(on))
            }
            Some(&Meaning::Meter(level)) => {
                item.set_numeric_value(level.into());
                item.set_min_numeric_value(0.0);
                item.set_max_numeric_value(100.0);
            }
            Some(Meaning::Dialog) => item.set_modal(),
            Some(Meaning::Alert) => item.set_live(accesskit::Live::Assertive),
            Some(Meaning::Status) => item.set_live(accesskit::Live::Polite),
            _ => {}
        }
        if let Some(description) = widget.spoken.and_then(|spoken| spoken.description.clone()) {
            item.set_description(description);
        }
        if let Some(field) = widget.field {
            let text = self.form.text(field.id);
            item.set_value(if field.secret { "•".repeat(text.chars().count()) } else { text });
        }
        if let Some(shortcut) = widget.shortcut {
            item.set_keyboard_shortcut(shortcut.0.label(&self.strings));
        }
        if widget.disabled {
            item.set_disabled();
        }
    }
}

/// What a node is; `None` for a mere box.
fn role(widget: &WidgetItem) -> Option<Role> {
    Some(match (widget.meaning, widget.field) {
        (Some(Meaning::Dialog), _) => Role::Dialog,
        (Some(Meaning::Toolbar), _) => Role::Toolbar,
        (Some(Meaning::Heading), _) => Role::Heading,
        (Some(Meaning::Phrase | Meaning::Alert | Meaning::Status), _) => Role::Label,
        (Some(Meaning::Picture), _) => Role::Image,
        (Some(Meaning::Choice), _) => Role::RadioGroup,
        (Some(Meaning::Option(_)), _) => Role::RadioButton,
        (Some(Meaning::Switch(_)), _) => Role::Switch,
        (Some(Meaning::Meter(_)), _) => Role::Slider,
        (_, Some(field)) if field.secret => Role::PasswordInput,
        (_, Some(_)) => Role::TextInput,
        _ if widget.click.is_some() => Role::Button,
        _ => widget.text.map(|_| Role::Label)?,
    })
}
