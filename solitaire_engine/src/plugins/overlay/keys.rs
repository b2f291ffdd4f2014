//! Keys on a screen.

use bevy::{
    input::keyboard::Key,
    input_focus::tab_navigation::NavAction::{Next, Previous},
    math::CompassOctant,
    prelude::*,
};

use super::{editing::Editor, focus::Focus};
use crate::{
    common::keymap::Keymap,
    contract::{Action, ActionEvent, Screen, ScreenKeyEvent, ScreenStack},
    kit::ui::{Clickable, Focusable, Shortcut},
};

const LINE: f32 = 60.0;
const PAGE: f32 = 360.0;

pub fn follow(
    key: On<ScreenKeyEvent>,
    mut focus: Focus,
    stops: Query<&Focusable>,
    shortcuts: Query<(&Shortcut, &Clickable)>,
    keymap: Res<Keymap>,
    screens: Res<ScreenStack>,
    mut editor: Editor,
    mut commands: Commands,
) {
    if screens.top_behaviour().takes_every_key && key.chord.key != Key::Escape {
        return;
    }
    // Text that is typed on a screen with a field is meant for that field.
    let is_text = key.text.as_ref().is_some_and(|text| !text.trim().is_empty());
    let first_field = focus.entities().find(|&entity| editor.is_field(entity));
    if let Some(field) = first_field
        && is_text
        && !focus.current().is_some_and(|it| editor.is_field(it))
    {
        focus.set(field);
        focus.reveal();
    }
    if focus.current().is_some_and(|it| editor.press(it, &key)) {
        return;
    }
    let stop = focus.current().and_then(|stop| stops.get(stop).ok());

    let is_sideways = matches!(key.chord.key, Key::ArrowLeft | Key::ArrowRight);
    if (is_sideways || matches!(key.chord.key, Key::Home | Key::End))
        && screens.top_behaviour().has_graph
    {
        // The review steps through its moves, wherever the focus is.
        return;
    }
    if is_sideways || matches!(key.chord.key, Key::Enter | Key::Space) {
        focus.reveal();
    }
    let has_rows = matches!(screens.top(), Some(Screen::Home | Screen::Puzzles));
    let sideways = stop.and_then(|stop| stop.sideways.as_ref());
    match (&key.chord.key, sideways) {
        (Key::ArrowLeft, Some([left, _])) => commands.queue(left.clone()),
        (Key::ArrowRight, Some([_, right])) => commands.queue(right.clone()),
        (Key::ArrowUp, _) if focus.body_is_text() => focus.scroll(-LINE),
        (Key::ArrowDown, _) if focus.body_is_text() => focus.scroll(LINE),
        (Key::ArrowLeft, _) => focus.step_across(CompassOctant::West, Previous),
        (Key::ArrowRight, _) => focus.step_across(CompassOctant::East, Next),
        // Their controls lie in rows, where those of other screens lie in one column.
        (Key::ArrowUp, _) if has_rows => focus.step_across(CompassOctant::North, Previous),
        (Key::ArrowDown, _) if has_rows => focus.step_across(CompassOctant::South, Next),
        (Key::ArrowUp, _) => focus.step(Previous),
        (Key::ArrowDown, _) => focus.step(Next),
        (Key::Tab, _) => focus.step(if key.chord.shift { Previous } else { Next }),
        (Key::PageUp, _) => focus.scroll(-PAGE),
        (Key::PageDown, _) => focus.scroll(PAGE),
        (Key::Home, _) => focus.scroll(f32::MIN),
        (Key::End, _) => focus.scroll(f32::MAX),
        _ if key.repeat => {}
        (Key::Enter | Key::Space, _) => {
            if let Some(act) = stop.and_then(|stop| stop.enter.as_ref()) {
                commands.queue(act.clone());
            }
        }
        _ => {
            let action = keymap.action(&key.chord);
            // Every key of an action presses its button.
            let is_pressed = |Shortcut(chord): &Shortcut| {
                chord.matches(&key.chord)
                    || action.is_some_and(|it| keymap.action(chord) == Some(it))
            };
            let works_here = |action: &Action| match action {
                Action::Copy | Action::Paste => {
                    matches!(screens.top(), Some(Screen::Home | Screen::More))
                }
                Action::Toggle(screen) if screens.top() == Some(*screen) => true,
                _ => action.works_anywhere(),
            };
            let mut on_screen = shortcuts.iter_many(focus.entities());
            if let Some((_, button)) = on_screen.find(|(shortcut, _)| is_pressed(shortcut)) {
                commands.queue(button.0.clone());
            } else if let Some(action) = action.filter(works_here) {
                commands.trigger(ActionEvent(action));
            }
        }
    }
}
