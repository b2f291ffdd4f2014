//! The top screen, or else the bar, as a screen reader meets it.

use std::collections::HashMap;

use accesskit::{Action, Node as Item, NodeId, Role, TextPosition, TextSelection, Toggled};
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

/// Where a walk has got to.
struct Walk<'a> {
    outline: &'a mut Outline,
    screen: Option<Screen>,
    seen: HashMap<(Role, String), u32>,
}

impl Widgets<'_, '_> {
    pub fn describe(&self, screen: Option<Screen>, outline: &mut Outline) -> Vec<NodeId> {
        let wanted: &[Meaning] = if screen.is_some() {
            &[Meaning::Dialog]
        } else {
            &[Meaning::Toolbar, Meaning::Banner]
        };
        let mut walk = Walk { outline, screen, seen: HashMap::new() };
        let tops = self.tops.iter().filter(|(_, meaning)| wanted.contains(meaning));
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
        let name = self.words(entity);
        let fixed_name =
            if matches!(role, Role::Label | Role::Dialog) { String::new() } else { name.clone() };
        let earlier = walk
            .seen
            .entry((role, fixed_name.clone()))
            .and_modify(|count| *count += 1)
            .or_default();
        let key = Key::Widget(walk.screen, role, fixed_name, *earlier);
        if matches!(widget.meaning, Some(Meaning::Alert | Meaning::Status)) {
            walk.outline.notices.push(name.clone());
        }

        let area = Rect::from_center_size(widget.place.translation, widget.size.size());
        let mut item = node_at(role, name, area);
        self.add_state(&widget, &mut item);
        if matches!(role, Role::Dialog | Role::Toolbar | Role::RadioGroup) {
            item.set_children(inside(walk));
        } else if let Some(field) = widget.field {
            self.add_text(field, &mut item, walk.outline);
        }

        // The keyboard's place in a choice is the option in force.
        let has_keyboard = match widget.meaning {
            Some(Meaning::Option(chosen)) => *chosen,
            Some(Meaning::Choice) => false,
            _ => widget.stop.is_some(),
        };
        let focused = has_keyboard && stop == self.focus.0;
        if role == Role::Dialog {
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

    /// A field's text and caret, which AccessKit reads from a run of text inside it.
    fn add_text(&self, field: &TextField, item: &mut Item, outline: &mut Outline) {
        let typed = self.form.0.get(field.id).cloned().unwrap_or_default();
        let text = self.form.text(field.id);
        let letters: Vec<char> =
            text.chars().map(|letter| if field.secret { '•' } else { letter }).collect();
        let mut run = Item::new(Role::TextRun);
        run.set_value(String::from_iter(&letters));
        run.set_character_lengths(
            letters.iter().map(|letter| letter.len_utf8() as u8).collect::<Vec<_>>(),
        );
        let node = outline.add(Key::Typed(field.id), run, None);
        let caret = typed.before.chars().count();
        let ends = if typed.selected { [0, letters.len()] } else { [caret; 2] };
        let [anchor, focus] = ends.map(|character_index| TextPosition { node, character_index });
        item.set_children([node]);
        item.set_text_selection(TextSelection { anchor, focus });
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
            _ => {}
        }
        if let Some(description) = widget.spoken.and_then(|spoken| spoken.description.clone()) {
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
