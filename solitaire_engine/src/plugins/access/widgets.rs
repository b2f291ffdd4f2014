//! The top screen, or else the bar, as a screen reader meets it.

use std::collections::HashMap;

use accesskit::{Action, Node as Item, NodeId, Role, TextPosition, TextSelection, Toggled};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
};

use super::tree::{AccessTree, NodeKey, Target, node_at};
use crate::{
    contract::Screen,
    kit::{
        text::Strings,
        ui::{AccessLabel, AccessRole, Clickable, Focusable, SetLevel, Shortcut, TextField},
    },
};

#[derive(QueryData)]
pub struct Widget {
    node: &'static Node,
    size: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    children: Option<&'static Children>,
    role: Option<&'static AccessRole>,
    label: Option<&'static AccessLabel>,
    text: Option<&'static Text>,
    field: Option<&'static TextField>,
    editor: Option<&'static EditableText>,
    click: Option<&'static Clickable>,
    stop: Option<&'static Focusable>,
    shortcut: Option<&'static Shortcut>,
    set_level: Option<&'static SetLevel>,
    disabled: Has<InteractionDisabled>,
}

#[derive(SystemParam)]
pub struct Widgets<'w, 's> {
    widgets: Query<'w, 's, Widget>,
    tops: Query<'w, 's, (Entity, &'static AccessRole)>,
    focus: Res<'w, InputFocus>,
    strings: Res<'w, Strings>,
}

/// Where a walk has got to.
struct Walk<'a> {
    tree: &'a mut AccessTree,
    screen: Option<Screen>,
    seen: HashMap<(Role, String), u32>,
}

impl Widgets<'_, '_> {
    pub fn describe(&self, screen: Option<Screen>, tree: &mut AccessTree) -> Vec<NodeId> {
        let wanted: &[AccessRole] = if screen.is_some() {
            &[AccessRole::Dialog]
        } else {
            &[AccessRole::Toolbar, AccessRole::Banner]
        };
        let mut walk = Walk { tree, screen, seen: HashMap::new() };
        let tops = self.tops.iter().filter(|(_, role)| wanted.contains(role));
        tops.flat_map(|(top, _)| self.visit(top, None, &mut walk)).collect()
    }

    fn exposed(&self, entity: Entity) -> Option<WidgetItem<'_, '_>> {
        let widget = self.widgets.get(entity).ok()?;
        (widget.node.display != Display::None && widget.role != Some(&AccessRole::Decoration))
            .then_some(widget)
    }

    /// All the words in a node, or the name that stands for them.
    fn words(&self, entity: Entity) -> String {
        let Some(widget) = self.exposed(entity) else { return String::new() };
        let own = widget.label.map(|label| &label.name).or(widget.text.map(|text| &text.0));
        own.cloned().unwrap_or_else(|| self.words_of_children(&widget))
    }

    fn words_of_children(&self, widget: &WidgetItem) -> String {
        let parts = widget.children.into_iter().flatten().map(|&child| self.words(child));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ").replace(".,", ".")
    }

    /// The nodes for `entity`. `stop` is the focus stop that it lies within.
    fn visit(&self, entity: Entity, stop: Option<Entity>, walk: &mut Walk) -> Vec<NodeId> {
        let Some(widget) = self.exposed(entity) else { return Vec::new() };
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
        let name = self.words(entity);
        let fixed_name =
            if matches!(role, Role::Label | Role::Dialog) { String::new() } else { name.clone() };
        let earlier = walk
            .seen
            .entry((role, fixed_name.clone()))
            .and_modify(|count| *count += 1)
            .or_default();
        let key = NodeKey::Widget(walk.screen, role, fixed_name, *earlier);
        if matches!(widget.role, Some(AccessRole::Alert | AccessRole::Status)) {
            walk.tree.notices.push(name.clone());
        }

        let area = Rect::from_center_size(widget.place.translation, widget.size.size());
        let mut item = node_at(role, name, area);
        self.add_state(&widget, &mut item);
        if matches!(role, Role::Dialog | Role::Toolbar | Role::RadioGroup) {
            item.set_children(inside(walk));
        } else if let Some((field, editor)) = widget.field.zip(widget.editor) {
            add_text(field, editor, &mut item, walk.tree);
        }

        // The keyboard's place in a choice is the option in force.
        let has_keyboard = match widget.role {
            Some(AccessRole::Option(chosen)) => *chosen,
            Some(AccessRole::Choice) => false,
            _ => widget.stop.is_some(),
        };
        let focused = has_keyboard && stop == self.focus.get();
        if role == Role::Dialog {
            item.add_action(Action::Focus);
        }
        let click = widget.click.filter(|_| !widget.disabled).map(|click| click.0.clone());
        let steps =
            widget.stop.filter(|_| role == Role::Slider).and_then(|stop| stop.sideways.clone());
        let set_level = widget.set_level.cloned();
        let id = walk.tree.add(key, item, Some(Target::Control { stop, click, steps, set_level }));
        if focused || role == Role::Dialog {
            walk.tree.focus.get_or_insert(id);
        }
        vec![id]
    }

    fn add_state(&self, widget: &WidgetItem, item: &mut Item) {
        match widget.role {
            Some(&(AccessRole::Option(on) | AccessRole::Switch(on))) => {
                item.set_toggled(Toggled::from(on))
            }
            Some(&AccessRole::Meter(level)) => {
                item.set_numeric_value(level.into());
                item.set_min_numeric_value(0.0);
                item.set_max_numeric_value(100.0);
            }
            Some(AccessRole::Dialog) => item.set_modal(),
            _ => {}
        }
        if let Some(description) = widget.label.and_then(|label| label.description.clone()) {
            item.set_description(description);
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
    Some(match (widget.role, widget.field) {
        (Some(AccessRole::Dialog), _) => Role::Dialog,
        (Some(AccessRole::Toolbar), _) => Role::Toolbar,
        (Some(AccessRole::Heading), _) => Role::Heading,
        (Some(AccessRole::Phrase | AccessRole::Alert | AccessRole::Status), _) => Role::Label,
        (Some(AccessRole::Picture), _) => Role::Image,
        (Some(AccessRole::Choice), _) => Role::RadioGroup,
        (Some(AccessRole::Option(_)), _) => Role::RadioButton,
        (Some(AccessRole::Switch(_)), _) => Role::Switch,
        (Some(AccessRole::Meter(_)), _) => Role::Slider,
        (_, Some(field)) if field.secret => Role::PasswordInput,
        (_, Some(_)) => Role::TextInput,
        _ if widget.click.is_some() => Role::Button,
        _ => widget.text.map(|_| Role::Label)?,
    })
}

/// A field's text and caret, which AccessKit reads from a run of text inside it.
fn add_text(field: &TextField, editor: &EditableText, item: &mut Item, tree: &mut AccessTree) {
    let (text, selection) = (editor.editor.raw_text(), editor.editor.raw_selection());
    let mut run = Item::new(Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(text.chars().map(|it| it.len_utf8() as u8).collect::<Vec<_>>());
    let node = tree.add(NodeKey::Typed(field.id), run, None);
    let [anchor, focus] = [selection.anchor(), selection.focus()].map(|end| TextPosition {
        node,
        character_index: text.char_indices().take_while(|&(at, _)| at < end.index()).count(),
    });
    item.set_children([node]);
    item.set_text_selection(TextSelection { anchor, focus });
}
